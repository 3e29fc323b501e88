"""The load benchmark's baseline: a discord.py bot that only edits the message that was clicked."""

import os
import sys

import discord
from discord import ui

from tests.kit.loopback.pointing import point_at


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(f"Click {interaction.id}"))
        view.add_item(ui.ActionRow(ui.Button(label="Again", custom_id="again")))
        view.stop()
        if interaction.message:
            await interaction.response.edit_message(view=view)
        else:
            await interaction.response.send_message(view=view, ephemeral=True)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    Bare(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
