"""The real process, in runs that need one to themselves. benchmarks/whole_game.py goes further."""

import pytest

from tests.kit.loopback.evening import DEADLINE, Evening, stored_games
from tests.kit.loopback.line import Fate
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import SHORT_PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import SLOW_LINE, SPELLS, mishaps


@pytest.fixture
async def discord():
    async with serving(deadline=DEADLINE) as discord:
        yield discord


async def test_four_people_play_a_hand_and_one_a_daily_deal_through_troubles(discord, tmp_path):
    evening = Evening(discord)
    async with started(discord, tmp_path, **SHORT_PATIENCE) as bot:
        await bot.connected()
        await evening.play_game(1, mishaps([Fate.REPLY_CUT_OFF]) + SPELLS)
        await evening.play_daily(mishaps([Fate.REPLY_CUT_OFF], ["callback"]))
        faults = await evening.close(bot, tmp_path)

    assert {name: found for name, found in faults.items() if found} == {}
    assert evening.witness.notifications
    assert discord.line.struck
    assert [game[:2] for game in stored_games(tmp_path)] == [
        ("table", "playing"),
        ("daily", "over"),
    ]


async def test_with_user_installs_off_the_bot_starts_and_takes_them_up_later(discord, tmp_path):
    server, group = Table(discord, people=1), Table(discord, people=1, kind=Kind.GROUP_DM)
    discord.user_installs = False
    async with started(discord, tmp_path) as bot:
        await bot.connected()
        assert (await server.people[0].ask("play")).button("Start")

    discord.user_installs = True
    discord.install_for(group.people[0].id)
    assert group.people[0].commands == set()
    async with started(discord, tmp_path) as bot:
        await bot.connected()
    assert "daily" in group.people[0].commands


async def test_a_click_is_acknowledged_in_time_however_slow_its_upload(discord, tmp_path):
    table = Table(discord, people=1)
    (ann,) = table.people
    async with started(discord, tmp_path) as bot:
        await bot.connected()
        await table.play_until(lambda: ann.panel and ann.panel.menu("Discard"))
        discord.line.bytes_a_second = SLOW_LINE / 2
        await ann.choose(ann.panel, "Discard", ann.panel.menu("Discard")["options"][0]["label"])
        await bot.until(lambda: table.recent[-1].took)
        discord.line.bytes_a_second *= 1000
        assert table.recent[-1].took <= DEADLINE


async def test_pictures_are_no_longer_kept_once_discord_has_often_refused(discord, tmp_path):
    discord.keeps_attachments = False
    table = Table(discord, people=1)
    (ann,) = table.people

    async def tap_cards():
        """A tap leaves the picture as it is."""
        for _ in range(5):
            card = next(part for part in ann.panel.parts if ":pick:" in part.get("custom_id", ""))
            await ann.press(ann.panel, card["label"])
            await table.answer()
        return discord.counts["code 50035"]

    async with started(discord, tmp_path) as bot:
        await bot.connected()
        await table.play_until(lambda: ann.panel and ann.panel.menu("Discard"))
        assert await tap_cards() == await tap_cards() > 0

    assert len(ann.panel.files) == 1
