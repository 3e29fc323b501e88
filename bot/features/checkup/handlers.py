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
from bot.model.place import Place
from bot.runtime.errors import Refusal


@dataclass
class Checkup(Feature):
    layouts: Layouts
    tokens: Tokens

    @Command("checkup", "Test that the bot works in this channel", for_managers=True)
    @OnClick(CHECKUP_CONTROL)
    async def check_channel(self, request: Request) -> None:
        interaction, place, reply = request.interaction, request.place, request.reply
        if place.has_moderators and not request.actor.rights.manages_server:
            raise Refusal("Only a member with **Manage Server** can run a checkup.")
        if reply.on_private and not place.bot_can_post:
            # Games there rest on what a press on a public message can do.
            await reply.send(screens.PUBLIC_BUTTON, public=True)
            return
        on_public = reply.clicked and not reply.on_private
        answer = await (reply.update if on_public else reply.show)(screens.WORKING)
        assert answer.message_id
        found = await Trials(interaction, place, answer.message_id, self.layouts, self.tokens).run()
        report = screens.report(found, place, _facts(interaction, place))
        if on_public:
            await reply.send(report)
            await reply.dismiss()
        else:  # Not by its id, which is one of the things in question.
            await reply.update(report)


def _facts(interaction: discord.Interaction, place: Place) -> list[str]:
    app, channel = interaction.client.application, interaction.channel
    return [
        f"handfoot {version('handfoot')}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()} on {platform.system()}",
        f"channel: {channel.type if channel else 'unknown'}, {place.venue}".replace("_", " "),
        f"permissions {interaction.app_permissions.value:#x}",
        f"User Install {'on' if app and app.user_integration_config else 'off'}",
    ]
