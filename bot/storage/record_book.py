"""Finished games in each record book. The column `guild_id` holds a `Place.group_id`."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter

from bot.model.imported import has_only_totals
from bot.model.result import Hand, Lineup, Player, Result
from bot.runtime.transaction import Transaction
from bot.storage import channels, imports
from bot.storage.database import Database
from engine.melds import Books
from engine.rules import Rules
from engine.scoring import Item, SideScore

NO_BEST_HAND = -(2**62)
"""Stored as `best_hand` for a game of which only the totals are known."""

_Score = int | tuple[tuple[int, int, int], dict[str, int]]
_HANDS = TypeAdapter(list[tuple[list[_Score], int | None]])

_THESE = "IN (SELECT value FROM json_each(:ids))"
_PART = (
    "UPDATE result_seats SET person = typed, name = typed_name, typed = NULL, typed_name = NULL"
    f" WHERE result_id {_THESE} AND typed IS NOT NULL"
)
# A name stays as typed in a game where the same person has another seat.
_JOIN = f"""
    UPDATE result_seats AS s SET typed = person, typed_name = name, (person, name) =
        (SELECT person, name FROM joined_names WHERE guild_id = :guild AND typed = s.person)
    WHERE result_id {_THESE} AND EXISTS (
        SELECT 1 FROM joined_names AS j WHERE j.guild_id = :guild AND j.typed = s.person
        AND NOT EXISTS (
            SELECT 1 FROM result_seats AS o LEFT JOIN joined_names AS k
                ON k.guild_id = :guild AND k.typed = o.person
            WHERE o.result_id = s.result_id AND o.seat != s.seat
                AND ifnull(k.person, o.person) = j.person))
"""
# These two give what `Result.team` and `Lineup.key` give.
_TEAMS = f"""
    UPDATE result_seats AS s SET team = (
        SELECT CASE count(person) WHEN count(*) THEN group_concat(person, ' ') END FROM (
            SELECT person FROM result_seats WHERE result_id = s.result_id AND side = s.side
            ORDER BY 1))
    WHERE result_id {_THESE}
"""
_LINEUPS = f"""
    UPDATE results SET lineup = (
        SELECT group_concat(keys, '/') FROM (
            SELECT group_concat(key, ' ') AS keys FROM (
                SELECT side, ifnull(person, '@' || name) AS key FROM result_seats
                WHERE result_id = results.id ORDER BY 1, 2)
            GROUP BY side ORDER BY 1))
    WHERE id {_THESE} AND lineup IS NOT NULL
"""
_IF_ANY_JOINED = " AND EXISTS (SELECT 1 FROM joined_names WHERE guild_id = :guild)"


def save(tx: Transaction, result: Result) -> None:
    """Add it, or replace the one with its id. Typed names become whoever they are joined to."""
    result = replace(result, players=tuple(each.as_entered for each in result.players))
    rules, totals, winners = result.rules, result.totals, result.winners
    size = {"preset": rules.preset, "players": rules.players, "sides": rules.sides}
    hands = [([_packed(score) for score in hand.scores], hand.went_out) for hand in result.hands]
    shared = (result.id, result.book_id, result.ended, result.with_computers)
    remove(tx, result.id)
    tx.queue(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *shared,
            result.with_cards,
            result.rules_name,
            json.dumps(size | rules.differences()),
            _HANDS.dump_json(hands).decode(),
            result.lineup.key,
            result.channel_id,
        ),
    )
    if result.channel_id:
        channels.add(tx, result.book_id, result.channel_id)
    seats = []
    for seat, player in enumerate(result.players):
        side = rules.side_of(seat)
        who = (player.key, player.name, player.computer, result.team(side))
        best = max(hand.totals[side] for hand in result.hands)
        best = NO_BEST_HAND if has_only_totals(result) else best
        outcome = (winners == (side,), side in winners and len(winners) > 1)
        seats.append((*shared, seat, side, *who, *outcome, totals[side], best))
    tx.queue(f"INSERT INTO result_seats VALUES ({', '.join('?' * 14)}, NULL, NULL)", *seats)
    if any(each.key and each.member is None for each in result.players):
        for sql in (_JOIN, _TEAMS, _LINEUPS):
            tx.queue(sql + _IF_ANY_JOINED, {"guild": result.book_id, "ids": f"[{result.id}]"})


def rejoin(tx: Transaction, book_id: int, ids: Sequence[int]) -> None:
    """Bring those results into line with the book's joined names, after these have changed."""
    for sql in (_PART, _JOIN, _TEAMS, _LINEUPS):
        tx.queue(sql, {"guild": book_id, "ids": json.dumps(ids)})


def remove(tx: Transaction, result_id: int) -> None:
    tx.queue("DELETE FROM results WHERE id = ?", (result_id,))


def erase_person(tx: Transaction, user_id: int) -> None:
    """The others keep the game, with nobody in that seat. One that is left with nobody goes.

    The typed names that are joined to them go too, from scorepads as well.
    """
    names = "(SELECT guild_id, typed FROM joined_names WHERE person = :who)"
    theirs, who = "SELECT result_id FROM result_seats WHERE person = :who", {"who": str(user_id)}
    for sql in (
        "UPDATE scorepad_seats SET name = '', typed = NULL WHERE (pad_id, typed) IN"
        f" (SELECT id, typed FROM {names} CROSS JOIN scorepads USING (guild_id))",
        f"UPDATE result_seats SET person = :who WHERE (guild_id, person) IN {names}"
        " AND person IS NOT NULL",
        "DELETE FROM joined_names WHERE person = :who",
        "DELETE FROM name_questions WHERE member = :who",
        f"DELETE FROM results WHERE id IN ({theirs}) AND NOT EXISTS"
        " (SELECT 1 FROM result_seats WHERE result_id = results.id AND person != :who)",
        f"UPDATE results SET lineup = NULL WHERE id IN ({theirs})",
        "UPDATE result_seats SET team = NULL WHERE (result_id, side) IN"
        " (SELECT result_id, side FROM result_seats WHERE person = :who)",
        "UPDATE result_seats SET person = NULL, name = '', typed = NULL, typed_name = NULL"
        " WHERE person = :who",
    ):
        tx.queue(sql, who)


def forget_server(tx: Transaction, guild_id: int) -> None:
    """Games finished since the bot's removal stay, with the joined names that they use."""
    for sql in (
        "DELETE FROM results WHERE guild_id = :guild"
        " AND (ended > (SELECT removed_at FROM installs WHERE guild_id = :guild)) IS NOT TRUE",
        "DELETE FROM joined_names WHERE guild_id = :guild AND person NOT IN"
        " (SELECT person FROM result_seats WHERE guild_id = :guild AND typed IS NOT NULL)",
        "DELETE FROM name_questions WHERE guild_id = :guild",
    ):
        tx.queue(sql, {"guild": guild_id})


async def load(db: Database, book_id: int, ids: Sequence[int]) -> list[Result]:
    """Those of them that are in that book, in the order given."""
    rows = await db.rows(
        "SELECT r.id, r.ended, with_cards, rules_name, rules, hands, channel_id,"
        " person, name, computer, ifnull(typed_name, '')"
        " FROM json_each(?) AS wanted CROSS JOIN results AS r ON r.id = wanted.value"
        " CROSS JOIN result_seats ON result_id = r.id"
        " WHERE r.guild_id = ? ORDER BY wanted.key, seat",
        (json.dumps(list(ids)), book_id),
    )
    return [
        _result(book_id, game, [row[7:] for row in seats])
        for game, seats in groupby(rows, key=lambda row: row[:7])
    ]


async def hidden_among(db: Database, people: Iterable[str | None]) -> set[str]:
    members = [int(each) for each in set(people) if each and each.isdecimal()]
    rows = await db.rows(
        "SELECT user_id FROM json_each(?) CROSS JOIN preferences ON user_id = value WHERE hidden",
        (json.dumps(members),),
    )
    return {str(user_id) for (user_id,) in rows}


async def hidden_in(
    db: Database, book_id: int, people: Iterable[str | None], reader: int | None = None
) -> set[str]:
    """Those who hide from that reader, and the typed names among them that are joined to one."""
    who = {each: each for each in people if each}
    if typed := [each for each in who if not each.isdecimal()]:
        who.update(
            await db.rows(
                "SELECT typed, person FROM json_each(?)"
                " CROSS JOIN joined_names ON guild_id = ? AND typed = value",
                (json.dumps(typed), book_id),
            )
        )
    hidden = await hidden_among(db, who.values()) - {str(reader)}
    return {key for key, person in who.items() if person in hidden}


async def series(
    db: Database, book_id: int, lineup: Lineup, until: float, but_in: Collection[int]
) -> tuple[list[int], int]:
    """Each side's wins in their meetings so far, and how many those are.

    Those in the channels `but_in` are left out. There are none to tell of if a player is hidden.
    """
    people = (player.key for side in lineup.sides for player in side)
    if not lineup.key or await hidden_in(db, book_id, people):
        return [0] * len(lineup.sides), 0
    rows = await db.rows(
        "SELECT (SELECT min(ifnull(person, '@' || name)) FROM result_seats"
        " WHERE result_id = id AND won), count(*) FROM results INDEXED BY results_of_lineup"
        f" WHERE guild_id = ? AND lineup = ? AND ended <= ? AND {imports.is_shown('id')}"
        " AND ifnull(channel_id, 0) NOT IN (SELECT value FROM json_each(?)) GROUP BY 1",
        (book_id, lineup.key, until, json.dumps(list(but_in))),
    )
    won = dict(rows)
    wins = [won.get(lineup.keys(side)[0], 0) for side in range(len(lineup.sides))]
    return wins, sum(won.values())


def _result(book_id: int, game: Any, seats: list[Any]) -> Result:
    result_id, ended, with_cards, rules_name, rules, hands, channel_id = game
    return Result(
        result_id,
        book_id,
        ended,
        _rules(rules),
        tuple(
            Player(name, int(key) if key and key.isdecimal() else None, bool(computer), typed)
            for key, name, computer, typed in seats
        ),
        tuple(Hand(tuple(map(_unpacked, s)), out) for s, out in _HANDS.validate_json(hands)),
        rules_name,
        bool(with_cards),
        channel_id,
    )


@lru_cache(maxsize=64)
def _rules(stored: str) -> Rules:
    return Rules.from_dict(json.loads(stored))


def _packed(score: SideScore | int) -> _Score:
    if isinstance(score, int):
        return score
    return (*score.books,), {item.name: points for item, points in score.items}


def _unpacked(score: _Score) -> SideScore | int:
    if isinstance(score, int):
        return score
    return SideScore(Books(*score[0]), tuple((Item[name], n) for name, n in score[1].items()))
