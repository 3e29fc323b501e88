"""Rooms on disk. Moves are appended, and packed when the game ends; replay gives the position."""

import asyncio
import json
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.model.kinds import GameKind
from bot.model.room import Room, Status
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine import records
from engine.errors import HandFootError

_PAGE = 500
_OBJECT = TypeAdapter(dict[str, Any])
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)

GAME = "SELECT kind, room, rules, record FROM games LEFT JOIN records ON game_id = id WHERE id = ?"
DECKS = "SELECT deck FROM decks WHERE game_id = ? ORDER BY hand"
MOVES = "SELECT hand, number, move FROM moves WHERE game_id = ? ORDER BY hand, number"


class UnreadableGame(Exception):
    """A stored game that does not replay. The text says where, and names no card."""


async def load(db: Database, kinds: Mapping[str, GameKind], game_id: int) -> Room | None:
    rows = await db.rows(GAME, (game_id,))
    if not rows:
        return None
    decks = await db.rows(DECKS, (game_id,))
    moves = await db.rows(MOVES, (game_id,))
    return await asyncio.to_thread(rebuild, kinds, game_id, rows[0], decks, moves)


def record_of(rules: str, packed: bytes | None, decks: list[Any], moves: list[Any]) -> Any:
    if packed is not None:
        return json.loads(zlib.decompress(packed))
    hands = [
        {"deck": deck, "moves": [move for hand, _, move in moves if hand == number]}
        for number, (deck,) in enumerate(decks)
    ]
    places = [(hand, n) for hand, each in enumerate(hands) for n in range(len(each["moves"]))]
    if not rules or places != [(hand, number) for hand, number, _ in moves]:
        raise UnreadableGame("part of it is missing")
    return {"format": 1, "rules": json.loads(rules), "hands": hands}


def rebuild(
    kinds: Mapping[str, GameKind], game_id: int, row: Any, decks: list[Any], moves: list[Any]
) -> Room:
    """A room from the row of `GAME` and the rows of `DECKS` and `MOVES`."""
    name, state, rules, packed = row
    if (kind := kinds.get(name)) is None:
        raise UnreadableGame("its kind is unknown")
    # The causes are dropped: their texts can quote hidden cards, and these go to the log.
    try:
        stored = _OBJECT.validate_python(json.loads(state))
        details = _adapter(kind.details).validate_python(stored.get("details", {}))
        room = Room.model_validate(stored | {"kind": kind, "details": details})
        kind.computer(room)
        room.game = records.from_record(record_of(rules, packed, decks, moves))
    except (ValidationError, KeyError):
        raise UnreadableGame("its seats cannot be read") from None
    except records.RefusedMove as error:
        raise UnreadableGame(f"move {error.move} of hand {error.hand} is illegal") from None
    except (HandFootError, ValueError, TypeError, zlib.error):
        raise UnreadableGame("its rules or decks cannot be read") from None
    undealt = room.status is Status.PLAYING and not room.game.logs
    if undealt or len(room.seats) != room.rules.players:
        raise UnreadableGame("part of it is missing")
    if room.id != game_id:
        raise UnreadableGame("its seats cannot be read")
    return room


async def save(tx: Transaction, before: Room | None, room: Room, *, awake: bool) -> None:
    """Write what has changed since `before`."""
    details = _adapter(type(room.details)).dump_json(room.details).decode()
    state = f'{room.model_dump_json(exclude_defaults=True)[:-1]},"details":{details}}}'
    row = (room.status, room.channel_id, awake, state, room.id)
    if before is None:
        await tx.execute(
            "INSERT INTO games (status, channel_id, awake, room, id, kind, rules)"
            " VALUES (?, ?, ?, ?, ?, ?, '')",
            (*row, room.kind.name),
        )
    else:
        tx.queue(
            "UPDATE games SET status = ?, channel_id = ?, awake = ?, room = ? WHERE id = ?", row
        )

    if not _is_packed(room):
        _append(tx, before, room)
    elif not (before and _is_packed(before) and before.game == room.game):
        _pack(tx, room)

    if before is None or _places(before) != _places(room):
        save_places(tx, room)


def save_places(tx: Transaction, room: Room) -> None:
    tx.queue("DELETE FROM players WHERE game_id = ?", (room.id,))
    tx.queue(
        "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?)",
        *((*place, room.active_at) for place in _places(room)),
    )


def _is_packed(room: Room) -> bool:
    return room.status in (Status.OVER, Status.ENDED) and bool(room.game.logs)


def _append(tx: Transaction, before: Room | None, room: Room) -> None:
    if before is None or room.rules != before.rules:
        rules = json.dumps(room.rules.to_dict())
        tx.queue("UPDATE games SET rules = ? WHERE id = ?", (rules, room.id))
    stored = [len(log.moves) for log in before.game.logs] if before else []
    for hand, log in enumerate(room.game.logs):
        if hand >= len(stored):
            stored.append(0)
            deck = " ".join(log.deck)
            tx.queue("INSERT INTO decks VALUES (?, ?, ?)", (room.id, hand, deck))
        if new := log.moves[stored[hand] :]:
            tx.queue(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                *((room.id, hand, n, str(move)) for n, move in enumerate(new, stored[hand])),
            )


def _pack(tx: Transaction, room: Room) -> None:
    packed = zlib.compress(records.dumps(room.game).encode())
    tx.queue("INSERT OR REPLACE INTO records VALUES (?, ?)", (room.id, packed))
    tx.queue("UPDATE games SET rules = '' WHERE id = ?", (room.id,))
    tx.queue("DELETE FROM decks WHERE game_id = ?", (room.id,))
    tx.queue("DELETE FROM moves WHERE game_id = ?", (room.id,))


def _places(room: Room) -> list[tuple[Any, ...]]:
    won: dict[int, bool | None] = {seat.person.id: None for seat in room.seats if seat.person}
    for number in range(len(room.seats) if room.status is Status.OVER else 0):
        if person := room.played_by(number):
            won[person.id] = room.game.table.winners == (room.rules.side_of(number),)
    return [
        (user_id, room.id, room.kind.name, room.status, room.guild_id, outcome)
        for user_id, outcome in won.items()
    ]


async def delete(db: Database, game_id: int) -> None:
    await db.write("DELETE FROM games WHERE id = ?", (game_id,))


async def set_aside(db: Database, game_id: int) -> None:
    """Keep an unreadable game's rows for repair, but let it hold no channel and no player."""
    async with db.transaction() as tx:
        tx.queue("UPDATE games SET status = 'unreadable', awake = 0 WHERE id = ?", (game_id,))
        tx.queue("UPDATE players SET status = 'unreadable' WHERE game_id = ?", (game_id,))


_OPEN_TABLE = "channel_id IS NOT NULL AND status IN ('lobby', 'playing')"


async def tables_in(db: Database, channel_id: int) -> list[int]:
    sql = f"SELECT id FROM games WHERE channel_id = ? AND {_OPEN_TABLE}"
    return await db.column(sql, (channel_id,))


async def seated_at_other_tables(tx: Transaction, room: Room) -> set[int]:
    """The people who sit at the other open tables of that room's channel."""
    rows = await tx.execute_fetchall(
        "SELECT json_extract(value, '$.person.id')"
        f" FROM (SELECT room FROM games WHERE channel_id = ? AND id != ? AND {_OPEN_TABLE}"
        " AND json_valid(room) LIMIT -1), json_each(room, '$.seats')"
        " WHERE json_extract(value, '$.presence') IS NOT 'left'",
        (room.channel_id, room.id),
    )
    return {user_id for (user_id,) in rows}


async def tables_of_server(db: Database, guild_id: int) -> list[int]:
    return await db.column(
        f"SELECT id FROM games INDEXED BY open_tables WHERE {_OPEN_TABLE} AND EXISTS"
        " (SELECT 1 FROM players WHERE game_id = games.id AND players.guild_id = ?)",
        (guild_id,),
    )


async def of_person(
    db: Database,
    user_id: int,
    kind: GameKind | None = None,
    status: Status | None = None,
    guild_id: int | None = None,
) -> list[int]:
    """The games a person has a place in, newest first. A filter left as None matches all."""
    return await db.column(
        "SELECT game_id FROM players WHERE user_id = :user AND (:kind IS NULL OR kind = :kind)"
        " AND (:status IS NULL OR status = :status) AND (:guild IS NULL OR guild_id = :guild)"
        " ORDER BY since DESC",
        {"user": user_id, "kind": kind and kind.name, "status": status, "guild": guild_id},
    )


async def in_play(db: Database, user_id: int, *, at_tables: bool) -> list[int]:
    """A person's unfinished tables or private games, the one last played first."""
    return await db.column(
        "SELECT id FROM players CROSS JOIN games ON id = game_id"
        " WHERE user_id = ? AND players.status = 'playing' AND (channel_id IS NOT NULL) = ?"
        " ORDER BY CASE WHEN json_valid(room) THEN json_extract(room, '$.active_at') END DESC",
        (user_id, at_tables),
    )


async def naming(db: Database, user_id: int) -> list[int]:
    """Every table whose stored room or messages hold that id, read a page at a time."""
    found, last = [], -1
    while page := await db.rows(
        "SELECT id, channel_id IS NOT NULL AND (instr(room, :user) OR instr(state, :user))"
        " FROM games LEFT JOIN messages ON game_id = id WHERE id > :last ORDER BY id LIMIT :most",
        {"user": str(user_id), "last": last, "most": _PAGE},
    ):
        found += [game_id for game_id, named in page if named]
        last = page[-1][0]
    return found


async def barred_since(
    db: Database, guild_id: int | None, channels: tuple[int | None, int], moment: float
) -> list[int]:
    """`Room.barred` of the tables that were played at or after `moment` in those channels.

    A rematch of one of their games counts too, wherever in the server it has moved to.
    """
    return await db.column(
        "WITH RECURSIVE line (barred, channel_id, older) AS ("
        " SELECT json_extract(room, '$.barred'), channel_id,"
        " json_extract(room, '$.details.rematch_of')"
        " FROM (SELECT room, channel_id FROM games INDEXED BY tables_with_removals"
        " WHERE channel_id IN (SELECT id FROM channels WHERE guild_id = ? UNION SELECT ?)"
        " AND instr(room, '\"barred\":[') AND json_valid(room) LIMIT -1)"
        " WHERE json_extract(room, '$.active_at') >= ?"
        " UNION SELECT barred, games.channel_id, json_extract(room, '$.details.rematch_of')"
        " FROM line CROSS JOIN games ON id = older WHERE json_valid(room))"
        " SELECT DISTINCT value FROM line CROSS JOIN json_each(barred) WHERE channel_id IN (?, ?)",
        (guild_id, channels[0], moment, *channels),
    )


async def awake(db: Database) -> list[int]:
    return await db.column("SELECT id FROM games WHERE awake")


async def let_sleep(db: Database, game_id: int) -> None:
    await db.write("UPDATE games SET awake = 0 WHERE id = ?", (game_id,))
