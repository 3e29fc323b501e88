"""Sending, editing and deleting messages when there is no click to answer."""

import secrets
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_io.wire.layout import Layout, Layouts, direct_message, notification
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.tokens import Tokens
from bot.discord_io.wire.trouble import Trouble, Undelivered, one_request
from bot.model.parts import DirectMessage, Notification, Screen
from bot.runtime.keyed_cache import KeyedCache

_POSTS_REMEMBERED = 1000


@dataclass(eq=False)
class _Post:
    nonce: int | None = None
    """Of a try whose fate is unknown. Discord takes a second with the same one for the first."""


class Sender:
    """Goes through a message's token while it lives, as those requests are not rate limited."""

    def __init__(self, client: discord.Client, layouts: Layouts, tokens: Tokens) -> None:
        self._client = client
        self._layouts = layouts
        self.tokens = tokens
        self._posts: KeyedCache[Hashable, _Post] = KeyedCache(_Post, _POSTS_REMEMBERED)

    async def post(
        self, channel_id: int, screen: Screen, *, in_words: bool = False, purpose: str = ""
    ) -> Posted:
        """Trying again with the same `purpose`, or else the same opening, does not post twice."""
        post = self._posts[channel_id, purpose or screen[0]]
        again = post.nonce

        async def write(layout: Layout) -> discord.Message:
            return await self._send(channel_id, post, layout.to_send)

        message = await self._layouts.deliver(screen, channel_id, write, in_words=in_words)
        assert message
        posted = Posted(channel_id=channel_id, message_id=message.id)
        if again and purpose:  # It may be the first try's message, which is out of date.
            post.nonce = again
            await self.edit(posted, screen, in_words=in_words)
            post.nonce = None
        return posted

    async def notify(self, channel_id: int, notice: Notification, *, purpose: str) -> Posted:
        post = self._posts[channel_id, notice, purpose]
        # At once: if it landed and is answered first, nothing would ever take it down.
        message = await self._send_or_resend(channel_id, post, notification(notice))
        return Posted(channel_id=channel_id, message_id=message.id)

    async def reword(self, posted: Posted, notice: Notification) -> None:
        """An edit makes no phone ring."""
        async with one_request():
            await self._message(posted).edit(**notification(notice))

    async def dm_channel(self, user_id: int) -> int:
        async with one_request():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def direct(self, user_id: int, message: DirectMessage) -> None:
        """If the trouble is `PASSING`, nothing was sent; if `UNSURE`, it may have been."""
        channel_id = await self.dm_channel(user_id)
        try:
            await self._send_or_resend(channel_id, _Post(), direct_message(message))
        except Undelivered as error:
            if error.trouble is Trouble.PASSING:
                error.trouble = Trouble.UNSURE
            raise

    async def whisper(self, posted: Posted, screen: Screen, *, in_words: bool) -> Posted:
        """Send a new private message through the token of `posted`."""

        async def write(layout: Layout) -> Any:
            async with self._hook(posted, repeatable=False) as hook:
                return await hook.send(ephemeral=True, wait=True, **layout.to_send)

        message = await self._layouts.deliver(screen, posted.channel_id, write, in_words=in_words)
        assert message
        return posted.model_copy(update={"message_id": message.id})

    async def edit(self, posted: Posted, screen: Screen, *, in_words: bool) -> None:
        message_id = posted.message_id
        assert message_id

        async def write(layout: Layout) -> discord.Message:
            if posted.has_token:
                async with self._hook(posted) as hook:
                    return await hook.edit_message(message_id, **layout.to_edit)
            async with one_request():
                return await self._message(posted).edit(**layout.to_edit)

        kept = self._layouts.attachments.take(message_id)
        await self._layouts.deliver(screen, posted.channel_id, write, in_words=in_words, kept=kept)

    async def amend(self, posted: Posted | None, screen: Screen) -> None:
        """Edit a private message if its token still allows it."""
        if posted and posted.message_id and posted.has_token:
            with suppress(Undelivered):
                await self.edit(posted, screen, in_words=False)

    async def remove(self, posted: Posted | None, *, private: bool = False) -> bool:
        """Delete a message if that can be done. False means that it is worth trying again."""
        if posted is None or posted.message_id is None:
            return True
        try:
            if posted.has_token:
                async with self._hook(posted) as hook:
                    await hook.delete_message(posted.message_id)
            elif not (private or posted.token_only):
                async with one_request():
                    await self._message(posted).delete()
        except Undelivered as error:
            if error.trouble in (Trouble.TOKEN_DEAD, Trouble.MESSAGE_GONE) and posted.has_token:
                return await self.remove(posted.model_copy(update={"token": None}), private=private)
            return error.trouble is not Trouble.PASSING
        return True

    async def _send_or_resend(
        self, channel_id: int, post: _Post, message: dict[str, Any]
    ) -> discord.Message:
        try:
            return await self._send(channel_id, post, message)
        except Undelivered as error:
            if error.trouble is not Trouble.PASSING:
                raise
            return await self._send(channel_id, post, message)

    async def _send(self, channel_id: int, post: _Post, message: dict[str, Any]) -> discord.Message:
        nonce, post.nonce = post.nonce or secrets.randbits(63), None
        channel = self._client.get_partial_messageable(channel_id)
        try:
            async with one_request():
                return await channel.send(nonce=nonce, **message)
        except Undelivered as error:
            if error.trouble is Trouble.PASSING:
                post.nonce = nonce
            elif error.trouble is Trouble.MESSAGE_GONE:  # The first try landed, and was deleted.
                error.trouble = Trouble.PASSING
            raise

    @asynccontextmanager
    async def _hook(
        self, posted: Posted, *, repeatable: bool = True
    ) -> AsyncIterator[discord.Webhook]:
        assert self._client.application_id
        assert posted.token
        hook = discord.Webhook.partial(
            self._client.application_id, posted.token, client=self._client
        )
        hook.type = discord.WebhookType.application
        async with self.tokens.using(posted.token, repeatable=repeatable):
            yield hook

    def _message(self, posted: Posted) -> discord.PartialMessage:
        assert posted.message_id
        if posted.token_only:
            raise Undelivered(Trouble.TOKEN_DEAD, "and the bot is not in that channel")
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)
