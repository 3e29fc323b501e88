"""One run of the load benchmark: set the tables up, play turns at a steady rate, and measure."""

import asyncio
import gc
import json
import os
import random
import sys
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from math import ceil, inf
from pathlib import Path
from time import monotonic, process_time
from typing import Protocol

import psutil

from benchmarks.load.turns import IN_TIME, Sitting
from tests.kit.loopback.client import Discord
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.messages import Message
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, Bot, started
from tests.kit.loopback.server import serving

LATENCY = 0.150
DEADLINE = 3
TURN_EVERY = 14
WARM_UP = TURN_EVERY
_HERE = Path(__file__).parent


def percentile(values: Sequence[float], rank: int) -> float:
    """Infinite if the bot was so far behind that there was nothing to time."""
    return sorted(values)[ceil(len(values) * rank / 100) - 1] if values else inf


@dataclass(frozen=True)
class Load:
    tables: int
    seconds: int
    people: int = 4
    level: str = "normal"
    hog: bool = False
    checkout: Path = _HERE.parents[1]
    """Whose bot is run."""
    python: str = sys.executable
    """One that has that checkout's requirements."""


@dataclass
class Figures:
    load: Load
    turns: int = 0
    acknowledged: list[float] = field(default_factory=list)
    """For each click, seconds until Discord had the bot's first reply; infinite if it never did."""
    answered: list[float] = field(default_factory=list)
    """The same for the reply that shows the result, which is later if the first deferred."""
    table_lag: list[float] = field(default_factory=list)
    """For each turn, seconds from its last click until the public table named the next player."""
    panel_lag: list[float] = field(default_factory=list)
    """The same until that player's panel offered their move."""
    refreshes: int = 0
    """Writes to panels that answered no click."""
    memory: list[tuple[float, float]] = field(default_factory=list)
    """Each second, the megabytes of the bot and of its workers."""
    bot_cpu: float = 0
    workers_cpu: float = 0
    simulator_cpu: float = 0
    other_cpu: float = 0
    """Of everything else on the machine. More than the hog's makes the run unfair."""
    counts: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)

    @property
    def cpu_a_turn(self) -> float:
        return (self.bot_cpu + self.workers_cpu) / max(self.turns, 1)

    @property
    def missed(self) -> int:
        """Refreshes that someone was waiting for, and that came late or never."""
        return sum(lag > IN_TIME for lag in self.table_lag + self.panel_lag)


class Beside(Protocol):
    """People who use the bot while the tables are measured."""

    async def gather(self, discord: Discord, path: Path) -> None: ...
    async def finish(self) -> None: ...


async def run(folder: Path, load: Load, beside: Beside | None = None) -> Figures:
    """The games start at random points, long after the clicks that opened them.

    So no token can edit a table any more, and each such edit counts toward the rate limit.
    """
    async with serving(LATENCY, DEADLINE) as discord:
        tables = [Table(discord, load.people, load.level) for _ in range(load.tables)]
        await _seed(folder / DATABASE, load, tables)
        if beside:
            await beside.gather(discord, folder / DATABASE)
        code = str(load.checkout)
        async with started(discord, folder, python=load.python, PYTHONPATH=code) as bot:
            await bot.connected()
            await _open_panels(bot, tables)
            async with _hog() if load.hog else nullcontext(), asyncio.TaskGroup() as group:
                if beside:
                    group.create_task(beside.finish())
                return await _measure(discord, bot, tables, load)


async def _seed(database: Path, load: Load, tables: Sequence[Table]) -> None:
    described = [
        {
            "channel": {"id": table.channel.id},
            "level": table.level,
            "people": [{"id": each.id, "name": each.name} for each in table.people],
        }
        for table in tables
    ]
    seeding = await asyncio.create_subprocess_exec(
        *(load.python, "-P", _HERE / "seed.py", database),
        env=os.environ | {"PYTHONPATH": str(load.checkout)},
        stdin=asyncio.subprocess.PIPE,
    )
    await seeding.communicate(json.dumps(described).encode())
    if seeding.returncode:
        raise SystemExit(f"The code in {load.checkout} could not set the games up.")


@asynccontextmanager
async def _hog() -> AsyncIterator[None]:
    hog = await asyncio.create_subprocess_exec(sys.executable, "-P", _HERE / "hog.py")
    try:
        yield
    finally:
        hog.kill()
        await hog.wait()


async def _open_panels(bot: Bot, tables: Sequence[Table]) -> None:
    few_at_once = asyncio.Semaphore(20)

    async def open_each(table: Table) -> None:
        async with few_at_once, asyncio.timeout(120):
            await bot.until(lambda: table.channel.messages)
            for _ in table.people:
                await table.look()
                await table.recent[-1].answered.wait()

    await asyncio.gather(*map(open_each, tables))


async def _measure(discord: Discord, bot: Bot, tables: Sequence[Table], load: Load) -> Figures:
    """A table that has fallen behind catches up, so a slow bot gets little relief."""
    gc.freeze()  # The simulator's own long collections would be charged to the bot.
    start = monotonic() + WARM_UP
    end = start + load.seconds
    chance, figures = random.Random(0), Figures(load)
    sittings = {table.channel: Sitting(table) for table in tables}
    answered: dict[int, float] = {}

    def watch(message: Message, made: Interaction | None) -> None:
        if sitting := sittings.get(message.channel):
            sitting.note(message)
            if made and not made.answered.is_set():
                answered[made.id] = monotonic() - made.made_at
            elif message.viewer:
                figures.refreshes += start <= monotonic() < end

    async def keep_playing(sitting: Sitting) -> None:
        due = start - WARM_UP + chance.uniform(0, TURN_EVERY)
        while max(due, monotonic()) < end:
            await asyncio.sleep(due - monotonic())
            await sitting.play_turn()
            await sitting.time_the_handover()
            due += TURN_EVERY

    discord.watchers.append(watch)
    playing = [asyncio.create_task(keep_playing(each)) for each in sittings.values()]
    await asyncio.sleep(start - monotonic())
    cpu, own_cpu, counts = bot.cpu(), process_time(), discord.counts.copy()
    machine_cpu = _machine_cpu()
    for second in range(1, load.seconds + 1):
        await asyncio.sleep(start + second - monotonic())
        figures.memory.append(bot.memory())
    figures.bot_cpu, figures.workers_cpu = (b - a for a, b in zip(cpu, bot.cpu(), strict=True))
    figures.simulator_cpu = process_time() - own_cpu
    ours = figures.bot_cpu + figures.workers_cpu + figures.simulator_cpu
    figures.other_cpu = max(_machine_cpu() - machine_cpu - ours, 0)
    figures.counts = discord.counts - counts
    done, unfinished = await asyncio.wait(playing, timeout=IN_TIME + 1)
    for task in unfinished:
        task.cancel()
    await asyncio.gather(*done)

    for made in discord.interactions.values():
        if start <= made.made_at < end and made.channel in sittings:
            figures.acknowledged.append(made.took or inf)
            figures.answered.append(answered.get(made.id, inf))
    for sitting in sittings.values():
        figures.turns += sum(start <= at < end for at in sitting.turns)
        for handover in sitting.handovers:
            if start <= handover.at < end:
                figures.table_lag.append(handover.to_table)
                figures.panel_lag.append(handover.to_panel)
    figures.errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    return figures


def _machine_cpu() -> float:
    times = psutil.cpu_times()
    return float(times.user + times.system + getattr(times, "nice", 0))
