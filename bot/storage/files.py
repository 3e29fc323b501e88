"""A database as a file: whose it is, whether it is sound, and reading it without changing it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from bot.storage import schema

PRAGMAS = (  # Without fullfsync, macOS leaves a commit in a cache.
    "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
)
_OBJECTS = "SELECT name FROM sqlite_master"


class StorageError(Exception):
    """The database cannot be opened, read or written. The text is for the host."""


def beside(database: Path, ending: str) -> Path:
    """One of its side files, which are next to the real file and not to a link."""
    return Path(f"{database.resolve()}{ending}")


def uri_of(path: PurePath) -> str:
    """`Path.as_uri` makes the server of a Windows share the URI's host, which SQLite refuses."""
    return f"file:{quote(bytes(path), safe='')}"


def lenient_text(stored: bytes) -> str:
    """sqlite3's own error for damaged text quotes it, and it may be a deck."""
    return stored.decode(errors="replace")


IDENTITY = (
    "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_user_version, pragma_application_id"
)


def checked_version(identity: Sequence[int], path: Path) -> int:
    """The schema version in a row of `IDENTITY`, if the file is one this release may touch."""
    version, application, objects = identity
    if objects and application != schema.APPLICATION_ID:
        raise StorageError(f"{path} is another program's database. Point DATABASE_PATH elsewhere.")
    if version > schema.VERSION:
        raise StorageError(
            f"{path} was written by a newer handfoot (schema {version}; this one knows "
            f"{schema.VERSION}). Upgrade handfoot, or restore a backup. The file is untouched."
        )
    return version


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    """Read all of it. `quick_check` would pass an index that disagrees with its table."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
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
def reading(path: Path, *, as_it_lies: bool = False) -> Iterator[tuple[sqlite3.Connection, int]]:
    """One unchanging view of the database, and its schema version."""
    uri = f"{uri_of(path.resolve())}?mode=ro&immutable={as_it_lies:d}"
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
