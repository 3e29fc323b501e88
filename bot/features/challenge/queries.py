"""Challenges and their tries on disk.

Whatever may change a card adds to `changes` in the same transaction, so a crash loses no edit.
"""

import json

from bot.discord_io.wire.posted import Posted
from bot.features.challenge.challenge import Challenge, Standings, Try
from bot.model.duplicate import Secret
from bot.model.place import Place, Venue
from bot.model.room import Person
from bot.runtime.clock import wall_time
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine.rules import Rules

_CHANGED = "UPDATE challenges SET changes = changes + 1"
_TRIED_BY = "id IN (SELECT challenge_id FROM challenge_tries WHERE user_id = ?)"
_IS_OPEN = "NOT closed AND closes > :now"
_DROP_MARKS = (
    "DELETE FROM challenge_tries WHERE user_id IS NULL"
    " AND (SELECT closed FROM challenges WHERE id = challenge_id)"
)


async def add(db: Database, new: Challenge) -> None:
    place = new.place
    await db.write(
        "INSERT INTO challenges (id, series, number, venue, channel_id, guild_id, maker, rules,"
        " rules_name, secret, closes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(new.id, new.series, new.number, place.venue, place.channel_id, place.guild_id),
            *(new.maker, json.dumps(new.rules.to_dict()), new.rules_name, new.secret.hex),
            new.closes,
        ),
    )


async def withdraw(db: Database, challenge_id: int) -> None:
    await db.write("DELETE FROM challenges WHERE id = ?", (challenge_id,))


async def get(db: Database, challenge_id: int) -> Challenge | None:
    rows = await db.rows(
        "SELECT series, number, venue, channel_id, guild_id, maker, rules, rules_name, secret,"
        f" closes, NOT ({_IS_OPEN}), masked, card, drawn, changes FROM challenges WHERE id = :id",
        {"id": challenge_id, "now": wall_time()},
    )
    if not rows:
        return None
    series, number, venue, channel_id, guild_id, maker, rules, rules_name, *rest = rows[0]
    secret, closes, closed, masked, card, drawn, changes = rest
    return Challenge(
        id=challenge_id,
        series=series,
        number=number,
        place=Place(Venue(venue), channel_id, guild_id),
        maker=maker,
        rules=Rules.from_dict(json.loads(rules)),
        rules_name=rules_name,
        secret=Secret(secret),
        closes=closes,
        closed=bool(closed),
        masked=bool(masked),
        card=Posted.model_validate_json(card) if card else None,
        drawn=drawn,
        changes=changes,
    )


async def latest_of(db: Database, series: int) -> Challenge | None:
    sql = "SELECT id FROM challenges WHERE series = ? ORDER BY number DESC LIMIT 1"
    return await get(db, await db.value(sql, (series,)))


async def standings(db: Database, challenge_id: int, reader: int | None = None) -> Standings | None:
    if (challenge := await get(db, challenge_id)) is None:
        return None
    rows = await db.rows(
        "SELECT number, t.user_id, t.game_id, name, username, margin,"
        " (SELECT CASE WHEN count(judge) = count(*) THEN CAST(round(avg(skill)) AS INTEGER) END"
        "  FROM ratings WHERE game_id = t.game_id AND margin IS NOT NULL),"
        " (SELECT status FROM players WHERE user_id = t.user_id AND game_id = t.game_id)"
        "  IS 'playing',"
        " (SELECT hidden FROM preferences WHERE user_id = t.user_id) IS 1"
        " FROM challenge_tries AS t WHERE challenge_id = ? AND t.user_id IS NOT NULL"
        " ORDER BY number",
        (challenge_id,),
    )
    return Standings(challenge, list(map(Try._make, rows)), reader)


async def has_tried(db: Database, challenge: Challenge, user_id: int) -> bool:
    """Also if they have erased the try, while the challenge is open."""
    sql = "SELECT 1 FROM challenge_tries WHERE challenge_id = ? AND mark = ?"
    return bool(await db.value(sql, (challenge.id, _mark(challenge.secret, user_id))))


def begin(tx: Transaction, challenge_id: int, secret: Secret, person: Person, game_id: int) -> None:
    given = {"challenge": challenge_id, "mark": _mark(secret, person.id), "game": game_id}
    tx.queue(
        "INSERT INTO challenge_tries SELECT :challenge, :mark, ifnull(max(number), 0) + 1,"
        " :id, :game, :name, :username, NULL FROM challenge_tries WHERE challenge_id = :challenge",
        given | person.model_dump(),
    )
    note_change(tx, challenge_id)


def finish(tx: Transaction, challenge_id: int, game_id: int, margin: int) -> None:
    tx.queue(
        "UPDATE challenge_tries SET margin = :margin WHERE challenge_id = :id AND game_id = :game"
        f" AND (SELECT {_IS_OPEN} FROM challenges WHERE id = :id)",
        {"id": challenge_id, "game": game_id, "margin": margin, "now": wall_time()},
    )


def note_change(tx: Transaction, challenge_id: int) -> None:
    tx.queue(f"{_CHANGED} WHERE id = ?", (challenge_id,))


async def note_change_of_person(db: Database, user_id: int) -> None:
    if await db.value(f"SELECT 1 FROM challenges WHERE {_TRIED_BY}", (user_id,)):
        await db.write(f"{_CHANGED} WHERE {_TRIED_BY}", (user_id,))


async def outdated(db: Database) -> list[int]:
    return await db.column("SELECT id FROM challenges WHERE changes > seen")


async def note_seen(db: Database, challenge: Challenge, drawn: str) -> None:
    await db.write(
        "UPDATE challenges SET seen = ?, drawn = ?, masked = ? WHERE id = ?",
        (challenge.changes, drawn, challenge.masked, challenge.id),
    )


async def put_card(db: Database, challenge_id: int, card: Posted) -> bool:
    sql = "UPDATE challenges SET card = ? WHERE id = ?"
    return bool(await db.write(sql, (card.model_dump_json(), challenge_id)))


async def next_closing(db: Database) -> int | None:
    found: int | None = await db.value("SELECT min(closes) FROM challenges WHERE NOT closed")
    return found


async def close(db: Database, early: int | None = None) -> None:
    """Close those whose time is up, and the one with the id `early`."""
    async with db.transaction() as tx:
        tx.queue(
            f"{_CHANGED}, closed = 1, closes = min(closes, :now)"
            " WHERE NOT closed AND (closes <= :now OR id = :early)",
            {"now": int(wall_time()), "early": early},
        )
        tx.queue(_DROP_MARKS, ())


def erase_person(tx: Transaction, user_id: int) -> None:
    tx.queue(f"{_CHANGED} WHERE {_TRIED_BY}", (user_id,))
    tx.queue("UPDATE challenges SET maker = NULL WHERE maker = ?", (user_id,))
    tx.queue(
        "UPDATE challenge_tries SET user_id = NULL, game_id = NULL, name = '', username = '',"
        " margin = NULL WHERE user_id = ?",
        (user_id,),
    )
    tx.queue(_DROP_MARKS, ())


def forget_server(tx: Transaction, guild_id: int) -> None:
    tx.queue("DELETE FROM challenges WHERE guild_id = ?", (guild_id,))


def _mark(secret: Secret, user_id: int) -> str:
    return secret.mark(f"spent {user_id}")
