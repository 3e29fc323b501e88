import logging

import discord
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.config import Config
from tests.kit.databases import TOKEN


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "handfoot.db"


@pytest.fixture
def handfoot(tmp_path, database, monkeypatch):
    """Runs a command in a host's own folder, with a token and `database` in .env, offline."""
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nDATABASE_PATH={database}\n")

    async def offline(*_, **__):
        pytest.fail("The command tried to reach Discord.")

    monkeypatch.setattr(discord.http.HTTPClient, "request", offline)
    monkeypatch.setattr(discord.AutoShardedClient, "connect", offline)

    def run(*arguments):
        root, ours = logging.getLogger(), logging.getLogger("bot")
        before = root.handlers, root.level, ours.level
        root.handlers = []
        try:
            result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        finally:
            root.handlers = before[0]
            root.setLevel(before[1])
            ours.setLevel(before[2])
        assert TOKEN not in result.output
        return result

    return run
