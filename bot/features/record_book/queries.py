"""What the book is asked. A person is a `Player.key`."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database


class Wins(NamedTuple):
    who: str
    """A person, or a team's with spaces between."""
    won: int
    tied: int
    played: int


class Rivalry(NamedTuple):
    who: str
    ahead: int
    behind: int
    level: int


class Count(NamedTuple):
    games: int
    with_computers: int


_THEIRS = "FROM result_seats INDEXED BY seats_of_person WHERE guild_id = ? AND person = ?"


async def count(db: Database, guild_id: int, person: str | None = None) -> Count:
    source = _THEIRS if person else "FROM results WHERE guild_id = ?"
    (row,) = await db.rows(
        f"SELECT count(*), ifnull(sum(with_computers), 0) {source}",
        (guild_id, person) if person else (guild_id,),
    )
    return Count(*row)


async def newest(
    db: Database, guild_id: int, person: str | None = None, skip: int = 0, most: int = -1
) -> list[int]:
    source = f"result_id {_THEIRS}" if person else "id FROM results WHERE guild_id = ?"
    rows = await db.rows(
        f"SELECT {source} ORDER BY ended DESC LIMIT ? OFFSET ?",
        (guild_id, *([person] if person else []), most, skip),
    )
    return [result_id for (result_id,) in rows]


async def latest_names(db: Database, guild_id: int, people: Iterable[str]) -> dict[str, str]:
    """Of those who are in the book."""
    rows = await db.rows(
        "SELECT value, (SELECT name FROM result_seats INDEXED BY seats_of_person"
        " WHERE guild_id = ? AND person = value ORDER BY ended DESC LIMIT 1) FROM json_each(?)",
        (guild_id, json.dumps(sorted(set(people)))),
    )
    return {person: name for person, name in rows if name is not None}


async def wins_of(db: Database, guild_id: int, person: str) -> dict[bool, Wins]:
    """By whether computers played."""
    rows = await db.rows(
        f"SELECT with_computers, sum(won), sum(tied), count(*) {_THEIRS} GROUP BY 1",
        (guild_id, person),
    )
    return {bool(computers): Wins(person, *counts) for computers, *counts in rows}


async def wins(db: Database, guild_id: int, *, computers: bool, teams: bool) -> list[Wins]:
    """Most first."""
    who, only = ("team", "AND seat = side AND instr(team, ' ')") if teams else ("person", "")
    rows = await db.rows(
        f"SELECT {who}, sum(won), sum(tied), count(*)"
        f" FROM result_seats INDEXED BY seats_of_{who}"
        f" WHERE guild_id = ? AND with_computers = ? AND {who} IS NOT NULL {only}"
        " GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 4, 1",
        (guild_id, computers),
    )
    return list(map(Wins._make, rows))


async def rivals(db: Database, guild_id: int, person: str, *, computers: bool) -> list[Rivalry]:
    """How often they finished ahead of each opponent, the one met most often first."""
    rows = await db.rows(
        "SELECT o.person, sum(s.score > o.score), sum(s.score < o.score), sum(s.score = o.score)"
        " FROM result_seats AS s INDEXED BY seats_of_person"
        " CROSS JOIN result_seats AS o INDEXED BY seats_of_game"
        " ON o.guild_id = s.guild_id AND o.ended = s.ended AND o.result_id = s.result_id"
        " WHERE s.guild_id = ? AND s.person = ? AND s.with_computers = ? AND o.side != s.side"
        " AND o.person IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1",
        (guild_id, person, computers),
    )
    return list(map(Rivalry._make, rows))


async def best(
    db: Database, guild_id: int, reader: str, *, computers: bool, hand: bool
) -> tuple[int, int] | None:
    """The result and side that first made the highest score, of sides with someone to name."""
    points = "best_hand" if hand else "score"
    rows = await db.rows(
        f"SELECT result_id, side FROM result_seats INDEXED BY seats_by_{points}"
        " WHERE guild_id = :guild AND with_computers = :computers AND person IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM preferences"
        " WHERE user_id = person AND hidden AND user_id != :reader)"
        f" ORDER BY {points} DESC, ended LIMIT 1",
        {"guild": guild_id, "computers": computers, "reader": int(reader or 0)},
    )
    return (rows[0][0], rows[0][1]) if rows else None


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
