"""`handfoot backup FILE`."""

import os
from pathlib import Path

import click

from bot.cli.hosting import HostError, configured
from bot.cli.lock import sole_use
from bot.storage import backups, upkeep
from bot.storage.files import StorageError, beside


@click.command()
@click.argument("file", type=click.Path(dir_okay=False))
def backup(file: str) -> None:
    """Copy the database to FILE. Safe while the bot runs; an earlier backup there is replaced."""
    source = configured().database_path.resolve()
    if not source.exists():
        raise HostError(f"There is no database at {source} yet. Is DATABASE_PATH right?")
    if file.endswith(("/", os.sep)):
        raise HostError(f"{file} names a folder. Add a file name, such as handfoot-backup.db.")
    try:
        copy = Path(file).expanduser()
        _check_replaceable(copy, source)
        backups.back_up(source, copy.resolve())
    except StorageError as error:
        raise HostError(str(error)) from None
    except OSError as error:
        raise HostError(f"Cannot write {file}: {error.strerror}.") from None
    except RuntimeError as error:  # An unknown ~user, or a loop of links.
        raise HostError(f"Cannot write {file}: {error}") from None
    click.echo(f"Saved {copy} ({copy.stat().st_size:,} bytes).")


def _check_replaceable(file: Path, source: Path) -> None:
    own = {beside(source, end) for end in ("", *upkeep.SIDE_FILES)}
    if file.resolve() in own or (file.exists() and file.samefile(source)):
        raise HostError(f"{file} is the live database. Choose another name for the copy.")
    if beside(file, ".lock").exists():
        try:
            with sole_use(file):
                pass
        except StorageError:
            raise HostError(f"{file} is another bot's database, so it is left as it is.") from None
    for journal in (beside(file, "-wal"), beside(file, "-journal")):
        if journal.exists() and journal.stat().st_size:
            raise HostError(
                f"{journal} belongs to another database, and would corrupt a copy named {file}. "
                "Choose another name."
            )
    if file.exists() and not (file.is_file() and upkeep.is_handfoot_database(file)):
        raise HostError(f"{file} exists and is not a handfoot backup, so it is left as it is.")
