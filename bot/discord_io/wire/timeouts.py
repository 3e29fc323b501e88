"""The timeout of one request, which runs only while Discord owes a reply.

discord.py sleeps inside the call: before a retry, and after a success that empties a rate limit's
bucket. Other requests queue behind that sleep. Cancelling it would misread the success, and leave
the bucket's lock held. So the hooks in `pacing` tell each timeout what its request is doing.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar


class RequestTimeout:
    def __init__(
        self, timeout: asyncio.Timeout, seconds: float, *, urgent: bool, repeatable: bool
    ) -> None:
        self.may_resend = repeatable and not urgent
        """Whether discord.py may sleep and send it again after its connection is reset."""
        self._repeatable = repeatable
        self._timeout = timeout
        self._seconds = seconds
        self._urgent = urgent
        """The time that an urgent request spends waiting counts against it too."""
        self._now = asyncio.get_running_loop().time
        self._ends = self._now() + seconds if urgent else None
        """When the request is given up, once that is settled."""
        self._server_errors = 0

    def run(self) -> None:
        self._move(self._ends or self._now() + self._seconds)

    def stop(self) -> None:
        self._move(None)

    def note_started(self) -> None:
        """The request has got past discord.py's locks, and others may now be waiting for it."""
        self.stop()
        _queued.discard(self)
        if not _started:
            for each in _queued:
                each.stop()
        _started.add(self)

    def note_sent(self) -> None:
        self._ends = self._ends or self._now() + self._seconds
        self.run()

    def may_wait_for_limit(self, seconds: float) -> bool:
        """After a 429. The next try of a request that is not urgent gets the full time again."""
        if not self._urgent:
            self._ends = None
        return self._has_time_for(seconds)

    def may_retry_server_error(self) -> bool:
        """discord.py sleeps 1, 3, 5 and then 7 seconds before its retries."""
        self._server_errors += 1
        return self._repeatable and self._has_time_for(2 * self._server_errors - 1)

    def _has_time_for(self, seconds: float) -> bool:
        return self._ends is None or self._now() + seconds < self._ends

    def _move(self, when: float | None) -> None:
        if not self._timeout.expired():
            self._timeout.reschedule(when)


under_way: ContextVar[RequestTimeout | None] = ContextVar("under_way", default=None)

_started: set[RequestTimeout] = set()
_queued: set[RequestTimeout] = set()
"""Requests that discord.py has yet to send. Their time runs only while none could be ahead."""


@asynccontextmanager
async def request_timeout(seconds: float, *, urgent: bool, repeatable: bool) -> AsyncIterator[None]:
    """Raises `TimeoutError`."""
    async with asyncio.timeout(None) as timeout:
        request = RequestTimeout(timeout, seconds, urgent=urgent, repeatable=repeatable)
        if urgent or not _started:
            request.run()
        if not urgent:
            _queued.add(request)
        outer = under_way.set(request)
        try:
            yield
        finally:
            under_way.reset(outer)
            _queued.discard(request)
            if request in _started:
                _started.remove(request)
                for each in () if _started else _queued:
                    each.run()
