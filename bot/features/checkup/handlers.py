"""/checkup."""

import platform
from importlib.metadata import version

import discord
from discord import app_commands

from bot.features.checkup.trials import Checkup
from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.features.settings.handlers import manages_server
from bot.features.checkup import screens
from bot.ui.controls import Do


@app_commands.command(name="checkup", description="Test that the bot works in this channel")
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def checkup_command(interaction: discord.Interaction) -> None:
    await serve(interaction, check_channel)


async def check_channel(request: Request) -> None:
    services, interaction = request.services, request.interaction
    if not manages_server(request):
        raise Refusal("Only a member with **Manage Server** can run a checkup.")
    answer = await request.reply.show(screens.WORKING)
    assert answer.message_id
    found = await Checkup(interaction, answer.message_id, services.layouts, services.tokens).run()
    # Not by its id, which is one of the things in question.
    await request.reply.update(screens.report(found, _facts(interaction)))


def _facts(interaction: discord.Interaction) -> list[str]:
    app, channel = interaction.client.application, interaction.channel
    return [
        f"handfoot {version('handfoot')}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()} on {platform.system()}",
        f"channel: {channel.type if channel else 'unknown'}".replace("_", " "),
        f"permissions {interaction.app_permissions.value:#x}",
        f"User Install {'on' if app and app.user_integration_config else 'off'}",
    ]


FEATURE = Feature([checkup_command], {Do.CHECKUP: check_channel})
