"""Where pictures are drawn: in a thread, or in another process while the bot is busy.

Pillow lets go of the interpreter's lock at every stroke, and under load those handovers slow the
event loop badly. A process avoids them, but costs memory that a family's bot need not spend.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from cachetools import TTLCache

from bot.runtime import workers
from bot.runtime.batches import Batches
from bot.runtime.in_a_worker import run_each
from renders.picture import Picture

BACKLOG = 8
"""So many pictures waiting at once make the bot busy."""
CHANNELS = 50
"""And so do this many channels that are written to within `_LATELY` seconds."""
_LATELY = 10
BUSY_FOR = 5 * 60
_BATCH = 24
"""The most pictures in one trip to the process. A trip costs the bot more than what it carries."""
_TRIPS_AT_ONCE = 2
"""One being drawn and one behind it, so that the process never waits."""

Draw = Callable[[], Picture]


class Painter:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "painter")
        self._waiting = 0
        self._channels: TTLCache[int, None] = TTLCache(CHANNELS, _LATELY, monotonic)
        self._busy_until = float("-inf")
        self._trips = Batches(_send, asyncio.Semaphore(_TRIPS_AT_ONCE), _BATCH)

    def note_write(self, channel_id: int) -> None:
        self._channels[channel_id] = None

    async def paint(self, draw: Draw) -> Picture:
        loop = asyncio.get_running_loop()
        if self._waiting >= BACKLOG or len(self._channels) >= CHANNELS:
            self._busy_until = loop.time() + BUSY_FOR
        self._waiting += 1
        try:
            if loop.time() < self._busy_until:
                return await self._paint_with_others(draw)
            return await loop.run_in_executor(self._threads, draw)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _paint_with_others(self, draw: Draw) -> Picture:
        try:
            pictures, place = await self._trips.join(draw)
            return pictures[place]
        except Exception:  # It may be another picture's fault.
            return await workers.PICTURES.run(draw)


async def _send(batch: list[Draw]) -> list[Picture]:
    return await workers.PICTURES.run(run_each, batch)
