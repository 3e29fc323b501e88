"""The answer to one interaction."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, suppress
from typing import Any

import discord

from bot.discord_io.wire.attachments import pictures_on
from bot.discord_io.wire.layout import Layout, Layouts, Write
from bot.discord_io.wire.modals import modal_for
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.tokens import TOKEN_LIFE, Tokens
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.forms import Form
from bot.model.parts import Screen
from bot.runtime.clock import wall_time
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
CUT_OFF_AFTER = 2.0
"""An answer that is still on its way then is given up, which leaves a second for deferring."""
_SLOW_FOR = 60
"""Seconds after an upload was cut off, in which an answer with one defers first."""


class Reply:
    """Acknowledges by itself if no answer is ready in time. Answering may raise `Undelivered`."""

    def __init__(
        self, interaction: discord.Interaction, layouts: Layouts, tasks: Tasks, tokens: Tokens
    ) -> None:
        self.interaction = interaction
        self.in_words = False
        """Pictures are to be given as text."""
        self.once_answered = ExitStack()
        """Closed when the first answer has reached Discord. Deferring is not one."""
        self.answered = False
        self.updates_clicked: Callable[[], Awaitable[None]] | None = None
        """Set if the clicked message is to be the first answer, whatever else follows it."""
        self._layouts = layouts
        self._tokens = tokens
        self._expires = wall_time() + TOKEN_LIFE
        self._lock = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._done_id: int | None = None
        """Of the private "Done." that a deferred command shows before its public answer."""
        self._in_doubt = False
        """Discord says it has an answer, and it is not known which of our tries that was."""
        self._loop = asyncio.get_running_loop()
        self._cut_off = self._loop.time() + CUT_OFF_AFTER
        self._timer = self._loop.call_later(
            DEFER_AFTER, lambda: tasks.start(self.acknowledge(), "deferring a reply")
        )

    @property
    def on_private(self) -> bool:
        """Whether this is a click on a message that only the clicker sees."""
        message = self.interaction.message
        if message is None or not message.flags.ephemeral:
            return False
        origin = message.interaction_metadata
        return origin is None or origin.user.id == self.interaction.user.id

    @property
    def clicked(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    def handle(self, message_id: int | None) -> Posted:
        """How to reach a message through this interaction's token for the next 15 minutes."""
        return Posted(
            channel_id=self.interaction.channel_id or 0,
            message_id=message_id,
            token=self.interaction.token,
            expires=self._expires,
        )

    async def acknowledge(self) -> None:
        """Tell Discord the interaction arrived, unless that is done. This one never raises."""
        self._timer.cancel()
        async with self._lock:
            for _ in range(2):
                if self._acknowledged:
                    return
                command = self.interaction.message is None
                try:
                    async with self._token():
                        await self.interaction.response.defer(ephemeral=command, thinking=command)
                    self._acknowledged, self._thinking = True, command
                except Undelivered as error:
                    self._acknowledged = error.trouble is not Trouble.PASSING
                    self._in_doubt = error.trouble is Trouble.ALREADY_ANSWERED
                    if not self._in_doubt:
                        log.warning("An interaction was not acknowledged: %s", error)

    async def update_clicked(self) -> None:
        """Run `updates_clicked`, once at most."""
        update, self.updates_clicked = self.updates_clicked, None
        if update:
            await update()

    async def update(self, screen: Screen, *, in_words: bool | None = None) -> Posted:
        """Replace the message that was clicked, or else a command's first answer."""
        self.updates_clicked = None

        async def edit(layout: Layout) -> discord.Message | None:
            self._layouts.attachments.take(self.clicked or 0)
            async with self._token(in_time=not self._acknowledged):
                if self._acknowledged:
                    return await self.interaction.edit_original_response(**layout.to_edit)
                return _message_of(await self.interaction.response.edit_message(**layout.to_edit))

        await self._answer(screen, edit, in_words, keep=True)
        return self.handle(self.clicked)

    async def send(
        self, screen: Screen, *, public: bool = False, in_words: bool | None = None
    ) -> Posted:
        """Answer with a new message. A public one that Discord makes private is `Undelivered`."""
        await self.update_clicked()
        interaction, tried, message_id, private = self.interaction, False, None, False

        async def post(layout: Layout) -> discord.Message | None:
            nonlocal tried, message_id, private
            if not self._acknowledged:
                tried = True
                async with self._token(in_time=True):
                    sent = await interaction.response.send_message(
                        ephemeral=not public, **layout.to_send
                    )
                message_id, private = sent.message_id, sent.is_ephemeral()
                return _message_of(sent)
            landed = await self._resolve_doubt()
            return landed if landed and tried else await self._follow_up(layout, public=public)

        message = await self._answer(screen, post, in_words, keep=False)
        if message:
            message_id, private = message.id, message.flags.ephemeral
        if public and private:
            await self._take_back(message_id)
            raise Undelivered(Trouble.MADE_PRIVATE, "by the reply's flags")
        return self.handle(message_id)

    async def show(self, screen: Screen) -> Posted:
        """Answer privately: over the private message that was clicked, or else in a new one."""
        if self.on_private:
            try:
                return await self.update(screen)
            except Undelivered as error:
                if error.trouble not in (Trouble.MESSAGE_GONE, Trouble.CANNOT_EDIT):
                    raise
        return await self.send(screen)

    async def dismiss(self) -> None:
        """Remove the private message that was clicked."""
        await self.acknowledge()
        with suppress(Undelivered):
            async with self._token():
                await self.interaction.delete_original_response()

    async def ask(self, form: Form) -> None:
        """Open a form. Discord allows that only as the first answer."""
        self.updates_clicked = None
        async with self._lock:
            if not self._acknowledged:
                try:
                    async with self._token():
                        await self.interaction.response.send_modal(modal_for(form))
                except Undelivered as error:
                    if error.trouble is not Trouble.ALREADY_ANSWERED:
                        raise
                self._acknowledged = True
                return
        await self.send(["That took me too long. Please choose it again."])

    def _token(
        self, *, in_time: bool = False, repeatable: bool = True
    ) -> AbstractAsyncContextManager[None]:
        """Around one request through the interaction's token."""
        left = max(self._cut_off - self._loop.time(), CUT_OFF_AFTER - DEFER_AFTER)
        return self._tokens.using(
            self.interaction.token, patience=left if in_time else None, repeatable=repeatable
        )

    async def _take_back(self, message_id: int | None) -> None:
        """Delete an answer that would pass for a public one, and any "Done." before it."""
        for each in filter(None, (message_id, self._done_id)):
            with suppress(Undelivered):
                async with self._token():
                    await self.interaction.followup.delete_message(each)
        self._done_id = None

    async def _resolve_doubt(self) -> discord.Message | None:
        """Look at what Discord took for the answer. Gives it if it is a new, finished message."""
        if not self._in_doubt:
            return None
        original = None
        try:
            async with self._token():
                original = await self.interaction.original_response()
        except Undelivered as error:
            if error.trouble is not Trouble.MESSAGE_GONE:
                raise
        self._in_doubt = False
        if original is None or original.id == self.clicked:
            return None
        self._thinking = original.flags.loading
        return None if self._thinking else original

    async def _follow_up(self, layout: Layout, *, public: bool) -> Any:
        if self._thinking:
            # The deferred reply is private for good, and would swallow the first follow-up.
            first = await self._layouts.lay_out(["Done."]) if public else layout
            async with self._token():
                original = await self.interaction.edit_original_response(**first.to_edit)
            self._thinking = False
            if not public:
                return original
            self._done_id = original.id
        async with self._token(repeatable=False):
            followup = self.interaction.followup
            return await followup.send(ephemeral=not public, wait=True, **layout.to_send)

    async def _answer(
        self, screen: Screen, write: Write, in_words: bool | None, *, keep: bool
    ) -> discord.Message | None:
        """Make the request, trying once more in a plainer way for each thing that goes wrong."""
        words = self.in_words if in_words is None else in_words
        kept = pictures_on(self.interaction.message) if keep else {}
        had_files = False

        async def write_in_turn(layout: Layout) -> discord.Message | None:
            nonlocal had_files
            had_files = bool(layout.files)
            if layout.uploads and time.monotonic() < self._layouts.uploads_slow_until:
                await self.acknowledge()
            async with self._lock:
                first = not self._acknowledged
                try:
                    written = await write(layout)
                except Undelivered as error:
                    if error.trouble is Trouble.ALREADY_ANSWERED:
                        self._acknowledged = self._in_doubt = True
                    if first and layout.uploads and self._loop.time() >= self._cut_off:
                        self._layouts.uploads_slow_until = time.monotonic() + _SLOW_FOR
                    raise
                self._acknowledged = self.answered = True
                self._timer.cancel()
                self.once_answered.close()
                return written

        met: set[Trouble] = set()
        while True:
            try:
                channel_id = self.interaction.channel_id or 0
                return await self._layouts.deliver(
                    screen, channel_id, write_in_turn, in_words=words, kept=kept
                )
            except Undelivered as error:
                trouble = error.trouble
                again = trouble in met
                met.add(trouble)
                too_slow = trouble is Trouble.PASSING and again
                if (too_slow or trouble is Trouble.NO_ACCESS) and had_files and not words:
                    words = True
                elif again:
                    raise
                elif trouble is Trouble.PASSING:
                    await self.acknowledge()
                elif trouble is not Trouble.ALREADY_ANSWERED:
                    raise


def _message_of(answer: discord.InteractionCallbackResponse | None) -> discord.Message | None:
    return answer.resource if answer and isinstance(answer.resource, discord.Message) else None
