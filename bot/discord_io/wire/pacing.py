"""Keeps the bot under Discord's 50 requests a second, and discord.py from retries that do harm.

discord.py slows down only after a 429, and 10,000 of those in ten minutes ban the host's address.
A restart writes every table at once, which would earn several for each.
"""

import asyncio
from contextlib import suppress
from time import monotonic

import aiohttp
import discord

from bot.discord_io.wire.timeouts import under_way

_A_SECOND = 47
_BURST = 2
_TOO_MANY_EDITS = 30046


class Pacer:
    """Gives each request its turn, in the order they ask."""

    def __init__(self) -> None:
        self._turn = float("-inf")

    def wait(self, now: float) -> float:
        self._turn = max(self._turn + 1 / _A_SECOND, now - _BURST / _A_SECOND)
        return max(self._turn - now, 0)


def paced() -> aiohttp.TraceConfig:
    """For a client's `http_trace`. Requests through an interaction's token are exempt."""
    pacer = Pacer()

    async def hold(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if attempt := under_way.get():
            attempt.note_started()
        if "Authorization" in request.headers:
            await asyncio.sleep(pacer.wait(monotonic()))
        if attempt:
            attempt.note_sent()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(hold)
    trace.on_request_end.append(_check_reply)
    trace.on_request_exception.append(_check_failure)
    return trace


async def _check_reply(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    """Runs before discord.py sees the reply, so raising here is what stops it from retrying."""
    attempt, reply = under_way.get(), request.response
    if attempt is None:
        return
    await reply.read()  # The body can hang after the headers have come.
    attempt.stop()
    if reply.status >= 500 and not attempt.may_retry_server_error():
        raise discord.DiscordServerError(reply, await reply.text())
    if reply.status == 429:
        with suppress(aiohttp.ContentTypeError):
            limit = await reply.json()
            if limit.get("code") == _TOO_MANY_EDITS:  # A new message cures it; waiting does not.
                raise discord.HTTPException(reply, limit)
            if not attempt.may_wait_for_limit(limit.get("retry_after", 0)):
                raise discord.HTTPException(reply, limit)


async def _check_failure(
    _: object, __: object, request: aiohttp.TraceRequestExceptionParams
) -> None:
    """On macOS and Windows, discord.py sends a request again if its connection is reset."""
    attempt, error = under_way.get(), request.exception
    if attempt is None:
        return
    attempt.stop()
    sent = isinstance(error, OSError) and not isinstance(error, aiohttp.ClientConnectorError)
    if sent and not attempt.may_resend:
        raise aiohttp.ServerDisconnectedError from error
