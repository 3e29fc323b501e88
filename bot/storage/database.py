"""Opening, reading and writing the database."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.runtime.transaction import Parameters, Transaction
from bot.storage import schema
from bot.storage.files import IDENTITY, PRAGMAS, beside, checked_version, lenient_text
from bot.storage.files import StorageError as StorageError
from bot.storage.upgrade import upgrade
from bot.storage.writer import Writer

LOCK_WAIT = 1.0
"""Seconds a write waits for another program's lock before the move is refused."""


class Database:
    """One connection writes; another reads, and sees only commits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writer = Writer(lambda: self._connection(0), LOCK_WAIT)

    async def open(self) -> None:
        try:
            await asyncio.to_thread(_create_privately, self.path)
            writer = await self._connect()
            (identity,) = await writer.execute_fetchall(IDENTITY)
            version = checked_version(identity, self.path)
            await asyncio.to_thread(_make_private, self.path)
            if schema.MIGRATIONS[version:]:
                await asyncio.to_thread(upgrade, self.path, version)
            await writer.executescript(PRAGMAS)
            await self._connect()
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError | sqlite3.Error):
                raise StorageError(f"Cannot open the database {self.path}: {error}.") from error
            raise

    async def close(self) -> None:
        async with self._writer.lock:
            while self._connections:
                await self._connections.pop().close()

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        try:
            return list(await self._connection(1).execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StorageError(f"Cannot read the database: {error}.") from error

    async def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in await self.rows(sql, parameters)]

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(sql, parameters)), None)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All of it is on disk when the block ends; or none, and `StorageError` is raised."""
        try:
            async with self._writer.transaction() as tx:
                yield tx
        except sqlite3.Error as error:
            raise StorageError(f"Cannot write to the database: {error}.") from error

    async def write(self, sql: str, parameters: Parameters = ()) -> int:
        """Run one statement as a transaction, and say how many rows it changed."""
        async with self.transaction() as tx:
            return (await tx.execute(sql, parameters)).rowcount

    async def empty_journal(self) -> bool:
        """It holds old copies of deleted rows. False if a reader or a lock was in the way."""
        try:
            return await self._writer.checkpoint()
        except sqlite3.Error as error:
            raise StorageError(f"Cannot write to the database: {error}.") from error

    async def _connect(self) -> aiosqlite.Connection:
        # No statement is shared: a cursor that the event loop drops resets its statement, and
        # would do so under aiosqlite's thread as it ran the same one again.
        connection = await aiosqlite.connect(
            self.path, timeout=LOCK_WAIT, isolation_level="IMMEDIATE", cached_statements=0
        )
        self._connections.append(connection)
        connection.text_factory = lenient_text
        return connection

    def _connection(self, number: int) -> aiosqlite.Connection:
        if len(self._connections) < 2:
            raise StorageError("The database is closed.")
        return self._connections[number]


def _create_privately(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)


def _make_private(path: Path) -> None:
    """The journal files too: they take the mode that the database had when they were made."""
    for file in (path, *(beside(path, end) for end in ("-wal", "-shm"))):
        with suppress(FileNotFoundError):
            file.chmod(file.stat().st_mode & 0o600)
