"""Tells those who listen what has happened. An event is a frozen dataclass, known by its type."""

from collections import defaultdict
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction

E = TypeVar("E")
_Work = Coroutine[Any, Any, None]


class Events:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._listeners: dict[type, list[Callable[[Any], _Work | None]]] = defaultdict(list)
        self._writers: dict[type, list[Callable[..., _Work | None]]] = defaultdict(list)

    def listen(self, kind: type[E], listener: Callable[[E], _Work | None]) -> None:
        """Call `listener` after each commit. One that is async runs in the background."""
        self._listeners[kind].append(listener)

    def store_with(self, kind: type[E], writer: Callable[[Transaction, E], _Work | None]) -> None:
        """Call `writer` inside each commit, so that what it stores is stored exactly once."""
        self._writers[kind].append(writer)

    async def store(self, tx: Transaction, *events: object) -> None:
        for event in events:
            for writer in self._writers[type(event)]:
                if work := writer(tx, event):
                    await work

    def publish(self, *events: object) -> None:
        for event in events:
            for listener in self._listeners[type(event)]:
                if work := listener(event):
                    self._tasks.start(work, f"a listener for {type(event).__name__}")
