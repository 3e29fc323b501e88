"""Joined names on disk, and the questions that members have been asked about one."""

import json
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from bot.features.record_book.queries import BookView
from bot.model.result import Player
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database


class Join(NamedTuple):
    """That a typed name is someone else in the book, who is given by key and by name."""

    typed_name: str
    to: str
    to_name: str


Joins = Mapping[str, Join]
"""By the typed name's key."""


def last_of(joins: Joins, typed: str) -> Join:
    """The end of a chain, as when Nanna is Nana and Nana is Rose."""
    join = joins[typed]
    while join.to in joins:
        join = joins[join.to]
    return join


async def joins_of(db: Database, book_id: int) -> dict[str, Join]:
    rows = await db.rows(
        "SELECT typed, typed_name, joined_to, joined_to_name FROM joined_names WHERE guild_id = ?",
        (book_id,),
    )
    return {typed: Join(*rest) for typed, *rest in rows}


async def replace_joins(tx: Transaction, book_id: int, before: Joins, after: Joins) -> None:
    """Every game with a name that is now someone else follows."""
    was, now = ({typed: last_of(joins, typed) for typed in joins} for joins in (before, after))
    changed = json.dumps([typed for typed in was | now if was.get(typed) != now.get(typed)])
    tx.queue("DELETE FROM joined_names WHERE guild_id = ?", (book_id,))
    tx.queue(
        "INSERT INTO joined_names VALUES (?, ?, ?, ?, ?, ?, ?)",
        *((book_id, key, *after[key], last.to, last.to_name) for key, last in now.items()),
    )
    games = await tx.execute_fetchall(
        "SELECT result_id FROM json_each(:names) CROSS JOIN result_seats"
        " ON guild_id = :guild AND person = value UNION SELECT result_id FROM result_seats"
        " INDEXED BY joined_seats WHERE guild_id = :guild AND typed IS NOT NULL"
        " AND typed IN (SELECT value FROM json_each(:names))",
        {"guild": book_id, "names": changed},
    )
    record_book.rejoin(tx, book_id, [result_id for (result_id,) in games])
    unkeyed = await tx.execute_fetchall(
        "SELECT pad_id, seat, name FROM scorepads JOIN scorepad_seats ON pad_id = id"
        " WHERE guild_id = ? AND member IS NULL AND typed IS NULL AND name != ''",
        (book_id,),
    )
    tx.queue(
        "UPDATE scorepad_seats SET typed = ? WHERE pad_id = ? AND seat = ?",
        *((Player(name).key, pad_id, seat) for pad_id, seat, name in unkeyed),
    )


async def typed_people(db: Database, book: BookView) -> list[str]:
    return await db.column(
        "SELECT DISTINCT person FROM result_seats INDEXED BY seats_of_person"
        f" WHERE {book.open()} AND person > '='",
        book.given(),
    )


async def joined_in_use(db: Database, book: BookView) -> dict[str, bool]:
    """The joined names that some game has, with whether the reader may see such a game."""
    rows = await db.rows(
        f"SELECT typed, max({book.open()}) FROM result_seats INDEXED BY joined_seats"
        " WHERE guild_id = :guild AND typed IS NOT NULL GROUP BY 1",
        book.given(),
    )
    return {typed: bool(seen) for typed, seen in rows}


async def sat_together(db: Database, book: BookView, one: str, other: str) -> bool:
    """In a game that the reader may see."""
    return bool(
        await db.rows(
            f"SELECT 1 {book.games_of(one)} AND result_id IN (SELECT result_id FROM result_seats"
            " WHERE guild_id = :guild AND person = :other) LIMIT 1",
            book.given(person=one, other=other),
        )
    )


async def writes_on_every_pad(db: Database, book: BookView, person: str) -> bool:
    """Whether each game with a typed name for that person has a pad that the reader may change."""
    return not await db.rows(
        "SELECT 1 FROM result_seats AS s WHERE guild_id = :guild AND person = :person"
        " AND (typed IS NOT NULL OR person > '=') AND NOT EXISTS (SELECT 1 FROM scorepads"
        " WHERE id = s.result_id AND (keeper = :reader"
        " OR channel_id IN (SELECT value FROM json_each(:moderates))"
        " OR EXISTS (SELECT 1 FROM scorepad_seats WHERE pad_id = id AND member = :reader)))"
        " LIMIT 1",
        book.given(person=person, moderates=json.dumps(list(book.viewer.moderates))),
    )


async def ask(db: Database, book_id: int, typed: str, member: int) -> int:
    """Gives the question's id, which is the same for as long as it is unanswered."""
    about = (book_id, typed, member)
    async with db.transaction() as tx:
        new_id = secrets.randbelow(2**62)
        tx.queue("INSERT OR IGNORE INTO name_questions VALUES (?, ?, ?, ?)", (new_id, *about))
        ((question_id,),) = await tx.execute_fetchall(
            "SELECT id FROM name_questions WHERE guild_id = ? AND typed = ? AND member = ?", about
        )
    return int(question_id)


async def question(db: Database, book_id: int, question_id: int) -> tuple[str, int] | None:
    """Which name it is about, and who is asked."""
    sql = "SELECT typed, member FROM name_questions WHERE id = ? AND guild_id = ?"
    return next(iter(await db.rows(sql, (question_id, book_id))), None)


def drop_question(tx: Transaction, question_id: int) -> None:
    tx.queue("DELETE FROM name_questions WHERE id = ?", (question_id,))


def drop_questions_about(tx: Transaction, book_id: int, typed: str) -> None:
    tx.queue("DELETE FROM name_questions WHERE guild_id = ? AND typed = ?", (book_id, typed))
