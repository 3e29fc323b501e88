"""Queries, drawing and whatever else the bot gives to a thread, done on the event loop instead.

Handing each to another thread and back costs more than the work. They are still real, and whoever
waits for one still lets other tasks run meanwhile.

The `world` fixture uses this, except in tests marked `real_threads`. The chaos keeps its threads.
"""

import asyncio
from concurrent.futures import Executor, Future


class _Queries:
    """It stands in for both the queue and the thread of an aiosqlite connection."""

    def __init__(self, **thread):
        pass

    def start(self):
        pass

    def put_nowait(self, query):
        asyncio.get_running_loop().call_soon(self._run, *query)

    def _run(self, future, function):
        try:
            result = function()
        except Exception as error:
            if not future.done():
                future.set_exception(error)
        else:
            if not future.done():
                future.set_result(result)


class _AtOnce(Executor):
    def submit(self, function, /, *args):
        future = Future()
        try:
            future.set_result(function(*args))
        except Exception as error:
            future.set_exception(error)
        return future


async def _to_thread(function, /, *args, **kwargs):
    await asyncio.sleep(0)
    return function(*args, **kwargs)


def use_one_thread(monkeypatch):
    monkeypatch.setattr("asyncio.to_thread", _to_thread)
    monkeypatch.setattr("aiosqlite.core.SimpleQueue", _Queries)
    monkeypatch.setattr("aiosqlite.core.Thread", _Queries)
    monkeypatch.setattr("bot.discord_io.wire.painter.ThreadPoolExecutor", lambda *_: _AtOnce())
