"""Deadlines, reminders, pings by DM, quiet hours, and changing the pace."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.kit.mishaps import refusing
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal
from tests.kit.situations import (
    HOUR,
    MINUTE,
    a_card,
    about_to_go_out,
    begin_turn,
    end_turn,
    headline,
    is_table_edit,
    two_people,
)
from tests.kit.slow_games import (
    closed_dms,
    dm_pings,
    in_dms,
    now,
    quiet_from,
    stamp,
    type_place,
    use_dms,
    wait_until,
)

pytestmark = pytest.mark.usefixtures("undrawn")

DAY = 24 * HOUR


async def at_noon(world):
    await world.wait((12 * HOUR - now(world)) % DAY)
    return round(now(world))


async def sleepy_ann(world, **options):
    """It is noon and Ann's turn. She sleeps from 22 to 8."""
    ann, bob = world.people("Ann", "Bob")
    await quiet_from(ann, 22)
    noon = await at_noon(world)
    await world.start_table(ann, bob, **{"pace": "relaxed"} | options)
    return ann, bob, noon


async def assert_taken_over_as_shown(world):
    shown = stamp(world.table())
    await wait_until(world, shown - 2)
    assert headline(world.table()) == "Ann’s turn"
    assert [stamp(ping) for ping in world.pings] == [stamp(world.table())]
    await world.wait(MINUTE + 2)
    assert headline(world.table()) == "Bob’s turn"


async def change_pace(person, pace):
    more = await person.press(person.table, "More")
    label = "Change pace" if more.button("Change pace") else "Pace and players"
    return await person.press(await person.press(more, label), pace)


async def test_three_days_in_three_zones_played_from_dms_cost_nobody_a_turn(world):
    """Each lets every ping lie and answers only the reminder, so every wait spans a night."""
    ann, bob, cy = people = world.people("Ann", "Bob", "Cy")
    homes = {ann: "America/Los_Angeles", bob: "Europe/London", cy: "Australia/Sydney"}
    for person, typed in zip(people, ("seattle", "England", "Sidney"), strict=True):
        assert "Quiet hours: 10 pm to 8 am" in (await type_place(person, typed)).text
        await use_dms(person)
    await world.start_table(*people, pace="relaxed", players=3)
    began, waits, seen = now(world), [], set()

    while len(waits) < 3:
        await world.wait(30 * MINUTE)
        if len(seen) == 3 and "restarted" not in seen:
            await world.restart(downtime=5 * HOUR)
            seen.add("restarted")
        assert not world.pings
        assert "computer discarded" not in world.table().text
        for person in people:
            for ping in dm_pings(person):
                assert stamp(ping) == stamp(world.table())
                if ping.id not in seen:
                    seen.add(ping.id)
                    assert 8 <= world.env.now().astimezone(ZoneInfo(homes[person])).hour <= 22
                    assert (
                        8 <= datetime.fromtimestamp(stamp(ping), ZoneInfo(homes[person])).hour <= 22
                    )
                if "still your turn" in ping.text:
                    assert f"<#{world.channel.id}>" in ping.text
                    assert (await in_dms(person).press(ping, "My hand")).starts_a_turn
                    after = await end_turn(in_dms(person))
                    assert after.pictures
                    assert headline(after) == headline(world.table())
                    waits.append((person, now(world) - began - sum(w for _, w in waits)))

    assert [person for person, _ in waits] == people
    assert all(wait > DAY for _, wait in waits)
    assert len(seen) == 2 * 3 + 1
    assert headline(world.table()) == "Ann’s turn"


@pytest.mark.parametrize(("pace", "patience"), [("timed", 3 * MINUTE), ("relaxed", DAY)])
async def test_the_deadline_is_shown_and_kept(world, pace, patience):
    ann, bob = await two_people(world, pace=pace)
    assert stamp(world.table()) == round(now(world) + patience)
    assert stamp(ann.panel) == (stamp(world.table()) if pace == "relaxed" else None)
    assert stamp(bob.panel) is None
    await assert_taken_over_as_shown(world)


async def test_a_friendly_table_has_no_deadline(world):
    await two_people(world)
    await world.wait(MINUTE)
    assert [stamp(world.table()), stamp(world.pings[0])] == [None, None]


async def test_at_the_relaxed_pace_a_move_starts_the_wait_afresh_and_a_look_does_not(world):
    ann, _ = await two_people(world, pace="relaxed")
    first = stamp(world.table())
    await world.wait(10 * HOUR)
    await ann.press(await ann.slash("hand"), "More")
    assert stamp(world.table()) == first
    assert not world.pings

    await ann.slash("hand")
    await begin_turn(ann)
    assert stamp(world.table()) == first + 10 * HOUR
    await world.wait(HOUR)
    panel = await ann.slash("hand")
    await ann.press(panel, a_card(panel))
    assert stamp(world.table()) == first + 10 * HOUR
    await assert_taken_over_as_shown(world)


async def test_a_look_at_the_last_moment_gives_ten_minutes_once(world):
    ann, _ = await two_people(world, pace="relaxed")
    first = stamp(world.table())
    for moment in (first - MINUTE, first + 9 * MINUTE):
        await wait_until(world, moment)
        assert stamp(await ann.slash("hand")) == stamp(world.table()) == first + 10 * MINUTE
        await world.restart()
    await world.wait(MINUTE + 1)
    assert headline(world.table()) == "Bob’s turn"


async def test_clicks_move_a_timed_deadline_with_one_edit_a_minute_at_most(world):
    ann, _ = await two_people(world, pace="timed")
    first, is_edit, edits = stamp(world.table()), is_table_edit(world), []

    async def count(call):
        edits.extend([call] * is_edit(call))
        return await call.send()

    with world.intercepting(count):
        for _ in range(10):
            await world.wait(11)
            await ann.press(ann.panel, a_card(ann.panel))
    assert len(edits) == 1
    assert stamp(world.table()) == first + 66
    await assert_taken_over_as_shown(world)


@pytest.mark.parametrize(("pace", "after"), [("timed", 2 * MINUTE), ("relaxed", 20 * HOUR)])
@pytest.mark.parametrize("alone", [False, True])
async def test_a_turn_left_half_played_gets_one_reminder(world, pace, after, alone):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, *[bob][alone:], pace=pace)
    await begin_turn(ann)
    await world.wait(after - 1)
    assert not world.pings
    await world.wait(1)
    (reminder,) = world.pings
    assert reminder.notified == [ann.id]
    assert "still your turn" in reminder.text

    await world.restart()
    await world.wait(after // 6)
    assert [each.id for each in world.pings] == [reminder.id]
    await ann.press(reminder, "My hand")
    assert not world.pings


async def test_an_outage_corrects_the_deadline_everywhere_and_rings_no_phone(world):
    await two_people(world, pace="relaxed")
    await world.wait(HOUR)
    (ping,) = world.pings
    await world.restart(downtime=5 * HOUR)
    assert [(each.id, stamp(each)) for each in world.pings] == [(ping.id, stamp(ping) + 5 * HOUR)]
    await assert_taken_over_as_shown(world)


async def test_a_pause_takes_the_deadline_away(world):
    _, bob = await two_people(world, pace="relaxed")
    await bob.press_in_more(bob.panel, "Pause")
    assert stamp(world.table()) is None
    await world.wait(2 * DAY)
    await bob.press(world.table(), "Resume")
    assert stamp(world.table()) == round(now(world) + DAY)


async def test_quiet_hours_stop_the_relaxed_clock_and_are_not_told(world):
    _, _, noon = await sleepy_ann(world)
    await world.wait(MINUTE)
    assert (
        stamp(world.table()) == noon + 44 * HOUR
    )  # Ten today and fourteen tomorrow, then a night.
    assert not any("UTC" in each.text or "uiet" in each.text for each in world.messages())


async def test_an_outage_charges_only_the_waking_hours_that_were_spent(world):
    _, _, noon = await sleepy_ann(world)
    await world.wait(19 * HOUR)  # Ten were waking, and it is 7 in the morning.
    await world.restart(downtime=8 * HOUR)  # 15:00: seven today, and seven from 8 tomorrow.
    assert stamp(world.table()) == noon + 2 * DAY + 3 * HOUR
    await assert_taken_over_as_shown(world)


@pytest.mark.parametrize("pace", ["friendly", "relaxed"])
async def test_a_ping_waits_for_the_morning_also_across_a_restart(world, pace):
    ann, bob, noon = await sleepy_ann(world, pace=pace)
    await end_turn(ann)
    await world.wait(11 * HOUR)
    await bob.slash("hand")
    await end_turn(bob)
    await world.wait(2 * HOUR)
    await world.restart(downtime=HOUR)
    await wait_until(world, noon + 20 * HOUR - 1)
    assert not world.pings
    await world.wait(5)
    assert [ping.notified for ping in world.pings] == [[ann.id]]


async def test_quiet_hours_do_not_stop_a_timed_clock(world):
    ann, bob = world.people("Ann", "Bob")
    await quiet_from(ann, world.env.now().hour)
    await world.start_table(ann, bob, pace="timed")
    await world.wait(3 * MINUTE - 1)
    assert not world.pings
    await world.wait(1)
    assert headline(world.table()) == "Bob’s turn"


async def test_quiet_hours_set_in_mid_wait_count_from_then_on(world):
    noon = await at_noon(world)
    ann, _ = await two_people(world, pace="relaxed")
    await world.wait(2 * HOUR)
    page = await quiet_from(ann, 23, hours=7)
    assert stamp(world.table()) == stamp(world.pings[0]) == noon + 31 * HOUR
    await world.wait(16 * HOUR)
    await ann.press(await ann.press(await ann.slash("settings"), "Open"), "Turn off")
    assert "11 pm to 6 am" in page.text
    assert stamp(world.table()) == noon + 31 * HOUR


async def test_moving_ones_quiet_hours_along_does_not_stall_for_ever(world):
    await at_noon(world)
    ann, _ = await two_people(world, pace="relaxed")
    for _ in range(8):
        assert headline(world.table()) == "Ann’s turn"
        await quiet_from(ann, round(now(world) / HOUR), hours=12)
        await world.wait(6 * HOUR)
    assert headline(world.table()) == "Bob’s turn"


async def test_between_hands_each_has_their_own_limit(world):
    ann, bob = world.people("Ann", "Bob")
    await quiet_from(bob, 22, hours=8)
    noon = await at_noon(world)
    await about_to_go_out(world, [ann, bob], pace="relaxed")
    await ann.press(ann.panel, "Go out")
    assert stamp(world.table()) == noon + 32 * HOUR
    await world.wait(25 * HOUR)
    assert headline(world.table()) == "Waiting for Bob"
    await world.wait(3 * HOUR)
    (reminder,) = world.pings
    assert "still time for the next hand" in reminder.text
    await bob.press(reminder, "My hand")
    assert not world.pings
    await world.wait(4 * HOUR)
    assert headline(world.table()).endswith("’s turn")


async def test_closed_dms_are_found_out_when_they_are_chosen(world):
    ann = world.person("Ann")
    with closed_dms(ann):
        page = await use_dms(ann)
    assert "Your DMs are closed" in page.text
    assert "Pings by DM: off" in page.text


async def test_dms_closed_later_fall_back_to_the_channel_and_say_so_once(world):
    ann, bob = await two_people(world, pace="relaxed")
    await use_dms(ann)
    with closed_dms(ann) as refused:
        await world.wait(MINUTE)
        (ping,) = world.pings
        assert ping.notified == [ann.id]
        assert "Your DMs are closed" in ping.text
        await ann.press(ping, "My hand")
        await end_turn(ann)
        await end_turn(bob)
        await world.wait(MINUTE)
    assert "closed" not in world.pings[0].text
    assert len(refused) == 1


@pytest.mark.parametrize("code", [10003, 50001])
async def test_trouble_with_a_dm_is_not_taken_for_the_tables(world, code):
    ann, _ = await two_people(world, pace="relaxed")
    await use_dms(ann)
    with refusing(world, code, lambda call: str(in_dms(ann).channel.id) in call.path):
        await world.wait(MINUTE)
    assert [ping.notified for ping in world.pings] == [[ann.id]]
    assert world.table().pictures


async def test_dms_go_on_while_the_bot_is_shut_out_and_do_not_hide_that(world):
    ann, bob = await two_people(world, pace="relaxed")
    await use_dms(bob)
    await world.wait(HOUR)
    await world.deny("send_messages")
    await ann.slash("hand")
    await end_turn(ann)
    await world.wait(HOUR)
    (ping,) = dm_pings(bob)
    assert "Send Messages" in (await in_dms(bob).press(ping, "My hand")).text
    assert not dm_pings(bob)


async def test_a_panel_in_a_dm_is_found_by_slash_hand_and_follows_the_table(world):
    ann, bob = await two_people(world, pace="relaxed")
    await use_dms(bob)
    panel = await in_dms(bob).slash("hand")
    assert (headline(panel), stamp(panel)) == ("Ann’s turn", stamp(world.table()))
    await ann.slash("table")
    await end_turn(ann)
    assert [(each.id, each.starts_a_turn) for each in in_dms(bob).private] == [(panel.id, True)]


async def test_a_rematch_from_a_dm_leads_to_the_channel(world):
    ann, bob = world.people("Ann", "Bob")
    await use_dms(ann)
    await world.start_table(ann, bob, hands=1)
    await go_out_of_the_last_hand(world, ann)
    answer = await in_dms(ann).press(in_dms(ann).panel, "Rematch")
    assert f"<#{world.channel.id}>" in answer.text


async def go_out_of_the_last_hand(world, ann):
    deal = situation(
        "K K K", melds=STANDARD_BOOKS, in_foot=True, played_from_foot=[2], minimums=[50]
    )
    await put_deal(world, (await world.room()).id, deal)
    await in_dms(ann).press(await in_dms(ann).slash("hand"), "Go out")


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        ("friendly", "Timed", 3 * MINUTE),
        ("friendly", "Relaxed", DAY),
        ("relaxed", "Timed", 14 * HOUR),
    ],
)
async def test_a_change_of_pace_is_told_and_costs_nobody_their_turn(world, old, new, left):
    _, bob = await two_people(world, pace=old)
    await world.wait(10 * HOUR)
    await change_pace(bob, new)
    assert f"Bob changed the pace to {new.lower()}." in world.table().text
    assert not world.table().button("Play this turn")
    assert stamp(world.table()) == round(now(world) + left)
    await assert_taken_over_as_shown(world)
    assert stamp(world.table()) <= now(world) + {"Timed": 3 * MINUTE, "Relaxed": DAY}[new]


async def test_a_change_to_friendly_stops_the_clock_and_a_watcher_has_no_say(world):
    _, bob = await two_people(world, pace="timed")
    paces, cy = await bob.press_in_more(bob.table, "Change pace"), world.person("Cy")
    assert not (await cy.press(cy.table, "More")).button("Change pace")
    assert (
        "watching" in (await cy.send_control(cy.table, paces.button("Relaxed")["custom_id"])).text
    )
    await bob.press(paces, "Friendly")
    await world.wait(DAY)
    assert (headline(world.table()), stamp(world.table())) == ("Ann’s turn", None)
