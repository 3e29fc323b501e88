"""One run of the load benchmark: set the tables up, click at a steady rate, and measure."""

import asyncio
import gc
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from time import monotonic, process_time
from typing import Protocol

import psutil

from engine.cards import WILDS
from tests.kit.loopback.client import Discord
from tests.kit.loopback.commands import SERVER_INSTALL, registered
from tests.kit.loopback.interactions import Interaction
from tests.kit.loopback.ledger import Click
from tests.kit.loopback.messages import Channel, Message
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, Bot, started
from tests.kit.loopback.seeding import seat_mid_game
from tests.kit.loopback.server import serving

LATENCY = 0.150
DEADLINE = 3
CLICK_EVERY = 5
WARM_UP = 3 * CLICK_EVERY
_DIFFERENT_GAMES = 12


@dataclass
class Figures:
    seconds: float
    acknowledged: list[float] = field(default_factory=list)
    """For each click, seconds until Discord had the bot's first reply; infinite if it never did."""
    answered: list[float] = field(default_factory=list)
    """The same for the reply that shows the result, which is later if the first deferred."""
    table_lag: list[float] = field(default_factory=list)
    """For each turn, seconds from the discard until the public table was next written."""
    refreshes: int = 0
    """Writes to panels that answered no click. A swamped bot skips some."""
    memory: list[tuple[float, float]] = field(default_factory=list)
    """Each second, the megabytes of the bot and of its workers."""
    bot_cpu: float = 0
    workers_cpu: float = 0
    simulator_cpu: float = 0
    other_cpu: float = 0
    """Of everything else on the machine. Much of it makes the run unfair."""
    counts: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)


class Beside(Protocol):
    """People who use the bot while the tables are measured."""

    async def gather(self, discord: Discord, path: Path) -> None: ...
    async def finish(self) -> None: ...


async def run(
    folder: Path, count: int, people: int, level: str, seconds: int, beside: Beside | None = None
) -> Figures:
    """The games start at random points, long after the clicks that opened them.

    So no token can edit a table any more, and each such edit counts toward the rate limit.
    """
    async with serving(LATENCY, DEADLINE) as discord:
        tables = [Table(discord, people, level) for _ in range(count)]
        await seat_mid_game(folder / DATABASE, tables, _DIFFERENT_GAMES)
        if beside:
            await beside.gather(discord, folder / DATABASE)
        async with started(discord, folder) as bot:
            await bot.connected()
            for table in tables:
                await bot.until(lambda table=table: table.message)  # type: ignore[misc]
            await _open_panels(tables, people)
            async with asyncio.TaskGroup() as group:
                if beside:
                    group.create_task(beside.finish())
                return await _measure(discord, bot, tables, _play, seconds)


async def run_bare(folder: Path, count: int, seconds: int) -> Figures:
    async def press(table: Table) -> None:
        (person,) = table.people
        await person.press(person.latest, "Again")

    async with serving(LATENCY, DEADLINE) as discord:
        tables = [Table(discord, people=1) for _ in range(count)]
        discord.commands.append(registered({"name": "hand"}, [SERVER_INSTALL]))
        async with started(discord, folder, "benchmarks.load_bare") as bot:
            await bot.connected()
            await _open_panels(tables, 1)
            return await _measure(discord, bot, tables, press, seconds, warm_up=CLICK_EVERY)


async def _open_panels(tables: Sequence[Table], people: int) -> None:
    few_at_once = asyncio.Semaphore(20)

    async def open_each(table: Table) -> None:
        async with few_at_once, asyncio.timeout(60):
            for _ in range(people):
                await table.look()
                await table.recent[-1].answered.wait()

    await asyncio.gather(*map(open_each, tables))


async def _play(table: Table) -> None:
    if not await table.click():
        await table.look()


async def _measure(
    discord: Discord,
    bot: Bot,
    tables: Sequence[Table],
    click: Callable[[Table], Awaitable[None]],
    seconds: int,
    warm_up: int = WARM_UP,
) -> Figures:
    """Clicks come on time whether or not the last was answered, so a slow bot gets no relief."""
    gc.freeze()  # The simulator's own long collections would be charged to the bot.
    start = monotonic() + warm_up
    end = start + seconds
    chance, figures, stopwatch = random.Random(0), Figures(seconds), _Stopwatch(start)
    discord.watchers.append(stopwatch.watch)

    async def keep_clicking(table: Table) -> None:
        due = start - warm_up + chance.uniform(0, CLICK_EVERY)
        while due < end:
            await asyncio.sleep(due - monotonic())
            await click(table)
            due += CLICK_EVERY

    clicking = asyncio.gather(*map(keep_clicking, tables))
    await asyncio.sleep(start - monotonic())
    cpu, own_cpu, counts = bot.cpu(), process_time(), discord.counts.copy()
    machine_cpu = _machine_cpu()
    for second in range(1, seconds + 1):
        await asyncio.sleep(start + second - monotonic())
        figures.memory.append(bot.memory())
    figures.bot_cpu, figures.workers_cpu = (b - a for a, b in zip(cpu, bot.cpu(), strict=True))
    figures.simulator_cpu = process_time() - own_cpu
    ours = figures.bot_cpu + figures.workers_cpu + figures.simulator_cpu
    figures.other_cpu = max(_machine_cpu() - machine_cpu - ours, 0)
    figures.counts = discord.counts - counts
    await clicking
    await asyncio.sleep(CLICK_EVERY)

    channels = {table.channel for table in tables}
    for made in discord.interactions.values():
        if made.made_at >= start and made.channel in channels:
            figures.acknowledged.append(made.took or inf)
            figures.answered.append(stopwatch.answered.get(made.id, inf))
    figures.table_lag = stopwatch.table_lag + [inf] * len(stopwatch.behind_since)
    figures.refreshes = stopwatch.refreshes
    figures.errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    return figures


def _machine_cpu() -> float:
    times = psutil.cpu_times()
    return float(times.user + times.system + getattr(times, "nice", 0))


class _Stopwatch:
    def __init__(self, start: float) -> None:
        self.answered: dict[int, float] = {}
        self.table_lag: list[float] = []
        self.behind_since: dict[Channel, float] = {}
        self.refreshes = 0
        self._start = start

    def watch(self, message: Message, made: Interaction | None) -> None:
        now = monotonic()
        if message.viewer is None and message.channel in self.behind_since:
            self.table_lag.append(now - self.behind_since.pop(message.channel))
        if message.viewer and made and made.answered.is_set() and now >= self._start:
            self.refreshes += 1
        if made and made.made_at >= self._start and not made.answered.is_set():
            self.answered[made.id] = now - made.made_at
            click = Click.of(made)
            discarded = click and click.action == "discard" and click.value not in WILDS
            if discarded and "⚠️" not in message.text and "Daily Deal" not in message.text:
                self.behind_since.setdefault(message.channel, made.made_at)
                if _already_public(message):
                    self.table_lag.append(now - self.behind_since.pop(message.channel))


def _already_public(panel: Message) -> bool:
    """Whether the channel shows the panel's picture. The table's edit can overtake a reply."""
    return any(each.files.keys() & panel.files.keys() for each in panel.channel.newest_first(None))
