"""What is pasted at the prompt, and the file it is saved in. `test_first_run` has the terminal."""

import errno
import os
from pathlib import Path

import aiohttp
import click
import discord
import pytest

from bot.cli import run
from bot.cli.token_prompt import mistake_in, pasted_token
from bot.config import ConfigError, load_config, save_token
from tests.bot.cli.test_run import http_error
from tests.kit.databases import TOKEN

EXAMPLE = Path(__file__).parents[3] / ".env.example"
FILE = Path(".env")


@pytest.fixture(autouse=True)
def at_a_terminal(handfoot, monkeypatch):
    """In an empty folder, where the host answers with the token."""
    FILE.unlink()
    monkeypatch.setattr(run, "can_ask", lambda: True)
    monkeypatch.setattr(click, "prompt", lambda *_, **__: TOKEN)


@pytest.mark.parametrize(
    "pasted",
    [
        "  {0}\t",
        "'{0}'",
        "“{0}”",
        "`{0}`",
        "Bot {0}",
        '"bot  {0}"',
        "DISCORD_TOKEN={0}",
        "discord_token = 'Bot {0}'",
        '"DISCORD_TOKEN={0}"',
        "export DISCORD_TOKEN={0}",
        '$env:DISCORD_TOKEN = "{0}"',
        "\u200b{0}\u00a0",
        "\x1b[200~{0}\x1b[201~",
        "{0}{0}",
        "{0} {0} {0}",
    ],
)
def test_however_it_is_pasted_it_is_the_same_token(pasted):
    assert pasted_token(pasted.format(TOKEN)) == TOKEN
    assert mistake_in(TOKEN) is None


@pytest.mark.parametrize(
    ("pasted", "named"),
    [
        ("1234567890123456789", "Application ID"),
        ("DISCORD_TOKEN='123456789012345678'", "Application ID"),
        ("0123456789abcdef" * 4, "Public Key"),
        ("a" * 32, "Client Secret"),
        ("Bot x7Kq-2mZ_pL9vB4nR8tY1wE6uI3oA5sD", "Client Secret"),
        ("\x16", "Ctrl+V"),
        ("DISCORD_TOKEN=", "not a token"),
        ("only.two", "not a token"),
        ("https://discord.com/api.v10", "not a token"),
        (f"{TOKEN} LOG_LEVEL=DEBUG", "not a token"),
        (f"é{TOKEN}", "not a token"),
    ],
)
def test_what_is_not_a_token_is_named_and_not_quoted(pasted, named):
    mistake = mistake_in(pasted_token(pasted))
    assert named in mistake
    assert pasted not in mistake


@pytest.mark.parametrize(
    "failure", [aiohttp.ClientConnectionError(TOKEN), TimeoutError(), http_error(503)]
)
def test_an_outage_is_not_a_wrong_token(handfoot, monkeypatch, failure):
    async def request(*_, **__):
        raise failure

    monkeypatch.setattr(discord.http.HTTPClient, "request", request)
    result = handfoot("run")
    assert result.exit_code == 1
    assert "Could not reach Discord" in result.stderr
    assert "refused" not in result.stderr
    assert list(Path().iterdir()) == []


def test_a_folder_that_cannot_be_written_is_named_before_anything_is_asked(handfoot, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # File modes do not stop root.
    result = handfoot("run")
    assert result.exit_code == 2
    assert f"cannot write to {Path.cwd()}" in result.stderr
    assert "Reset Token" not in result.stderr


def test_a_virtual_environment_named_env_is_named_too(handfoot):
    FILE.mkdir()
    result = handfoot("run")
    assert result.exit_code == 2
    assert ".env is a folder" in result.stderr


def test_a_copy_of_the_example_gains_only_the_token():
    FILE.write_bytes(EXAMPLE.read_bytes())
    assert load_config().discord_token is None
    save_token(TOKEN)
    assert FILE.read_text() == EXAMPLE.read_text().replace("TOKEN=\n", f"TOKEN={TOKEN}\n")


@pytest.mark.parametrize("old", ["", "old.old.old", "'old.old.old'"])
def test_a_comment_on_the_tokens_own_line_is_kept(old):
    FILE.write_text(f"DISCORD_TOKEN={old}  # Nana's bot\n")
    save_token(TOKEN)
    assert FILE.read_text() == f"DISCORD_TOKEN={TOKEN}  # Nana's bot\n"
    assert load_config().discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line", ["", "DISCORD_TOKEN=\r\n", "DISCORD_TOKEN=\ndiscord_token=old\n"])
def test_the_other_lines_are_kept_however_the_file_was_saved(encoding, line):
    FILE.write_bytes(f"{line}# Zoë’s\r\nDATABASE_PATH=Zoë.db # ours".encode(encoding))
    save_token(TOKEN)
    config = load_config()
    assert (config.discord_token.get_secret_value(), config.database_path.name) == (TOKEN, "Zoë.db")
    assert "# Zoë’s\nDATABASE_PATH=Zoë.db # ours" in FILE.read_text(encoding)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
@pytest.mark.parametrize("linked", [False, True])
def test_the_token_is_never_in_a_file_that_others_can_read(monkeypatch, linked):
    real = Path("settings") if linked else FILE
    real.write_text("LOG_LEVEL=INFO\n")
    real.chmod(0o666)
    if linked:
        FILE.symlink_to(real)
    modes, replace = [], os.replace

    def watched(new, old):
        modes.append(Path(new).stat().st_mode & 0o777)
        replace(new, old)

    monkeypatch.setattr(os, "replace", watched)
    save_token(TOKEN)
    assert [*modes, real.stat().st_mode & 0o777] == [0o600, 0o600]
    assert TOKEN in real.read_text()


def test_a_failure_to_save_is_explained_and_leaves_no_copy(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(ConfigError, match="No space left"):
        save_token(TOKEN)
    assert list(Path().iterdir()) == []
