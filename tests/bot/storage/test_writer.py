import asyncio
import sqlite3
from contextlib import closing
from unittest import mock

import aiosqlite
import pytest

from bot.storage import database
from bot.storage.database import Database, StorageError

ADD = "INSERT INTO meta VALUES (?, '')"


@pytest.fixture
async def db(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0)
    db = Database(tmp_path / "handfoot.db")
    await db.open()
    yield db
    await db.close()


async def add(db, *keys):
    async with db.transaction() as tx:
        for key in keys:
            tx.queue(ADD, (key,))


async def keys(db):
    return "".join(key for (key,) in await db.rows("SELECT key FROM meta ORDER BY key"))


def counting(method):
    real = getattr(aiosqlite.Connection, method)
    return mock.patch.object(aiosqlite.Connection, method, autospec=True, side_effect=real)


async def test_transactions_that_come_together_share_a_commit(db):
    with counting("commit") as commit:
        await asyncio.gather(add(db, "a", "b"), add(db, "c"), add(db, "d"))
    assert commit.call_count == 1
    assert await keys(db) == "abcd"


async def test_one_that_fails_leaves_nothing_and_takes_no_other_with_it(db):
    outcomes = await asyncio.gather(
        add(db, "a"), add(db, "b", "b", "c"), add(db, "d"), return_exceptions=True
    )
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, False]
    assert await keys(db) == "ad"


async def test_a_locked_database_is_waited_for_once_and_refuses_them_all(db):
    with closing(sqlite3.connect(db.path)) as other, counting("executemany") as statements:
        other.execute("BEGIN IMMEDIATE")
        outcomes = await asyncio.gather(add(db, "a", "b"), add(db, "c"), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [StorageError, StorageError]
    assert statements.call_count == 1
    await add(db, "d")
    assert await keys(db) == "d"


async def test_a_brief_lock_is_waited_out_again_once_a_long_one_has_gone(tmp_path):
    db = Database(tmp_path / "handfoot.db")
    await db.open()
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            await add(db, "a")
        other.rollback()
        await add(db, "b")
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        await add(db, "c")
    assert await keys(db) == "bc"
    await db.close()


async def test_commits_are_flushed_past_the_drives_cache_on_macos(db):
    async with db.transaction() as tx:
        assert await tx.execute_fetchall("PRAGMA fullfsync") == [(1,)]


async def test_queued_and_awaited_statements_run_in_the_order_given(db):
    async with db.transaction() as tx:
        tx.queue(ADD, ("a",), ("b",))
        assert (await tx.execute("DELETE FROM meta")).rowcount == 2
        tx.queue(ADD, ("a",))
    assert await keys(db) == "a"


@pytest.mark.parametrize("awaited", [False, True])
async def test_a_block_that_raises_writes_nothing(db, awaited):
    async def give_up():
        async with db.transaction() as tx:
            tx.queue(ADD, ("a",))
            if awaited:
                await tx.execute(ADD, ("b",))
            raise LookupError

    with pytest.raises(LookupError):
        await give_up()
    await add(db, "c")
    assert await keys(db) == "c"
