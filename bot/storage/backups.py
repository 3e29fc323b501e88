"""Copies of the database: one that the host asks for, and those that the bot keeps by itself."""

import logging
import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from bot.runtime.clock import wall_time
from bot.storage.files import StorageError, check_pages, reading

log = logging.getLogger(__name__)

FOLDER = "automatic-backups"
DAYS_KEPT = 7
"""The erase screens and the privacy policy promise this."""


def back_up(path: Path, copy: Path) -> None:
    """Write a whole, sound, private copy; `copy` is replaced only once that is done.

    Raises `StorageError`, or `OSError` for a place that cannot take the copy.
    """
    with reading(path) as (db, version):
        if not version:
            raise StorageError(f"{path} is empty, so there is nothing to back up.")
        check_pages(db, path)
        handle, name = tempfile.mkstemp(dir=copy.parent, prefix=f".{copy.name}.")
        os.close(handle)
        partial = Path(name)
        try:
            with closing(sqlite3.connect(partial)) as target:
                target.execute("PRAGMA fullfsync = ON")
                db.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")
            partial.replace(copy)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot write {copy}: {error}.") from None
        finally:
            partial.unlink(missing_ok=True)


def daily(path: Path) -> None:
    """Make today's backup, unless it has been made. Raises `StorageError`."""
    _keep(path, "", again=False)


def before_upgrade(path: Path, version: int) -> None:
    log.info("Backing up the database before upgrading it")
    try:
        _keep(path, f"-schema-{version}", again=True)
    except StorageError as error:
        raise StorageError(
            f"The database was not upgraded, as it could not be backed up first. {error}"
        ) from None


def _keep(path: Path, label: str, *, again: bool) -> None:
    """Backups are named by the day, so restarts add none. Old ones go only after a sound one."""
    path, today = path.resolve(), datetime.fromtimestamp(wall_time(), UTC).date()
    folder = path.with_name(FOLDER)
    copy = folder / f"{path.stem}-{today}{label}{path.suffix}"
    ours = rf"{re.escape(path.stem)}-(\d{{4}}-\d\d-\d\d)(?:-schema-\d+)?{re.escape(path.suffix)}"
    try:
        if copy.exists() and not again:
            return
        folder.mkdir(mode=0o700, exist_ok=True)
        for unfinished in _named(folder, rf"\.{ours}\..+"):  # The bot was killed as it wrote them.
            unfinished.unlink()
        if shutil.disk_usage(folder).free < 2 * path.stat().st_size:
            raise StorageError(f"A backup in {folder} would leave the disk too full.")
        back_up(path, copy)
        log.info("Backed up the database to %s", copy)
        made = _named(folder, ours)
        # Nearest rather than latest, in case the machine's clock is or has been wrong.
        kept = sorted(set(made.values()), key=lambda day: abs(day - today))[:DAYS_KEPT]
        for file, day in made.items():
            if day not in kept:
                file.unlink()
    except OSError as error:
        raise StorageError(f"Cannot write in {folder}: {error.strerror}.") from None


def _named(folder: Path, pattern: str) -> dict[Path, date]:
    matches = {file: re.fullmatch(pattern, file.name) for file in folder.iterdir()}
    return {file: date.fromisoformat(match[1]) for file, match in matches.items() if match}
