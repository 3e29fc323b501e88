"""Choosing where the day's post goes, in /settings."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.trouble import Trouble
from bot.features.daily.controls import DailyDo
from bot.features.daily.queries import servers
from bot.features.daily.recap.bulletins import Bulletins
from bot.model.parts import Beside, Button, ChannelMenu, Screen, lines
from bot.runtime.errors import Refusal
from bot.storage.database import Database
from bot.ui.access import LIKELIEST
from bot.ui.controls import Do, control
from renders.wording import listed


@dataclass
class Recaps(Feature):
    db: Database
    bulletins: Bulletins
    servers: Servers

    async def server_settings(self, request: Request, guild_id: int) -> Screen:
        server, warning = await servers.get(self.db, guild_id), ""
        if channel_id := server.recap_channel:
            warning = _warning(
                self.servers.lacking_in(channel_id), self.bulletins.refusal(guild_id)
            )
            if not self.servers.has_channel(guild_id, channel_id):
                warning = "⚠️ I cannot find that channel any more. Choose another."
        where = f"in <#{channel_id}>" if channel_id else "off"
        recap = lines(
            f"**Daily recap: {where}**", "-# One post a day, with a Play button and the results."
        )
        return [
            Beside(recap, Button("Turn off", control(DailyDo.RECAP))) if channel_id else recap,
            warning,
            ChannelMenu("Choose a channel for the recap…", control(DailyDo.RECAP, "in")),
        ]

    @OnClick(DailyDo.RECAP)
    async def choose_channel(self, request: Request, _menu: str = "") -> None:
        """From the menu of channels, or with no choice from Turn off."""
        guild_id, channel_id = request.managed_server(), None
        if choice := request.choice:
            channel_id = int(choice) if choice.isdecimal() else 0
            if not self.servers.has_channel(guild_id, channel_id):
                raise Refusal("I cannot find that channel in this server.")
            if missing := self.servers.lacking_in(channel_id):
                raise Refusal(
                    f"I need {listed(missing)} in <#{channel_id}> to post the recap there."
                )
        await self.bulletins.move(guild_id, channel_id)
        await request.go_to(Do.SETTINGS)


def _warning(missing: Sequence[str], refusal: Trouble | None) -> str:
    """`missing` is what the bot is known to lack there; `refusal` is why a recap is waiting."""
    if missing:
        cause = f"I need {listed(missing)} there to post it"
    elif refusal is Trouble.AUTOMOD:
        cause = "This server’s AutoMod blocks it there"
    elif refusal:
        cause = f"Discord would not let me post it. Check that I have {listed(LIKELIEST)} there"
    else:
        return ""
    waiting = " A recap is waiting, and I will post it when I can." if refusal else ""
    return f"⚠️ {cause}. Change that, or choose another channel.{waiting}"
