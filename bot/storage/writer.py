"""The one connection that writes. Transactions that only queue statements share a commit.

Each trip to aiosqlite's thread waits a turn of the event loop. With several trips a move and one
move at a time, a busy bot would fall behind long before its processor or its disk was full.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from math import inf
from time import monotonic
from typing import Any

import aiosqlite

Parameters = Sequence[Any] | Mapping[str, Any]
_Statement = tuple[str, Iterable[Parameters]]

_SAME_LOCK_FOR = 2
"""Seconds after a refusal in which a lock is taken to be the one that has been waited for."""


class Transaction:
    """Statements run in the order given. The first one awaited keeps all other writers out."""

    def __init__(self, take_turn: Callable[[], Awaitable[aiosqlite.Connection]]) -> None:
        self.queued: list[_Statement] = []
        self.connection: aiosqlite.Connection | None = None
        self._take_turn = take_turn

    def queue(self, sql: str, *rows: Parameters) -> None:
        """Run a statement for each row of parameters, at the latest when the transaction ends."""
        self.queued.append((sql, rows))

    async def execute(self, sql: str, parameters: Parameters = ()) -> aiosqlite.Cursor:
        return await (await self.caught_up()).execute(sql, parameters)

    async def executemany(self, sql: str, rows: Iterable[Parameters]) -> aiosqlite.Cursor:
        return await (await self.caught_up()).executemany(sql, rows)

    async def execute_fetchall(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return list(await (await self.caught_up()).execute_fetchall(sql, parameters))

    async def caught_up(self) -> aiosqlite.Connection:
        self.connection = self.connection or await self._take_turn()
        queued, self.queued = self.queued, []
        await _run(self.connection, queued)
        return self.connection


class Writer:
    """Another program's lock is waited for once. The writes behind try it, but do not wait."""

    def __init__(self, connection: Callable[[], aiosqlite.Connection], lock_wait: float) -> None:
        self.lock = asyncio.Lock()
        self._connection = connection
        self._lock_wait = lock_wait
        self._locked_out_at = -inf
        self._gathering: tuple[list[_Statement], asyncio.Task[None]] | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with AsyncExitStack() as turn:
            tx = Transaction(lambda: turn.enter_async_context(self._turn()))
            yield tx
            if tx.connection:
                await tx.caught_up()
        if tx.queued:
            await self._commit_with_others(tx.queued)

    async def checkpoint(self) -> bool:
        """Fold the journal into the file and empty it. Moves queue meanwhile, so it is brief."""
        async with self.lock, self._waiting_only(self._lock_wait / 10) as connection:
            ((busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.lock, self._committing() as connection:
            yield connection

    async def _commit_with_others(self, statements: list[_Statement]) -> None:
        if self._gathering is None:
            fresh: list[_Statement] = []
            self._gathering = fresh, asyncio.create_task(self._commit_gathered(fresh))
        batch, committed = self._gathering
        batch += statements
        try:
            await asyncio.shield(committed)
        except sqlite3.OperationalError:  # A full or locked disk is everyone's trouble.
            raise
        except Exception:  # Anything else may be another transaction's fault.
            async with self._turn() as connection:
                await _run(connection, statements)

    async def _commit_gathered(self, batch: list[_Statement]) -> None:
        async with self.lock:
            self._gathering = None
            async with self._committing() as connection:
                await _run(connection, batch)

    @asynccontextmanager
    async def _committing(self) -> AsyncIterator[aiosqlite.Connection]:
        connection = self._connection()
        waited = monotonic() - self._locked_out_at < _SAME_LOCK_FOR
        async with self._waiting_only(0) if waited else nullcontext():
            try:
                yield connection
                await connection.commit()
            except BaseException as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    self._locked_out_at = monotonic()
                with suppress(sqlite3.Error):
                    await connection.rollback()
                raise
        self._locked_out_at = -inf

    @asynccontextmanager
    async def _waiting_only(self, seconds: float) -> AsyncIterator[aiosqlite.Connection]:
        connection = self._connection()
        try:
            await connection.execute_fetchall(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
            yield connection
        finally:
            await connection.execute_fetchall(f"PRAGMA busy_timeout = {self._lock_wait * 1000:.0f}")


async def _run(connection: aiosqlite.Connection, statements: list[_Statement]) -> None:
    """The first goes alone, or each would wait out another program's lock; the rest in one trip."""
    if statements:
        await connection.executemany(*statements[0])
        rest = (connection.executemany(*statement) for statement in statements[1:])
        for outcome in await asyncio.gather(*rest, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
