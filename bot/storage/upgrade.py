"""Bringing a database to the newest schema. All of its migrations are one transaction."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.storage import backups, migration_2, migration_4, schema
from bot.storage.files import PRAGMAS, lenient_text

log = logging.getLogger(__name__)

_EMPTY_JOURNAL = "PRAGMA wal_checkpoint(TRUNCATE)"

CONVERSIONS = {2: migration_2.convert, 4: migration_4.convert}
"""What a migration does to the rows after its SQL has run, where SQL cannot do it."""


def upgrade(path: Path, version: int) -> None:
    if version:
        backups.before_upgrade(path, version)
        log.info("Upgrading the database from schema %d", version)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.text_factory = lenient_text
        db.executescript(PRAGMAS)
        db.execute("BEGIN IMMEDIATE")
        for number, script in enumerate(schema.MIGRATIONS[version:], version + 1):
            for statement in _statements(script):  # `executescript` would commit first.
                db.execute(statement)
            if number in CONVERSIONS:
                CONVERSIONS[number](db)
        db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        db.commit()
        if version:
            log.info("The database is upgraded. Giving its free space back to the disk")
            try:
                db.executescript(f"{_EMPTY_JOURNAL}; VACUUM; {_EMPTY_JOURNAL}")
            except sqlite3.OperationalError as error:
                log.warning("The database keeps its size, and will reuse the space: %s", error)


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
