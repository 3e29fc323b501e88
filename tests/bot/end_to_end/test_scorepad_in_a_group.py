"""A scorepad in a group DM, on the Discord that refuses what the real one would."""

import re

from tests.kit.loopback.evening import DEADLINE
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import SHORT_PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import setting


async def test_a_friend_who_installed_nothing_keeps_score_to_the_end(tmp_path):
    async with serving(deadline=DEADLINE) as discord:
        group = Table(discord, people=2, kind=Kind.GROUP_DM)
        ann, joe = group.people
        discord.install_for(ann.id)

        async with started(discord, tmp_path, **SHORT_PATIENCE) as bot:
            await bot.connected()
            page = await ann.fill_in(await ann.ask("scorepad"), "Players", group.people, "")
            await ann.press(page, "Start")
            await bot.until(lambda: group.message and not ann.latest)
            await joe.fill_in(group.message, "Totals only", "1000", "900")
        group.expire_tokens()

        async with started(discord, tmp_path, **SHORT_PATIENCE) as bot:
            await bot.connected()
            for _ in range(3):
                await joe.fill_in(group.message, "Totals only", "1000", "900")
            await bot.until(lambda: f"{ann.name} wins" in group.message.text)
            await joe.press(group.message, "Correct")
            await bot.until(lambda: joe.offering("Totals only"))
            assert not [name for name, n in discord.counts.items() if n and "HTTP 4" in name]

            # The bot cannot know that these tokens died early, so it tries the pad's once.
            group.expire_tokens()
            with setting(group.channel, forces_private=True):
                await joe.fill_in(joe.offering("Totals only"), "Totals only", "1000", "2000")
                await bot.until(lambda: "others still see the old one" in joe.latest.text)
                await joe.press(group.message, "More")
                await bot.until(lambda: f"{joe.name} wins" in group.message.text)
            await joe.press(group.message, "Record book")
            await bot.until(lambda: f"**{joe.name}** beat" in joe.latest.text)

            assert len(list(group.channel.newest_first(None))) == 1
            assert not joe.commands
            assert discord.counts["HTTP 403"] + discord.counts["HTTP 400"] == 0
            assert not re.search(" ERROR |Traceback", bot.log)
