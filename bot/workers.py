"""Worker processes for work that is too heavy to share the bot's interpreter."""

import asyncio
import atexit
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_IDLE_LIFE = 600
_JOBS_IN_LINE = 8
"""Handed over at once, so that a process never waits for the busy bot to send its next job."""


class Workers:
    """A process starts when there is work for it, and leaves after ten idle minutes.

    `niceness` lowers their priority, so that on a busy machine clicks are answered first.
    """

    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._waiters = ThreadPoolExecutor(_JOBS_IN_LINE, "waiter")
        self._starting = threading.Lock()
        self._processes: Executor | None = None

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`work` must be pure, since it is run again if its process is killed."""

        def wait() -> T:
            processes = self._running()
            try:
                return processes.submit(work, *args, **kwargs).result()
            except BrokenExecutor:
                return self._running(broken=processes).submit(work, *args, **kwargs).result()

        return await asyncio.get_running_loop().run_in_executor(self._waiters, wait)

    def _running(self, broken: Executor | None = None) -> Executor:
        # Unlike the standard library's, loky's workers neither fork nor rerun the main script.
        from loky import ProcessPoolExecutor  # type: ignore[import-untyped]

        with self._starting:
            if self._processes is None or self._processes is broken:
                self._processes = ProcessPoolExecutor(
                    self._count,
                    timeout=_IDLE_LIFE,
                    initializer=_settle_in,
                    initargs=(os.getpid(), self._niceness),
                )
                atexit.register(self._processes.shutdown)
            return self._processes


def _settle_in(bot: int, niceness: int) -> None:
    """Outlast a stop signal, so that the bot can finish what is in flight, but not the bot."""
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, signal.SIG_IGN)
    if os.name == "posix":
        os.nice(niceness)
        threading.Thread(target=_follow, args=(bot,), daemon=True).start()


def _follow(bot: int) -> None:
    while os.getppid() == bot:
        time.sleep(1)
    os._exit(0)


TURNS = Workers(min(max((os.cpu_count() or 1) - 1, 1), 4), niceness=2)
"""For the expert's moves and hints, which a table is waiting for."""
STUDY = Workers(1, niceness=10)
"""For reviews, which take seconds and so must not queue ahead of a move."""
PICTURES = Workers(1, niceness=0)
"""For drawing while the bot is busy."""
