"""Rewrites the rows of schema 3. It knows both shapes by heart, as today's classes will change."""

import hashlib
import json
import sqlite3
import zlib
from contextlib import suppress
from itertools import groupby
from typing import Any

from bot.storage.migration_2 import DAMAGE

_PAGE = 1000


def convert(db: sqlite3.Connection) -> None:
    _give_lineups_to_games_with_computers(db)
    last = -1
    while page := db.execute(
        "SELECT id, kind, status, room FROM games WHERE id > ? AND status != 'unreadable'"
        " AND (kind = 'table' OR status = 'playing') ORDER BY id LIMIT ?",
        (last, _PAGE),
    ).fetchall():
        for last, kind, status, state in page:
            with suppress(*DAMAGE, zlib.error):  # A damaged game is left as it is.
                room = json.loads(state)
                _drop_hints_without_a_move(room)
                if kind == "table":
                    room = _without_strangers(status, room)
                    _give_limits(status, room)
                    _give_own_steps(db, last, room)
                if room != json.loads(state):
                    text = json.dumps(room, separators=(",", ":"))
                    db.execute("UPDATE games SET room = ? WHERE id = ?", (text, last))


def _drop_hints_without_a_move(room: dict[str, Any]) -> None:
    for seat in room["seats"]:
        if "hinted_move" not in seat:
            seat.pop("hint", None)


def _give_limits(status: str, room: dict[str, Any]) -> None:
    """Limits had their table's pace. A wait with none comes due at once, and is given them."""
    wait, pace = room.get("wait", {}), room.get("pace", "friendly")
    for limit in wait.get("limits", {}).values():
        limit.setdefault("pace", pace)
    if status == "playing" and pace != "friendly" and "since" in wait and "limits" not in wait:
        wait["quiet_ends"] = wait["since"]


def _give_own_steps(db: sqlite3.Connection, game_id: int, room: dict[str, Any]) -> None:
    """Where nothing says who made the moves, those of a seat are its sitter's."""
    if any("own_steps" in seat or "handovers" in seat for seat in room["seats"]):
        return
    if packed := db.execute("SELECT record FROM records WHERE game_id = ?", (game_id,)).fetchone():
        hands = json.loads(zlib.decompress(packed[0]))["hands"]
        steps = sum(1 + len(hand["moves"]) for hand in hands)
    elif "stood_in" in room:  # The only moves so far may be a computer's.
        return
    else:
        counts = (f"SELECT count(*) FROM {table} WHERE game_id = ?" for table in ("decks", "moves"))
        steps = sum(db.execute(sql, (game_id,)).fetchone()[0] for sql in counts)
    for seat in room["seats"]:
        if steps > 1 and seat.get("person") and seat.get("presence") != "left":
            seat["own_steps"] = [[0, steps - 1]]


def _without_strangers(status: str, room: dict[str, Any]) -> dict[str, Any]:
    """An id with no seat may be that of someone who has erased their data."""
    seats = [seat for seat in room["seats"] if seat.get("person")]
    seated = [seat["person"]["id"] for seat in seats]
    sitting = [seat["person"]["id"] for seat in seats if seat.get("presence") != "left"]

    def kept(user_id: int) -> int:
        if user_id in seated:
            return user_id
        digest = hashlib.blake2b(f"{room['guild_id']} {user_id}".encode(), digest_size=6)
        return -int.from_bytes(digest.digest())

    room = dict(room)
    if room["host"] not in (sitting or seated):
        room["host"] = next(iter(sitting or seated), 0)
    if (seen := room.pop("seen", None)) and status not in ("over", "ended"):
        room["seen"] = {str(kept(int(user_id))): seat for user_id, seat in seen.items()}
    if "barred" in room:
        room["barred"] = list(map(kept, room["barred"]))
    return room


def _give_lineups_to_games_with_computers(db: sqlite3.Connection) -> None:
    rows = db.execute(
        "SELECT result_id, side, CASE WHEN computer THEN '@' || name ELSE person END"
        " FROM result_seats WHERE with_computers ORDER BY result_id, side"
    ).fetchall()
    for result_id, seats in groupby(rows, key=lambda row: row[0]):
        sides = [[row[2] for row in side] for _, side in groupby(seats, key=lambda row: row[1])]
        if all(map(all, sides)):
            lineup = "/".join(sorted(" ".join(sorted(side)) for side in sides))
            db.execute("UPDATE results SET lineup = ? WHERE id = ?", (lineup, result_id))
