"""`handfoot run` as a host meets it: a process, its signals and its log."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, started
from tests.kit.loopback.server import BOT_TOKEN, serving
from tests.kit.situations import starts_a_turn

A_CARD = re.compile(r"\b([2-9TJQKA][SHDC]|JK|(?i:ace|king|queen|jack|joker)s?)\b")


@pytest.fixture
async def discord():
    async with serving() as discord:
        yield discord


async def test_sigterm_finishes_what_is_in_flight_and_exits_cleanly(discord, tmp_path):
    table = Table(discord, people=2)
    ann, joe = table.people
    async with started(discord, tmp_path) as bot:
        await bot.connected()
        await table.play_until(lambda: joe.panel and ann.panel and ann.panel.menu("Discard"))
        await ann.choose(ann.panel, "Discard", ann.panel.menu("Discard")["options"][0]["label"])
        # The others are shown a move only after Discord has replied to the bot's answer.
        release = discord.line.held[table.recent[-1].token] = asyncio.Event()
        await bot.until(table.recent[-1].answered.is_set)
        bot.process.terminate()
        await bot.until(lambda: "Stopping" in bot.log)

        await joe.slash("hand")
        await bot.until(table.recent[-1].answered.is_set)
        assert "I am restarting" in table.recent[-1].original.text

        release.set()
        assert await bot.exit_code() == 0

    assert starts_a_turn(joe.panel)
    assert f"{joe.name}’s turn" in table.message.text
    assert not re.search("WARNING|ERROR|Traceback", bot.log)


async def test_the_fullest_log_names_games_and_moves_but_no_token_or_card(discord, tmp_path):
    table = Table(discord, people=2)
    async with started(discord, tmp_path, LOG_LEVEL="DEBUG") as bot:
        await bot.connected()
        await table.play_until(lambda: len(discord.interactions) >= 10)
        table.expire_tokens()
        await table.play_until(lambda: "token_dead" in bot.log)
        bot.process.terminate()
        await bot.exit_code()

    assert re.search(r"DEBUG .* game \d+ move \d+", bot.log)
    assert [token for token in (BOT_TOKEN, *discord.interactions) if token in bot.log] == []
    assert A_CARD.findall(bot.log) == []


async def test_commands_are_registered_again_only_when_they_changed(discord, tmp_path):
    async def registrations_after_a_start():
        async with started(discord, tmp_path) as bot:
            await bot.connected()
        return discord.counts["registrations"]

    assert await registrations_after_a_start() == 1
    assert await registrations_after_a_start() == 1

    with closing(sqlite3.connect(tmp_path / DATABASE)) as db, db:
        db.execute("UPDATE meta SET value = 'those of the last release' WHERE key = 'commands'")
    assert await registrations_after_a_start() == 2

    del discord.commands[0]
    assert await registrations_after_a_start() == 3
