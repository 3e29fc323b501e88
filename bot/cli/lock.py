from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.files import StorageError, beside


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Keep a second bot off this database. The system frees the lock however the process ends."""
    database = database.resolve()
    lock = FileLock(beside(database, ".lock"), blocking=False, mode=0o600)
    try:
        lock.acquire()
    except Timeout:
        raise StorageError(
            f"Another handfoot is already running on {database}. Stop it first, or give this one "
            "its own DATABASE_PATH."
        ) from None
    except OSError as error:
        raise StorageError(f"Cannot write beside {database}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
