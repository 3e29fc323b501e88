"""Worker processes for work that is too heavy to share the bot's interpreter."""

import asyncio
import atexit
import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, ParamSpec, TypeVar

from bot.runtime.errors import Refusal
from bot.runtime.in_a_worker import settle_in

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_IDLE_LIFE = 600
_JOBS_IN_LINE = 8
"""Handed over at once, so that a process never waits for the busy bot to send its next job."""
_TRIES = 2
_SAFE_PATH = "PYTHONSAFEPATH"
"""Keeps a new interpreter from importing whatever lies in the current folder."""
_environment = threading.Lock()
"""Held to launch a process, which changes the bot's environment for a moment."""


class Stuck(Refusal):
    """A job hung, or brought its process down, each time it was tried."""


class _Failed(Exception):
    """The process was lost while on this job."""


class _NotReached(Exception):
    """The process was lost before it came to this job."""


class Workers:
    """A process starts when there is work for it, and leaves after ten idle minutes.

    `niceness` lowers their priority, so that on a busy machine clicks are answered first. One that
    spends `limit` seconds on a job is killed and replaced.
    """

    def __init__(self, count: int, niceness: int, limit: float = 15) -> None:
        self._make = partial(_Process, niceness, limit)
        self._count = count
        self._waiters = ThreadPoolExecutor(_JOBS_IN_LINE, "waiter")
        self._processes: list[_Process] = []
        self._lock = threading.Lock()
        """Its own, so that starting one of its processes holds up no other pool's jobs."""
        self._warm_until = 0.0

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`work` must be pure, since it is run again if its process is lost. Raises `Stuck`."""
        job, name = partial(work, *args, **kwargs), getattr(work, "__name__", "a picture")
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._waiters, self._see_through, job, name)

    def warm(self, work: Callable[..., object]) -> None:
        """Have a process ready for `work` in the next minutes. It costs nothing to ask often."""
        if time.monotonic() >= self._warm_until:
            self._warm_until = time.monotonic() + _IDLE_LIFE / 2
            # Being handed a function makes the process import its module.
            self._waiters.submit(self._see_through, partial(callable, work), "warming up")

    def _see_through(self, job: Callable[[], T], name: str) -> T:
        failures = 0
        while failures < _TRIES:
            try:
                with self._lock:
                    result = self._least_busy().hand_over(job)
                return result()
            except _NotReached:
                continue
            except _Failed as failure:
                failures += 1
                log.warning("A worker is replaced, since it %s (job: %s)", failure, name)
        raise Stuck("I got stuck working that out, so nothing has changed. Try it again.")

    def _least_busy(self) -> "_Process":
        self._processes = [each for each in self._processes if not each.lost]
        if len(self._processes) < self._count and all(each.line for each in self._processes):
            self._processes.append(self._make(self._lock))
        return min(self._processes, key=lambda each: len(each.line))


class _Process:
    """It takes its jobs in order, so it is known which one hung, and the others are not blamed."""

    def __init__(self, niceness: int, limit: float, lock: threading.Lock) -> None:
        self._limit = limit
        self._lock = lock
        with _environment:
            self._executor = _launch(niceness)
        self.line: list[threading.Event] = []
        """For each job in hand, an event that is set when it is over."""
        self.lost = False
        atexit.register(self._executor.shutdown)

    def hand_over(self, job: Callable[[], T]) -> Callable[[], T]:
        """Gives a function that waits for the result."""
        ahead, over = self.line[-1:], threading.Event()
        try:
            future: Future[T] = self._executor.submit(job)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        self.line.append(over)

        def result() -> T:
            try:
                for each in ahead:
                    each.wait()
                if self.lost:
                    raise _NotReached
                hung = not wait([future], self._limit).done
                if hung or isinstance(future.exception(), BrokenExecutor):
                    self._kill()
                    raise _Failed(f"hung for {self._limit:g} s" if hung else "died")
                return future.result()
            finally:
                self.line.remove(over)
                over.set()

        return result

    def _kill(self) -> None:
        with self._lock:
            self.lost = True
        atexit.unregister(self._executor.shutdown)
        self._executor.shutdown(wait=False, kill_workers=True)


def _launch(niceness: int) -> Any:
    # Unlike the standard library's, loky's workers neither fork nor rerun the main script.
    from loky import ProcessPoolExecutor  # type: ignore[import-untyped]

    # Its resource trackers start with the first job, and take only the bot's own environment.
    before = os.environ.get(_SAFE_PATH, "")
    os.environ[_SAFE_PATH] = "1"
    try:
        executor = ProcessPoolExecutor(
            1,
            timeout=_IDLE_LIFE,
            initializer=settle_in,
            initargs=(os.getpid(), niceness),
            env={_SAFE_PATH: "1"},
        )
        executor.submit(os.getpid)
        return executor
    finally:
        os.environ[_SAFE_PATH] = before


TURNS = Workers(min(max((os.cpu_count() or 1) - 1, 1), 4), niceness=2)
"""For the expert's moves and hints, which a table is waiting for."""
STUDY = Workers(1, niceness=10, limit=45)
"""For reviews and par, which take seconds and must not queue ahead of a move."""
PICTURES = Workers(1, niceness=0)
"""For drawing while the bot is busy."""
RATINGS = Workers(1, niceness=19, limit=300)
"""For Skill. On a swamped machine it gets only what the tables leave."""
