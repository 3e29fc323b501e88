import platform
from dataclasses import dataclass
from importlib.metadata import version

import discord

from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.layout import Layouts
from bot.discord_io.wire.tokens import Tokens
from bot.features.checkup import screens
from bot.features.checkup.screens import CHECKUP_CONTROL
from bot.features.checkup.trials import Trials
from bot.runtime.errors import Refusal


@dataclass
class Checkup(Feature):
    layouts: Layouts
    tokens: Tokens

    @Command(
        "checkup", "Test that the bot works in this channel", needs_the_bot=True, for_managers=True
    )
    @OnClick(CHECKUP_CONTROL)
    async def check_channel(self, request: Request) -> None:
        interaction = request.interaction
        if not request.actor.rights.manages_server:
            raise Refusal("Only a member with **Manage Server** can run a checkup.")
        answer = await request.reply.show(screens.WORKING)
        assert answer.message_id
        found = await Trials(interaction, answer.message_id, self.layouts, self.tokens).run()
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
