"""Files of past games that were brought into a record book.

An import's games are written and deleted a few at a time, so that no click waits for them. They
appear and vanish together all the same, since readers leave out those of an import not `shown`.
"""

import json
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database

IDS = range(10**8, 10**9)
_SPAN = 10**6
"""Of the results' ids that belong to one import. They all lie above a table's or a scorepad's."""
_READ_AT_ONCE, _DELETED_AT_ONCE = 200, 25
_ITS_GAMES = f"BETWEEN imports.id * {_SPAN} AND (imports.id + 1) * {_SPAN} - 1"


class Import(NamedTuple):
    id: int
    book_id: int
    channel_id: int
    maker: int | None
    filename: str
    made: float
    games: int = 0
    """How many of them the book still has."""

    def result_id(self, number: int) -> int:
        return self.id * _SPAN + number


class Booked(NamedTuple):
    """Enough of a game in the book to know it again."""

    ended: float
    mark: int | None
    seats: str
    """JSON: each one's side, name, whether it is a computer, and score."""


def is_shown(result_id: str) -> str:
    """The condition on that column with which a reader sees all of an import or none."""
    unshown = "SELECT id FROM imports INDEXED BY unshown_imports WHERE NOT shown"
    return f"(NOT EXISTS ({unshown}) OR {result_id} / {_SPAN} NOT IN ({unshown}))"


def begin(tx: Transaction, new: Import) -> None:
    tx.queue("INSERT INTO imports VALUES (?, ?, ?, ?, ?, ?, 0)", new[:-1])


def mark(tx: Transaction, marks: dict[int, int]) -> None:
    """By the result's id."""
    tx.queue("INSERT OR REPLACE INTO imported_games VALUES (?, ?)", *marks.items())


async def show(db: Database, import_id: int, *, shown: bool) -> bool:
    """False if it is gone, or was so already."""
    sql = "UPDATE imports SET shown = :shown WHERE id = :id AND shown != :shown"
    return bool(await db.write(sql, {"shown": shown, "id": import_id}))


async def unshown(db: Database) -> list[int]:
    return await db.column("SELECT id FROM imports WHERE NOT shown")


async def delete_some(db: Database, import_id: int) -> bool:
    """Whether there may be more to delete."""
    ids = {"first": import_id * _SPAN, "last": (import_id + 1) * _SPAN - 1}
    for table, key, most in (
        ("results", "id", _DELETED_AT_ONCE),
        ("imported_games", "result_id", 40 * _DELETED_AT_ONCE),
    ):
        some = f"SELECT {key} FROM {table} WHERE {key} BETWEEN :first AND :last LIMIT {most}"
        if await db.write(f"DELETE FROM {table} WHERE {key} IN ({some})", ids):
            return True
    await db.write("DELETE FROM imports WHERE id = ?", (import_id,))
    return False


async def of_book(db: Database, book_id: int) -> list[Import]:
    """Newest first."""
    rows = await db.rows(
        "SELECT id, guild_id, channel_id, maker, filename, made,"
        f" (SELECT count(*) FROM results WHERE results.id {_ITS_GAMES})"
        " FROM imports WHERE guild_id = ? AND shown ORDER BY made DESC",
        (book_id,),
    )
    return list(map(Import._make, rows))


async def booked(db: Database, book_id: int) -> list[Booked]:
    found: list[Booked] = []
    after = (-1.0, 0, 0)
    while rows := await db.rows(
        "SELECT ended, with_computers, id FROM results INDEXED BY results_of_server"
        f" WHERE guild_id = ? AND (ended, with_computers, id) > (?, ?, ?) AND {is_shown('id')}"
        f" ORDER BY 1, 2, 3 LIMIT {_READ_AT_ONCE}",
        (book_id, *after),
    ):
        after = rows[-1]
        games = await db.rows(
            "SELECT min(ended), (SELECT mark FROM imported_games WHERE result_id = value),"
            " json_group_array(json_array(side, ifnull(typed_name, name), computer, score))"
            " FROM json_each(?) CROSS JOIN result_seats ON result_id = value GROUP BY value",
            (json.dumps([row[2] for row in rows]),),
        )
        found += map(Booked._make, games)
    return found


def erase_person(tx: Transaction, user_id: int) -> None:
    """The games stay, being everyone's."""
    tx.queue("UPDATE imports SET maker = NULL, filename = '' WHERE maker = ?", (user_id,))


def forget_server(tx: Transaction, guild_id: int) -> None:
    """After the book's own games have been deleted. An import stays while any of its games does."""
    tx.queue(
        "DELETE FROM imported_games WHERE result_id IN (SELECT result_id FROM imports"
        f" CROSS JOIN imported_games ON result_id {_ITS_GAMES} WHERE guild_id = ?)"
        " AND NOT EXISTS (SELECT 1 FROM results WHERE id = result_id)",
        (guild_id,),
    )
    tx.queue(
        "DELETE FROM imports WHERE guild_id = ?"
        f" AND NOT EXISTS (SELECT 1 FROM results WHERE results.id {_ITS_GAMES})",
        (guild_id,),
    )
