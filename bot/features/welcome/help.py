"""/help."""

from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire import permissions
from bot.features.welcome import screens
from bot.ui.controls import Do


class Help(Feature):
    @Command("help", "Play, keep score or learn")
    @OnClick(Do.HELP)
    async def help(self, request: Request) -> None:
        client = request.interaction.client
        await request.reply.send(
            screens.help_screen(
                request.place.venue,
                permissions.invite_url(client),
                public=not client.application or client.application.bot_public,
                has_commands=request.has_commands,
            )
        )
