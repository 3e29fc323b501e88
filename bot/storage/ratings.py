"""How well people played their finished hands."""

import json
from typing import NamedTuple

from bot.model.room import Room
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine.analysis.rating import JUDGE, Habit, Rating

CHARTED = 30


class ChartedHand(NamedTuple):
    game_id: int
    hand: int
    judge: int | None
    """None while it is owed again, and 0 if that came to nothing."""
    rating: Rating

    @property
    def is_stale(self) -> bool:
        return self.judge not in (None, JUDGE)

    @property
    def is_current(self) -> bool:
        return self.judge == JUDGE


def owe(tx: Transaction, room: Room, hand: int, ended: float) -> None:
    """Note that everyone seated has that hand to be rated."""
    tx.queue(
        "INSERT OR IGNORE INTO ratings (game_id, hand, user_id, ended) VALUES (?, ?, ?, ?)",
        *((room.id, hand, person.id, ended) for person in room.people),
    )


async def owed(db: Database, game_id: int | None = None) -> list[tuple[int, int, int]]:
    """The game, hand and person of each rating still to be made, in one game or in all."""
    return await db.rows(
        "SELECT game_id, hand, user_id FROM ratings INDEXED BY unrated_hands"
        " WHERE judge IS NULL AND ifnull(game_id = ?, 1) ORDER BY ended",
        (game_id,),
    )


def put(tx: Transaction, key: tuple[int, int, int], rating: Rating) -> None:
    tx.queue(
        "UPDATE ratings SET judge = ?, skill = ?, lost = ?, habits = ?"
        " WHERE game_id = ? AND hand = ? AND user_id = ?",
        (JUDGE, rating.skill, rating.lost, json.dumps(dict(rating.habits)), *key),
    )


def give_up(tx: Transaction, key: tuple[int, int, int]) -> None:
    """It is no longer owed. A Skill from an earlier judge stays on the chart."""
    tx.queue(
        "UPDATE ratings SET judge = 0 WHERE game_id = ? AND hand = ? AND user_id = ?",
        key,
    )


async def get(db: Database, key: tuple[int, int, int]) -> tuple[bool, Rating | None]:
    """Whether it is still owed, and the rating if there is one."""
    rows = await db.rows(
        "SELECT judge, skill, lost, habits FROM ratings"
        " WHERE game_id = ? AND hand = ? AND user_id = ?",
        key,
    )
    if not rows or rows[0][0] is None:
        return bool(rows), None
    judge, skill, lost, habits = rows[0]
    return False, _rating(skill, lost, habits) if skill is not None or judge == JUDGE else None


async def charted(db: Database, user_id: int) -> list[ChartedHand]:
    """A person's last hands that have a Skill, oldest first."""
    rows = await db.rows(
        "SELECT game_id, hand, judge, skill, lost, habits FROM ratings"
        " WHERE user_id = ? AND skill IS NOT NULL ORDER BY ended DESC, hand DESC LIMIT ?",
        (user_id, CHARTED),
    )
    return [
        ChartedHand(game_id, hand, judge, _rating(*rest))
        for game_id, hand, judge, *rest in reversed(rows)
    ]


async def person_after(db: Database, user_id: int) -> int | None:
    """The next higher id of anyone who has a rating."""
    found: int | None = await db.value(
        "SELECT min(user_id) FROM ratings WHERE user_id > ?", (user_id,)
    )
    return found


def erase_person(tx: Transaction, user_id: int) -> None:
    tx.queue("DELETE FROM ratings WHERE user_id = ?", (user_id,))


def _rating(skill: int | None, lost: int, habits: str) -> Rating:
    """An earlier judge may have known other habits."""
    stored = json.loads(habits)
    return Rating(skill, lost, {each: stored[each] for each in Habit if each in stored})
