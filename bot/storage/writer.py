"""The one connection that writes. Transactions that only queue statements share a commit.

Each trip to aiosqlite's thread waits a turn of the event loop. With several trips a move and one
move at a time, a busy bot would fall behind long before its processor or its disk was full.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from math import inf
from time import monotonic

import aiosqlite

from bot.runtime.batches import Batches
from bot.runtime.transaction import Statement, Transaction, run_all

_SAME_LOCK_FOR = 2
"""Seconds after a refusal in which a lock is taken to be the one that has been waited for."""


class Writer:
    """Another program's lock is waited for once. The writes behind try it, but do not wait."""

    def __init__(self, connection: Callable[[], aiosqlite.Connection], lock_wait: float) -> None:
        self.lock = asyncio.Lock()
        self._connection = connection
        self._lock_wait = lock_wait
        self._locked_out_at = -inf
        self._commits = Batches(self._commit, self.lock)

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

    async def _commit_with_others(self, statements: list[Statement]) -> None:
        try:
            await self._commits.join(statements)
        except sqlite3.OperationalError:  # A full or locked disk is everyone's trouble.
            raise
        except Exception:  # Anything else may be another transaction's fault.
            async with self._turn() as connection:
                await run_all(connection, statements)

    async def _commit(self, batch: list[list[Statement]]) -> None:
        async with self._committing() as connection:
            await run_all(connection, [each for statements in batch for each in statements])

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
