"""Keeps each server's post of the day: posts it once, and edits it until the next deal closes."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.queries import servers
from bot.features.daily.queries.servers import Bulletin
from bot.features.daily.recap import news
from bot.features.daily.recap.screens import bulletin_screen
from bot.model.parts import Screen
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage.database import Database, StorageError
from bot.ui.access import VIEW

EDIT_EVERY = 5
_WAIT_AFTER_REFUSAL = 59 * 60
_GIVEN_UP_AFTER = 7
"""Days for which a post that the bot may not edit is tried again."""
_GONE = (Trouble.MESSAGE_GONE, Trouble.CHANNEL_GONE)


class _Refused(NamedTuple):
    trouble: Trouble
    until: float = 0
    """By `time.monotonic`, when the post is next worth trying."""


@dataclass
class Bulletins(Feature):
    db: Database
    calendar: Calendar
    boards: Boards
    sender: Sender
    tasks: Tasks
    servers: Servers
    _kept: dict[int, dict[int, KeptMessage]] = field(default_factory=dict)
    """By server, and then by deal."""
    _refused: dict[int, _Refused] = field(default_factory=dict)
    """By server, why today's post has not been made."""

    async def keep_all(self) -> None:
        for guild_id in await servers.with_posts(self.db):
            await self.keep(guild_id)

    async def keep(self, guild_id: int) -> None:
        """Edit a server's posts, and then make today's if it is owed."""
        stored = {each.number for each in await servers.bulletins(self.db, guild_id)}
        for number in sorted({*stored, self.calendar.today()}):
            if not self.tasks.closing:
                await self._refresh(guild_id, number).refreshed()

    def outdated(self, guild_id: int) -> None:
        """However often this is said, a post's edits stay `EDIT_EVERY` apart."""
        for number in list(self._kept.get(guild_id, ())):
            self._refresh(guild_id, number)

    async def person_changed(self, user_id: int) -> None:
        with suppress(StorageError):  # The hourly round will see it.
            for guild_id in await servers.posting_about(self.db, user_id):
                self.outdated(guild_id)

    async def _everyone_changed(self) -> None:
        for guild_id in list(self._kept):
            self.outdated(guild_id)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        """Where they played is no longer known, and the erasing is still to be committed."""
        self.tasks.later("the day's posts", EDIT_EVERY, self._everyone_changed)

    async def access_changed(self, guild_id: int | None) -> None:
        """Try again what was refused in one server, or in all."""
        for each in [each for each in self._kept if guild_id in (None, each)]:
            self._refused.pop(each, None)
            self.outdated(each)

    def refusal(self, guild_id: int) -> Trouble | None:
        refused = self._refused.get(guild_id)
        return refused.trouble if refused else None

    async def move(self, guild_id: int, channel_id: int | None) -> None:
        """Post in that channel from now on, beginning with today. None is nowhere."""
        today = self.calendar.today()
        async with (kept := self._message(guild_id, today)).turn():
            await servers.set_recap_channel(self.db, guild_id, channel_id, today - 1)
            self._refused.pop(guild_id, None)
            if channel_id and (bulletin := await self._stored(guild_id, today)):
                kept.forget()
                with suppress(Undelivered):  # It may well be there still.
                    if bulletin.channel_id != channel_id or not await self._edit(kept, bulletin):
                        await self.sender.remove(_posted(bulletin))
                        await servers.drop(self.db, bulletin)
                        kept.forget()
        await self.keep(guild_id)

    def _message(self, guild_id: int, number: int) -> KeptMessage:
        name = f"server {guild_id}: the post of deal {number}"
        fresh = KeptMessage(self.sender, self.tasks, name, gap=EDIT_EVERY)
        return self._kept.setdefault(guild_id, {}).setdefault(number, fresh)

    def _refresh(self, guild_id: int, number: int) -> KeptMessage:
        kept = self._message(guild_id, number)
        kept.refresh(partial(self._update, kept, guild_id, number))
        return kept

    async def _update(self, kept: KeptMessage, guild_id: int, number: int) -> None:
        today, closed = self.calendar.today(), self.calendar.last_closed()
        bulletin = await self._stored(guild_id, number)
        if bulletin is None:
            server = await servers.get(self.db, guild_id)
            if number == today and server.recap_channel:
                since = min(server.recapped + 1, today - 1)
                await self._post(kept, Bulletin(guild_id, today, server.recap_channel, since))
            elif number != today:
                self._kept[guild_id].pop(number, None)
        elif number < closed - _GIVEN_UP_AFTER:
            await servers.drop(self.db, bulletin)
        elif self._can_reach(bulletin):
            await self._edit(kept, bulletin)
            if number < closed:
                await servers.drop(self.db, bulletin)

    async def _post(self, kept: KeptMessage, bulletin: Bulletin) -> None:
        guild_id, channel_id = bulletin.guild_id, bulletin.channel_id
        if (refused := self._refused.get(guild_id)) and time.monotonic() < refused.until:
            return
        if self.servers.lacks_the_bot(guild_id) or self.servers.lacking_in(channel_id):
            self._refused[guild_id] = _Refused(Trouble.NO_ACCESS)
            return
        screen = await self._screen(bulletin)
        # Claimed before it is sent: a crash in between loses a post but never doubles one.
        await servers.keep(self.db, bulletin)
        try:
            await kept.show(_posted(bulletin), screen, partial(self._save, bulletin))
        except (Undelivered, StorageError) as error:
            await servers.drop(self.db, bulletin)
            trouble = error.trouble if isinstance(error, Undelivered) else Trouble.PASSING
            if trouble is Trouble.CHANNEL_GONE:
                await servers.set_recap_channel(self.db, guild_id, None)
            elif trouble is not Trouble.PASSING:
                self._refused[guild_id] = _Refused(trouble, time.monotonic() + _WAIT_AFTER_REFUSAL)
            raise
        self._refused.pop(guild_id, None)

    async def _edit(self, kept: KeptMessage, bulletin: Bulletin) -> bool:
        """False if the message is gone. It is not posted again."""
        if not bulletin.message_id:
            return False
        screen, save = await self._screen(bulletin), partial(self._save, bulletin)
        try:
            await kept.show(_posted(bulletin), screen, save, replace_on=())
        except Undelivered as error:
            if error.trouble in _GONE:
                await servers.keep(self.db, bulletin._replace(message_id=None))
                return False
            if error.trouble is Trouble.CANNOT_EDIT:  # Discord's limit on edits lifts by itself.
                error.trouble = Trouble.PASSING
            raise
        return True

    def _can_reach(self, bulletin: Bulletin) -> bool:
        unseen = VIEW in self.servers.lacking_in(bulletin.channel_id)
        return not unseen and not self.servers.lacks_the_bot(bulletin.guild_id)

    async def _stored(self, guild_id: int, number: int) -> Bulletin | None:
        every = await servers.bulletins(self.db, guild_id)
        return next((each for each in every if each.number == number), None)

    async def _save(self, bulletin: Bulletin, posted: Posted) -> bool:
        await servers.keep(self.db, bulletin._replace(message_id=posted.message_id))
        return True

    async def _screen(self, bulletin: Bulletin) -> Screen:
        return bulletin_screen(await news.gather(self.db, self.calendar, self.boards, bulletin))


def _posted(bulletin: Bulletin) -> Posted:
    return Posted(channel_id=bulletin.channel_id, message_id=bulletin.message_id)
