"""Whatever breaks a wait off, whoever is awaited keeps the time that they had left."""

import pytest

from tests.bot.play.test_slow_games import DAY, change_pace, sleepy_ann
from tests.kit.situations import HOUR, MINUTE, about_to_go_out, begin_turn, headline, two_people
from tests.kit.slow_games import now, open_page, quiet_from, stamp

pytestmark = pytest.mark.usefixtures("undrawn")


def left(world):
    return round(stamp(world.table()) - now(world))


async def pause(person):
    await person.press_in_more(person.table, "Pause")


async def a_pause(world, ann, bob):
    await pause(bob)
    await world.wait(3 * DAY)
    await world.restart(downtime=HOUR)
    await bob.press(world.table(), "Resume")


async def her_own_pause(world, ann, bob):
    await pause(ann)
    await world.wait(HOUR)
    await ann.press(world.table(), "Resume")


async def everyone_leaving(world, ann, bob):
    await bob.slash("leave")
    await ann.slash("leave")
    await world.wait(DAY)
    await ann.press(await ann.slash("hand"), "Come back")


async def another_pace(world, ann, bob):
    for pace in ("Friendly", "Timed", "Friendly", "Relaxed"):
        await change_pace(ann, pace)


async def a_timed_spell(world, ann, bob):
    for pace in ("Timed", "Relaxed"):
        await change_pace(ann, pace)


async def another_pace_in_a_pause(world, ann, bob):
    await pause(bob)
    await another_pace(world, ann, bob)
    await bob.press(world.table(), "Resume")


@pytest.mark.parametrize(
    "break_off",
    [
        a_pause,
        her_own_pause,
        everyone_leaving,
        another_pace,
        a_timed_spell,
        another_pace_in_a_pause,
    ],
)
async def test_a_relaxed_clock_goes_on_from_where_it_was(world, break_off):
    ann, bob = await two_people(world, pace="relaxed")
    for hours in (14, 4):
        await world.wait(10 * HOUR)
        await break_off(world, ann, bob)
        assert left(world) == hours * HOUR
    await world.wait(4 * HOUR - 1)
    assert headline(world.table()) == "Ann’s turn"
    await world.wait(2)
    assert (await world.room()).seats[0].missed == 1


async def a_relaxed_spell(world, ann, bob):
    pace = (await world.room()).pace
    await change_pace(bob, "Relaxed")
    await world.wait(HOUR)
    await change_pace(bob, pace.title())


@pytest.mark.parametrize("pace", ["friendly", "timed"])
@pytest.mark.parametrize("break_off", [a_pause, a_relaxed_spell])
async def test_so_do_three_minutes(world, pace, break_off):
    def is_up():
        table = world.table()
        return bool(table.button("Play this turn")) or headline(table) == "Bob’s turn"

    ann, bob = await two_people(world, pace=pace)
    for _ in range(2):
        await world.wait(MINUTE)
        await break_off(world, ann, bob)
    await world.wait(MINUTE - 1)
    assert not is_up()
    await world.wait(2)
    assert is_up()


async def test_a_timed_turn_that_was_relaxed_for_a_while_stays_timed(world):
    ann, bob = await two_people(world, pace="timed")
    await a_relaxed_spell(world, ann, bob)
    await world.wait(MINUTE)
    await ann.slash("hand")
    assert left(world) == 3 * MINUTE


async def test_a_shelved_game_keeps_its_clock(world):
    den = world.guild.create_text_channel("den")
    ann, bob = world.person("Ann", channel=den), world.person("Bob", channel=den)
    await world.start_table(ann, bob, pace="relaxed")
    await world.wait(10 * HOUR)
    await world.delete_channel(den)
    await world.wait(3 * DAY)
    bob = bob.at(world.channel)
    await bob.press(await bob.slash("play"), "Resume")
    assert left(world) == 14 * HOUR


async def test_an_idle_game_that_is_moved_gives_no_new_wait(world):
    _, bob = await two_people(world)
    await world.wait(HOUR)
    bob = bob.at(world.guild.create_text_channel("den"))
    await bob.press(await bob.slash("play"), "Resume")
    await world.wait(1)
    assert bob.table.button("Play this turn for Ann")


async def test_a_move_still_gives_a_whole_wait_at_every_pace(world):
    ann, bob = await two_people(world, pace="relaxed")
    await world.wait(10 * HOUR)
    await change_pace(bob, "Friendly")
    await ann.slash("hand")
    await begin_turn(ann)
    await change_pace(bob, "Relaxed")
    assert left(world) == DAY


async def test_a_pause_keeps_waking_hours_whatever_becomes_of_the_quiet_ones(world):
    ann, bob, _ = await sleepy_ann(world)
    await world.wait(12 * HOUR)  # Ten were waking.
    await pause(bob)
    await ann.press(await open_page(ann), "Turn off")
    await bob.press(world.table(), "Resume")
    assert left(world) == 14 * HOUR

    await pause(bob)
    await quiet_from(ann, 0, hours=12)
    await world.wait(12 * HOUR)
    await bob.press(world.table(), "Resume")
    assert left(world) == (14 + 12) * HOUR


async def test_between_hands_coming_back_restarts_nobodys_clock(world):
    ann, bob = world.people("Ann", "Bob")
    await about_to_go_out(world, [ann, bob], pace="relaxed")
    await ann.press(ann.panel, "Go out")
    await world.wait(10 * HOUR)
    await bob.press(await bob.slash("leave"), "Come back")
    assert left(world) == 14 * HOUR


async def test_a_newcomer_to_a_paused_turn_has_a_whole_wait(world):
    ann, bob = await two_people(world, pace="relaxed", players=2)
    await world.wait(23 * HOUR)
    await pause(bob)
    await ann.slash("leave")
    cy = world.person("Cy")
    seats = await cy.press(world.table(), "Take a seat")
    await cy.choose(seats, "Choose a seat", "")
    await bob.press(world.table(), "Let them in")
    await bob.press(world.table(), "Resume")
    assert (headline(world.table()), left(world)) == ("Cy’s turn", DAY)
