"""What a release stored opens whole in this one."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import schema
from bot.storage.database import Database, StorageError
from tests.kit.databases import back_to_schema, execute
from tests.kit.situations import end_turn, two_people
from tests.kit.tries import DAY, HOUR, rows

DATA = Path(__file__).parent / "data"
SERVER = 1456074443980800012
TABLE = 557570933723
STEPS_AND_SCORES = {
    244300944507: (90, [[900, 2555]]),
    265793421556: (97, [[2605, 2910]]),
    480785622345: (11, []),
    TABLE: (14, []),
    724759839099: (1, []),
}


def stored_text(name):
    if (DATA / name).exists():
        return (DATA / name).read_text(encoding="utf-8")
    return gzip.decompress((DATA / f"{name}.gz").read_bytes()).decode()


def moved(text, server):
    """SimCord gives out ids in order, after one for each command, so all move with the server's."""
    return re.sub(r"\b\d{19}\b", lambda old: str(int(old[0]) + server - SERVER), text)


def restored(folder, version=1, server=SERVER):
    script = moved(stored_text(f"database-{version}.sql"), server)
    path = folder / f"schema-{version}.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


def look(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [*db.iterdump(), *db.execute("PRAGMA user_version")]


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
async def test_a_database_of_each_schema_carries_on(world, tmp_path, version):
    # SimCord gives out ids in order, so these are the people of the fixture.
    ann, bob = world.person("Ann", manage_guild=True), world.person("Bob")
    path = restored(tmp_path, version, world.guild.id)
    world.config = world.config.model_copy(update={"database_path": path})
    await world.restart(downtime=DAY + 5 * HOUR)

    for game_id, expected in STEPS_AND_SCORES.items():
        game = (await world.services.rooms.get(game_id)).game
        assert (game.step, game.scores) == expected
    panel = await ann.slash("hand")
    assert "Picked: two 5s" in panel.text
    assert (
        "discarded a 5" in (await ann.send_control(panel, f"hf:turn:{TABLE}:14:0:discard:5")).text
    )

    stats = await ann.slash("stats")
    assert "Table games: **1** finished" in stats.text
    assert "**595 above par**" in (await ann.send_control(stats, "hf:dailymore:366")).text
    board = await ann.choose(await ann.slash("leaderboard"), "Show another", "All time")
    assert rows(board) == ["1st · Ann (you) · 60 points in 1 day"]
    settings = await ann.slash("settings")
    assert f"recap: in <#{world.channel.id}>" in settings.text
    assert [o["label"] for o in settings.menu("Default")["options"] if o.get("default")] == [
        "Quick"
    ]
    daily = await bob.slash("daily")
    assert "This try counts" in daily.text
    assert not daily.pictures


async def test_so_does_one_with_several_pings(world, tmp_path):
    _, bob, cy = world.people("Ann", "Bob", "Cy")
    path = restored(tmp_path, "1-pings", world.guild.id)
    world.config = world.config.model_copy(update={"database_path": path})
    await world.restart(downtime=HOUR)

    room = await world.room()
    assert (room.game.step, room.game.scores, room.stood_in) == (257, [[5180, 4865]], [1, 2])
    assert [ping.user_id for ping in (await world.record_of(room)).pings] == [bob.id, cy.id]
    for person in (bob, cy):
        await person.press(await person.slash("hand"), "Next hand")
    assert "Hand 2 of 4" in world.table().pictures[0]["description"]


def rewrite_as_schema_3(world, change):
    with closing(sqlite3.connect(world.config.database_path)) as db:
        state = json.loads(db.execute("SELECT room FROM games").fetchone()[0])
        change(state)
        db.execute("UPDATE games SET room = ?", (json.dumps(state),))
        back_to_schema(db, 3)


@pytest.mark.parametrize(
    "strip",
    [lambda wait: wait.pop("limits"), lambda wait: wait["limits"]["0"].pop("pace")],
    ids=["no limit", "no pace"],
)
async def test_a_timed_wait_of_an_earlier_schema_runs_out_on_time(world, strip):
    await world.start_table(*world.people("Ann", "Bob"), pace="timed")
    await world.wait(60)
    step = (await world.room()).game.step
    rewrite_as_schema_3(world, lambda state: strip(state["wait"]))
    await world.restart()

    await world.wait(100)
    assert (await world.room()).game.step == step
    await world.wait(30)
    assert (await world.room()).game.step > step


async def test_moves_stored_without_their_makers_are_the_sitters(world):
    ann, _ = await two_people(world)
    await end_turn(ann)
    rewrite_as_schema_3(world, lambda state: state["seats"][0].pop("own_steps"))
    await world.restart()

    room = await world.room()
    assert [room.own_turns(0), room.own_turns(1)] == [1, 0]


async def test_a_username_stored_with_the_name_gets_its_own_column(tmp_path):
    db = Database(restored(tmp_path, 3))
    execute(db.path, "INSERT INTO daily_members VALUES (1, 1, 'Mom\nsue'), (1, 2, 'Dad')")
    await db.open()
    await db.close()

    names = "SELECT name, username FROM daily_members WHERE guild_id = 1"
    assert look(db.path, names) == [("Mom", "sue"), ("Dad", "")]


async def test_the_newest_fixture_has_the_schema_that_the_migrations_build(tmp_path):
    """It fails if a released migration is edited, or a new one comes without its fixture."""
    db = Database(tmp_path / "new.db")
    await db.open()
    await db.close()

    objects = "SELECT sql FROM sqlite_master ORDER BY name"
    assert look(db.path, objects) == look(restored(tmp_path, schema.VERSION), objects)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
async def test_an_upgrade_whose_last_migration_fails_changes_nothing(
    tmp_path, monkeypatch, version
):
    db = Database(restored(tmp_path, version))
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM moves; NOT SQL"))
    before = dump(db.path)

    with pytest.raises(StorageError, match="Cannot open"):
        await db.open()

    assert dump(db.path) == before


async def test_a_database_copied_in_by_hand_is_made_private_with_its_journals(tmp_path):
    db = Database(restored(tmp_path, schema.VERSION))
    look(db.path, "PRAGMA journal_mode = WAL")
    db.path.chmod(0o644)

    await db.open()
    modes = [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]
    await db.close()

    assert modes == [0o600] * 3


async def test_a_ping_stored_as_the_rooms_only_one_is_neither_repeated_nor_left_behind(world):
    ann, _ = await two_people(world)
    await world.wait(60)
    (ping,), room = world.pings, await world.room()
    record = await world.record_of(room)
    state = room.model_dump(mode="json") | record.model_dump(mode="json", include={"table"})
    state["ping"] = {"channel_id": world.channel.id, "message_id": ping.id, "token": None}
    state |= {"kind": "table", "pinged": f"0.0.0.not asked/{ann.id}"}
    with closing(sqlite3.connect(world.config.database_path)) as db:
        db.execute("UPDATE games SET room = ?", (json.dumps(state),))
        back_to_schema(db, 1)

    await world.restart()
    assert [each.id for each in world.pings] == [ping.id]
    await ann.press(ping, "My hand")
    assert not world.pings
