"""The answer to one interaction."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.chores import Chores
from bot.clock import wall_time
from bot.delivery.attachments import pictures_on
from bot.delivery.layout import Layout, Studio, modal_for
from bot.delivery.tokens import TOKEN_LIFE, Tokens
from bot.delivery.trouble import Trouble, Undelivered
from bot.rooms.room import Posted
from bot.screens.parts import Question, Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5


class Reply:
    """Acknowledges by itself if no answer is ready in time. Answering may raise `Undelivered`."""

    def __init__(
        self, interaction: discord.Interaction, studio: Studio, chores: Chores, tokens: Tokens
    ) -> None:
        self.interaction = interaction
        self.in_words = False
        """Pictures are to be given as text."""
        self._studio = studio
        self._tokens = tokens
        self._expires = wall_time() + TOKEN_LIFE
        self._lock = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: chores.start(self.acknowledge(), "deferring a reply")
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
                    defer = self.interaction.response.defer
                    await self._request(defer, ephemeral=command, thinking=command)
                    self._acknowledged, self._thinking = True, command
                except Undelivered as error:
                    log.warning("An interaction was not acknowledged: %s", error)
                    self._acknowledged = error.trouble is not Trouble.PASSING

    async def update(self, screen: Screen, *, in_words: bool | None = None) -> Posted:
        """Replace the message that was clicked."""

        async def edit(layout: Layout) -> int | None:
            self._studio.attachments.take(self.clicked or 0)
            if self._acknowledged:
                await self._request(self.interaction.edit_original_response, **layout.to_edit)
            else:
                await self._request(self.interaction.response.edit_message, **layout.to_edit)
            return self.clicked

        return await self._answer(screen, edit, in_words, keep=True)

    async def send(
        self, screen: Screen, *, public: bool = False, in_words: bool | None = None
    ) -> Posted:
        """Answer with a new message."""

        async def post(layout: Layout) -> Any:
            interaction, sending = self.interaction, layout.to_send | {"ephemeral": not public}
            if not self._acknowledged:
                sent = await self._request(interaction.response.send_message, **sending)
                return sent.message_id
            if self._thinking:
                # The deferred reply is private for good, and would swallow the first follow-up.
                first = await self._studio.lay_out(["Done."]) if public else layout
                original = await self._request(interaction.edit_original_response, **first.to_edit)
                self._thinking = False
                if not public:
                    return original.id
            message = await self._request(interaction.followup.send, wait=True, **sending)
            return message.id

        return await self._answer(screen, post, in_words, keep=False)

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
            await self._request(self.interaction.delete_original_response)

    async def ask(self, question: Question) -> None:
        """Open a form. Discord allows that only as the first answer."""
        async with self._lock:
            if not self._acknowledged:
                await self._request(self.interaction.response.send_modal, modal_for(question))
                self._acknowledged = True
                return
        await self.send(["That took me too long. Please choose it again."])

    async def _request(self, send: Callable[..., Awaitable[Any]], *args: Any, **kwargs: Any) -> Any:
        """One request through the interaction's token."""
        with self._tokens.using(self.interaction.token):
            result = await send(*args, **kwargs)
        is_callback = isinstance(result, discord.InteractionCallbackResponse)
        self._studio.attachments.note(result.resource if is_callback else result)
        return result

    async def _answer(
        self,
        screen: Screen,
        request: Callable[[Layout], Awaitable[Any]],
        in_words: bool | None,
        *,
        keep: bool,
    ) -> Posted:
        """Make the request, trying once more in a plainer way for each thing that goes wrong."""
        words = self.in_words if in_words is None else in_words
        kept = pictures_on(self.interaction.message) if keep else {}
        met: set[Trouble] = set()
        while True:
            layout = await self._studio.lay_out(screen, in_words=words, kept=kept)
            async with self._lock:
                try:
                    message_id = await request(layout)
                except Undelivered as error:
                    trouble = error.trouble
                    if trouble in met:
                        raise
                    met.add(trouble)
                    if trouble is Trouble.ALREADY_ANSWERED:
                        self._acknowledged = True
                    elif trouble is Trouble.REJECTED and kept:
                        kept = {}
                    elif trouble is Trouble.NO_ACCESS and layout.files:
                        words = True
                    elif trouble is not Trouble.PASSING:
                        raise
                else:
                    self._acknowledged = True
                    self._timer.cancel()
                    return self.handle(message_id)
