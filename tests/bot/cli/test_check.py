from pathlib import Path

import pytest

from bot.cli.lock import sole_use
from bot.storage import schema
from tests.bot.storage.test_stored_formats import restored
from tests.kit import databases
from tests.kit.databases import TOKEN


def test_prints_what_is_in_force_with_the_token_masked_and_creates_nothing(handfoot, database):
    result = handfoot("check")
    assert result.exit_code == 0
    assert [line.split(maxsplit=1) for line in result.stdout.splitlines()[:4]] == [
        ["DISCORD_TOKEN", f"******** ({len(TOKEN)} characters)"],
        ["DATABASE_PATH", str(database)],
        ["DAILY_TIMEZONE", "UTC"],
        ["LOG_LEVEL", "INFO"],
    ]
    assert "does not exist yet" in result.stdout
    assert not database.parent.exists()


def test_without_a_token_it_says_how_to_get_one_and_still_checks_the_rest(handfoot, database):
    databases.sound(database)
    Path(".env").write_text(f"DATABASE_PATH={database}")
    result = handfoot("check")
    assert result.exit_code == 2
    assert "Reset Token" in result.stderr
    assert "The database is sound" in result.stdout


def test_an_application_id_in_place_of_the_token_is_pointed_out(handfoot, monkeypatch):
    assert "three parts" not in handfoot("check").stdout
    monkeypatch.setenv("DISCORD_TOKEN", "123456789012345678")
    assert "three parts" in handfoot("check").stdout


def test_a_wrong_value_names_its_key(handfoot, monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", "loud")
    result = handfoot("check")
    assert result.exit_code == 2
    assert "LOG_LEVEL in the environment must be one of" in result.stderr


def test_a_database_that_cannot_be_created_is_reported(handfoot, database):
    database.parent.write_text("a file where the folder should be")
    result = handfoot("check")
    assert result.exit_code == 2
    assert f"cannot write to {database.parent}" in result.stderr


def test_counts_the_games_while_a_bot_has_the_database(handfoot, database):
    databases.sound(database)
    with sole_use(database):
        result = handfoot("check")
    assert result.exit_code == 0
    assert f"sound: schema {schema.VERSION}.\nGames: 1 ended, 1 playing." in result.stdout


def test_an_older_database_is_announced_but_not_upgraded(handfoot, database, monkeypatch):
    databases.sound(database)
    before = database.read_bytes()
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    assert "upgraded at the next start" in handfoot("check").stdout
    assert database.read_bytes() == before


def test_a_database_of_schema_1_is_replayed_as_it_lies(handfoot, database):
    database.parent.mkdir()
    restored(database.parent, "1-week").rename(database)
    before = database.read_bytes()
    result = handfoot("check", "--all")
    assert result.exit_code == 0
    assert "schema 1, upgraded at the next start" in result.stdout
    assert database.read_bytes() == before

    databases.execute(database, "UPDATE games SET room = '{' WHERE id = 174219043227")
    assert handfoot("check").exit_code == 0
    assert "Game 174219043227 cannot be read" in handfoot("check", "--all").stderr


def test_games_that_do_not_replay_are_named_without_their_cards(handfoot, database):
    databases.sound(database)
    databases.execute(database, "UPDATE moves SET move = '0 discard KH'")
    databases.execute(database, "UPDATE records SET record = substr(record, 1, 500)")
    result = handfoot("check")
    assert result.exit_code == 2
    assert result.stderr == "Error: Game 1 cannot be read: move 0 of hand 0 is illegal.\n"
    assert "Game 2 cannot be read" in handfoot("check", "--all").stderr


@pytest.mark.parametrize(("make", "cause"), databases.UNFIT)
def test_an_unfit_database_is_reported_and_left_untouched(handfoot, database, make, cause):
    make(database)
    before = database.read_bytes()
    result = handfoot("check")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert database.read_bytes() == before


def test_a_deck_that_is_no_longer_text_is_named_without_its_cards(handfoot, database):
    databases.sound(database)
    databases.execute(database, "UPDATE decks SET deck = deck || CAST(x'ff' AS TEXT)")
    result = handfoot("check")
    assert result.stderr == "Error: Game 1 cannot be read: its rules or decks cannot be read.\n"


def test_a_game_that_the_bot_has_set_aside_is_a_note_and_no_longer_a_fault(handfoot, database):
    databases.sound(database)
    databases.execute(database, "UPDATE games SET room = '{', status = 'unreadable' WHERE id = 1")
    result = handfoot("check")
    assert result.exit_code == 0
    assert "Note: game 1 has been set aside" in result.stdout


def test_a_database_cut_to_nothing_is_not_called_sound(handfoot, database):
    database.parent.mkdir()
    database.touch()
    assert "is empty. If it once held games, restore" in handfoot("check").stdout
