"""The bot as a process of its own, with its database and log in one folder."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from tests.kit.loopback.client import Discord
from tests.kit.loopback.server import BOT_TOKEN

DATABASE = "handfoot.db"
PATIENCE = 120
"""Seconds after which something that should take a moment is taken never to happen."""
SHORT_PATIENCE = {"REQUEST_PATIENCE": "1.5"}
"""Settings for the launcher. It is longer than the second that discord.py waits to retry."""
ON_A_BUSY_MACHINE = "ON_A_BUSY_MACHINE"
"""The tests set this in the environment. The benchmarks, which measure the machine, do not."""

_ROOT = Path(__file__).parents[3]


class Bot:
    def __init__(self, discord: Discord, process: asyncio.subprocess.Process, log: Path) -> None:
        self.process = process
        self.discord = discord
        self._log = log
        self._main = psutil.Process(process.pid)

    @property
    def log(self) -> str:
        """Of every run in this folder."""
        return self._log.read_text(encoding="utf-8")

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                assert self.process.returncode is None, f"The bot has exited:\n{self.log}"
                await asyncio.sleep(0.01)

    async def connected(self) -> None:
        await self.until(lambda: not self.discord.gateway.vacant.is_set())

    async def exit_code(self) -> int:
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    def kill(self) -> None:
        """SIGKILL, for it and its workers."""
        for each in (self._main, *self.workers()):
            with suppress(psutil.NoSuchProcess):
                each.kill()

    def workers(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return self._main.children(recursive=True)
        return []

    def cpu(self) -> tuple[float, float]:
        """Processor seconds so far: its own, and its workers'."""
        own = self._main.cpu_times()
        ended = own.children_user + own.children_system
        return own.user + own.system, ended + sum(sum(w.cpu_times()[:2]) for w in self.workers())

    def memory(self) -> tuple[float, float]:
        """Resident megabytes: its own, and its workers'."""
        workers = sum(worker.memory_info().rss for worker in self.workers())
        return self._main.memory_info().rss / 1e6, workers / 1e6


@asynccontextmanager
async def started(
    discord: Discord,
    folder: Path,
    module: str = "tests.kit.loopback.launch",
    python: str = sys.executable,
    **settings: str,
) -> AsyncIterator[Bot]:
    """It may not have connected yet. Whatever is left of it at the end is killed."""
    log = folder / "log.txt"
    own = {"DISCORD_TOKEN": BOT_TOKEN, "DATABASE_PATH": DATABASE, "LOG_LEVEL": "INFO"}
    with log.open("ab") as output:
        process = await asyncio.create_subprocess_exec(
            *(python, "-m", module, str(discord.port)),
            cwd=folder,
            env=os.environ | own | {"PYTHONPATH": str(_ROOT)} | settings,
            stdout=output,
            stderr=output,
        )
    if ON_A_BUSY_MACHINE in os.environ:
        discord.clock.watch(os.getpid())
        discord.clock.watch(process.pid)
    bot = Bot(discord, process, log)
    try:
        yield bot
    finally:
        bot.kill()
        await process.wait()
        async with asyncio.timeout(PATIENCE):
            await discord.gateway.vacant.wait()
