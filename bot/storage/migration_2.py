"""Rewrites the games of schema 1. It knows both shapes by heart, as today's classes will change."""

import json
import logging
import sqlite3
import zlib
from typing import Any

from bot.runtime.clock import wall_time

log = logging.getLogger(__name__)

PROGRESS_EVERY = 5000
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

Json = dict[str, Any]

# fmt: off
_ROOM: Json = {
    "status": "lobby", "guild_id": None, "channel_id": None, "level": "normal", "pace": "friendly",
    "hints": False, "sizes": [], "wait": {}, "paused": False, "seen": {}, "stood_in": [],
    "seat_request": None, "closed_because": "", "masked": False,
}
_SEAT: Json = {
    "person": None, "presence": "here", "missed": 0, "ready": False, "votes_to_end": False,
    "draft": {}, "hint": [0, ""], "own_steps": [], "relieved": True,
}
_DRAFT = {"picks": [], "waiting": [], "taking": False, "question": "", "discarding": ""}
_WAIT = {"cue": "", "answered": False, "aware": [], "ping_due": False, "overdue": False}
_MESSAGES: Json = {
    "table": None, "table_posted_at": [-1, 0], "sheets_posted": 0, "panels": {}, "askers": {},
    "pings": [], "shut_out": [], "no_pictures": False, "refused_at": None,
}
# fmt: on


def convert(db: sqlite3.Connection) -> None:
    (total,) = db.execute("SELECT count(*) FROM games").fetchone()
    game_id = -(2**63)
    for done in range(1, total + 1):
        game_id, status = db.execute(
            "SELECT id, status FROM games WHERE id > ? ORDER BY id LIMIT 1", (game_id,)
        ).fetchone()
        if status != "unreadable":
            _convert_game(db, game_id, status)
        if done % PROGRESS_EVERY == 0:
            log.info("Upgrading the database: %d of %d games", done, total)


def _convert_game(db: sqlite3.Connection, game_id: int, status: str) -> None:
    sql = "SELECT kind, awake, rules, room FROM games WHERE id = ?"
    kind, awake, rules, state = db.execute(sql, (game_id,)).fetchone()
    finished = status in ("over", "ended")
    try:
        room, messages = split(kind, state)
        record = {"format": 1, "rules": json.loads(rules), "hands": _hands(db, game_id)}
        dealt = len(record["hands"])
        # A paused game has no cue to tell whether its hand has ended, but is awake if it owes.
        cue = room.get("wait", {}).get("cue")
        in_hand = status != "over" and not (cue.endswith(".end") if cue else awake)
        behind = "table" not in messages or messages.get("sheets_posted", 0) < dealt - in_hand
        owed = kind == "table" and status in ("lobby", "playing", "over") and behind
        hindered = status in ("lobby", "playing") and messages.keys() & {"shut_out", "no_pictures"}
        hindered_in = int(room["guild_id"]) if hindered else None
    except DAMAGE:
        log.warning("game %d is damaged, and is left as it is", game_id)
        return
    if kind == "table" or (messages and not finished):
        row = (game_id, owed, hindered_in, _text(messages))
        db.execute("INSERT INTO messages VALUES (?, ?, ?, ?)", row)
    if finished and dealt:
        packed, rules = zlib.compress(_text(record).encode()), ""
        db.execute("DELETE FROM decks WHERE game_id = ?", (game_id,))
        db.execute("DELETE FROM moves WHERE game_id = ?", (game_id,))
        db.execute("INSERT INTO records VALUES (?, ?)", (game_id, packed))
    db.execute("UPDATE games SET rules = ?, room = ? WHERE id = ?", (rules, _text(room), game_id))


def split(kind: str, state: str) -> tuple[Json, Json]:
    """A room of schema 1 as a room and its messages. Raises one of `DAMAGE`."""
    room = json.loads(state)
    messages = {name: room.pop(name, default) for name, default in _MESSAGES.items()}
    cue, _, user_id = room.pop("pinged", "").partition("/")
    if ping := room.pop("ping", None):
        messages["pings"] = [{"posted": ping, "user_id": int(user_id or 0), "cue": cue}]
    messages["pings"] = [each | {"posted": _posted(each["posted"])} for each in messages["pings"]]
    messages["table"] = messages["table"] and _posted(messages["table"])
    messages["panels"] = _take_panels(room["seats"])
    messages["askers"] = _take_panels([room.get("seat_request") or {}])

    room.pop("kind")
    tag, _, practice = room.pop("tag", "").partition(" ")
    if kind == "daily":
        room["details"] = {"number": int(tag), "practice": bool(practice)}
    elif kind == "table":
        room["details"] = {"rematch_of": int(tag) if tag else None}
    room["wait"] = _without(_WAIT, room.get("wait", {}))
    room["seats"] = [
        _without(_SEAT, seat | {"draft": _without(_DRAFT, seat.get("draft", {}))})
        for seat in room["seats"]
    ]
    return _without(_ROOM, room), _without(_MESSAGES, messages)


def _take_panels(holders: list[Json]) -> Json:
    found = [(each.get("person"), each.pop("panel", None)) for each in holders]
    panels = {str(person["id"]): _posted(panel) for person, panel in found if person and panel}
    return {who: panel for who, panel in panels.items() if "token" in panel}


def _posted(old: Json) -> Json:
    alive = old.get("token") and old["expires"] > wall_time()
    kept = ("channel_id", "message_id", *(("token", "expires") if alive else ()))
    return {name: old[name] for name in kept if old.get(name) is not None}


def _hands(db: sqlite3.Connection, game_id: int) -> list[Json]:
    decks = db.execute("SELECT deck FROM decks WHERE game_id = ? ORDER BY hand", (game_id,))
    hands = [{"deck": deck, "moves": []} for (deck,) in decks.fetchall()]
    for hand, number, move in db.execute(
        "SELECT hand, number, move FROM moves WHERE game_id = ? ORDER BY hand, number", (game_id,)
    ).fetchall():
        if hand < 0 or number != len(hands[hand]["moves"]):
            raise ValueError("a move is missing")
        hands[hand]["moves"].append(move)
    if not "".join(text for each in hands for text in (each["deck"], *each["moves"])).isascii():
        raise ValueError("it is no longer text")
    return hands


def _without(defaults: Json, fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value != defaults.get(name, ...)}


def _text(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))
