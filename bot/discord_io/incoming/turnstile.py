"""Lets clicks in by groups while the bot is busy.

A group shares one commit and one trip to the drawing process, and runs through code that is already
in the processor's cache. A bot with few tables never waits.
"""

import asyncio
from time import monotonic

from cachetools import TTLCache

CHANNELS = 30
"""Clicks from so many channels within `_LATELY` seconds make the bot busy."""
_LATELY = 2
LONGEST_WAIT = 0.15


class Turnstile:
    def __init__(self) -> None:
        self._channels: TTLCache[int, None] = TTLCache(CHANNELS, _LATELY, monotonic)
        self._opened = asyncio.Event()
        self._opened.set()

    async def enter(self, channel_id: int) -> None:
        """Clicks go in in the order that they came."""
        self._channels[channel_id] = None
        if self._opened.is_set() and len(self._channels) >= CHANNELS:
            self._opened = asyncio.Event()
            asyncio.get_running_loop().call_later(LONGEST_WAIT, self._opened.set)
        await self._opened.wait()
