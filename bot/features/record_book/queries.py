"""What the book is asked. A person is a `Player.key`."""

import json
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

from bot.model.result import Result
from bot.model.rights import Ownership, Viewer
from bot.runtime.transaction import Transaction
from bot.storage import imports
from bot.storage.database import Database
from bot.storage.record_book import NO_BEST_HAND


class Wins(NamedTuple):
    who: str
    """A person, or a team's with spaces between."""
    won: int
    tied: int
    played: int
    average: float = 0
    """A person's side's score in a game."""


class Period(NamedTuple):
    """In seconds since 1970. Its end is not part of it."""

    start: float = -inf
    end: float = inf


ALL_TIME = Period()
_IN_PERIOD = "ended >= :start AND ended < :end"


class Rivalry(NamedTuple):
    who: str
    ahead: int
    behind: int
    level: int


class Count(NamedTuple):
    games: int
    with_computers: int


class BookView(NamedTuple):
    """A book as one person may read it."""

    book_id: int
    viewer: Viewer

    def given(self, **more: object) -> dict[str, object]:
        unseen = json.dumps(sorted(self.viewer.unseen))
        return {"guild": self.book_id, "reader": str(self.viewer.id), "unseen": unseen, **more}

    def open(self, result_id: str = "result_id", guild_id: str = "guild_id") -> str:
        """`Viewer.may_see` as a condition on those columns. An import half done is left out."""
        closed = (
            "SELECT id FROM results INDEXED BY results_of_channel WHERE guild_id = :guild"
            " AND channel_id IN (SELECT value FROM json_each(:unseen)) EXCEPT SELECT * FROM"
            " (SELECT result_id FROM result_seats INDEXED BY seats_of_person"
            " WHERE guild_id = :guild AND person = :reader"
            " EXCEPT SELECT result_id FROM result_seats INDEXED BY joined_seats"
            " WHERE guild_id = :guild AND person = :reader AND typed IS NOT NULL)"
        )
        only = f" AND {result_id} NOT IN ({closed})" if self.viewer.unseen else ""
        return f"{guild_id} = :guild AND {imports.is_shown(result_id)}{only}"

    def games_of(self, person: str | None) -> str:
        """The FROM and WHERE for everyone's games, or for those of `:person`."""
        if person is None:
            return f"FROM results INDEXED BY results_of_server WHERE {self.open('id')}"
        seats = "FROM result_seats INDEXED BY seats_of_person"
        return f"{seats} WHERE {self.open()} AND person = :person"


async def count(
    db: Database, book: BookView, person: str | None = None, period: Period = ALL_TIME
) -> Count:
    (row,) = await db.rows(
        f"SELECT count(*), ifnull(sum(with_computers), 0) {book.games_of(person)} AND {_IN_PERIOD}",
        book.given(person=person, **period._asdict()),
    )
    return Count(*row)


async def newest(
    db: Database, book: BookView, person: str | None = None, skip: int = 0, most: int = -1
) -> list[int]:
    column = "result_id" if person else "id"
    rows = await db.rows(
        f"SELECT {column} {book.games_of(person)}"
        f" ORDER BY ended DESC, with_computers DESC, {column} DESC LIMIT :most OFFSET :skip",
        book.given(person=person, most=most, skip=skip),
    )
    return [result_id for (result_id,) in rows]


async def numbers_of(db: Database, book: BookView, results: Sequence[Result]) -> list[int]:
    """Their places among everyone's games in the order of `newest`, with the oldest as 1."""
    if not results:
        return []
    counts, places = [], dict[str, object]()
    for n, each in enumerate(results):
        counts.append(f"sum((ended, with_computers, id) <= (:ended{n}, :computers{n}, :id{n}))")
        places |= {f"ended{n}": each.ended, f"computers{n}": each.with_computers, f"id{n}": each.id}
    (row,) = await db.rows(
        f"SELECT {', '.join(counts)} {book.games_of(None)}", book.given(**places)
    )
    return [number or 0 for number in row]


async def latest_names(db: Database, book: BookView, people: Iterable[str]) -> dict[str, str]:
    """Of those who are in the book."""
    rows = await db.rows(
        "SELECT asked.value, (SELECT name FROM result_seats INDEXED BY seats_of_person"
        f" WHERE {book.open()} AND person = asked.value ORDER BY ended DESC LIMIT 1)"
        " FROM json_each(:people) AS asked",
        book.given(people=json.dumps(sorted(set(people)))),
    )
    return {person: name for person, name in rows if name is not None}


async def wins_of(db: Database, book: BookView, person: str) -> dict[bool, Wins]:
    """By whether computers played."""
    rows = await db.rows(
        f"SELECT with_computers, sum(won), sum(tied), count(*) {book.games_of(person)} GROUP BY 1",
        book.given(person=person),
    )
    return {bool(computers): Wins(person, *counts) for computers, *counts in rows}


async def wins(
    db: Database, book: BookView, *, computers: bool, teams: bool, period: Period = ALL_TIME
) -> list[Wins]:
    """Most first."""
    who, only, average = "person", _IN_PERIOD, "avg(score)"
    if teams:  # Their index has neither dates nor scores.
        who, only, average = "team", "seat = side AND instr(team, ' ')", "0"
    rows = await db.rows(
        f"SELECT {who}, sum(won), sum(tied), count(*), {average}"
        f" FROM result_seats INDEXED BY seats_of_{who}"
        f" WHERE {book.open()} AND with_computers = :computers AND {who} IS NOT NULL AND {only}"
        " GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 4, 1",
        book.given(computers=computers, **period._asdict()),
    )
    return list(map(Wins._make, rows))


async def rivals(db: Database, book: BookView, person: str, *, computers: bool) -> list[Rivalry]:
    """How often they finished ahead of each opponent, the one met most often first."""
    rows = await db.rows(
        "SELECT o.person, sum(s.score > o.score), sum(s.score < o.score), sum(s.score = o.score)"
        " FROM result_seats AS s INDEXED BY seats_of_person"
        " CROSS JOIN result_seats AS o INDEXED BY seats_of_game"
        " ON o.guild_id = s.guild_id AND o.ended = s.ended AND o.result_id = s.result_id"
        f" WHERE {book.open('s.result_id', 's.guild_id')} AND s.person = :person"
        " AND s.with_computers = :computers AND o.side != s.side"
        " AND o.person IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1",
        book.given(person=person, computers=computers),
    )
    return list(map(Rivalry._make, rows))


async def best(
    db: Database, book: BookView, *, computers: bool, hand: bool
) -> tuple[int, int] | None:
    """The result and side that first made the highest score, of sides with someone to name."""
    points = "best_hand" if hand else "score"
    whose = (
        "ifnull((SELECT j.person FROM joined_names AS j"
        " WHERE j.guild_id = :guild AND j.typed = s.person), s.person)"
    )
    rows = await db.rows(
        f"SELECT result_id, side FROM result_seats AS s INDEXED BY seats_by_{points}"
        f" WHERE {book.open()} AND with_computers = :computers AND person IS NOT NULL"
        f" AND ({whose} = :reader"
        f" OR NOT EXISTS (SELECT 1 FROM preferences WHERE user_id = {whose} AND hidden))"
        f" AND {points} > {NO_BEST_HAND} ORDER BY {points} DESC, ended LIMIT 1",
        book.given(computers=computers),
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def pad_of(db: Database, result_id: int) -> Ownership | None:
    """Whose the game's scorepad is, if it has one."""
    rows = await db.rows(
        "SELECT channel_id, keeper, member FROM scorepads"
        " LEFT JOIN scorepad_seats ON pad_id = id WHERE id = ?",
        (result_id,),
    )
    return Ownership(rows[0][0], [row[2] for row in rows], rows[0][1]) if rows else None


async def unbooked(db: Database, after: int) -> list[int]:
    """Some finished tables that have no result, in the order of their ids."""
    rows = await db.rows(
        "SELECT id FROM games WHERE id > ? AND kind = 'table' AND status = 'over'"
        " AND NOT EXISTS (SELECT 1 FROM results WHERE results.id = games.id) ORDER BY id LIMIT 50",
        (after,),
    )
    return [game_id for (game_id,) in rows]


async def traces_of_end(db: Database, game_id: int, hand: int) -> tuple[float | None, Any]:
    """When that hand was handed in for rating, and the id of the table's last message."""
    (row,) = await db.rows(
        "SELECT (SELECT min(ended) FROM ratings WHERE game_id = :id AND hand = :hand),"
        " (SELECT json_extract(state, '$.table.message_id') FROM messages"
        " WHERE game_id = :id AND json_valid(state))",
        {"id": game_id, "hand": hand},
    )
    return row[0], row[1]


async def members_at(tx: Transaction, game_id: int) -> set[int]:
    rows = await tx.execute_fetchall("SELECT user_id FROM players WHERE game_id = ?", (game_id,))
    return {user_id for (user_id,) in rows}
