"""People wander off: stepping in, the three paces, pausing, and clocks across restarts."""

import re

import pytest

from tests.kit.positions import CLASSIC_BOOKS
from tests.kit.situations import (
    HOUR,
    MINUTE,
    a_card,
    about_to_go_out,
    begin_turn,
    end_turn,
    headline,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")

STEP_IN = "Play this turn for Ann"


async def wilds_of(person):
    more = await person.press(await person.slash("hand"), "More")
    cards = more.text.partition("**Your cards**")[2].splitlines()[0]
    return sum(int(n) if n.isdigit() else 1 for n in re.findall(r"(\w+) \w+ \(wild", cards))


async def test_by_default_nothing_happens_by_itself(world):
    await two_people(world)
    await world.wait(72 * HOUR)
    assert headline(world.table()) == "Ann’s turn"
    assert "discarded" not in world.table().text


async def test_after_three_minutes_the_others_may_play_the_turn(world):
    ann, bob = await two_people(world)
    await world.wait(3 * MINUTE - 1)
    assert not world.table().button(STEP_IN)

    await world.wait(1)
    assert bob.panel.button(STEP_IN)
    assert not ann.panel.button(STEP_IN)
    await bob.press(world.table(), STEP_IN)
    assert headline(world.table()) == "Bob’s turn"
    assert bob.panel.starts_a_turn
    assert not world.table().button("Play this turn")


async def test_a_tea_break_does_not_cost_someone_their_wilds(world):
    ann, bob = await two_people(world)
    wilds = await wilds_of(ann)
    for _ in range(6):
        await world.wait(3 * MINUTE)
        await bob.press(bob.panel, STEP_IN)
        before, wilds = wilds, await wilds_of(ann)
        assert wilds >= before
        await end_turn(bob)
    assert wilds


async def test_only_another_seated_person_steps_in_and_only_once(world):
    ann, bob = await two_people(world)
    await world.wait(3 * MINUTE)
    overdue = world.table()
    assert "watching" in (await world.person("Cy").press(overdue, STEP_IN)).text

    await bob.press(overdue, STEP_IN)
    await end_turn(bob)
    await world.wait(3 * MINUTE)
    assert "no need" in (await bob.press(overdue, STEP_IN)).text
    assert "your own turn" in (await ann.press(world.table(), STEP_IN)).text
    assert headline(world.table()) == "Ann’s turn"


@pytest.mark.parametrize("label", ["a card", "More", "Clear"])
async def test_any_click_of_the_slow_player_withdraws_the_offer(world, label):
    ann, bob = await two_people(world)
    first = ann.panel
    await begin_turn(ann)
    await world.wait(3 * MINUTE)
    overdue = world.table()

    await (ann.press(first, a_card(first)) if label == "a card" else ann.press(ann.panel, label))
    assert not world.table().button(STEP_IN)
    assert "no need" in (await bob.press(overdue, STEP_IN)).text


@pytest.mark.parametrize(("pace", "patience"), [("timed", 3 * MINUTE), ("relaxed", 24 * HOUR)])
async def test_at_other_paces_a_computer_plays_the_turn_in_time(world, pace, patience):
    await two_people(world, pace=pace)
    await world.wait(patience - 1)
    assert headline(world.table()) == "Ann’s turn"
    assert not world.table().button(STEP_IN)
    await world.wait(1)
    assert headline(world.table()) == "Bob’s turn"


async def test_a_turn_left_half_played_is_finished_and_its_picks_forgotten(world):
    ann, bob = await two_people(world, pace="timed")
    assert (await begin_turn(ann)).picked
    await world.wait(3 * MINUTE)
    await end_turn(bob)
    assert not (await ann.draw()).picked


async def miss_a_turn(world, bob):
    await world.wait(3 * MINUTE)
    await end_turn(bob)


@pytest.mark.parametrize("way_back", ["My hand", "an old button", "/hand", "/rules"])
async def test_after_two_misses_a_computer_keeps_the_seat_until_any_click(world, way_back):
    ann, bob = await two_people(world, pace="timed")
    old = ann.panel
    await miss_a_turn(world, bob)
    assert headline(world.table()) == "Ann’s turn"
    await miss_a_turn(world, bob)
    assert "A computer is playing for Ann" in world.table().text
    await end_turn(bob)
    assert headline(world.table()) == "Bob’s turn"

    if way_back.startswith("/"):
        await ann.slash(way_back[1:])
    else:
        await ann.press(
            *((world.table(), "My hand") if way_back == "My hand" else (old, a_card(old)))
        )
    assert "A computer is playing" not in world.table().text
    await end_turn(bob)
    assert headline(world.table()) == "Ann’s turn"


async def test_misses_count_only_in_a_row(world):
    ann, bob = await two_people(world, pace="timed")
    await miss_a_turn(world, bob)
    await end_turn(ann)
    await end_turn(bob)
    await miss_a_turn(world, bob)
    assert headline(world.table()) == "Ann’s turn"


async def test_a_table_with_everyone_away_pauses_until_someone_returns(world):
    ann, _ = await two_people(world, pace="timed")
    await world.wait(12 * MINUTE)
    paused = world.table().text
    assert "Paused: everyone is away" in paused
    await world.wait(72 * HOUR)
    assert world.table().text == paused

    assert (await ann.press(world.table(), "My hand")).starts_a_turn
    assert "A computer is playing for Bob" in world.table().text


async def test_a_table_that_everyone_has_left_does_not_play_itself_out(world):
    ann, bob = await two_people(world)
    await bob.slash("leave")
    left = await ann.slash("leave")
    await world.wait(HOUR)
    assert headline(world.table()) == "Paused: everyone is away"
    assert (await ann.press(left, "Come back")).starts_a_turn


async def test_a_pause_stops_moves_clocks_and_pings_and_then_gives_what_was_left(world):
    ann, bob = await two_people(world, pace="timed")
    playing = ann.panel
    await world.wait(2 * MINUTE)
    cy, more = world.person("Cy"), await bob.press(bob.panel, "More")
    assert not (await cy.press(world.table(), "More")).button("Pause")
    assert "watching" in (await cy.send_control(cy.table, more.button("Pause")["custom_id"])).text
    await bob.press(more, "Pause")
    await world.wait(10 * MINUTE)
    assert headline(world.table()) == "Paused"
    assert not world.pings
    assert "paused" in (await ann.press(playing, a_card(playing))).text

    await bob.press(world.table(), "Resume")
    await world.wait(MINUTE - 1)
    assert headline(world.table()) == "Ann’s turn"
    assert [ping.notified for ping in world.pings] == [[ann.id]]
    await world.wait(1)
    assert headline(world.table()) == "Bob’s turn"


@pytest.mark.parametrize(("pace", "patience"), [("timed", 3 * MINUTE), ("relaxed", 24 * HOUR)])
async def test_a_clock_survives_a_restart_and_downtime_is_not_charged(world, pace, patience):
    await two_people(world, pace=pace)
    await world.wait(patience - MINUTE)
    await world.restart(downtime=72 * HOUR)
    await world.wait(MINUTE - 1)
    assert headline(world.table()) == "Ann’s turn"
    await world.wait(1)
    assert headline(world.table()) == "Bob’s turn"


async def test_downtime_does_not_make_a_table_idle(world):
    await two_people(world)
    await world.restart(downtime=72 * HOUR)
    assert "already has a table" in (await world.person("Cy").slash("play")).text


async def test_the_offer_to_step_in_works_after_a_restart(world):
    _, bob = await two_people(world)
    await world.wait(3 * MINUTE)
    await world.restart(downtime=HOUR)
    await bob.press(world.table(), STEP_IN)
    assert headline(world.table()) == "Bob’s turn"


@pytest.mark.parametrize("pace", ["friendly", "timed"])
async def test_next_hand_does_not_wait_for_ever(world, pace):
    ann, bob = world.people("Ann", "Bob")
    await about_to_go_out(world, [ann, bob], pace=pace)
    await ann.press(ann.panel, "Go out")
    await bob.press(world.table(), "Next hand")
    await world.wait(3 * MINUTE - 1)
    assert headline(world.table()) == "Waiting for Ann"
    assert [ping.notified for ping in world.pings] == [[ann.id]]

    await world.wait(1)
    if pace == "friendly":
        await bob.press(bob.panel, "Deal without waiting for Ann")
    assert headline(world.table()).endswith("’s turn")


@pytest.mark.parametrize("pace", ["friendly", "timed"])
async def test_may_i_go_out_does_not_wait_for_ever(world, pace):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await about_to_go_out(world, [ann, bob, cy], CLASSIC_BOOKS, preset="classic", pace=pace)
    await ann.press(ann.panel, "May I go out?")

    await world.wait(3 * MINUTE - 1)
    assert [ping.notified for ping in world.pings] == [[cy.id]]
    await world.wait(1)
    if pace == "friendly":
        await ann.press(ann.panel, "Answer for Cy")
    assert headline(world.table()) == "Ann’s turn"
    assert "The answer is" in ann.panel.text


async def test_next_hand_does_not_cancel_someone_elses_pause(world):
    ann, bob = world.people("Ann", "Bob")
    await about_to_go_out(world, [ann, bob], pace="timed")
    await ann.press(ann.panel, "Go out")
    before = world.table()
    await bob.press_in_more(bob.panel, "Pause")
    assert not world.table().button("Next hand")
    await ann.press(before, "Next hand")
    await world.wait(6 * MINUTE)
    assert headline(world.table()) == "Paused"
    await bob.press(world.table(), "Resume")
    assert headline(world.table()) == "Waiting for Bob"


async def test_a_player_is_told_that_a_computer_played_their_turn(world):
    ann, bob = await two_people(world)
    await world.wait(3 * MINUTE)
    await bob.press(bob.panel, "Play this turn for Ann")
    assert "For **you**, a computer discarded" in ann.panel.text
    assert "For **Ann**, a computer discarded" in world.table().text
    await end_turn(bob)
    await end_turn(ann)
    assert "**You** discarded" in ann.panel.text
    assert "computer" not in ann.panel.text


async def test_a_returning_player_is_told_what_was_melded_for_them(world):
    _, bob = await two_people(world, pace="timed")
    await world.wait(12 * MINUTE)
    assert "For **you**, a computer melded three 10s and discarded a 7." in bob.panel.text


async def test_a_computers_yes_is_not_given_as_the_partners_own(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await about_to_go_out(world, [ann, bob, cy], CLASSIC_BOOKS, preset="classic", pace="timed")
    await ann.press(ann.panel, "May I go out?")
    await world.wait(3 * MINUTE)
    assert "For **Cy**, a computer said yes." in ann.panel.text


async def test_someone_just_let_in_gets_their_own_wait_for_next_hand(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await about_to_go_out(world, [ann, bob], pace="timed")
    await ann.press(ann.panel, "Go out")
    await ann.press(ann.panel, "Next hand")
    await world.wait(3 * MINUTE - 5)
    seats = await cy.press(world.table(), "Take a seat")
    await cy.choose(seats, "Choose a seat", "")
    await ann.press(world.table(), "Let them in")
    await world.wait(3 * MINUTE - 1)
    assert "Cy" in headline(world.table())
    await world.wait(1)
    assert headline(world.table()).endswith("’s turn")
