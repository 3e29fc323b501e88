"""A lobby's start time, and games of a chosen number of hands."""

import pytest

from tests.bot.features.house_rules.test_editor import change, open_editor
from tests.kit.players import play_on
from tests.kit.situations import HOUR, MINUTE
from tests.kit.slow_games import dm_pings, in_dms, now, stamp, use_dms, wait_until

pytestmark = pytest.mark.usefixtures("undrawn")


async def set_time(person, *steps):
    page = await person.press_in_more(person.table, "Set time")
    for step in steps:
        page = await person.choose(page, "Later or earlier", step)
    await person.press(page, "Set this time")
    return stamp(page)


async def test_a_lobby_stays_open_until_its_time_and_calls_those_who_joined(world):
    ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    await use_dms(bob)
    lobby = await ann.slash("play")
    await bob.press(lobby, "Join")
    start = await set_time(ann, "1 day later", "1 day later", "15 minutes earlier")
    assert 47.75 * HOUR < start - now(world) <= 48.75 * HOUR
    assert stamp(world.table()) == start

    await world.wait(20 * HOUR)
    await world.restart(downtime=7 * HOUR)
    assert "already has a table" in (await cy.slash("play")).text
    assert "after the start time" in (await bob.press(lobby, "Start")).text
    await wait_until(world, start - 3)
    assert not world.pings + dm_pings(bob)
    await world.wait(3)
    assert [ping.notified for ping in world.pings] == [[ann.id]]
    assert "time to play" in world.table().text

    assert "Here:" not in world.table().text
    await di.press(lobby, "Join")
    await in_dms(bob).press(dm_pings(bob)[0], "I’m here")
    assert "✅ Here: Di and Bob" in world.table().text
    assert "Press **Start**" in (await ann.press(world.pings[0], "I’m here")).text
    assert not world.pings + dm_pings(bob)
    await ann.press(world.table(), "Start")
    assert in_dms(bob).panel.pictures


async def test_a_start_missed_in_an_outage_is_called_late_and_then_the_lobby_can_expire(world):
    ann = world.person("Ann")
    await ann.slash("play")
    await set_time(ann, "1 hour later")
    await world.restart(downtime=5 * HOUR)
    await world.wait(30 * MINUTE - 1)
    assert len(world.pings) == 1
    await world.wait(1)
    assert "nobody started it" in world.table().text
    assert not world.pings


async def test_a_start_time_is_in_the_next_two_weeks_and_can_be_taken_away(world):
    ann = world.person("Ann")
    await ann.slash("play")
    page = await ann.press_in_more(ann.table, "Set time")
    assert "1 hour earlier" not in page.options("Later or earlier")
    await set_time(ann, "1 day later")
    await world.wait(2 * HOUR)
    assert "has passed" in (await ann.press(page, "Set this time")).text
    far = f"hf:setstart:{(await world.room()).id}:{2**62}"
    assert "at most 14 days" in (await ann.send_control(page, far)).text
    await ann.press(await ann.press_in_more(ann.table, "Set time"), "No start time")
    assert stamp(world.table()) is None
    await world.wait(30 * MINUTE)
    assert "nobody started it" in world.table().text


async def test_one_hand_ends_the_game_and_the_rematch_is_as_short(world):
    ann = world.person("Ann")
    lobby = await ann.slash("play", hands=1, preset="kitchen")
    assert "· 1 hand ·" in lobby.text
    assert "Differs" not in lobby.text
    await ann.press(lobby, "Start")
    await play_on([ann], until=lambda: "🏆" in world.table().text)
    await ann.press(world.table(), "Rematch")
    assert "Hand 1 of 1" in (await ann.press(ann.table, "More")).text


@pytest.mark.parametrize(
    ("hands", "minimums"), [(2, "60 / 90\n"), (6, "60 / 90 / 120 / 150 / 150 / 150\n")]
)
async def test_it_replaces_the_target_score_of_saved_rules(world, hands, minimums):
    ann = world.person("Ann")
    await open_editor(ann)
    await change(ann, "Table and length", typed={"What score": "10k", "What must": "60 90 120 150"})
    await ann.press(await ann.press(ann.table, "House rules"), "Save as")
    await ann.fill_in("Ours")
    lobby = await ann.at(world.guild.create_text_channel("two")).slash(
        "play", rules="Ours", hands=hands
    )
    assert f"**Ours** · {hands} hands" in lobby.text
    assert f"First melds of {minimums}" in lobby.text


async def test_a_solo_game_keeps_it_through_start_anew(world):
    ann = world.person("Ann")
    assert "Hand 1 of 3" in (await ann.press(await ann.slash("solo", hands=3), "More")).text
    panel = await ann.press(await ann.slash("solo", hands=1), "Start anew")
    assert "Hand 1 of 1" in (await ann.press(panel, "More")).text
