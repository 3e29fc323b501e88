"""Which servers have had their one chance of a welcome."""

import hashlib
from collections.abc import Iterable

from bot.storage import meta
from bot.storage.database import Database

_STATE = "welcomes"
UPGRADED = "upgraded"
_ADD = "INSERT OR IGNORE INTO welcomes VALUES (?)"


def _mark(guild_id: int) -> str:
    """It outlives the deletion of a server's data, so it is not the id itself."""
    return hashlib.sha256(f"welcome {guild_id}".encode()).hexdigest()


async def state(db: Database) -> str | None:
    """The time given to `begin`. Before that, `UPGRADED` if an older release ran here, or None."""
    return await meta.get(db, _STATE)


async def every_install(db: Database) -> set[int]:
    return set(await db.column("SELECT guild_id FROM installs"))


async def begin(db: Database, now: float, never_to_welcome: Iterable[int]) -> None:
    async with db.transaction() as tx:
        tx.queue(_ADD, *((_mark(each),) for each in never_to_welcome))
        meta.put_within(tx, _STATE, str(now))


async def unclaimed(db: Database, guild_ids: Iterable[int]) -> list[int]:
    marks = set(await db.column("SELECT mark FROM welcomes"))
    return [each for each in guild_ids if _mark(each) not in marks]


async def claim(db: Database, guild_id: int) -> bool:
    """True the first time only."""
    return await db.write(_ADD, (_mark(guild_id),)) > 0
