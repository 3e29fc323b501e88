"""The backups that the bot makes by itself."""

import os
import shutil
from types import SimpleNamespace

import pytest

from bot.storage import backups, schema
from bot.storage.database import Database, StorageError
from tests.bot.storage.test_stored_formats import look, restored
from tests.kit import databases
from tests.kit.tries import DAY, HOUR

pytestmark = [pytest.mark.real_threads, pytest.mark.usefixtures("undrawn")]


def kept(folder):
    return sorted((folder / backups.FOLDER).glob("*"))


@pytest.fixture
def path(tmp_path):
    databases.sound(tmp_path / "handfoot.db")
    return tmp_path / "handfoot.db"


@pytest.fixture
def back_up_on(path, monkeypatch):
    def back_up(*days):
        for day in days:
            monkeypatch.setattr(backups, "wall_time", lambda day=day: (day - 1) * DAY)
            backups.daily(path)
        return [file.name.removeprefix("handfoot-1970-") for file in kept(path.parent)]

    return back_up


async def test_the_bot_backs_up_once_a_day_however_often_it_restarts(world, tmp_path):
    await world.person("Ann").slash("solo")
    await world.restart()
    assert not kept(tmp_path)

    await world.wait(HOUR)
    (first,) = kept(tmp_path)
    made = first.stat()
    assert look(first, "SELECT kind FROM games") == [("solo",)]
    if os.name == "posix":
        assert (first.parent.stat().st_mode & 0o777, made.st_mode & 0o777) == (0o700, 0o600)

    await world.restart()
    await world.wait(HOUR)
    assert [file.stat().st_ino for file in kept(tmp_path)] == [made.st_ino]
    await world.wait(DAY)
    assert len(kept(tmp_path)) == 2


async def test_a_backup_that_fails_is_logged_and_tried_again(world, tmp_path, errors):
    (tmp_path / backups.FOLDER).write_text("a file where the folder should be")
    await world.wait(HOUR)
    assert "backup was not made" in errors.pop()

    (tmp_path / backups.FOLDER).unlink()
    await world.wait(HOUR)
    assert len(kept(tmp_path)) == 1


def test_the_last_seven_are_kept(back_up_on):
    assert back_up_on(*range(1, 10)) == [f"01-0{day}.db" for day in range(3, 10)]
    assert back_up_on(60) == [*(f"01-0{day}.db" for day in range(4, 10)), "03-01.db"]


def test_one_made_under_a_wrong_clock_does_not_stay_for_good(back_up_on):
    assert back_up_on(300, *range(1, 8)) == [f"01-0{day}.db" for day in range(1, 8)]


def test_a_damaged_database_pushes_out_no_backup(path, back_up_on):
    back_up_on(*range(1, 8))
    before = {file: file.read_bytes() for file in kept(path.parent)}
    databases.spoil_an_index(path)
    assert databases.execute(path, "PRAGMA quick_check") == [("ok",)]

    with pytest.raises(StorageError, match="is damaged"):
        back_up_on(8)

    assert {file: file.read_bytes() for file in kept(path.parent)} == before


def test_only_its_own_old_and_half_written_files_are_deleted(path, back_up_on):
    own = ["handfoot-1969-12-01-schema-1.db", ".handfoot-1970-01-01.db.x7_k2"]
    others = ["handfoot-mine.db", "handfoot-test-1969-12-01.db", "handfoot-1969-12-01.db.gpg"]
    folder = path.with_name(backups.FOLDER)
    folder.mkdir()
    for name in own + others:
        (folder / name).touch()

    back_up_on(*range(1, 8))

    assert [name for name in own + others if (folder / name).exists()] == others


async def test_the_database_is_backed_up_before_an_upgrade_and_not_at_other_starts(tmp_path):
    db = Database(restored(tmp_path))
    moves = look(db.path, "SELECT * FROM moves")
    for _ in range(2):
        await db.open()
        await db.close()

    (copy,) = kept(tmp_path)
    assert look(copy, "PRAGMA user_version") == [(1,)]
    assert look(copy, "SELECT * FROM moves") == moves
    assert look(db.path, "PRAGMA user_version") == [(schema.VERSION,)]


async def test_an_upgrade_that_keeps_failing_leaves_one_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (schema.MIGRATIONS[0], "NOT SQL"))
    db = Database(restored(tmp_path))
    for _ in range(3):
        with pytest.raises(StorageError, match="Cannot open"):
            await db.open()
    assert len(kept(tmp_path)) == 1


@pytest.mark.parametrize("cause", ["Cannot write in", "is damaged", "disk too full"])
async def test_without_a_backup_there_is_no_upgrade(tmp_path, monkeypatch, cause):
    db = Database(restored(tmp_path))
    if cause == "is damaged":
        databases.spoil_an_index(db.path)
    elif cause == "disk too full":
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=len(before)))
    else:
        (tmp_path / backups.FOLDER).touch()
    before = db.path.read_bytes()

    with pytest.raises(StorageError, match=f"not upgraded.*{cause}"):
        await db.open()

    assert db.path.read_bytes() == before
