"""Rewrites the rows of schema 3. It knows both shapes by heart, as today's classes will change."""

import hashlib
import json
import sqlite3
from contextlib import suppress
from itertools import groupby
from typing import Any

from bot.storage.migration_2 import DAMAGE

_PAGE = 1000


def convert(db: sqlite3.Connection) -> None:
    _give_lineups_to_games_with_computers(db)
    last = -1
    while page := db.execute(
        "SELECT id, status, room FROM games WHERE id > ? AND kind = 'table'"
        " AND status != 'unreadable' ORDER BY id LIMIT ?",
        (last, _PAGE),
    ).fetchall():
        for last, status, state in page:
            with suppress(*DAMAGE):  # A damaged game is left as it is.
                room = json.loads(state)
                if (changed := _without_strangers(status, room)) != room:
                    text = json.dumps(changed, separators=(",", ":"))
                    db.execute("UPDATE games SET room = ? WHERE id = ?", (text, last))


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
