"""Checking a database, read-only, from outside a bot that may be running."""

import json
import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.model.kinds import GameKind
from bot.model.room import Room
from bot.storage import games, migration_2
from bot.storage.files import StorageError, beside, check_pages, reading

SIDE_FILES = ("-wal", "-shm", "-journal", ".lock")


@dataclass(frozen=True)
class Report:
    version: int
    games: dict[str, int]
    """How many there are of each status."""
    unreadable: dict[int, str]
    set_aside: dict[int, str]
    """The unreadable games that the bot has already met, and runs without."""


def inspect(path: Path, kinds: Mapping[str, GameKind], *, every_game: bool = False) -> Report:
    """Check the file, and replay the games that can still be played, or every game."""
    with reading(path) as (db, version):
        check_pages(db, path)
        if not version:
            return Report(version, {}, {}, {})
        counts = dict(db.execute("SELECT status, count(*) FROM games GROUP BY status"))
        report = Report(version, counts, {}, {})
        for game_id, status in db.execute(
            "SELECT id, status FROM games WHERE ? OR status NOT IN ('over', 'ended')",
            (every_game,),
        ):
            try:
                read_game(db, version, kinds, game_id)
            except games.UnreadableGame as error:
                found = report.set_aside if status == "unreadable" else report.unreadable
                found[game_id] = str(error)
        return report


def read_game(
    db: sqlite3.Connection, version: int, kinds: Mapping[str, GameKind], game_id: int
) -> Room:
    """The room that the bot will load, once it has upgraded the file."""
    if version > 1:
        row = db.execute(games.GAME, (game_id,)).fetchone()
    else:
        sql = "SELECT kind, room, rules FROM games WHERE id = ?"
        kind, state, rules = db.execute(sql, (game_id,)).fetchone()
        with suppress(*migration_2.DAMAGE):
            state = json.dumps(migration_2.split(kind, state)[0])
        row = kind, state, rules, None
    decks, moves = (db.execute(sql, (game_id,)).fetchall() for sql in (games.DECKS, games.MOVES))
    return games.rebuild(kinds, game_id, row, decks, moves)


def check_identity(path: Path) -> None:
    """Refuse a file that the bot must not open.

    Even a connection that writes nothing folds a crashed program's WAL into the file, unless it
    is read-only as this one is. The pages are not checked: that takes longer with every game.
    """
    if path.exists():
        # A journal left by a crash can be rolled back only by a writer, so this looks past it.
        with reading(path, as_it_lies=beside(path, "-journal").exists()):
            pass


def check_writable(path: Path) -> None:
    """The bot writes the file, its side files and so the folder, and makes any that is missing."""
    path = Path(os.path.realpath(path))
    folder = next(place for place in path.parents if os.path.lexists(place))
    files = [file for file in (path, *(beside(path, end) for end in SIDE_FILES)) if file.exists()]
    for place in (folder, *files):
        if not os.access(place, os.W_OK) or not folder.is_dir():
            raise StorageError(f"DATABASE_PATH cannot be used: this user cannot write to {place}.")


def is_handfoot_database(path: Path) -> bool:
    try:
        with reading(path):
            return True
    except StorageError:
        return False
