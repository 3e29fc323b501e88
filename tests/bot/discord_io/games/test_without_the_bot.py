"""A table where the bot can only answer presses, and only its opener has installed the app."""

import pytest

from bot.model.room import Presence
from tests.kit.mishaps import refusing
from tests.kit.sitting import finish, prefer
from tests.kit.situations import (
    HOUR,
    MINUTE,
    deal_the_ending,
    end_turn,
    headline,
    shows_cards,
    two_people,
)
from tests.kit.slow_games import closed_dms, dm_pings, in_dms, now, quiet_from, stamp, wait_until

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
async def pair(world):
    """Ann is the installer. No test may use the channel's route."""
    ann, bob = people = world.people("Ann", "Bob")
    for person in people:
        person.own_install, person.installer = True, ann.id
    path = f"/channels/{world.channel.id}/"
    with refusing(world, 50001, lambda call: call.path.startswith(path)) as refused:
        yield ann, bob
    assert not refused


async def step(world):
    return (await world.room()).game.step


async def test_the_table_is_dated_and_any_press_brings_it_up_to_date(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob)
    assert world.table().text.startswith("-# As it stood")
    await world.wait(16 * MINUTE)
    assert world.table().text.startswith("**Stopped updating")
    assert "press **My hand** on the table" in bob.panel.text

    for label in ("My hand", "More"):
        await world.wait(16 * MINUTE)
        answer = await bob.press(world.table(), label)
        assert answer.private
        assert stamp(world.table()) == pytest.approx(now(world), abs=2)
        assert "Stopped" not in world.table().text
    await world.wait(16 * MINUTE)
    await end_turn(ann)
    assert headline(world.table()) == "Ann’s turn"
    watcher = world.person("Cy")
    watcher.own_install, watcher.installer = True, ann.id
    assert "watching" in (await watcher.press(world.table(), "My hand")).text
    assert headline(world.table()) == "Bob’s turn"
    assert len(world.messages()) == 1


async def test_a_copy_that_could_not_be_deleted_still_answers(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob)
    await world.wait(16 * MINUTE)
    await ann.slash("table")
    await end_turn(ann)
    assert shows_cards(await bob.press(world.messages()[0], "My hand"))
    assert [headline(each) for each in world.messages()] == ["Bob’s turn"] * 2


@pytest.mark.parametrize(("pace", "patience"), [("timed", 3 * MINUTE), ("relaxed", 24 * HOUR)])
async def test_only_another_player_takes_the_turn_of_someone_untold(world, pair, pace, patience):
    ann, bob = pair
    await world.start_table(ann, bob, pace="friendly")
    await world.wait(16 * MINUTE)
    await ann.press(await ann.press_in_more(ann.panel, "Pace"), pace.title())
    for missed in range(3):
        await ann.press(world.table(), "My hand")
        await end_turn(ann)
        before = await step(world)
        assert "A computer plays" not in ann.panel.text + world.table().text
        await world.wait(3 * patience if missed < 2 else 1)
        assert await step(world) == before
        await ann.press(await ann.press(world.table(), "My hand"), "Play this turn for Bob")
        assert await step(world) > before
    assert (await world.room()).seats[1].presence is Presence.HERE


async def test_a_clock_runs_from_when_they_are_told(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob, pace="relaxed")
    await end_turn(ann)
    await world.wait(30 * HOUR)
    before = await step(world)
    await bob.press(world.table(), "My hand")
    assert stamp(bob.panel) == pytest.approx(now(world) + 24 * HOUR, abs=60)
    await world.wait(23 * HOUR)
    assert await step(world) == before
    await world.wait(2 * HOUR)
    assert await step(world) > before


async def test_a_live_panel_tells_at_the_timed_pace(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob, pace="timed")
    await end_turn(ann)
    before = await step(world)
    assert "A computer plays the turn" in bob.panel.text
    await world.wait(4 * MINUTE)
    assert await step(world) > before


async def test_the_next_hand_is_not_dealt_past_someone_untold(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob, pace="relaxed")
    await deal_the_ending(world, [ann])
    await ann.press(await ann.press(ann.panel, "Go out"), "Next hand")
    assert world.table().pictures
    assert "is dealt" not in world.table().text + ann.panel.text
    await world.wait(47 * HOUR)
    assert not (await world.room()).game.in_play
    await ann.press(await ann.press(world.table(), "My hand"), "Deal without waiting for Bob")
    assert (await world.room()).game.in_play


async def to_anns_turn_with_her_panel_dead(world, ann, bob):
    await end_turn(ann)
    await world.wait(16 * MINUTE)
    await bob.press(world.table(), "My hand")
    await end_turn(bob)


async def test_the_installer_is_pinged_by_dm_and_plays_from_there(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob, pace="relaxed")
    await to_anns_turn_with_her_panel_dead(world, ann, bob)
    (ping,) = dm_pings(ann)
    assert stamp(ping) == pytest.approx(now(world) + 24 * HOUR, abs=60)
    assert shows_cards(await in_dms(ann).press(ping, "My hand"))
    assert not dm_pings(ann) + dm_pings(bob)


@pytest.mark.parametrize("why", ["bounce", "pings off", "quiet hours"])
async def test_no_clock_runs_for_an_installer_whom_no_dm_reached(world, pair, why):
    ann, bob = pair
    if why == "pings off":
        await prefer(in_dms(ann), "pings", on=False)
    if why == "quiet hours":
        await quiet_from(ann.at(world.channel), world.env.now().hour)
    await world.start_table(ann, bob)
    with closed_dms(ann) as bounced:
        await to_anns_turn_with_her_panel_dead(world, ann, bob)
        await bob.press(await bob.press_in_more(bob.panel, "Change pace"), "Timed")
        before = await step(world)
        await world.wait(HOUR)
    assert len(bounced) == (why == "bounce")
    assert await step(world) == before
    assert (0 in (await world.room()).unreachable) == (why != "quiet hours")


async def test_a_friend_leaves_comes_back_and_resumes_by_buttons(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob)
    first, room = world.table(), await world.room()
    page = await bob.press_in_more(bob.panel, "Leave or end")
    assert "`/" not in page.text
    await bob.press(page, "Leave")
    assert shows_cards(await bob.press(await bob.press(first, "My hand"), "Come back"))

    await world.wait(HOUR)
    await ann.slash("play")
    await ann.press(world.table(), "Leave")
    answer = await bob.press(first, "My hand")
    shelved = world.messages()[0]
    assert answer.labels == shelved.labels == ["Resume"]
    assert "`/" not in shelved.text
    assert shows_cards(await bob.press(shelved, "Resume"))
    assert headline(world.messages()[0]) == "Ann’s turn"
    assert (await world.room()).id == room.id


async def test_resuming_from_a_private_page_shows_a_table_and_no_cards(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob)
    await world.wait(HOUR)
    await ann.press(await ann.slash("play"), "Resume")
    assert headline(world.table()) == "Ann’s turn"
    assert shows_cards(ann.panel)
    assert not any(map(shows_cards, world.messages()))


async def test_a_friend_asks_for_a_rematch_on_the_table(world, pair):
    ann, bob = pair
    await world.start_table(ann, bob, hands=1)
    won = await finish(world, ann, wins=True)
    assert won.pictures
    await bob.press(won, "Rematch")
    assert "I cannot message Bob," in world.table().text
    assert len(world.messages()) == 2
    again = await bob.press(won, "Rematch")
    assert again.text == "The rematch is already open."
    assert (await bob.press(again, "Show the table")).button("Start")


async def test_a_table_that_lost_the_bot_is_shelved_with_a_button_to_resume(world):
    ann, bob = await two_people(world)
    path = f"/channels/{world.channel.id}/"
    with refusing(world, 50001, lambda call: call.path.startswith(path)) as refused:
        await world.remove_bot()
        assert "removed from the server" in bob.latest.text
        assert bob.latest.labels == ["Resume"]
    assert not refused
    assert "`/" not in ann.latest.text


async def test_a_table_takes_to_its_channel_when_the_bot_is_added(world):
    ann, bob = people = world.people("Ann", "Bob")
    for person in people:
        person.own_install, person.installer = True, ann.id
    await world.start_table(ann, bob, pace="relaxed")
    await end_turn(ann)
    await world.wait(30 * HOUR)
    before = await step(world)
    ann.own_install = False
    await ann.press(world.table(), "My hand")
    await world.wait(HOUR)
    assert await step(world) == before
    assert world.pings[0].notified == [bob.id]
    assert "As it stood" not in world.messages()[0].text


async def test_a_start_time_calls_those_who_can_be_reached_and_promises_no_more(world, pair):
    ann, bob = pair
    await ann.slash("play", pace="timed")
    await bob.press(world.table(), "Join")
    await ann.press(await ann.press_in_more(world.table(), "Set time"), "Set this time")
    for told in (
        "Those I can message are called",
        "I cannot message Bob,",
        "a player I cannot reach",
    ):
        assert told in world.table().text
    await wait_until(world, (await world.room()).starts_at + 1)

    (call,) = dm_pings(ann)
    assert not dm_pings(bob)
    assert "Press **Start**" in (await in_dms(ann).press(call, "I’m here")).text
