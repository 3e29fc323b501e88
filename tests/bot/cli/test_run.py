"""`handfoot run`, with discord.py's requests and its gateway connection replaced."""

import logging
import os
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.cli.lock import sole_use
from bot.discord_io.wire.faces import NAMES
from tests.kit import databases
from tests.kit.databases import TOKEN

USER = {"id": "77", "username": "handfoot", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "77",
    "name": "handfoot",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}


@pytest.fixture
def online(handfoot, monkeypatch):
    """Runs the bot, which logs in, calls `connected` and stops; or meets `failure`."""

    def run(connected=lambda: None, failure=None, **portal):
        async def request(http, route, **_):
            assert http.token == TOKEN
            if failure:
                raise failure
            if route.path.endswith("/emojis"):
                return {"items": [{"id": n, "name": name} for n, name in enumerate(NAMES.values())]}
            replies = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION | portal}
            return replies.get(route.path, [])

        async def connect(bot, **_):
            connected()

        monkeypatch.setattr(discord.http.HTTPClient, "request", request)
        monkeypatch.setattr(discord.AutoShardedClient, "connect", connect)
        return handfoot("run")

    return run


def http_error(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason="No"), f"about {TOKEN}")


def test_a_first_start_makes_the_database_and_logs_the_invite_link(online, handfoot):
    result = online()
    assert result.exit_code == 0
    assert "https://discord.com/oauth2/authorize?client_id=77" in result.stderr
    assert "ERROR" not in result.stderr
    assert "The database is sound" in handfoot("check").stdout


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
@pytest.mark.parametrize("restored", [False, True])
def test_the_database_and_its_side_files_are_for_the_owner_only(online, database, restored):
    if restored:
        databases.sound(database)
        databases.execute(database, "PRAGMA journal_mode = DELETE")  # As a backup is.
        database.chmod(0o644)
    modes = {}
    online(
        lambda: modes.update({f.name: f.stat().st_mode & 0o777 for f in database.parent.iterdir()})
    )
    assert modes == {f"handfoot.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}


COMMANDS = {"scopes": ["applications.commands"], "permissions": "0"}
WITH_BOT = {"scopes": ["applications.commands", "bot"], "permissions": "0"}
LINK = "https://discord.com/oauth2/authorize?client_id=77"
DEFAULTS, CUSTOM = "Default Install Settings", "Custom URL"
ENDPOINT, GRANT, CONTEXTS = "Endpoint URL", "Code Grant", "Installation Contexts"


def installs(guild):
    config = {"0": {"oauth2_install_params": guild}, "1": {"oauth2_install_params": COMMANDS}}
    return {"integration_types_config": config}


@pytest.mark.parametrize(
    ("portal", "named"),
    [
        ({}, []),
        ({"integration_types_config": {"0": {}, "1": {}}, "interactions_endpoint_url": None}, []),
        (installs(WITH_BOT), []),
        (installs(WITH_BOT) | {"install_params": COMMANDS}, []),
        (installs(COMMANDS), [DEFAULTS]),
        (installs(COMMANDS) | {"install_params": COMMANDS}, [DEFAULTS]),
        (installs(COMMANDS) | {"bot_public": False}, []),
        ({"install_params": COMMANDS}, [DEFAULTS]),
        ({"integration_types_config": {"1": {"oauth2_install_params": COMMANDS}}}, [CONTEXTS]),
        (installs(COMMANDS) | {"custom_install_url": "https://example.org/cards"}, []),
        (installs(COMMANDS) | {"custom_install_url": f"{LINK}&scope=identify%20bot"}, []),
        (installs(COMMANDS) | {"custom_install_url": LINK}, [DEFAULTS]),
        ({"custom_install_url": f"{LINK}&scope=applications.commands"}, [CUSTOM]),
        ({"bot_require_code_grant": True}, [GRANT]),
        ({"interactions_endpoint_url": "https://example.org/"}, [ENDPOINT]),
        (installs(COMMANDS) | {"bot_require_code_grant": True}, [DEFAULTS, GRANT]),
    ],
)
def test_only_the_portal_settings_that_need_changing_are_named_and_once(online, portal, named):
    result = online(**{"bot_public": True} | portal)
    assert result.exit_code == 0
    settings = (DEFAULTS, CUSTOM, ENDPOINT, GRANT, CONTEXTS)
    assert [each for each in settings for _ in range(result.stderr.count(each))] == named
    assert result.stderr.count("WARNING") == bool(named)


def test_a_missing_token_gets_the_steps_to_one(handfoot, database):
    Path(".env").write_text(f"DISCORD_TOKEN=\nDATABASE_PATH={database}")
    result = handfoot("run")
    assert result.exit_code == 2
    assert "DISCORD_TOKEN is not set" in result.stderr
    assert "Reset Token" in result.stderr


def test_a_refused_token_gets_the_steps_to_a_new_one(online):
    result = online(failure=http_error(401))
    assert result.exit_code == 2
    assert "Discord refused DISCORD_TOKEN" in result.stderr
    assert "Reset Token" in result.stderr


@pytest.mark.parametrize(
    ("code", "status", "cause"), [(4004, 2, "refused DISCORD_TOKEN"), (4011, 1, "code 4011")]
)
def test_a_connection_closed_for_good_is_explained(online, code, status, cause):
    def closed():
        raise discord.ConnectionClosed(None, shard_id=0, code=code)

    result = online(closed)
    assert result.exit_code == status
    assert cause in result.stderr


@pytest.mark.parametrize(
    "failure", [aiohttp.ClientConnectionError(), http_error(503)], ids=["no network", "503"]
)
def test_an_outage_has_the_status_that_asks_for_a_restart(online, failure):
    result = online(failure=failure)
    assert result.exit_code == 1
    assert "Could not reach Discord" in result.stderr


def test_tokens_are_blanked_in_the_log_even_in_a_traceback(online):
    def leak():
        error = ValueError(f"Bot {TOKEN} at /webhooks/77/interaction-secret/messages/@original")
        logging.getLogger("discord.http").error("It failed", exc_info=error)

    assert "Bot *** at /webhooks/77/***/messages" in online(leak).stderr


def test_debug_logging_is_for_the_bot_and_not_its_libraries(online, monkeypatch):
    def chatter():
        for name in ("bot.rooms", "discord.gateway", "aiosqlite"):
            logging.getLogger(name).debug("detail")

    monkeypatch.setenv("LOG_LEVEL", "debug")
    details = [line for line in online(chatter).stderr.splitlines() if line.endswith("detail")]
    assert [line.split()[-2] for line in details] == ["bot.rooms:"]


def test_a_second_bot_is_refused_until_the_first_has_stopped(handfoot, online, database):
    databases.sound(database)
    before = database.read_bytes()
    with sole_use(database.parent / ".." / "data" / database.name):
        result = handfoot("run")
    assert result.exit_code == 2
    assert "Another handfoot is already running" in result.stderr
    assert database.read_bytes() == before
    assert online().exit_code == 0


@pytest.mark.parametrize(
    ("make", "cause"),
    [*databases.UNFIT_AT_A_GLANCE, (databases.foreign_and_killed, "another program")],
)
def test_an_unfit_database_is_refused_offline_and_left_untouched(handfoot, database, make, cause):
    make(database)
    before = database.read_bytes(), database.stat().st_mode
    result = handfoot("run")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert (database.read_bytes(), database.stat().st_mode) == before


def test_a_folder_that_cannot_be_made_is_named(handfoot, database):
    database.parent.write_text("a file where the folder should be")
    result = handfoot("run")
    assert result.exit_code == 2
    assert f"cannot write to {database.parent}" in result.stderr


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize("name", ["handfoot.db", "handfoot.db.lock", "."])
def test_what_this_user_cannot_write_is_named(handfoot, database, monkeypatch, command, name):
    databases.sound(database)
    place, access = database.parent / name, os.access
    place.touch()
    before = database.read_bytes()
    # File modes do not stop root, as whom the tests may run.
    monkeypatch.setattr(os, "access", lambda path, mode: path != place and access(path, mode))
    result = handfoot(command)
    assert result.exit_code == 2
    assert f"cannot write to {place}." in result.stderr
    assert database.read_bytes() == before


@pytest.mark.parametrize("key", ["clock", "dead tokens"])
def test_damage_to_what_the_bot_can_do_without_does_not_stop_it(online, database, key):
    databases.sound(database)
    databases.execute(database, f"INSERT INTO meta VALUES ('{key}', '1?')")
    assert online().exit_code == 0


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_the_side_files_of_a_linked_database_are_private_too(online, database, tmp_path):
    real = tmp_path / "disk" / "real.db"
    databases.sound(real)
    real.chmod(0o644)
    database.parent.mkdir()
    database.symlink_to(real)
    modes = []
    online(lambda: modes.extend(file.stat().st_mode & 0o777 for file in real.parent.iterdir()))
    assert modes == [0o600] * 4
