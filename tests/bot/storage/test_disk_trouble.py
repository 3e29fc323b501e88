"""A disk that is full or locked, and a stored game that cannot be read."""

import contextlib
import sqlite3

import aiosqlite
import pytest

from bot.storage import database, writer
from tests.kit.mishaps import full_disk
from tests.kit.situations import MINUTE, end_turn, headline, two_people

pytestmark = [pytest.mark.real_threads, pytest.mark.usefixtures("undrawn", "pressing_draw")]


@pytest.fixture(autouse=True)
def _short_wait_for_locks(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.02)


def connect(world):
    return contextlib.closing(sqlite3.connect(world.config.database_path, isolation_level=None))


@contextlib.contextmanager
def locked(world):
    with connect(world) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("cause", ["full", "locked"])
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(world, errors, cause):
    ann, _ = await two_people(world)
    before = ann.panel
    with full_disk() if cause == "full" else locked(world):
        assert "could not save" in (await ann.press(before, "Draw")).text
        assert (await ann.slash("hand")).labels == before.labels
    assert cause in errors.pop()

    await world.restart()
    assert (await ann.slash("hand")).labels == before.labels
    assert (await ann.draw()).menu("Discard")


@pytest.fixture
def waits(monkeypatch):
    """The milliseconds that SQLite waited before each refusal."""
    waited = []

    def noting(real):
        async def run(connection, *statement):
            try:
                return await real(connection, *statement)
            except sqlite3.OperationalError:
                ((wait,),) = await connection.execute_fetchall("PRAGMA busy_timeout")
                waited.append(wait)
                raise

        return run

    for name in ("execute", "executemany"):
        monkeypatch.setattr(aiosqlite.Connection, name, noting(getattr(aiosqlite.Connection, name)))
    monkeypatch.setattr(writer, "_SAME_LOCK_FOR", 600)  # However slow this machine is.
    return waited


@pytest.mark.parametrize("kind", ["move", "new game", "setting", "erasing"])
async def test_twelve_clicks_wait_for_a_lock_once_and_work_as_it_goes(world, errors, waits, kind):
    ann, _ = await two_people(world)
    panel, settings = ann.panel, await ann.slash("settings")
    click = {
        "move": lambda: ann.fire(panel, panel.button("Draw")["custom_id"]),
        "new game": lambda: ann.fire_command("solo"),
        "setting": lambda: ann.fire(settings, "hf:prefer:pings:0"),
        "erasing": lambda: ann.fire(settings, "hf:erasenow"),
    }[kind]

    with locked(world):
        for _ in range(12):
            click()
        await world.env.settle()
    assert sum("could not save" in message.text for message in ann.private) == 12
    assert sum(waits) == 1000 * world.services.db._writer._lock_wait > 0
    errors.clear()

    assert (await ann.press(panel, "Draw")).menu("Discard")


async def test_a_clock_that_cannot_save_tries_again(world):
    await two_people(world, pace="timed")
    with full_disk():
        await world.wait(4 * MINUTE)
    assert headline(world.table()) == "Ann’s turn"
    await world.wait(30)
    assert headline(world.table()) == "Bob’s turn"


async def test_a_full_disk_does_not_fill_the_channel_with_tables(world):
    await two_people(world)
    with full_disk():
        await world.delete(world.table())
        await world.wait(41)
    await world.wait(2 * MINUTE)
    assert len(world.messages()) - len(world.pings) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET room = '{' WHERE id = ?",
        "UPDATE games SET rules = '[]' WHERE id = ?",
        "UPDATE decks SET deck = x'ff' WHERE game_id = ?",
        "UPDATE moves SET move = 'nonsense' WHERE game_id = ?",
        "DELETE FROM decks WHERE game_id = ?",
        "UPDATE decks SET deck = deck || CAST(x'ff' AS TEXT) WHERE game_id = ?",
        "UPDATE moves SET number = number + 100 WHERE game_id = ? AND number > 0",
        "INSERT INTO moves VALUES (?, 1, 0, '1 draw')",
        "UPDATE games SET room = json_set(room, '$.id', 7) WHERE id = ?",
        "UPDATE games SET room = json_set(room, '$.level', 'nprmal') WHERE id = ?",
    ],
)
async def test_one_unreadable_game_stops_no_other_and_frees_its_channel(world, errors, damage):
    ann, _ = await two_people(world)
    await end_turn(ann)
    game_id = (await world.room()).id
    den = world.guild.create_text_channel("den")
    await world.start_table(*(world.person(n, channel=den) for n in ("Cy", "Di")), pace="timed")
    with connect(world) as db:
        db.execute(damage, (game_id,))

    await world.restart()
    await world.wait(3 * MINUTE)
    assert headline(world.table(den)) == "Di’s turn"
    assert "damaged" in (await ann.press(world.table(), "My hand")).text
    assert (await ann.slash("play")).button("Start")
    assert errors
    assert all(f"game {game_id} is set aside" in error for error in errors)
    errors.clear()


async def test_a_damaged_try_at_the_daily_deal_leaves_practice(world, errors):
    ann = world.person("Ann")
    await ann.press(await ann.slash("daily"), "Start")
    with connect(world) as db:
        db.execute("UPDATE games SET room = '{'")
    await world.restart()
    assert (await ann.press(await ann.slash("daily"), "Start practice")).button("Draw")
    errors.clear()
