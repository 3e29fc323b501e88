"""What erasing keeps, and that the rest leaves the disk."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import backups
from bot.storage.preferences import Preferences, PreferenceStore
from tests.kit.tries import DAY, HOUR, begin

pytestmark = pytest.mark.usefixtures("undrawn")


async def erase(person):
    return await person.send_control(await person.slash("settings"), "hf:erasenow")


async def known_person(world):
    ann = world.person("Annabelle")
    await begin(ann)
    await ann.send_control(await ann.slash("settings"), "hf:prefer:pings:0")
    return ann


def on_disk(person, files):
    traces = (b"Annabelle", str(person.id).encode(), person.id.to_bytes(8))
    return any(trace in file.read_bytes() for file in files for trace in traces)


async def test_erasing_resets_every_setting_but_hiding(world):
    ann = await known_person(world)
    for control in ("hf:prefer:hidden:1", "hf:prefer:text_mode:1"):
        await ann.send_control(await ann.slash("settings"), control)

    await erase(ann)

    assert "Hide from leaderboards: on**\n-# When on, " in (await ann.slash("settings")).text
    assert await PreferenceStore(world.services.db, world.services.events).of(
        ann.id
    ) == Preferences(hidden=True)


async def test_nothing_is_left_in_the_journal(world, tmp_path):
    ann = await known_person(world)
    assert on_disk(ann, tmp_path.glob("handfoot.db*"))
    await erase(ann)
    assert (tmp_path / "handfoot.db-wal").stat().st_size == 0
    assert not on_disk(ann, tmp_path.glob("handfoot.db*"))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_reader_in_the_way_only_delays_that(world, tmp_path, restart):
    ann = await known_person(world)
    with closing(sqlite3.connect(world.config.database_path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert "erased" in (await erase(ann)).text
        await world.wait(15)
        if restart:
            await world.restart()
        assert (tmp_path / "handfoot.db-wal").stat().st_size
        reader.rollback()

        await world.wait(5 * 60 if restart else 20)

        assert not on_disk(ann, tmp_path.glob("handfoot.db*"))


async def test_the_backups_hold_it_for_a_week_as_the_screens_say(world, tmp_path):
    ann = await known_person(world)
    await world.wait(HOUR)
    await erase(ann)

    for _ in range(7):
        assert on_disk(ann, (tmp_path / backups.FOLDER).iterdir())
        await world.wait(DAY)

    assert not on_disk(ann, (tmp_path / backups.FOLDER).iterdir())
