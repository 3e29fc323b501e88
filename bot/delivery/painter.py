"""Where pictures are drawn: in a thread, or in another process while the bot is busy.

Pillow lets go of the interpreter's lock at every stroke, and under load those handovers slow the
event loop badly. A process avoids them, but costs memory that a family's bot need not spend.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot import workers
from renders.picture import Picture

BACKLOG = 8
"""So many pictures waiting at once make the bot busy."""
BUSY_FOR = 5 * 60


class Painter:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "painter")
        self._waiting = 0
        self._busy_until = float("-inf")

    async def paint(self, draw: Callable[[], Picture]) -> Picture:
        loop = asyncio.get_running_loop()
        if self._waiting >= BACKLOG:
            self._busy_until = loop.time() + BUSY_FOR
        self._waiting += 1
        try:
            if loop.time() < self._busy_until:
                return await workers.PICTURES.run(draw)
            return await loop.run_in_executor(self._threads, draw)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
