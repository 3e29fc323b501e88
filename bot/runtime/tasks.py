import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """Background tasks and timers, so that failures are logged and shutdown can wait."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self.closing = False

    def start(self, work: Coroutine[Any, Any, None], name: str) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=name)
        task.add_done_callback(self._report)
        self.track(task)
        return task

    def track(self, task: asyncio.Task[Any]) -> None:
        """Have shutdown wait for a task that was started elsewhere."""
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def later(
        self, name: str, delay: float | None, work: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        """Start `work` after `delay` seconds, replacing the timer of that name. None cancels."""

        def ring() -> None:
            del self._timers[name]
            self.start(work(), name)

        if timer := self._timers.pop(name, None):
            timer.cancel()
        if delay is not None and not self.closing:
            self._timers[name] = asyncio.get_running_loop().call_later(max(delay, 0), ring)

    async def finish(self, patience: float) -> None:
        """Stop the timers and wait for what is in flight, giving up on it after `patience`."""
        self.closing = True
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        try:
            async with asyncio.timeout(patience):
                while pending := self._tasks - {asyncio.current_task()}:
                    await asyncio.wait(pending)
        except TimeoutError:
            log.warning("Stopping with %d tasks unfinished", len(self._tasks))
            for task in self._tasks - {asyncio.current_task()}:
                task.cancel()

    @staticmethod
    def _report(task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)
