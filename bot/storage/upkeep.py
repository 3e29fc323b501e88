"""Checking and copying a database, read-only, from outside a bot that may be running."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.storage import games, schema
from bot.storage.database import IDENTITY, StorageError, beside, checked_version, lenient_text

SIDE_FILES = ("-wal", "-shm", "-journal", ".lock")
_OBJECTS = "SELECT name FROM sqlite_master"


@dataclass(frozen=True)
class Report:
    version: int
    games: dict[str, int]
    """How many there are of each status."""
    unreadable: dict[int, str]
    set_aside: dict[int, str]
    """The unreadable games that the bot has already met, and runs without."""


def inspect(path: Path, *, every_game: bool = False) -> Report:
    """Check the file, and replay the games that can still be played, or every game."""
    with _reading(path) as (db, version):
        _check_pages(db, path)
        if not version:
            return Report(version, {}, {}, {})
        counts = dict(db.execute("SELECT status, count(*) FROM games GROUP BY status"))
        report = Report(version, counts, {}, {})
        for game_id, status, rules, state in db.execute(
            "SELECT id, status, rules, room FROM games WHERE ? OR status NOT IN ('over', 'ended')",
            (every_game,),
        ):
            decks, moves = (
                db.execute(sql, (game_id,)).fetchall() for sql in (games.DECKS, games.MOVES)
            )
            try:
                games.rebuild(game_id, rules, state, decks, moves)
            except games.UnreadableGame as error:
                found = report.set_aside if status == "unreadable" else report.unreadable
                found[game_id] = str(error)
        return report


def back_up(path: Path, copy: Path) -> None:
    """Write a whole, sound, private copy; `copy` is replaced only once that is done.

    Raises `StorageError`, or `OSError` for a place that cannot take the copy.
    """
    with _reading(path) as (db, version):
        if not version:
            raise StorageError(f"{path} is empty, so there is nothing to back up.")
        _check_pages(db, path)
        handle, name = tempfile.mkstemp(dir=copy.parent, prefix=f".{copy.name}.")
        os.close(handle)
        partial = Path(name)
        try:
            with closing(sqlite3.connect(partial)) as target:
                db.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")
            partial.replace(copy)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot write {copy}: {error}.") from None
        finally:
            partial.unlink(missing_ok=True)


def check_identity(path: Path) -> None:
    """Refuse a file that the bot must not open.

    Even a connection that writes nothing folds a crashed program's WAL into the file, unless it
    is read-only as this one is. The pages are not checked: that takes longer with every game.
    """
    if path.exists():
        # A journal left by a crash can be rolled back only by a writer, so this looks past it.
        with _reading(path, as_it_lies=beside(path, "-journal").exists()):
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
        with _reading(path):
            return True
    except StorageError:
        return False


def _check_pages(db: sqlite3.Connection, path: Path) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])


def _check_tables(db: sqlite3.Connection, path: Path, version: int) -> None:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(schema.MIGRATIONS[:version]))
        missing = set(model.execute(_OBJECTS)) - set(db.execute(_OBJECTS))
    if missing:
        raise _damaged(path, f"{min(missing)[0]} is missing")


def _damaged(path: Path, how: object) -> StorageError:
    return StorageError(f"{path} is damaged ({how}). Restore a backup. The file is untouched.")


@contextmanager
def _reading(path: Path, *, as_it_lies: bool = False) -> Iterator[tuple[sqlite3.Connection, int]]:
    """One unchanging view of the database, and its schema version."""
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable={as_it_lies:d}"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as db:
            db.text_factory = lenient_text
            db.execute("BEGIN")
            version = checked_version(db.execute(IDENTITY).fetchone(), path)
            _check_tables(db, path, version)
            yield db, version
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_CORRUPT:
            raise _damaged(path, error) from None
        if code == sqlite3.SQLITE_NOTADB:
            raise StorageError(
                f"{path} is not a database, or is damaged. Check DATABASE_PATH, or restore a "
                "backup. The file is untouched."
            ) from None
        raise StorageError(f"Cannot use the database {path}: {error}.") from None
