"""The disk that a finished game takes, and how long the upgrade from schema 1 is.

    python -m benchmarks.storage [--games N]

Games that the release of schema 1 stored are copied under random ids, with every row they have.
That file is upgraded, and then as many games are saved into an empty one as the bot saves them.
Sizes are those of whole files. Exits with 1 if a Daily Deal takes more than 3,000 bytes.
"""

import argparse
import asyncio
import gzip
import json
import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.app import create_bot
from bot.config import Config
from bot.storage import games, ratings, schema
from bot.storage.database import Database
from engine import records
from engine.analysis.rating import rate_hand
from tests.kit.loopback.seeding import moments

_WEEK = Path(__file__).parents[1] / "tests/bot/storage/data/database-1-week.sql.gz"
_TARGET = 3000
_KEYS = {"games": "id", "decks": "game_id", "moves": "game_id", "players": "game_id"}
_TRY = (
    "INSERT INTO daily_tries (number, user_id, game_id, score, clean, dirty, went_out)"
    " VALUES (1, ?1 << 20, ?1, 2500, 2, 2, 0)"
)


def finish_the_tables(db: sqlite3.Connection) -> None:
    """Each table that was in play becomes a whole standard game of four hands."""
    sql = "SELECT id FROM games WHERE kind = 'table' AND status = 'playing'"
    for seed, (game_id,) in enumerate(db.execute(sql).fetchall()):
        record = records.to_record(moments(seed)[-1])
        db.execute(
            "UPDATE games SET status = 'over', awake = 0, rules = ?,"
            " room = json_set(room, '$.status', 'over', '$.sheets_posted', 4) WHERE id = ?",
            (json.dumps(record["rules"]), game_id),
        )
        for table in ("decks", "moves"):
            db.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
        for number, hand in enumerate(record["hands"]):
            db.execute("INSERT INTO decks VALUES (?, ?, ?)", (game_id, number, hand["deck"]))
            rows = ((game_id, number, *move) for move in enumerate(hand["moves"]))
            db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)


def as_released(path: Path, kind: str, ids: list[int]) -> int:
    """Gives how many different games there are among the copies."""
    with closing(sqlite3.connect(":memory:")) as week, closing(sqlite3.connect(path)) as db, db:
        week.executescript(gzip.decompress(_WEEK.read_bytes()).decode())
        finish_the_tables(week)
        db.executescript(schema.MIGRATIONS[0])
        db.executescript(f"PRAGMA user_version=1; PRAGMA application_id={schema.APPLICATION_ID}")
        models = week.execute(
            "SELECT id FROM games WHERE kind = ? AND status = 'over'", (kind,)
        ).fetchall()
        for number, game_id in enumerate(ids):
            for table, key in _KEYS.items():
                changed = {key: "?2", "room": "json_set(room, '$.id', ?2)"}
                names = [row[1] for row in week.execute(f"PRAGMA table_info({table})")]
                columns = ", ".join(changed.get(name, name) for name in names)
                rows = week.execute(
                    f"SELECT {columns} FROM {table} WHERE {key} = ?1",
                    (*models[number % len(models)], game_id),
                )
                db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(names))})", rows)
            if kind == "daily":
                db.execute(_TRY, (game_id,))
    return len(models)


async def measure(folder: Path, kind: str, count: int) -> tuple[list[float], float, float]:
    """Bytes a game (upgraded, new), and the upgrade's seconds of clock and processor."""
    ids = random.Random(0).sample(range(10**11, 10**12), count)
    old, new = Database(folder / f"old-{kind}.db"), Database(folder / f"new-{kind}.db")
    different = as_released(old.path, kind, ids)
    kinds = create_bot(Config(database_path=old.path)).services.rooms.kinds
    began = time.monotonic(), time.process_time()
    await old.open()
    clock, processor = time.monotonic() - began[0], time.process_time() - began[1]
    await new.open()
    try:
        models = [await games.load(old, kinds, game_id) for game_id in ids[:different]]
        states = await old.rows("SELECT state FROM messages LIMIT 1")
        rating = rate_hand(models[0].game.logs[0], 0) if models[0] else None
        async with new.transaction() as tx:
            for number, game_id in enumerate(ids):
                model = models[number % different]
                assert model
                assert rating
                room = model.model_copy(update={"id": game_id})
                await games.save(tx, None, room, awake=False)
                for hand in range(len(room.game.logs)):
                    ratings.owe(tx, room, hand, time.time())
                    for person in room.people:
                        ratings.put(tx, (game_id, hand, person.id), rating)
                for (state,) in states:
                    tx.queue("INSERT INTO messages VALUES (?, 0, NULL, ?)", (game_id, state))
                if kind == "daily":
                    tx.queue(_TRY, (game_id,))
    finally:
        await old.close()
        await new.close()
    sizes = old.path.stat().st_size, new.path.stat().st_size
    return [size / count for size in sizes], clock, processor


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure stored games, and their upgrade.")
    parser.add_argument("--games", type=int, default=50_000, help="dailies; a fifth as many tables")
    count = parser.parse_args().games
    if count < 1000:
        parser.error("it takes at least 1,000 games")
    print("Bytes a game        games  upgraded       new   upgrade (processor)")
    largest = {}
    for kind, name, copies in ("daily", "Daily Deal", count), ("table", "Four hands", count // 5):
        with tempfile.TemporaryDirectory() as folder:
            sizes, clock, processor = asyncio.run(measure(Path(folder), kind, copies))
        figures = "".join(f"{figure:10,.0f}" for figure in (copies, *sizes))
        print(f"{name:15}{figures}{clock:8.1f} s ({processor:.1f} s)")
        largest[kind] = max(sizes)
    met = largest["daily"] <= _TARGET
    print(f"Target: a Daily Deal in {_TARGET:,} bytes: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
