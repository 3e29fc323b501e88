"""Start-up time and memory of the real bot, with and without many finished games stored.

    python -m benchmarks.history [--games N] [--starts N]

Both databases also hold 20 tables in play. Start-up lasts from launching the process until each
of those has answered `/hand`. The history needs about 5 KB a game in the temporary folder.
Exits with 1 if either figure grows by more than 20%.

The history is copies of one whole game, just written and so likely in the system's file cache.
Memory includes any workers. Measured: 100,000 stored games add 0.8% to start-up and 1.1% to memory.
"""

import argparse
import asyncio
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import monotonic

from bot.play.registry import Rooms
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from tests.kit.loopback.client import Discord
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, started
from tests.kit.loopback.seeding import moments, room_at, seat_mid_game
from tests.kit.loopback.server import serving

_TABLES = 20
_TARGET = 20
_GAME_COLUMNS = {"games": "id", "records": "game_id", "players": "game_id"}


async def add_history(path: Path, table: Table, games: int) -> None:
    """Save one whole game of that table's people as the bot does, then copy its rows."""
    room = room_at(table, moments(0)[-1])
    db = Database(path)
    await db.open()
    try:
        events = Events(Tasks())
        await Rooms(db, Clock(), PreferenceStore(db, events), events).add(room)
        await db.write("UPDATE games SET awake = 0 WHERE id = ?", (room.id,))
    finally:
        await db.close()

    with closing(sqlite3.connect(path)) as copier:
        copier.execute("PRAGMA journal_mode = OFF")
        for name, key in _GAME_COLUMNS.items():
            columns = [row[1] for row in copier.execute(f"PRAGMA table_info({name})")]
            changed = {key: "n", "room": "json_set(room, '$.id', n)"}
            copier.execute(f"CREATE TEMP TABLE one AS SELECT * FROM {name} WHERE {key} = {room.id}")
            copier.execute(
                "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies"
                f" WHERE n < {games - 1}) INSERT INTO {name}"
                f" SELECT {', '.join(changed.get(each, each) for each in columns)}"
                " FROM copies CROSS JOIN one"
            )
            copier.execute("DROP TABLE one")
        copier.commit()


async def start_once(discord: Discord, folder: Path, tables: list[Table]) -> tuple[float, float]:
    """Seconds to start, and megabytes of memory then."""
    began = monotonic()
    async with started(discord, folder) as bot:
        await bot.connected()
        for table in tables:
            await table.people[0].slash("hand")
        await bot.until(lambda: all(table.recent[-1].answered.is_set() for table in tables))
        figures = monotonic() - began, sum(bot.memory())
        bot.process.terminate()
        await bot.exit_code()
    return figures


async def compare(root: Path, games: int, starts: int) -> bool:
    empty, full = root / "empty", root / "full"
    async with serving() as discord:
        tables = [Table(discord) for _ in range(_TABLES)]
        await seat_mid_game(empty / DATABASE, tables, different_games=1)
        await start_once(discord, empty, tables)
        shutil.copytree(empty, full)
        await add_history(full / DATABASE, tables[0], games)
        runs: dict[Path, list[tuple[float, float]]] = {empty: [], full: []}
        for _ in range(starts):
            for folder, figures in runs.items():
                figures.append(await start_once(discord, folder, tables))

    size = (full / DATABASE).stat().st_size / 1e6
    print(f"{games:,} finished games, {size:,.0f} MB. Medians of {starts} starts.")
    print("               without     with   change")
    met = True
    for column, name in enumerate(("Start-up, s", "Memory, MB")):
        before, after = (median(run[column] for run in runs[folder]) for folder in runs)
        change = 100 * (after / before - 1)
        met &= change <= _TARGET
        verdict = f"target <= {_TARGET}%" + ("" if change <= _TARGET else "  MISSED")
        print(f"{name:13}{before:9.2f}{after:9.2f}{change:+8.1f}%   {verdict}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Start the bot on a long history.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--starts", type=int, default=5)
    options = parser.parse_args()
    if options.games < 2 or options.starts < 1:
        parser.error("it takes at least 2 games and 1 start")
    with tempfile.TemporaryDirectory() as root:
        return 0 if asyncio.run(compare(Path(root), options.games, options.starts)) else 1


if __name__ == "__main__":
    sys.exit(main())
