"""Worker processes for work that is too heavy to share the bot's interpreter.

A library's process pool would add two helper processes of 32 MB together, and pass each job through
three threads. The standard library's also forks the bot or reruns its main script.

The expert, reviews, ratings and imported files go here, and pictures while the bot is busy. A
worker that hangs is replaced, and its job tried once more. Jobs are pickled, so none is a closure.
"""

import asyncio
import logging
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen
from typing import Any, ParamSpec, TypeVar

from bot.runtime.errors import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_IDLE_LIFE = 600
_TRIES = 2
_GLANCE = 0.5
"""Seconds between looks at whether a process has run out of time."""


class Stuck(Refusal):
    """A job hung, or brought its process down, each time it was tried."""


class _Lost(Exception):
    """The process was lost while on this job."""


class Workers:
    """A process starts when there is work for it, and leaves after ten idle minutes.

    `niceness` lowers their priority, so that on a busy machine clicks are answered first. One that
    spends `limit` seconds on a job is killed and replaced.
    """

    def __init__(self, count: int, niceness: int, limit: float = 15) -> None:
        self._niceness, self._limit = niceness, limit
        self._waiters = ThreadPoolExecutor(count, "waiter")
        self._idle: list[_Process] = []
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

    def _see_through(self, job: Callable[[], T], name: str) -> Any:
        pickled = pickle.dumps(job)
        for _ in range(_TRIES):
            process = self._take()
            try:
                result, error = process.answer(pickled, self._limit)
            except _Lost as failure:
                log.warning("A worker is replaced, since it %s (job: %s)", failure, name)
                continue
            self._idle.append(process)
            if error:
                raise error
            return result
        raise Stuck("I got stuck working that out, so nothing has changed. Try it again.")

    def _take(self) -> "_Process":
        """The one last used, so that any others grow idle enough to leave."""
        with suppress(IndexError):
            while not (process := self._idle.pop()).has_time:
                pass
            return process
        return _Process(self._niceness)


class _Process:
    """It does one job at a time, and is killed at its deadline, whether hung or idle.

    The clock is `perf_counter`, since SimCord's `monotonic` differs from thread to thread.
    """

    def __init__(self, niceness: int) -> None:
        code = f"from bot.runtime.in_a_worker import serve; serve({os.getpid()}, {niceness})"
        self._child = Popen(
            [sys.executable, "-P", "-c", code],  # -P: import nothing from the current folder.
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._deadline = time.perf_counter() + _IDLE_LIFE
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    @property
    def has_time(self) -> bool:
        return self._child.returncode is None and time.perf_counter() + _GLANCE < self._deadline

    def answer(self, job: bytes, limit: float) -> Any:
        jobs, answers = self._child.stdin, self._child.stdout
        assert jobs
        assert answers
        self._deadline = time.perf_counter() + limit
        try:
            jobs.write(job)
            jobs.flush()
            answer = pickle.load(answers)
        except Exception:  # A broken pipe, or half a pickle, can raise nearly anything.
            hung, self._deadline = time.perf_counter() >= self._deadline, 0
            raise _Lost(f"hung for {limit:g} s" if hung else "died") from None
        self._deadline = time.perf_counter() + _IDLE_LIFE
        return answer

    def _watch(self) -> None:
        with suppress(OSError), self._child:  # Closing a pipe flushes it.
            while self._child.poll() is None and time.perf_counter() < self._deadline:
                time.sleep(_GLANCE)
            self._child.kill()


TURNS = Workers(min(max((os.cpu_count() or 1) - 1, 1), 4), niceness=2)
"""For the expert's moves and hints, which a table is waiting for."""
STUDY = Workers(1, niceness=10, limit=45)
"""For reviews and par, which take seconds and must not queue ahead of a move."""
PICTURES = Workers(1, niceness=0)
"""For drawing while the bot is busy."""
RATINGS = Workers(1, niceness=19, limit=300)
"""For Skill. On a swamped machine it gets only what the tables leave."""
FILES = Workers(1, niceness=10, limit=120)
"""For reading the spreadsheets that people send."""
