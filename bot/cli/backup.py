"""`handfoot backup FILE`."""

from pathlib import Path

import click

from bot.cli.hosting import Trouble, configured
from bot.storage import upkeep
from bot.storage.database import StorageError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE. Safe while the bot runs; an earlier backup there is replaced."""
    source = configured().database_path.resolve()
    if not source.exists():
        raise Trouble(f"There is no database at {source} yet. Is DATABASE_PATH right?")
    try:
        file = file.expanduser()
        _check_replaceable(file, source)
        upkeep.back_up(source, file)
    except StorageError as error:
        raise Trouble(str(error)) from None
    except OSError as error:
        raise Trouble(f"Cannot write {file}: {error.strerror}.") from None
    except RuntimeError as error:  # An unknown ~user, or a loop of links.
        raise Trouble(f"Cannot write {file}: {error}") from None
    click.echo(f"Saved {file} ({file.stat().st_size:,} bytes).")


def _check_replaceable(file: Path, source: Path) -> None:
    own = {source.with_name(source.name + end) for end in ("", "-wal", "-shm", ".lock")}
    if file.resolve() in own or (file.exists() and file.samefile(source)):
        raise Trouble(f"{file} is the live database. Choose another name for the copy.")
    if file.exists() and not (file.is_file() and upkeep.is_handfoot_database(file)):
        raise Trouble(f"{file} exists and is not a handfoot backup, so it is left as it is.")
