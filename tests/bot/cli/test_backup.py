import asyncio
import os
import shutil
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from bot.cli.lock import sole_use
from bot.features.solo.handlers import SOLO
from bot.storage import games
from bot.storage.database import Database
from bot.storage.files import uri_of
from tests.kit import databases


async def test_a_backup_made_while_games_are_being_saved_is_whole_and_restores(handfoot, database):
    db = Database(database)
    await db.open()
    saved, stop = 0, False

    async def save_a_game():
        nonlocal saved
        async with db.transaction() as tx:
            await games.save(tx, None, databases.dealt_room(saved + 1), awake=False)
        saved += 1

    async def keep_saving():
        while not stop:
            await save_a_game()

    try:
        with sole_use(database):
            await save_a_game()
            saving = asyncio.create_task(keep_saving())
            result = await asyncio.to_thread(handfoot, "backup", "copy.db")
            stop = True
            await saving
            await save_a_game()
    finally:
        await db.close()
    assert result.exit_code == 0

    shutil.rmtree(database.parent)
    database.parent.mkdir()
    shutil.copy("copy.db", database)
    restored = Database(database)
    await restored.open()
    try:
        count = await restored.value("SELECT count(*) FROM games")
        assert 1 <= count < saved
        for game_id in range(1, count + 1):
            assert await games.load(restored, {SOLO.name: SOLO}, game_id) == databases.dealt_room(
                game_id
            )
        await restored.write("DELETE FROM games WHERE id = 1")
    finally:
        await restored.close()


async def test_a_backup_leaves_out_a_write_that_is_half_done(handfoot, database):
    db = Database(database)
    await db.open()
    try:
        async with db.transaction() as tx:
            await games.save(tx, None, databases.dealt_room(1), awake=False)
        async with db.transaction() as tx:
            await games.save(tx, None, databases.dealt_room(2), awake=False)
            assert handfoot("backup", "copy.db").exit_code == 0
    finally:
        await db.close()
    assert databases.execute("copy.db", "SELECT id FROM games") == [(1,)]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_a_backup_is_one_file_that_only_its_owner_can_read(handfoot, database):
    databases.sound(database)
    Path("backups").mkdir()
    assert "Saved backups/copy.db" in handfoot("backup", "backups/copy.db").stdout
    modes = {file.name: file.stat().st_mode & 0o777 for file in Path("backups").iterdir()}
    assert modes == {"copy.db": 0o600}


def test_an_earlier_backup_is_replaced(handfoot, database):
    databases.sound(database)
    handfoot("backup", "copy.db")
    databases.execute(database, "DELETE FROM games WHERE id = 2")
    assert handfoot("backup", "copy.db").exit_code == 0
    assert databases.execute("copy.db", "SELECT id FROM games") == [(1,)]


@pytest.mark.parametrize("name", [r"\\nas\family\copy.db", r"C:\Users\Zoë\100% #1.db"])
def test_a_windows_path_reaches_sqlite_whole_and_never_as_a_host(name):
    uri = urlsplit(uri_of(PureWindowsPath(name)))
    assert (uri.netloc, unquote(uri.path)) == ("", name)


def test_a_backup_is_replaced_whatever_signs_its_name_has(handfoot, database):
    databases.sound(database)
    assert [handfoot("backup", "Zoë 100%41 #1?.db").exit_code for _ in range(2)] == [0, 0]


def emptied(path):
    path.parent.mkdir()
    path.touch()


@pytest.mark.parametrize(
    ("make", "cause"),
    [*databases.UNFIT, (emptied, "is empty"), (lambda path: None, "no database at")],
)
def test_an_unfit_database_never_replaces_a_good_backup(handfoot, database, make, cause):
    copy = Path("copy.db")
    databases.sound(copy)
    before = copy.read_bytes()
    make(database)
    result = handfoot("backup", copy)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert copy.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("data/handfoot.db", "is the live database"),
        ("data/../data/handfoot.db-wal", "is the live database"),
        ("data/handfoot.db-journal", "is the live database"),
        ("new/", "names a folder"),
        (".env", "is not a handfoot backup"),
        ("nowhere/copy.db", "Cannot write"),
        ("x" * 300, "Cannot write"),
        ("~nobody-at-all/copy.db", "Cannot write"),
        ("data", "is a directory"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_place_for_the_copy_is_refused(handfoot, database, name, cause):
    databases.sound(database)
    before = database.read_bytes(), Path(".env").read_bytes()
    result = handfoot("backup", name)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert (database.read_bytes(), Path(".env").read_bytes()) == before


def test_the_database_of_another_running_bot_is_not_replaced(handfoot, database):
    other = Path("other.db")
    for each in (database, other):
        databases.sound(each)
    before = other.read_bytes()
    with sole_use(other):
        result = handfoot("backup", other)
    assert result.exit_code == 2
    assert "another bot's database" in result.stderr
    assert other.read_bytes() == before


@pytest.mark.parametrize("end", ["-wal", "-journal"])
def test_a_copy_is_not_put_beside_a_journal_that_would_corrupt_it(handfoot, database, end):
    databases.sound(database)
    Path(f"copy.db{end}").write_bytes(b"left by a crash")
    result = handfoot("backup", "copy.db")
    assert result.exit_code == 2
    assert "would corrupt" in result.stderr
    assert not Path("copy.db").exists()


@pytest.mark.skipif(os.name != "posix", reason="Windows needs a privilege for links")
def test_a_backup_goes_where_a_link_leads(handfoot, database):
    databases.sound(database)
    Path("link.db").symlink_to("other-disk.db")
    assert handfoot("backup", "link.db").exit_code == 0
    assert Path("link.db").is_symlink()
    assert databases.execute("other-disk.db", "SELECT count(*) FROM games") == [(2,)]
