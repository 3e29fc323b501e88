"""Plays as fast as the bot can go, and kills it with SIGKILL at random moments."""

import asyncio
import random
from collections.abc import Callable
from pathlib import Path

from tests.kit.loopback.client import Discord
from tests.kit.loopback.ledger import Click, Ledger
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, PATIENCE, Bot, started
from tests.kit.loopback.seeding import seat_mid_game
from tests.kit.loopback.server import serving

_PEOPLE_AT_EACH_TABLE = (4, 4, 2, 2, 1, 1)
_MOST_MOVES_A_LIFE = 60
_KILLED_WHILE_STARTING = 0.1


async def kill_repeatedly(
    folder: Path, kills: int, seed: int, progress: Callable[[], object] = lambda: None
) -> tuple[Ledger, str]:
    """Returns the ledger and the bot's log. At the end every table must be able to play on."""
    chance, database = random.Random(seed), folder / DATABASE
    async with serving() as discord:
        tables = [Table(discord, people) for people in _PEOPLE_AT_EACH_TABLE]
        await seat_mid_game(database, tables[::2], different_games=1)
        ledger = Ledger(discord)
        ledger.take_as_given(database)
        for _ in range(kills):
            async with started(discord, folder) as bot:
                if chance.random() < _KILLED_WHILE_STARTING:
                    await _kill_while_starting(bot, discord, chance)
                else:
                    await _kill_in_play(bot, tables, ledger, chance)
            ledger.audit(database)
            progress()

        async with started(discord, folder) as bot:
            await bot.connected()
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*(_make_a_move(table, ledger) for table in tables))
        ledger.audit(database)
        ledger.replay(database)
        return ledger, bot.log


async def _kill_while_starting(bot: Bot, discord: Discord, chance: random.Random) -> None:
    """From its first request on, it opens the database and wakes the tables."""
    before = discord.counts["requests"]
    await bot.until(lambda: discord.counts["requests"] > before)
    await asyncio.sleep(chance.uniform(0, 0.1))
    bot.kill()


async def _kill_in_play(
    bot: Bot, tables: list[Table], ledger: Ledger, chance: random.Random
) -> None:
    await bot.connected()
    enough = len(ledger.acknowledged) + chance.randint(1, _MOST_MOVES_A_LIFE)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(_play(table)) for table in tables]
        await bot.until(lambda: len(ledger.acknowledged) >= enough)
        await asyncio.sleep(chance.uniform(0, 0.03))
        bot.kill()
        for task in playing:
            task.cancel()


async def _play(table: Table) -> None:
    await _press_again(table)
    while True:
        await table.play_one()


async def _make_a_move(table: Table, ledger: Ledger) -> None:
    await _press_again(table)
    while True:
        before = set(ledger.acknowledged)
        await table.play_one()
        if Click.of(table.recent[-1]) in ledger.acknowledged - before:
            return


async def _press_again(table: Table) -> None:
    """Unsure what got through, people repeat their last few clicks, answered or not."""
    for made in list(table.recent):
        await table.send(made.user, made.data, made.clicked).answered.wait()
