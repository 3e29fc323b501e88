"""Sending, editing and deleting messages when there is no click to answer."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.clock import wall_time
from bot.delivery.layout import Studio
from bot.delivery.tokens import Tokens
from bot.delivery.trouble import Trouble, Undelivered, sorted_errors
from bot.rooms.room import Posted
from bot.screens.parts import Screen


def has_token(posted: Posted | None) -> bool:
    return posted is not None and posted.token is not None and posted.expires > wall_time()


class Courier:
    """Goes through a message's token while it lives, as those requests are not rate limited."""

    def __init__(self, client: discord.Client, studio: Studio, tokens: Tokens) -> None:
        self._client = client
        self._studio = studio
        self.tokens = tokens

    async def post(
        self, channel_id: int, screen: Screen, *, in_words: bool = False, ping: int | None = None
    ) -> Posted:
        layout = await self._studio.lay_out(screen, in_words=in_words, ping=ping)
        with sorted_errors():
            message = await self._client.get_partial_messageable(channel_id).send(**layout.to_send)
        return Posted(channel_id=channel_id, message_id=message.id)

    async def whisper(self, posted: Posted, screen: Screen, *, in_words: bool) -> Posted:
        """Send a new private message through the token of `posted`."""
        layout = await self._studio.lay_out(screen, in_words=in_words)
        with self._hook(posted) as hook:
            message = await hook.send(ephemeral=True, wait=True, **layout.to_send)
        self._studio.attachments.note(message)
        return posted.model_copy(update={"message_id": message.id})

    async def edit(self, posted: Posted, screen: Screen, *, in_words: bool) -> None:
        assert posted.message_id
        kept = self._studio.attachments.take(posted.message_id)
        layout = await self._studio.lay_out(screen, in_words=in_words, kept=kept)
        if not has_token(posted):
            with sorted_errors():
                await self._message(posted).edit(**layout.to_edit)
            return
        try:
            with self._hook(posted) as hook:
                written = await hook.edit_message(posted.message_id, **layout.to_edit)
            self._studio.attachments.note(written)
        except Undelivered as error:
            if error.trouble is not Trouble.REJECTED or not kept:
                raise
            await self.edit(posted, screen, in_words=in_words)  # With every picture uploaded.

    async def amend(self, posted: Posted | None, screen: Screen) -> None:
        """Edit a private message if its token still allows it."""
        if posted and posted.message_id and has_token(posted):
            with suppress(Undelivered):
                await self.edit(posted, screen, in_words=False)

    async def remove(self, posted: Posted | None, *, private: bool = False) -> bool:
        """Delete a message if that can be done. False means that it is worth trying again."""
        if posted is None or posted.message_id is None:
            return True
        try:
            if has_token(posted):
                with self._hook(posted) as hook:
                    await hook.delete_message(posted.message_id)
            elif not private:
                with sorted_errors():
                    await self._message(posted).delete()
        except Undelivered as error:
            if error.trouble is Trouble.TOKEN_DEAD and posted.token:
                return await self.remove(posted.model_copy(update={"token": None}), private=private)
            return error.trouble is not Trouble.PASSING
        return True

    @contextmanager
    def _hook(self, posted: Posted) -> Iterator[discord.Webhook]:
        assert self._client.application_id
        assert posted.token
        hook = discord.Webhook.partial(
            self._client.application_id, posted.token, client=self._client
        )
        hook.type = discord.WebhookType.application
        with self.tokens.using(posted.token):
            yield hook

    def _message(self, posted: Posted) -> discord.PartialMessage:
        assert posted.message_id
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)
