"""A challenge in a group DM, on the Discord that refuses what the real one would."""

import re

from tests.kit.loopback.evening import DEADLINE
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import SHORT_PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import setting


async def test_a_friend_who_installed_nothing_plays_from_the_card(tmp_path):
    async with serving(deadline=DEADLINE) as discord:
        group = Table(discord, people=2, kind=Kind.GROUP_DM)
        group.opens_tables = False
        ann, joe = group.people
        discord.install_for(ann.id)

        def cards():
            return list(group.channel.newest_first(None))

        async with started(discord, tmp_path, **SHORT_PATIENCE) as bot:
            await bot.connected()
            await ann.ask("challenge")
            await joe.press(cards()[0], "Play")
            await bot.until(lambda: joe.panel and f"Still playing: {joe.name}" in cards()[0].text)

        async with started(discord, tmp_path, **SHORT_PATIENCE) as bot:
            await bot.connected()
            while not joe.offering("Standings"):
                await group.play_one(until=lambda: joe.offering("Standings"))
            await ann.press(cards()[0], "Standings")
            await bot.until(lambda: ann.offering("Close it…") and "🥇" in cards()[0].text)
            await ann.use(await ann.use(ann.latest, "Close it…"), "Close it")
            await bot.until(lambda: f"{joe.name} wins" in cards()[0].text)

            with setting(group.channel, forces_private=True):
                await joe.press(cards()[0], "Another")
                await bot.until(lambda: "nobody else saw it" in joe.latest.text)
            await joe.press(cards()[0], "Another")
            await bot.until(lambda: "Challenge 2" in cards()[0].text)

            assert len(cards()) == 2
            assert not joe.commands
            assert not [name for name, n in discord.counts.items() if n and "HTTP 4" in name]
            assert not re.search(" ERROR |Traceback", bot.log)
