"""Tries, in one channel, each thing that the bot assumes of Discord.

It makes its own requests: the usual ways of sending would work round what it is looking for.
Without the bot a token gives five follow-ups. Four are sent here, which leaves one for the report.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from time import monotonic
from typing import Any

import discord

from bot.discord_io.wire import permissions
from bot.discord_io.wire.attachments import pictures_on
from bot.discord_io.wire.layout import Layouts, notification
from bot.discord_io.wire.reply import DEFER_AFTER
from bot.discord_io.wire.tokens import Tokens
from bot.discord_io.wire.trouble import Trouble, Undelivered, one_request
from bot.features.checkup import screens
from bot.features.checkup.screens import Check, CheckResult
from bot.model.place import Place
from bot.ui.access import LIKELIEST, remedy

_CLOCK_TOLERANCE = 60
_EVENT_PATIENCE = 3


class _Failed(Exception):
    """Discord took the request, and did something else than was assumed."""


class Trials:
    """The interaction must have been answered, with the message `answer_id`."""

    def __init__(
        self,
        interaction: discord.Interaction,
        place: Place,
        answer_id: int,
        layouts: Layouts,
        tokens: Tokens,
    ) -> None:
        self._interaction = interaction
        self._place = place
        self._answer_id = answer_id
        self._layouts = layouts
        self._tokens = tokens
        self._channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        self._found: dict[Check, CheckResult] = {}
        self._litter: list[Callable[[], Awaitable[None]]] = []

    async def run(self) -> dict[Check, CheckResult]:
        """What could not be tried is left out."""
        async with self._trying(Check.CLOCK):
            off = (discord.utils.utcnow() - self._interaction.created_at).total_seconds()
            if abs(off) > _CLOCK_TOLERANCE:
                raise _Failed(f"it is {off:+,.0f} s out")
        try:
            await self._private_messages()
            await self._faces()
            reply = await self._public_reply()
            if self._place.bot_can_post:
                await self._posts(reply)
            elif self._interaction.is_user_integration():
                await self._direct_message()
        finally:
            await self._clean_up()
        return self._found

    async def _private_messages(self) -> None:
        hook, sent = self._interaction.followup, None
        layout = await self._layouts.lay_out(screens.sample("a private picture"))
        clicked, began = self._interaction.message, monotonic()
        on_public = clicked and not clicked.flags.ephemeral
        async with self._trying(Check.PRESS if on_public else Check.PRIVATE_PICTURE):
            sent = await self._follow_up(ephemeral=True, **layout.to_send)
        if sent:
            took = monotonic() - began
            self._found[Check.UPLOAD_TIME] = CheckResult(took < DEFER_AFTER, f"{took:.1f} s")
            async with self._trying(Check.KEEPING), self._token():
                if not (kept := pictures_on(sent)):
                    raise _Failed("Discord gave the picture no id")
                layout = await self._layouts.lay_out(screens.sample("the same picture"), kept)
                if pictures_on(await hook.edit_message(sent.id, **layout.to_edit)) != kept:
                    raise _Failed("the picture was dropped")
            async with self._trying(Check.ADDING):
                layout = await self._layouts.lay_out([screens.caption("a picture to come")])
                plain = await self._follow_up(ephemeral=True, **layout.to_send)
                layout = await self._layouts.lay_out(screens.sample("an added picture"))
                async with self._token():
                    if not pictures_on(await hook.edit_message(plain.id, **layout.to_edit)):
                        raise _Failed("the picture was dropped")

        async with self._trying(Check.CLICKED_EDIT if clicked else Check.REPLY_EDIT), self._token():
            layout = await self._layouts.lay_out(screens.WORKING)
            await hook.edit_message(self._answer_id, **layout.to_edit)

    async def _faces(self) -> None:
        faces = self._layouts.faces
        if faces.emojis:
            async with self._trying(Check.FACES):
                layout = await self._layouts.lay_out(screens.face(), emojis=faces.emojis)
                await self._follow_up(ephemeral=True, **layout.to_send)
        elif faces.failure:
            self._found[Check.FACES] = CheckResult(False, faces.failure)

    async def _public_reply(self) -> discord.Message | None:
        reply = None
        async with self._trying(Check.PUBLIC_REPLY):
            layout = await self._layouts.lay_out([screens.caption("a public reply")])
            sent = await self._follow_up(**layout.to_send)
            if sent.flags.ephemeral:
                raise Undelivered(Trouble.MADE_PRIVATE, "by the reply's flags")
            reply = sent
            async with self._token():
                await self._interaction.followup.edit_message(sent.id, **layout.to_edit)
        return reply

    async def _posts(self, reply: discord.Message | None) -> None:
        client, nonce, first = self._interaction.client, secrets.randbits(63), None
        layout = await self._layouts.lay_out([screens.caption("a post")])
        heard = asyncio.ensure_future(
            client.wait_for(
                "message",
                check=lambda new: (
                    new.channel.id == self._channel.id and not new.interaction_metadata
                ),
            )
        )
        try:
            await asyncio.sleep(0)
            async with self._trying(Check.POST):
                first = await self._post(nonce=nonce, **layout.to_send)
            if first is None:
                return
            async with self._trying(Check.EDIT), one_request():
                await first.edit(**layout.to_edit)
            if reply and self._found[Check.EDIT].works:
                async with self._trying(Check.CHANNEL_EDIT), one_request():
                    await self._channel.get_partial_message(reply.id).edit(**layout.to_edit)
            async with self._trying(Check.NONCE):
                if (await self._post(nonce=nonce, **layout.to_send)).id != first.id:
                    raise _Failed("it was posted twice")
            async with self._trying(Check.PICTURE):
                await self._post(
                    **(await self._layouts.lay_out(screens.sample("a picture"))).to_send
                )
            async with self._trying(Check.PING):
                user = self._interaction.user
                if user not in (await self._post(**notification(screens.ping(user.id)))).mentions:
                    raise _Failed("the mention was dropped")
            async with self._trying(Check.EVENTS):
                if not (await asyncio.wait([heard], timeout=_EVENT_PATIENCE))[0]:
                    raise _Failed(f"none came in {_EVENT_PATIENCE} s")
        finally:
            heard.cancel()

    async def _direct_message(self) -> None:
        user = self._interaction.user
        async with self._trying(Check.DIRECT):
            async with one_request():
                channel = await self._interaction.client.create_dm(user)
            await self._post(channel, **notification(screens.ping(user.id)))

    async def _follow_up(self, **message: Any) -> discord.Message:
        hook = self._interaction.followup
        async with self._token(repeatable=False):
            sent: discord.Message = await hook.send(wait=True, **message)

        async def remove() -> None:
            async with self._token():
                await hook.delete_message(sent.id)

        self._litter.append(remove)
        return sent

    async def _post(self, to: discord.DMChannel | None = None, **message: Any) -> discord.Message:
        async with one_request():
            sent: discord.Message = await (to or self._channel).send(**message)

        async def remove() -> None:
            async with one_request():
                await sent.delete()

        self._litter.append(remove)
        return sent

    async def _clean_up(self) -> None:
        for remove in self._litter:
            async with self._trying(Check.DELETE):
                try:
                    await remove()
                except Undelivered as error:
                    if error.trouble is not Trouble.MESSAGE_GONE:
                        raise

    def _token(self, *, repeatable: bool = True) -> AbstractAsyncContextManager[None]:
        return self._tokens.using(self._interaction.token, repeatable=repeatable)

    @asynccontextmanager
    async def _trying(self, check: Check) -> AsyncIterator[None]:
        try:
            yield
        except _Failed as failure:
            self._found[check] = CheckResult(False, str(failure))
        except Undelivered as error:
            self._found[check] = CheckResult(False, str(error), self._remedy(check, error.trouble))
        else:
            self._found.setdefault(check, CheckResult(True))

    def _remedy(self, check: Check, trouble: Trouble) -> str:
        granted, channel = self._interaction.app_permissions, self._interaction.channel
        if trouble is Trouble.NO_ACCESS and check is Check.POST:
            lacking = permissions.lacking(granted, channel) + permissions.suspects(granted, channel)
            return remedy(lacking or LIKELIEST)
        return {
            Trouble.NO_UPLOADS: screens.UPLOADS_LIMITED,
            Trouble.AUTOMOD: screens.AUTOMOD,
            Trouble.MADE_PRIVATE: screens.MADE_PRIVATE,
            Trouble.LOCKED: screens.UNLOCK,
            Trouble.PASSING: screens.TRY_AGAIN,
            Trouble.UNSURE: screens.TRY_AGAIN,
        }.get(trouble, "")
