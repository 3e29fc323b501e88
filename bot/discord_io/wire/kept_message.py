"""One message that should show a screen: a table, a panel, a scorepad or the day's post."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)

from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.parts import Screen, fingerprint
from bot.runtime.tasks import Tasks
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

UNUSABLE = (Trouble.MESSAGE_GONE, Trouble.CANNOT_EDIT)
"""The troubles that a new message cures."""
_RETRIES = (10, 30, 120, 600)
"""Seconds before each further try at a refresh that Discord or the disk failed to take."""
_MIN_TOKEN_GAIN = 60
"""Seconds by which a private message's new token must outlive the old to be worth storing."""

Update = Callable[[], Awaitable[None]]
"""Works out what the message should show now, and calls `KeptMessage.show`."""
Gate = Callable[[], AbstractAsyncContextManager[object]]
Save = Callable[[Posted], Awaitable[bool]]
"""Stores where the message now is. False means that it is no longer wanted there."""


class KeptMessage:
    """Its owner stores where it is, and says what it should show. This does the rest.

    Writers take turns, and each works out the screen once its turn has come, so an older screen
    never lands on a newer one. `show` and `answer` are for whoever has the turn.
    """

    def __init__(
        self, sender: Sender, tasks: Tasks, name: str, *, private: bool = False, gap: float = 0
    ) -> None:
        """`name` must be this message's alone. `gap` is the least time between two edits."""
        self.scene: object = None
        """Whatever its owner last drew it from, to spare building a screen that has not changed."""
        self._sender, self._tasks, self._name = sender, tasks, name
        self._private, self._gap = private, gap
        self._lock = asyncio.Lock()
        self._content: object = None
        self._unusable: int | None = None
        self._deleted: int | None = None
        self._newest_click: Reply | None = None
        self._reservations = 0
        self._wanted: tuple[Update, Gate] | None = None
        self._task: asyncio.Task[None] | None = None
        self._next_edit_at = 0.0
        self._delays = iter(_RETRIES)
        self._retry_is_set = False

    def refresh(self, update: Update, gate: Gate = nullcontext) -> None:
        """Run `update` in the background, inside `gate`. A burst of these collapses to the last."""
        self._wanted = update, gate
        self._start()

    async def refreshed(self) -> None:
        """Wait for the refresh that is under way, if one is."""
        if self._task:
            await asyncio.wait([self._task])

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Hold refreshes back, since an interaction may yet answer with this message."""
        self._reservations += 1
        try:
            yield
        finally:
            self._reservations -= 1
            self._start()

    @property
    def is_reserved(self) -> bool:
        return self._reservations > 0

    @asynccontextmanager
    async def turn(self, click: Reply | None = None) -> AsyncIterator[bool]:
        """Wait to write. Gives True if a later click on the same message is waiting to as well."""
        self._newest_click = click or self._newest_click
        try:
            async with self._lock:
                newest = self._newest_click
                yield bool(click and newest and newest != click and newest.clicked == click.clicked)
        finally:
            if self._newest_click is click:
                self._newest_click = None

    async def show(
        self,
        at: Posted,
        screen: Screen,
        save: Save,
        *,
        in_words: bool = False,
        afresh: bool = False,
        replace_on: Collection[Trouble] = UNUSABLE,
    ) -> Posted:
        """Edit the message `at`, or post it if there is none or `afresh`. Raises `Undelivered`."""
        if at.message_id and not afresh and not (replace_on and self.needs_replacing(at)):
            try:
                return await self._edit(at, screen, save, in_words)
            except Undelivered as error:
                if error.trouble not in replace_on:
                    raise
                # A token may be unable to find a message that is still there.
                gone = error.trouble is Trouble.MESSAGE_GONE and not at.has_token
                self.give_up(at, deleted=gone)
        self._content = None
        if self._private:
            posted = await self._sender.whisper(at, screen, in_words=in_words)
        else:
            posted = await self._sender.post(
                at.channel_id, screen, in_words=in_words, purpose=self._name
            )
        self._content = _content(posted, screen, in_words)
        await self._replace(at, posted, save)
        return posted

    async def answer(
        self,
        reply: Reply,
        at: Posted | None,
        screen: Screen,
        save: Save,
        *,
        in_words: bool,
        afresh: bool = False,
    ) -> None:
        """Answer an interaction with the message: in place if it was clicked, or else anew."""
        self.forget()
        if self._private:
            posted = await reply.show(screen)
        elif at and at.message_id == reply.clicked and not afresh:
            posted = await reply.update(screen, in_words=in_words)
        else:
            posted = await reply.send(screen, public=True, in_words=in_words)
        self._content = _content(posted, screen, in_words)
        if at is None or at.message_id != posted.message_id:
            await self._replace(at, posted, save)
        elif not self._private or posted.expires - at.expires >= _MIN_TOKEN_GAIN:
            with suppress(StorageError):  # The older token serves, or else the bot's own.
                await save(posted)

    def forget(self) -> None:
        """Take nothing for granted of what the message shows."""
        self.scene = self._content = None
        self._next_edit_at = 0

    def give_up(self, at: Posted, *, deleted: bool = False) -> None:
        """Have the next `show` post a new message in place of that one."""
        self._unusable = at.message_id
        if deleted:
            self._deleted = at.message_id

    def needs_replacing(self, at: Posted) -> bool:
        return at.message_id is not None and at.message_id in (self._unusable, self._deleted)

    async def _edit(self, at: Posted, screen: Screen, save: Save, in_words: bool) -> Posted:
        content = _content(at, screen, in_words)
        if content != self._content:
            self._content = None  # A write that fails may have landed.
            self._next_edit_at = time.monotonic() + self._gap if self._gap else 0
            try:
                await self._sender.edit(at, screen, in_words=in_words)
            except Undelivered as error:
                if error.trouble is not Trouble.TOKEN_DEAD or self._private or not at.token:
                    raise
                await save(at := at.model_copy(update={"token": None}))
                await self._sender.edit(at, screen, in_words=in_words)
            self._content = content
        return at

    async def _replace(self, old: Posted | None, new: Posted, save: Save) -> None:
        """A new public message that cannot be stored is taken back, so that it never doubles."""
        stored = False
        try:
            stored = await save(new)
        finally:
            if not stored and not self._private:
                await self._sender.remove(new)
        if stored and old and old.message_id != self._deleted:
            await self._sender.remove(old, private=self._private)

    def _start(self) -> None:
        if self._wanted and not self._task and not self.is_reserved:
            self._task = self._tasks.start(self._run(), self._name)

    async def _run(self) -> None:
        try:
            while self._wanted and not self.is_reserved:
                if (wait := self._next_edit_at - time.monotonic()) > 0.01:
                    self._tasks.later(f"{self._name}: the gap", wait, self._wake)
                    return
                async with self._wanted[1](), self._lock:
                    if not self.is_reserved:
                        wanted, self._wanted = self._wanted, None
                        await self._try(*wanted)
        finally:
            self._task = None

    async def _try(self, update: Update, gate: Gate) -> None:
        async def retry() -> None:
            self._retry_is_set = False
            self._wanted = self._wanted or (update, gate)
            self._start()

        timer = f"{self._name}: a retry"
        try:
            await update()
        except (Undelivered, StorageError) as error:
            log.warning("%s is out of date: %s", self._name, error)
            passing = isinstance(error, StorageError) or error.trouble is Trouble.PASSING
            if passing and not self._retry_is_set:
                if (delay := next(self._delays, None)) is None:  # The next refresh starts over.
                    self._delays = iter(_RETRIES)
                self._tasks.later(timer, delay, retry)
                self._retry_is_set = delay is not None
        else:
            self._delays, self._retry_is_set = iter(_RETRIES), False
            self._tasks.later(timer, None, retry)

    async def _wake(self) -> None:
        self._start()


def _content(at: Posted, screen: Screen, in_words: bool) -> object:
    return at.message_id, fingerprint(screen), in_words
