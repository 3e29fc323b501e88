"""Keeps each server's post of the day: posts it once, and edits it until the next deal closes."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.daily import news
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.queries import servers
from bot.features.daily.queries.servers import Bulletin, Server
from bot.features.daily.screens.bulletin import bulletin_screen
from bot.model.parts import Screen
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError
from bot.ui.access import VIEW

log = logging.getLogger(__name__)

EDIT_EVERY = 5
_RETRY_AFTER = 60
"""Discord knows a repeated post by its nonce for only a few minutes."""
_REST_AFTER_REFUSAL = 59 * 60
_GIVEN_UP_AFTER = 7
"""Days for which a post that the bot may not edit is tried again."""
_GONE = (Trouble.MESSAGE_GONE, Trouble.CHANNEL_GONE)


@dataclass
class _Desk:
    """What is remembered of one server's posts while the bot runs. Times are `time.monotonic`."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    shown: dict[int, Screen] = field(default_factory=dict)
    waiting: bool = False
    """A refresh is on its way."""
    rests_until: float = 0
    refusal: Trouble | None = None
    """Why today's post has not been made."""
    refused_until: float = 0


@dataclass
class Bulletins:
    db: Database
    calendar: Calendar
    boards: Boards
    sender: Sender
    tasks: Tasks
    servers: Servers
    _desks: dict[int, _Desk] = field(default_factory=dict)

    async def keep_all(self) -> None:
        for guild_id in await servers.with_posts(self.db):
            await self.keep(guild_id)

    def outdated(self, guild_id: int) -> None:
        """However often this is said, edits stay `EDIT_EVERY` apart."""
        if (desk := self._desks.get(guild_id)) and not desk.waiting:
            desk.waiting = True
            self._keep_after(guild_id, desk.rests_until - time.monotonic())

    def person_changed(self, user_id: int) -> None:
        async def tell() -> None:
            with suppress(StorageError):  # The hourly round will see it.
                for guild_id in await servers.posting_about(self.db, user_id):
                    self.outdated(guild_id)

        self.tasks.start(tell(), "the day's posts")

    def person_erased(self) -> None:
        """Where they played is no longer known, and the erasing is still to be committed."""
        self.tasks.later("the day's posts", EDIT_EVERY, self.keep_all)

    async def access_changed(self, guild_id: int | None) -> None:
        """Try again what was refused in one server, or in all."""
        for each, desk in list(self._desks.items()):
            if guild_id in (None, each):
                desk.refused_until = 0
                await self.keep(each)

    def refusal(self, guild_id: int) -> Trouble | None:
        return self._desk(guild_id).refusal

    async def move(self, guild_id: int, channel_id: int | None) -> None:
        """Post in that channel from now on, beginning with today. None is nowhere."""
        desk, today = self._desk(guild_id), self.calendar.today()
        async with desk.lock:
            await servers.set_recap_channel(self.db, guild_id, channel_id, today - 1)
            desk.refusal, desk.refused_until, desk.waiting = None, 0, False
            for bulletin in await servers.bulletins(self.db, guild_id) if channel_id else []:
                desk.shown.pop(bulletin.number, None)
                stays = bulletin.channel_id == channel_id and await self._edit(desk, bulletin)
                if bulletin.number == today and not stays:
                    await self.sender.remove(_posted(bulletin))
                    await servers.drop(self.db, bulletin)
        await self.keep(guild_id)

    async def keep(self, guild_id: int) -> None:
        desk = self._desk(guild_id)
        async with desk.lock:
            if self.tasks.closing:
                return
            if desk.waiting and (rest := desk.rests_until - time.monotonic()) > 0.01:
                self._keep_after(guild_id, rest)
                return
            desk.waiting = False
            try:
                await self._keep(desk, await servers.get(self.db, guild_id))
            except StorageError as error:
                log.warning("server %d: the day's post will be tried again: %s", guild_id, error)
                self._keep_after(guild_id, _RETRY_AFTER)

    async def _keep(self, desk: _Desk, server: Server) -> None:
        today, closed = self.calendar.today(), self.calendar.last_closed()
        bulletins = await servers.bulletins(self.db, server.guild_id)
        for bulletin in bulletins:
            await self._edit(desk, bulletin)
            final = bulletin.number in desk.shown or not bulletin.message_id
            if bulletin.number < closed - (0 if final else _GIVEN_UP_AFTER):
                desk.shown.pop(bulletin.number, None)
                await servers.drop(self.db, bulletin)
        if server.recap_channel and today not in (bulletin.number for bulletin in bulletins):
            since = min(server.recapped + 1, today - 1)
            await self._post(desk, Bulletin(server.guild_id, today, server.recap_channel, since))

    async def _post(self, desk: _Desk, bulletin: Bulletin) -> None:
        guild_id, channel_id = bulletin.guild_id, bulletin.channel_id
        if time.monotonic() < desk.refused_until:
            return
        if self.servers.lacks_the_bot(guild_id) or self.servers.lacking_in(channel_id):
            desk.refusal = Trouble.NO_ACCESS
            return
        screen = await self._screen(bulletin)
        # Claimed before it is sent: a crash in between loses a post but never doubles one.
        await servers.keep(self.db, bulletin)
        try:
            posted = await self.sender.post(channel_id, screen, purpose=f"deal {bulletin.number}")
        except Undelivered as error:
            await servers.drop(self.db, bulletin)
            if error.trouble is Trouble.CHANNEL_GONE:
                await servers.set_recap_channel(self.db, guild_id, None)
            elif error.trouble is not Trouble.PASSING:
                desk.refusal = error.trouble
                desk.refused_until = time.monotonic() + _REST_AFTER_REFUSAL
            self._failed(desk, bulletin, error)
            return
        desk.refusal, desk.refused_until = None, 0
        desk.shown[bulletin.number] = screen
        await servers.keep(self.db, bulletin._replace(message_id=posted.message_id))

    async def _edit(self, desk: _Desk, bulletin: Bulletin) -> bool:
        """False if the message is gone. `desk.shown` has it only if it is up to date."""
        if not bulletin.message_id:
            return False
        screen = await self._screen(bulletin)
        if desk.shown.get(bulletin.number) == screen:
            return True
        desk.shown.pop(bulletin.number, None)
        unseen = VIEW in self.servers.lacking_in(bulletin.channel_id)
        if unseen or self.servers.lacks_the_bot(bulletin.guild_id):
            return True
        desk.rests_until = time.monotonic() + EDIT_EVERY
        try:
            await self.sender.edit(_posted(bulletin), screen, in_words=False)
            desk.shown[bulletin.number] = screen
        except Undelivered as error:
            if error.trouble in _GONE:
                await servers.keep(self.db, bulletin._replace(message_id=None))
                return False
            self._failed(desk, bulletin, error)
        return True

    def _failed(self, desk: _Desk, bulletin: Bulletin, error: Undelivered) -> None:
        """What will not pass by itself is left to the hourly round."""
        log.warning("server %d: the post of deal %d failed: %s", *bulletin[:2], error)
        desk.rests_until = time.monotonic() + _RETRY_AFTER
        if error.trouble in (Trouble.PASSING, Trouble.CANNOT_EDIT):
            self._keep_after(bulletin.guild_id, _RETRY_AFTER)

    async def _screen(self, bulletin: Bulletin) -> Screen:
        return bulletin_screen(await news.gather(self.db, self.calendar, self.boards, bulletin))

    def _keep_after(self, guild_id: int, delay: float) -> None:
        name = f"server {guild_id}: the day's post"
        if delay > 0:
            self.tasks.later(name, delay, partial(self.keep, guild_id))
        else:
            self.tasks.start(self.keep(guild_id), name)

    def _desk(self, guild_id: int) -> _Desk:
        return self._desks.setdefault(guild_id, _Desk())


def _posted(bulletin: Bulletin) -> Posted:
    return Posted(channel_id=bulletin.channel_id, message_id=bulletin.message_id)
