"""Database files as a host may have them: sound, or in some way unfit."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

from bot.features.solo.handlers import SOLO
from bot.model.room import Room, Seat, Status
from bot.storage import games, schema
from bot.storage.database import Database
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules
from engine.shuffle import shuffled_deck

TOKEN = "first-part.second.third_part"


def dealt_room(game_id, status=Status.PLAYING):
    game = Game(Rules.of()).deal(shuffled_deck(Rules.of(), "hosting")).play(Move.parse("0 draw"))
    seats = [Seat(computer=name) for name in "ABCD"]
    return Room(id=game_id, kind=SOLO, status=status, game=game, seats=seats, host=1)


def sound(path):
    """Game 1 is being played and game 2 was ended."""

    async def fill():
        db = Database(path)
        await db.open()
        async with db.transaction() as tx:
            for room in (dealt_room(1), dealt_room(2, Status.ENDED)):
                await games.save(tx, None, room, awake=False)
        await db.close()

    asyncio.run(fill())


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def stored_hands(db):
    """The deck and moves of each game's hands, packed or not, from an open connection."""
    hands = {}
    for (game_id,) in db.execute("SELECT id FROM games").fetchall():
        ((_, _, rules, packed),), decks, moves = (
            db.execute(sql, (game_id,)).fetchall() for sql in (games.GAME, games.DECKS, games.MOVES)
        )
        hands[game_id] = games.record_of(rules, packed, decks, moves)["hands"]
    return hands


def newer(path):
    sound(path)
    execute(path, f"PRAGMA user_version = {schema.VERSION + 1}")


def newer_and_killed(path):
    """The upgrade is still only in the WAL."""
    running = path.with_name("running.db")
    sound(running)
    with closing(sqlite3.connect(running)) as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
        for end in ("", "-wal"):
            shutil.copy(f"{running}{end}", f"{path}{end}")


def foreign(path):
    path.parent.mkdir()
    execute(path, "CREATE TABLE recipes (name)")


def foreign_and_killed(path):
    """Its journal is waiting to be rolled back."""
    running = path.with_name("running.db")
    foreign(running)
    with closing(sqlite3.connect(running)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.executemany("INSERT INTO recipes VALUES (?)", [("soup" * 1000,)] * 100)
        for end in ("", "-journal"):
            shutil.copy(f"{running}{end}", f"{path}{end}")


def without_a_table(path):
    sound(path)
    execute(path, "DROP TABLE preferences")


def text(path):
    path.parent.mkdir()
    path.write_text("Milk, eggs, two decks of cards\n" * 10)


def cut_short(path):
    sound(path)
    path.write_bytes(path.read_bytes()[:10_000])


def with_a_bad_page(path):
    sound(path)
    ((page,),) = execute(path, "SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    ((size,),) = execute(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def with_a_bad_index(path):
    sound(path)
    spoil_an_index(path)


def spoil_an_index(path):
    """Every page is well formed, but a row is not where its index says."""
    execute(path, "INSERT INTO daily_tries (number, user_id, game_id) VALUES (1, 0x7A7A7A7A, 1)")
    execute(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    ((page,),) = execute(path, "SELECT rootpage FROM sqlite_master WHERE name = 'tries_of_person'")
    ((size,),) = execute(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek(path.read_bytes().index(b"zzzz", (page - 1) * size, page * size))
        file.write(b"y")


UNFIT_AT_A_GLANCE = [
    (newer, "newer handfoot"),
    (newer_and_killed, "newer handfoot"),
    (foreign, "another program's database"),
    (text, "not a database"),
    (without_a_table, "preferences is missing"),
    (cut_short, "is damaged"),
]
UNFIT = [*UNFIT_AT_A_GLANCE, (with_a_bad_page, "is damaged"), (with_a_bad_index, "is damaged")]


def back_to_schema(db, version):
    """Drop each table, column and index that came later, and bring back the indexes that went."""
    indexes = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    columns = "SELECT name FROM pragma_table_info(?)"
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(";".join(schema.MIGRATIONS[:version]))
        for index, _ in db.execute(indexes).fetchall():
            db.execute(f"DROP INDEX {index}")
        for (table,) in db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            kept = set(old.execute(columns, (table,)))
            for (column,) in set(db.execute(columns, (table,))) - kept if kept else ():
                db.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
            if not kept:
                db.execute(f"DROP TABLE {table}")
        for _, sql in old.execute(indexes):
            db.execute(sql)
    db.executescript(f"PRAGMA user_version = {version}")
