"""Things that go wrong around the bot: Discord refuses or stalls, and the disk fills."""

import asyncio
import contextlib
import random
import sqlite3
from unittest import mock

import aiosqlite

STATUS_OF = {
    0: 500,
    10003: 404,
    10008: 404,
    10015: 404,
    10062: 404,
    30046: 400,
    40060: 400,
    50001: 403,
    50013: 403,
    50027: 401,
    50083: 400,
    160005: 403,
    200000: 400,
    400001: 403,
    40094: 400,
}
"""The HTTP status that comes with each of Discord's error codes. 0 is a server error."""


@contextlib.contextmanager
def refusing(world, code, wanted, times=None):
    """Discord refuses the requests that are `wanted`. Gives the list of those it refused."""
    refused = []

    async def line(call):
        if wanted(call) and (times is None or len(refused) < times):
            refused.append(call)
            call.refuse(STATUS_OF.get(code, 400), code)
        return await call.send()

    with world.intercepting(line):
        yield refused


@contextlib.contextmanager
def losing_replies(world, wanted, times=1):
    """The requests that are `wanted` take effect, and then fail. Gives the list of them."""
    lost = []

    async def line(call):
        reply = await call.send()
        if wanted(call) and len(lost) < times:
            lost.append(call)
            call.refuse(500, 0)
        return reply

    with world.intercepting(line):
        yield lost


@contextlib.contextmanager
def stalling(world, wanted):
    """The requests that are `wanted` hang until the block ends. Gives the list of them."""
    held, released = [], asyncio.Event()

    async def line(call):
        if wanted(call):
            held.append(call)
            await released.wait()
        return await call.send()

    with world.intercepting(line):
        try:
            yield held
        finally:
            released.set()


@contextlib.contextmanager
def full_disk(share=1, chance=random):
    """That share of the transactions fail as they are committed."""
    commit = aiosqlite.Connection.commit

    async def commit_if_there_is_room(connection):
        if chance.random() < share:
            raise sqlite3.OperationalError("database or disk is full")
        await commit(connection)

    with mock.patch.object(aiosqlite.Connection, "commit", commit_if_there_is_room):
        yield


@contextlib.asynccontextmanager
async def slow_disk(world):
    """Commits wait until the block has ended and every click has got as far as it can without."""
    commit, released = aiosqlite.Connection.commit, asyncio.Event()

    async def commit_later(connection):
        await released.wait()
        await commit(connection)

    async def let_them_read():
        for _ in range(50):  # Reads are served in order, so each lets every click make one too.
            await world.services.db.rows("SELECT 1")

    with mock.patch.object(aiosqlite.Connection, "commit", commit_later):
        try:
            yield let_them_read
            await let_them_read()
        finally:
            released.set()
    await world.env.settle()
