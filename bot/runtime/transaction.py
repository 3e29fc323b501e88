"""Statements that reach the disk together or not at all."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any

import aiosqlite

Parameters = Sequence[Any] | Mapping[str, Any]


Statement = tuple[str, Iterable[Parameters]]


class Transaction:
    """Statements run in the order given. The first one awaited keeps all other writers out."""

    def __init__(self, take_turn: Callable[[], Awaitable[aiosqlite.Connection]]) -> None:
        self.queued: list[Statement] = []
        self.connection: aiosqlite.Connection | None = None
        self._take_turn = take_turn

    def queue(self, sql: str, *rows: Parameters) -> None:
        """Run a statement for each row of parameters, at the latest when the transaction ends."""
        self.queued.append((sql, rows))

    def merge_queued(self) -> None:
        """Run each queued statement once for all its rows, for writes whose order is no matter."""
        merged: dict[str, list[Parameters]] = {}
        for sql, rows in self.queued:
            merged.setdefault(sql, []).extend(rows)
        self.queued = list(merged.items())

    async def execute(self, sql: str, parameters: Parameters = ()) -> aiosqlite.Cursor:
        return await (await self.caught_up()).execute(sql, parameters)

    async def execute_fetchall(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return list(await (await self.caught_up()).execute_fetchall(sql, parameters))

    async def caught_up(self) -> aiosqlite.Connection:
        self.connection = self.connection or await self._take_turn()
        queued, self.queued = self.queued, []
        await run_all(self.connection, queued)
        return self.connection


async def run_all(connection: aiosqlite.Connection, statements: list[Statement]) -> None:
    """The first goes alone, or each would wait out another program's lock; the rest in one trip."""
    if statements:
        await connection.executemany(*statements[0])
        rest = (connection.executemany(*statement) for statement in statements[1:])
        for outcome in await asyncio.gather(*rest, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
