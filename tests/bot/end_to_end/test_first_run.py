"""A host's first `handfoot run`, in a pseudo-terminal and an empty folder."""

import re
import shlex

import pytest

from tests.kit.loopback.line import Fate
from tests.kit.loopback.payloads import APPLICATION_ID
from tests.kit.loopback.people import Table
from tests.kit.loopback.server import BOT_TOKEN, serving
from tests.kit.loopback.terminal import CTRL_C, CTRL_D, handfoot_run, in_a_terminal

PROMPT = "Token (hidden): "
INVITE = f"https://discord.com/oauth2/authorize?client_id={APPLICATION_ID}&scope=bot"
OLD_TOKEN = "since.then.it-was-reset"


@pytest.fixture
async def discord():
    async with serving() as discord:
        yield discord


async def test_from_an_empty_folder_to_a_first_table(discord, tmp_path):
    table = Table(discord, people=2)
    discord.portal = {"install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    mistakes = {
        str(APPLICATION_ID): "Application ID",
        "0f" * 32: "Public Key",
        "aB3_" * 7 + "x-Yz": "Client Secret",
        "caf\udce9": "not a token",
        OLD_TOKEN: "Discord refused",
    }
    async with in_a_terminal(handfoot_run(discord.port), tmp_path) as host:
        assert "Reset Token" in await host.shows(PROMPT)
        for pasted, named in mistakes.items():
            host.type(f"{pasted}\n")
            assert named in await host.shows(PROMPT)
        assert discord.counts["requests"] == 1
        assert list(tmp_path.iterdir()) == []

        host.type(f' DISCORD_TOKEN="Bot {BOT_TOKEN}" \n')
        await host.shows(INVITE)
        await host.until(lambda: not discord.gateway.vacant.is_set())
        await table.play_until(lambda: all(person.panel for person in table.people))
        host.type(CTRL_C)
        assert await host.exit_code() == 0

    assert [secret for secret in (BOT_TOKEN, *list(mistakes)[1:]) if secret in host.screen] == []
    assert host.screen.count("Default Install Settings") == host.screen.count("WARNING") == 1
    assert not re.search("ERROR|Traceback|voice", host.screen)
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={BOT_TOKEN}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600

    async with in_a_terminal(handfoot_run(discord.port), tmp_path) as host:
        assert PROMPT not in await host.shows(INVITE)


async def test_a_saved_token_that_was_reset_is_asked_for_again(discord, tmp_path):
    table = Table(discord, people=1)
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={OLD_TOKEN}\nLOG_LEVEL=ERROR\n")
    async with in_a_terminal(handfoot_run(discord.port), tmp_path) as host:
        assert "refused the token in .env" in await host.shows(PROMPT)
        host.type(f"{BOT_TOKEN}\n")
        await host.shows(INVITE)
        await host.until(lambda: not discord.gateway.vacant.is_set())
        await table.play_until(lambda: table.people[0].panel)
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={BOT_TOKEN}\nLOG_LEVEL=ERROR\n"


@pytest.mark.parametrize(
    ("key", "before"), [(CTRL_C, None), (CTRL_D, None), (CTRL_C, f"DISCORD_TOKEN={OLD_TOKEN}")]
)
async def test_giving_up_changes_nothing(discord, tmp_path, key, before):
    if before:
        (tmp_path / ".env").write_text(before)
    async with in_a_terminal(handfoot_run(discord.port), tmp_path) as host:
        await host.shows(PROMPT)
        host.type(key)
        assert await host.exit_code() == 2
    assert "No token was saved" in host.screen
    if before:
        assert (tmp_path / ".env").read_text() == before
    else:
        assert list(tmp_path.iterdir()) == []


async def test_ctrl_c_while_discord_is_slow_to_answer_leaves_nothing(discord, tmp_path):
    discord.line.once(Fate.HANGS, lambda call: call.route == "user")
    async with in_a_terminal(handfoot_run(discord.port), tmp_path) as host:
        await host.shows(PROMPT)
        host.type(f"{BOT_TOKEN}\n")
        await host.shows("Checking")
        host.type(CTRL_C)
        assert await host.exit_code() == 2
    assert "Traceback" not in host.screen
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("line", ["echo {token} | {run}", "{run} </dev/null", "{run} <&-"])
async def test_with_no_terminal_to_read_from_nothing_is_asked(discord, tmp_path, line):
    line = line.format(token=BOT_TOKEN, run=shlex.join(handfoot_run(discord.port)))
    async with in_a_terminal(["sh", "-c", line], tmp_path) as host:
        assert await host.exit_code() == 2
    assert "DISCORD_TOKEN is not set" in host.screen
    assert list(tmp_path.iterdir()) == []


async def test_a_refused_token_from_the_environment_is_not_asked_for(discord, tmp_path):
    async with in_a_terminal(handfoot_run(discord.port), tmp_path, DISCORD_TOKEN=OLD_TOKEN) as host:
        assert await host.exit_code() == 2
    assert "Discord refused DISCORD_TOKEN" in host.screen
