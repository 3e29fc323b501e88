"""SimCord with a clock that moves only when it is told to, however slow the machine is."""

import asyncio
import contextlib

import aiosqlite
import simcord

_queries = set()
"""What aiosqlite's threads are working on, which SimCord does not keep track of."""


def _noting_queries(execute):
    async def noted(*args, **kwargs):
        query = execute(*args, **kwargs)
        _queries.add(query)
        try:
            return await query
        finally:
            _queries.remove(query)

    return noted


aiosqlite.Connection._execute = _noting_queries(aiosqlite.Connection._execute)


def _monotonic():
    """SimCord's own runs an import each time that the event loop reads the clock."""
    env = simcord._runtime._selected_env(driver=False)
    return env._virtual_time if env else simcord._dpy_internals._REAL_MONOTONIC()


simcord._dpy_internals._clock_monotonic = _monotonic


class FrozenEnv(simcord.Env):
    """SimCord settles by polling the stack of every task, which costs more than the bot's work.

    This waits until the event loop has nothing to do, and polls only if a task is then waiting for
    something other than a timer.
    """

    def _capture_errors(self):
        """This is called as each bot starts. Settling here needs no record of each callback."""
        super()._capture_errors()
        self._loop.call_soon = self._runtime.call_soon
        self._loop.call_soon_threadsafe = self._runtime.call_soon_threadsafe
        self._loop.set_exception_handler(self._callback_failed)

    def _callback_failed(self, loop, context):
        if "handle" in context:
            self._record_error(context["exception"])
        loop.default_exception_handler(context)

    def _schedule_timer(self, *timer):
        """SimCord would also ring it in real time."""

    async def _settle_internal(self, **options):
        simcord.env._run_due_virtual_callbacks(self._settlement_state(), float("inf"))
        with contextlib.suppress(TimeoutError):  # SimCord goes on to say what is stuck.
            await self._loop_is_idle()
        if not self._all_tasks_sleep():
            await super()._settle_internal(**options)

    async def _loop_is_idle(self):
        loop, idle = self._loop, self._loop.create_future()

        def run_once():
            if not (loop._ready or _queries or self._work.executors or idle.done()):
                idle.set_result(None)
            type(loop)._run_once(loop)

        loop._run_once = run_once
        try:
            async with asyncio.timeout(self.settle_timeout):
                await idle
        finally:
            del loop._run_once

    def _all_tasks_sleep(self):
        timers = simcord.env._active_callbacks(self._settlement_state())
        if self._work.executors or any((t.when or 0) <= self._virtual_time for t in timers):
            return False
        woken = {id(argument) for timer in timers for argument in timer.handle._args}
        return all(task.done() or id(task._fut_waiter) in woken for task in self._work.tasks)
