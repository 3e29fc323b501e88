"""From schema 1. The week's database was made by playing on commit 6e38a52, as was its JSON file:
each game, the controls that were on screen, and the text of every board."""

import json
import logging
import re
import subprocess
import sys
from unittest.mock import AsyncMock

import pytest

from bot.discord_io.games.messages import Messages
from bot.features.daily.deals import Attempt
from bot.features.tables.kind import TABLE, Origin
from bot.model.room import Status
from bot.storage import games, messages, migration_2
from bot.storage.database import Database
from engine.moves import cards_of
from tests.bot.storage.test_stored_formats import dump, look, restored, stored_text
from tests.kit import databases

SEEN = json.loads(stored_text("database-1-week.json"))
LOBBY, TURN, MELD, SHELVED = 725503704752, 341839815079, 650803215734, 892361815756
FINISHED, DAILY, PRACTICE = 174219043227, 645881442947, 966471211148
WHAT_IS_NEW = re.compile(r"\n+(🎯|🏆|\*\*🏆|Skill:|What costs|\*\*Titles).*")
"""The open day is rated after the upgrade, and a week that is over has its titles."""


@pytest.fixture
def week(tmp_path):
    return restored(tmp_path, "1-week")


@pytest.fixture
async def family(world, tmp_path, undrawn, monkeypatch):
    """SimCord gives out ids in order, so these are the people and channels of the fixture."""
    # Rating the week's old hands can take longer than SimCord waits, and is not looked at here.
    monkeypatch.setattr("bot.play.ratings.Ratings.catch_up", AsyncMock())
    people = {"Ann": world.person("Ann", manage_guild=True)}
    people |= {name: world.person(name) for name in ("Bob", "Cy")}
    channels = {n: world.guild.create_text_channel(n) for n in ("lobby", "turn", "meld", "shelf")}
    path = restored(tmp_path, "1-week", world.guild.id)
    world.config = world.config.model_copy(update={"database_path": path})
    await world.restart(downtime=SEEN["seconds"] + 1)  # Or SimCord would repeat its tokens.
    return people, channels


async def upgraded(path):
    db = Database(path)
    await db.open()
    await db.close()


def taken_by_rows(path):
    """The file's pages, less the first of each table and index, which an empty one has too."""
    ((pages,),) = look(path, "PRAGMA page_count")
    return pages - len(look(path, "SELECT name FROM sqlite_master WHERE rootpage"))


async def test_every_game_and_board_reads_the_same(world, family):
    for game_id, (kind, status, tag, *position) in SEEN["games"].items():
        room = await world.services.rooms.get(int(game_id))
        assert (room.kind.name, room.status) == (kind, status)
        assert [room.game.step, room.game.scores] == position
        assert room.details == (Attempt(int(tag[:3]), "practice" in tag) if tag else Origin())

    for which, text in SEEN["boards"].items():
        name, period = which.split("/")
        person = family[0][name]
        shown = await person.slash("stats" if period == "stats" else "leaderboard")
        shown = shown if period == "stats" else await person.choose(shown, "Show another", period)
        text = re.sub(r"\nOn average: .* par\*\*", "", text).replace("** played", "** finished")
        text = re.sub(r"(· \S+)( in \d+ day)", r"\1 points\2", text)
        assert _without_notes(WHAT_IS_NEW.sub("", shown.text)) == _without_notes(text)


def _without_notes(board):
    return re.sub(r"\n-# (?!Daily Deal #).*", "", board).split()


async def test_the_buttons_already_posted_carry_on(world, family):
    people, channels = family

    async def press(name, screen, label, game_id):
        person = people[name].at(channels.get(screen, world.channel))
        await person.send_control(await person.slash("rules"), *SEEN["controls"][screen][label])
        return await world.services.rooms.get(game_id)

    room = await press("Cy", "lobby", "Join", LOBBY)
    assert [person.name for person in room.people] == ["Bob", "Cy"]
    room = await press("Cy", "turn", "Open with two 10s + joker", TURN)
    assert str(room.game.logs[0].moves[1]).startswith("0 meld")
    # That shortcut threw the waiting meld away. None does now, so it is refused and nothing goes.
    await press("Ann", "meld", "Open with 2 queens + joker", MELD)
    ann = people["Ann"].at(channels["meld"])
    assert "no longer on offer" in ann.panel.text
    room = await press("Ann", "meld", "Q ×2", MELD)
    assert sorted(card[0] for card in cards_of(room.seats[0].draft.waiting)) == ["2", "4", "4"]
    await ann.press(ann.panel, "Joker")
    room = await press("Ann", "meld", "Meld", MELD)
    assert str(room.game.logs[0].moves[1]).startswith("0 meld")
    assert (await press("Ann", "shelf", "Resume", SHELVED)).status is Status.PLAYING
    assert (await press("Cy", "daily", "Draw", DAILY)).game.step == 2
    assert (await press("Bob", "practice", "Draw", PRACTICE)).game.step == 2
    await people["Ann"].slash("play", rules="Grandma’s")
    assert (await world.room()).rules.preset == "classic"


async def test_message_state_leaves_the_room_for_its_own_table(week, monkeypatch):
    monkeypatch.setattr(migration_2, "wall_time", lambda: 100)
    live = {"channel_id": 5, "message_id": 6, "token": "live", "expires": 200}
    dead = live | {"token": "dead", "expires": 50}
    ((state,),) = look(week, f"SELECT room FROM games WHERE id = {TURN}")
    room = json.loads(state)
    same = {"table_posted_at": [0, 3], "shut_out": ["Send"], "no_pictures": True, "refused_at": "x"}
    room |= same | {
        "tag": "77",
        "table": dead,
        "pings": [{"posted": live, "user_id": 8, "cue": ""}],
    }
    room["seats"][0]["panel"], room["seats"][1]["panel"] = live, dead
    asker = {"id": 98765432123456789, "name": "Di", "username": "di"}
    room["seat_request"] = {"person": asker, "seat": 2, "panel": live}
    databases.execute(week, f"UPDATE games SET room = '{json.dumps(room)}' WHERE id = {TURN}")

    db = Database(week)
    await db.open()
    stored, loaded = await messages.load(db, TURN), await games.load(db, {"table": TABLE}, TURN)
    assert await messages.load(db, FINISHED) == messages.NOTHING
    assert await games.naming(db, asker["id"]) == [TURN]
    await db.close()

    assert Messages.model_validate_json(stored.state) == Messages(
        table={"channel_id": 5, "message_id": 6},
        panels={room["seats"][0]["person"]["id"]: live},
        askers={asker["id"]: live},
        pings=room["pings"],
        **same,
    )
    assert (stored.owed, stored.hindered_in) == (False, room["guild_id"])
    assert loaded.details == Origin(77)
    assert not look(week, "SELECT id FROM games WHERE room LIKE '%token%'")


@pytest.mark.parametrize(
    ("change", "owed"),
    [
        ("'$.sheets_posted', 1", False),
        ("'$.sheets_posted', 0", True),
        ("'$.sheets_posted', 0, '$.wait.cue', '', '$.paused', json('true')", True),
        ("'$.table', NULL", True),
    ],
)
async def test_a_post_that_was_owed_between_hands_still_is(tmp_path, change, owed):
    path = restored(tmp_path, "1-pings")
    databases.execute(path, f"UPDATE games SET room = json_set(room, {change})")
    await upgraded(path)
    assert look(path, "SELECT owed FROM messages") == [(owed,)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET room = '{' WHERE id = ?",
        "UPDATE games SET room = '[]' WHERE id = ?",
        "UPDATE games SET room = json_set(room, '$.tag', 'x') WHERE id = ?",
        "UPDATE games SET room = json_set(room, '$.seats', 3) WHERE id = ?",
        "UPDATE games SET rules = x'ff' WHERE id = ?",
        "UPDATE games SET status = 'unreadable' WHERE id = ?",
        "UPDATE decks SET deck = x'ff' WHERE game_id = ?",
        "UPDATE decks SET deck = deck || CAST(x'ff' AS TEXT) WHERE game_id = ?",
        "DELETE FROM decks WHERE game_id = ?",
        "DELETE FROM moves WHERE number = 5 AND game_id = ?",
    ],
)
async def test_a_damaged_game_is_left_as_it_is_and_the_others_are_packed(week, damage):
    def its_rows():
        return [
            look(week, f"SELECT {what} WHERE {key} = {FINISHED}")
            for what, key in [
                ("* FROM games", "id"),
                ("hex(deck) FROM decks", "game_id"),
                ("* FROM moves", "game_id"),
            ]
        ]

    databases.execute(week, damage.replace("?", str(FINISHED)))
    before = its_rows()
    await upgraded(week)
    assert its_rows() == before
    assert look(week, "SELECT count(*) FROM records") == [(14,)]


async def test_the_upgrade_tells_its_progress_and_shrinks_the_file(week, monkeypatch, caplog):
    monkeypatch.setattr(migration_2, "PROGRESS_EVERY", 10)
    size = taken_by_rows(week)
    with caplog.at_level(logging.INFO):
        await upgraded(week)
    assert "10 of 24 games" in caplog.text
    assert "20 of 24 games" in caplog.text
    assert taken_by_rows(week) < size
    assert look(week, "PRAGMA freelist_count") == [(0,)]


DIES = """
import os, pathlib, sqlite3, sys
from bot.storage.upgrade import upgrade

def connect(*args, real=sqlite3.connect, **options):
    db = real(*args, **options)
    db.execute("PRAGMA cache_size = 1")  # As with a large file, unfinished work reaches the disk.
    db.set_trace_callback(lambda sql: sys.argv[2] in sql and os._exit(9))
    return db

sqlite3.connect = connect
upgrade(pathlib.Path(sys.argv[1]), 1)
"""


@pytest.mark.parametrize("at", ["INSERT INTO records VALUES (716422113646", "COMMIT", "VACUUM"])
async def test_dying_in_mid_upgrade_loses_nothing(week, tmp_path, at):
    (tmp_path / "calm").mkdir()
    calm = restored(tmp_path / "calm", "1-week")
    before = dump(week)
    await upgraded(calm)

    died = subprocess.run([sys.executable, "-c", DIES, week, at], check=False)  # noqa: ASYNC221

    assert died.returncode == 9
    assert dump(week) == (dump(calm) if at == "VACUUM" else before)
    await upgraded(week)
    assert dump(week) == dump(calm)
