"""Scorepads on disk. Whatever names a person is in a column, so that one statement erases it.

The column `guild_id` holds a `Place.group_id`.
"""

import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from bot.features.scorepad.pad import Pad, Slip, SlipDraft
from bot.model.result import Player
from bot.model.rights import Viewer
from bot.runtime.transaction import Parameters, Transaction
from bot.storage.database import Database

Rows = Callable[[str, Parameters], Awaitable[list[Any]]]

_THEIRS = (
    "(keeper = :user OR EXISTS"
    " (SELECT 1 FROM scorepad_seats WHERE pad_id = scorepads.id AND member = :user))"
)
_DRAFT = "pad_id = ? AND user_id = ? AND slip = ?"


async def load(rows: Rows, book_id: int | None, pad_id: int) -> Pad | None:
    found = await rows(
        "SELECT pad, keeper, name, member FROM scorepads LEFT JOIN scorepad_seats ON pad_id = id"
        " WHERE id = ? AND guild_id = ? ORDER BY seat",
        (pad_id, book_id),
    )
    if not found:
        return None
    pad = Pad.model_validate_json(found[0][0])
    pad.keeper = found[0][1]
    pad.players = [Player(name, member) for _, _, name, member in found if name is not None]
    return pad


def save(tx: Transaction, pad: Pad, now: float) -> None:
    open_in = pad.channel_id if pad.ended is None else None
    changing = (pad.started, open_in, now, pad.model_dump_json(), pad.channel_id)
    tx.queue(
        "INSERT INTO scorepads VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " (started, open_in, written, pad, channel_id) = (excluded.started, excluded.open_in,"
        " excluded.written, excluded.pad, excluded.channel_id)",
        (pad.id, pad.guild_id, pad.keeper, *changing),
    )
    tx.queue("DELETE FROM scorepad_seats WHERE pad_id = ?", (pad.id,))
    seats = [
        (pad.id, seat, each.member, each.name, None if each.member else each.key)
        for seat, each in enumerate(pad.players)
    ]
    tx.queue("INSERT INTO scorepad_seats VALUES (?, ?, ?, ?, ?)", *seats)


def delete(tx: Transaction, pad_id: int) -> None:
    tx.queue("DELETE FROM scorepads WHERE id = ?", (pad_id,))


def delete_unstarted(tx: Transaction, book_id: int, keeper: int) -> None:
    sql = "DELETE FROM scorepads WHERE guild_id = ? AND keeper = ? AND NOT started"
    tx.queue(sql, (book_id, keeper))


async def open_in(db: Database, book_id: int, channel_id: int, user_id: int) -> int | None:
    """The latest unfinished pad in that channel, one of theirs before any other."""
    found: int | None = await db.value(
        "SELECT id FROM scorepads WHERE guild_id = :guild AND open_in = :channel"
        f" ORDER BY {_THEIRS} IS TRUE DESC, written DESC LIMIT 1",
        {"guild": book_id, "channel": channel_id, "user": user_id},
    )
    return found


async def latest(
    db: Database,
    book_id: int,
    user_id: int,
    most: int,
    also_in: Iterable[int],
    but_in: Iterable[int],
) -> list[int]:
    """That person's pads and anyone's in the channels `also_in`, except in those `but_in`."""
    channels = {"also": json.dumps(list(also_in)), "but": json.dumps(list(but_in))}
    rows = await db.rows(
        "SELECT id FROM scorepads WHERE guild_id = :guild AND started"
        f" AND ({_THEIRS} OR channel_id IN (SELECT value FROM json_each(:also)))"
        " AND channel_id NOT IN (SELECT value FROM json_each(:but))"
        " ORDER BY written DESC LIMIT :most",
        {"guild": book_id, "user": user_id, "most": most, **channels},
    )
    return [pad_id for (pad_id,) in rows]


async def typed_names(db: Database, book_id: int, viewer: Viewer) -> list[Player]:
    """Those on the recent pads that the viewer may see, the latest first."""
    rows = await db.rows(
        "SELECT name FROM (SELECT id, written FROM scorepads WHERE guild_id = :guild AND started"
        f" AND ({_THEIRS} OR channel_id IN (SELECT value FROM json_each(:sees)))"
        " ORDER BY written DESC LIMIT 100) JOIN scorepad_seats ON pad_id = id"
        " WHERE member IS NULL AND name != '' ORDER BY written DESC, seat",
        {"guild": book_id, "user": viewer.id, "sees": json.dumps(list(viewer.sees))},
    )
    return [Player(name) for (name,) in rows]


async def draft(rows: Rows, pad_id: int, user_id: int, slip: Slip) -> SlipDraft | None:
    sql = f"SELECT typed, seen FROM scorepad_drafts WHERE {_DRAFT}"
    found = await rows(sql, (pad_id, user_id, json.dumps(slip)))
    return SlipDraft(json.loads(found[0][0]), found[0][1]) if found else None


def keep_draft(tx: Transaction, pad_id: int, user_id: int, slip: Slip, kept: SlipDraft) -> None:
    tx.queue(
        "INSERT OR REPLACE INTO scorepad_drafts VALUES (?, ?, ?, ?, ?)",
        (pad_id, user_id, json.dumps(slip), kept.seen, json.dumps(kept.typed)),
    )


def drop_draft(tx: Transaction, pad_id: int, user_id: int, slip: Slip) -> None:
    tx.queue(f"DELETE FROM scorepad_drafts WHERE {_DRAFT}", (pad_id, user_id, json.dumps(slip)))


def erase_person(tx: Transaction, user_id: int) -> None:
    tx.queue("DELETE FROM scorepad_drafts WHERE user_id = ?", (user_id,))
    tx.queue("DELETE FROM scorepads WHERE keeper = ? AND NOT started", (user_id,))
    tx.queue("UPDATE scorepads SET keeper = NULL WHERE keeper = ?", (user_id,))
    tx.queue("UPDATE scorepad_seats SET member = NULL, name = '' WHERE member = ?", (user_id,))


def forget_server(tx: Transaction, guild_id: int) -> None:
    """A pad stays if it was finished since the bot's removal, or is unfinished and used since."""
    tx.queue(
        "DELETE FROM scorepads WHERE guild_id = :guild"
        " AND (coalesce(CASE WHEN json_valid(pad) THEN json_extract(pad, '$.ended') END, written)"
        " > (SELECT removed_at FROM installs WHERE guild_id = :guild)) IS NOT TRUE",
        {"guild": guild_id},
    )
