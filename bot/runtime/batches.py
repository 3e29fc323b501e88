import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Batches(Generic[T, R]):
    """Items that arrive while a batch waits for its `turn` are run with it, up to `most`."""

    def __init__(
        self,
        run: Callable[[list[T]], Awaitable[R]],
        turn: asyncio.Lock | asyncio.Semaphore,
        most: float = inf,
    ) -> None:
        self._run, self._turn, self._most = run, turn, most
        self._gathering: tuple[list[T], asyncio.Task[R]] | None = None

    async def join(self, item: T) -> tuple[R, int]:
        """The whole batch's result, and the item's place in it. Giving up stops no batch."""
        if self._gathering is None or len(self._gathering[0]) >= self._most:
            fresh: list[T] = []
            self._gathering = fresh, asyncio.create_task(self._send(fresh))
        batch, result = self._gathering
        place = len(batch)
        batch.append(item)
        return await asyncio.shield(result), place

    async def _send(self, batch: list[T]) -> R:
        async with self._turn:
            if self._gathering and self._gathering[0] is batch:
                self._gathering = None
            return await self._run(batch)
