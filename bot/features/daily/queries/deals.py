"""Each day's deal, stored when first needed and never changed."""

from typing import NamedTuple

from bot.storage.database import Database


class StoredDeal(NamedTuple):
    number: int
    par: int
    par_level: str
    record: str


async def get(db: Database, number: int) -> StoredDeal | None:
    rows = await db.rows(
        "SELECT number, par, par_level, record FROM daily_deals WHERE number = ?", (number,)
    )
    return StoredDeal(*rows[0]) if rows else None


async def add(db: Database, deal: StoredDeal) -> None:
    await db.write(
        "INSERT INTO daily_deals (number, par, par_level, record) VALUES (?, ?, ?, ?)", deal
    )


async def par(db: Database, number: int) -> int | None:
    found: int | None = await db.value("SELECT par FROM daily_deals WHERE number = ?", (number,))
    return found


async def furthest(db: Database) -> tuple[int, int]:
    """The latest day that the deals show to have begun, and the latest that they show closed."""
    ((day, closed),) = await db.rows(
        "SELECT max(number + (settled OR number IN (SELECT recapped FROM servers))),"
        " max(number * settled) FROM daily_deals"
    )
    return day or 0, closed or 0
