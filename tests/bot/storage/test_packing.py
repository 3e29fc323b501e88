"""Finished games take little room, and rooms are stored without their defaults."""

import pytest

from bot.discord_io.games.messages import Messages
from bot.discord_io.wire.posted import Posted
from bot.features.solo.handlers import SOLO
from bot.model.room import Person, Room, Seat, Status
from bot.storage import games, people
from bot.storage.database import Database
from tests.kit.databases import dealt_room

KINDS = {SOLO.name: SOLO}
COUNTS = "SELECT (SELECT count(*) FROM decks), (SELECT count(*) FROM moves), count(*) FROM records"


@pytest.fixture
async def db(tmp_path):
    db = Database(tmp_path / "handfoot.db")
    await db.open()
    yield db
    await db.close()


async def saved(db, before, room):
    async with db.transaction() as tx:
        await games.save(tx, before, room, awake=False)
    assert await games.load(db, KINDS, room.id) == room
    return room


async def test_a_game_is_packed_as_it_ends_and_can_still_be_edited_and_deleted(db):
    room = dealt_room(1)
    room.seats[0].person = Person(id=7, name="Ann", username="ann")
    await saved(db, None, room)
    assert await db.rows(COUNTS) == [(1, 1, 0)]

    ended = await saved(db, room, room.model_copy(update={"status": Status.ENDED}))
    assert await db.rows(COUNTS) == [(0, 0, 1)]
    assert not await people.is_newcomer(db, 7)

    await saved(db, ended, dealt_room(1, Status.ENDED))
    await games.delete(db, 1)
    assert await db.rows(COUNTS) == [(0, 0, 0)]


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ("DELETE FROM records", "part of it is missing"),
        ("UPDATE records SET record = 'AS KH'", "its rules or decks cannot be read"),
        ("UPDATE records SET record = substr(record, 1, 500)", "its rules or decks cannot be read"),
    ],
)
async def test_a_damaged_record_is_named_without_its_cards(db, damage, why):
    await saved(db, None, dealt_room(1, Status.ENDED))
    await db.write(damage)
    with pytest.raises(games.UnreadableGame, match=f"^{why}$"):
        await games.load(db, KINDS, 1)


def test_defaults_never_change_as_stored_games_leave_them_out():
    """Add a new field here. Changing a value needs a migration that writes the old one in."""
    assert Room(id=1, host=2, seats=[Seat()]).model_dump(mode="json") == ROOM
    assert Messages(table=Posted(channel_id=3)).model_dump(mode="json") == MESSAGES


ROOM = {
    "id": 1,
    "status": "lobby",
    "venue": "server",
    "number": 1,
    "shares_channel": False,
    "takes_dms": {},
    "unreachable": [],
    "seats": [
        {
            "computer": "",
            "person": None,
            "presence": "here",
            "missed": 0,
            "ready": False,
            "votes_to_end": False,
            "draft": {
                "picks": [],
                "waiting": [],
                "taking": False,
                "question": "",
                "discarding": "",
            },
            "hint": [0, ""],
            "hinted_move": "",
            "hints_seen": {},
            "own_steps": [],
            "relieved": True,
            "handovers": [],
            "news": {},
        }
    ],
    "guild_id": None,
    "channel_id": None,
    "host": 2,
    "rules_name": "",
    "level": "normal",
    "pace": "friendly",
    "hints": False,
    "sizes": [],
    "starts_at": 0,
    "active_at": 0.0,
    "host_active_at": 0.0,
    "wait": {
        "cue": "",
        "since": 0.0,
        "waited": 0.0,
        "halted": False,
        "seats": [],
        "answered": False,
        "aware": [],
        "told": {},
        "ping_due": False,
        "overdue": False,
        "limits": {},
        "stopped": [],
        "skew": 0.0,
        "quiet_ends": 0.0,
    },
    "paused": False,
    "seen": {},
    "stood_in": [],
    "seat_request": None,
    "barred": [],
    "removals": [],
    "ended_by": [],
    "deeds": [],
    "closed_because": "",
    "masked": False,
}
MESSAGES = {
    "table": {
        "channel_id": 3,
        "message_id": None,
        "token": None,
        "expires": 0.0,
        "token_only": False,
    },
    "copies": [],
    "table_posted_at": [-1, 0],
    "sheets_posted": 0,
    "panels": {},
    "panel_brought_down": "",
    "askers": {},
    "pings": [],
    "shut_out": [],
    "no_pictures": False,
    "refused_at": None,
}
