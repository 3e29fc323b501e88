"""Keeps the bot under Discord's 50 requests a second.

discord.py slows down only after a 429, and 10,000 of those in ten minutes ban the host's address.
A restart writes every table at once, which would earn several for each.
"""

import asyncio
from time import monotonic

import aiohttp

_A_SECOND = 45
_BURST = 4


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
        if "Authorization" in request.headers:
            await asyncio.sleep(pacer.wait(monotonic()))

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(hold)
    return trace
