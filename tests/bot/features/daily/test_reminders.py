"""The opt-in reminder."""

import asyncio
import time
from datetime import datetime

import pytest

from bot.features.daily.queries import reminders
from bot.features.daily.screens.reminders import REMIND_ME
from tests.kit.tries import DAY, HOUR, MINUTE, TODAY, begin, given, go_to
from tests.kit.world import running

pytestmark = pytest.mark.usefixtures("undrawn")


def in_dms(person):
    return person.at(person.actor.user.dm_channel)


def dms(person):
    return person.world.messages(in_dms(person).channel)


async def remind(person, hour):
    """`hour` is in their own zone, or else the bot's."""
    hour = {"Midnight": "12 AM", "Noon": "12 PM"}.get(hour, hour)
    control = f"hf:reminder:{time.strptime(hour, '%I %p').tm_hour}"
    chooser = await person.send_control(await person.slash("settings"), control)
    return await person.press(chooser, "Set reminder")


async def live_in(person, zone):
    await person.send_control(await person.slash("settings"), f"hf:zoneis:only:{zone}")


async def comes_at(world, person, moment):
    """The next reminder comes then, and not before."""
    before = len(dms(person))
    await go_to(world, moment)
    assert len(dms(person)) == before
    await world.wait(MINUTE)
    assert len(dms(person)) == before + 1


async def skip_to(world, moment):
    await world.restart(downtime=(datetime.fromisoformat(moment) - world.env.now()).total_seconds())


def stamp(moment):
    return f"<t:{int(datetime.fromisoformat(moment).timestamp())}:"


async def test_it_comes_at_its_hour_each_day_until_one_press_stops_it(world):
    ann, bob = world.people("Ann", "Bob")
    settings = await ann.slash("settings")
    assert "Daily reminder: off" in settings.text
    chooser = await ann.press(settings, "Set up")
    for step in ("4 hours later", "4 hours later", "1 hour later"):
        chooser = await ann.press(chooser, step)
    chosen = await ann.press(chooser, "Set reminder")
    assert stamp("2026-01-01T09:00Z") in chosen.text
    assert stamp("2026-01-01T09:00Z") in (await ann.press(chosen, "Settings")).text

    await go_to(world, "2026-01-01T08:59Z")
    assert not dms(ann)
    await world.wait(2 * MINUTE)
    (first,) = dms(ann)
    assert f"#{TODAY} is waiting" in first.content
    assert (await in_dms(ann).press(first, "Play")).button("Start today’s deal")
    await world.wait(DAY)
    assert f"#{TODAY + 1}" in dms(ann)[1].content

    assert "Daily reminder: off" in (await in_dms(ann).press(first, "Stop reminders")).text
    await world.wait(DAY)
    assert len(dms(ann)) == 2
    assert not dms(bob)


async def test_the_offer_leaves_the_message_it_is_on(world):
    ann = world.person("Ann")
    rules = await ann.slash("rules")
    chooser = await ann.send_control(rules, REMIND_ME.id)
    assert chooser.id != rules.id
    assert "not an hour on offer" in (await ann.send_control(chooser, "hf:remindat:24:UTC")).text
    assert not await reminders.get(world.services.db, ann.id)
    await ann.press(chooser, "Set reminder")
    assert await reminders.get(world.services.db, ann.id)


async def test_only_those_with_a_try_to_begin_or_finish_are_reminded(world):
    ann, bob, cy, di = people = world.people("Ann", "Bob", "Cy", "Di")
    for person in (bob, cy):
        await begin(person)
    await given(world, {ann: 1000})
    await remind(di, "9 AM")
    for person in (cy, di):
        await person.send_control(await person.slash("settings"), "hf:erasenow")
    for person, day in ((ann, 2), (bob, 1), (cy, 2)):
        assert stamp(f"2026-01-0{day}T09:00Z") in (await remind(person, "9 AM")).text

    await go_to(world, "2026-01-01T09:01Z")
    assert [len(dms(person)) for person in people] == [0, 1, 0, 0]
    assert "You have not finished" in dms(bob)[0].content
    assert (await in_dms(bob).press(dms(bob)[0], "Play")).starts_a_turn
    await world.wait(DAY)
    assert [len(dms(person)) for person in people] == [1, 2, 1, 0]


async def test_an_hour_that_has_passed_waits_for_tomorrow_and_can_be_corrected(world):
    ann, bob = world.people("Ann", "Bob")
    await go_to(world, "2026-01-01T18:10Z")
    for person in (ann, bob):
        assert stamp("2026-01-02T18:00Z") in (await remind(person, "6 PM")).text
    assert stamp("2026-01-01T19:00Z") in (await remind(bob, "7 PM")).text
    await world.restart()
    await go_to(world, "2026-01-01T19:01Z")
    assert (len(dms(ann)), len(dms(bob))) == (0, 1)


async def test_no_restart_or_change_of_mind_brings_a_second_in_a_day(world):
    ann = world.person("Ann")
    await remind(ann, "9 AM")
    await go_to(world, "2026-01-01T09:01Z")
    await world.restart()
    await ann.press(await remind(ann, "10 AM"), "Turn off")
    assert stamp("2026-01-02T11:00Z") in (await remind(ann, "11 AM")).text
    await go_to(world, "2026-01-01T23:00Z")
    assert len(dms(ann)) == 1


@pytest.mark.parametrize("stop", ["hf:remindoff", "hf:erasenow", "hf:remindat:8:UTC"])
async def test_stopping_then_a_restart_then_a_later_hour_brings_no_second(world, stop):
    ann = world.person("Ann")
    await remind(ann, "9 AM")
    await go_to(world, "2026-01-01T09:01Z")
    await ann.send_control(await ann.slash("settings"), stop)
    await world.restart()
    assert stamp("2026-01-02T11:00Z") in (await remind(ann, "11 AM")).text
    await go_to(world, "2026-01-02T10:59Z")
    assert len(dms(ann)) == 1
    await world.wait(2 * MINUTE)
    assert len(dms(ann)) == 2


async def test_the_hour_is_chosen_as_a_timestamp_and_is_the_one_confirmed(tmp_path, errors):
    async with running(tmp_path / "db", frozen=True, daily_timezone="Asia/Kolkata") as world:
        ann = world.person("Ann")
        chooser = await ann.press(await ann.slash("settings"), "Set up")
        for step, shown in (
            ("1 hour later", "2026-01-01T00:30Z"),
            ("4 hours earlier", "2026-01-01T20:30Z"),
            ("4 hours earlier", "2026-01-01T16:30Z"),
            ("1 hour earlier", "2026-01-01T15:30Z"),
        ):
            chooser = await ann.press(chooser, step)
            assert stamp(shown) in chooser.text
        assert not await reminders.get(world.services.db, ann.id)
        chosen = await ann.press(chooser, "Set reminder")
        assert stamp(shown) in chosen.text
        assert stamp(shown) in (await ann.press(chosen, "Change")).text


async def test_after_downtime_it_is_a_little_late_or_not_sent(world):
    ann, bob, cy = people = world.people("Ann", "Bob", "Cy")
    for person, hour in ((ann, "9 AM"), (bob, "Noon"), (cy, "11 PM")):
        await remind(person, hour)
    await world.restart(downtime=12.5 * HOUR)
    await world.restart(downtime=12 * HOUR)
    assert [len(dms(person)) for person in people] == [0, 1, 0]


@pytest.mark.parametrize(
    ("hour", "due"),
    [
        ("2 AM", "2026-03-08T03:00-04:00"),
        ("9 AM", "2026-03-08T09:00-04:00"),
        ("1 AM", "2026-11-01T01:00-04:00"),
        ("Midnight", "2026-11-02T00:00-05:00"),
    ],
)
async def test_it_keeps_to_the_clock_when_the_clocks_change(tmp_path, errors, hour, due):
    async with running(tmp_path / "db", frozen=True, daily_timezone="America/New_York") as world:
        ann = world.person("Ann")
        until = (datetime.fromisoformat(due) - world.env.now()).total_seconds()
        await world.restart(downtime=until - 12 * HOUR)
        chosen = await remind(ann, hour)
        assert stamp(due) in chosen.text
        await world.wait(12 * HOUR - MINUTE)
        assert not dms(ann)
        for wait in (2 * MINUTE, 4 * HOUR):
            await world.wait(wait)
            assert len(dms(ann)) == 1


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_switch_it_off_for_that_person_alone(world, code):
    ann, bob = world.people("Ann", "Bob")
    for person in (ann, bob):
        await remind(person, "1 AM")
    path = f"/channels/{in_dms(ann).channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=code)
    await world.wait(HOUR + MINUTE)
    assert "Daily reminder: off" in (await ann.slash("settings")).text
    assert "Daily reminder: <t:" in (await bob.slash("settings")).text
    assert (len(dms(ann)), len(dms(bob))) == (0, 1)


@pytest.mark.parametrize("error", [{}, {"status": 400, "code": 40003}])
async def test_reminders_wait_while_discord_is_down_or_dms_are_opened_too_fast(world, error):
    people = world.people("Ann", "Bob")
    for person in people:
        await remind(person, "1 AM")
    world.env.inject_error("POST", "/users/@me/channels", times=3, **error)
    await world.wait(HOUR + 10 * MINUTE)
    assert [len(dms(person)) for person in people] == [1, 1]


async def test_one_that_may_have_arrived_is_not_sent_again(world):
    ann = world.person("Ann")
    await remind(ann, "1 AM")

    async def lose_the_answer(call):
        answer = await call.send()
        return call.refuse(500, 0) if call.path.endswith("/messages") else answer

    with world.intercepting(lose_the_answer):
        await world.wait(HOUR + MINUTE)
    await world.restart()
    assert len(dms(ann)) == 1


async def test_many_at_one_hour_go_one_at_a_time(world):
    people = world.people(*map(str, range(20)))
    for person in people:
        await reminders.put(world.services.db, reminders.Reminder(person.id, 1, "UTC", 0))
    await world.restart()
    under_way, most = set(), []

    async def count(call):
        under_way.add(id(call))
        await asyncio.sleep(0)
        most.append(len(under_way))
        under_way.remove(id(call))
        return await call.send()

    with world.intercepting(count):
        await world.wait(HOUR + MINUTE)
    assert set(most) == {1}
    assert all(len(dms(person)) == 1 for person in people)


async def test_a_bot_with_no_reminders_never_looks_for_any(world, monkeypatch):
    await world.env.settle()
    looks = []
    monkeypatch.setattr(reminders, "times", looks.append)
    await world.wait(DAY)
    assert not looks


@pytest.mark.parametrize(
    ("zone", "before", "after"),
    [
        ("America/Chicago", "2026-03-07T09:00-06:00", "2026-03-08T09:00-05:00"),
        ("Europe/London", "2026-10-24T09:00+01:00", "2026-10-25T09:00+00:00"),
        ("Australia/Adelaide", "2026-04-04T09:00+10:30", "2026-04-05T09:00+09:30"),
    ],
)
async def test_it_keeps_to_the_persons_own_clock(world, zone, before, after):
    ann = world.person("Ann")
    await live_in(ann, zone)
    await skip_to(world, before.replace("T09", "T07"))
    assert not (await remind(ann, "9 AM")).button("Set time zone")
    await comes_at(world, ann, before)
    await comes_at(world, ann, after)


async def test_a_change_of_clocks_that_puts_two_in_one_deal_brings_one(world):
    ann = world.person("Ann")
    await live_in(ann, "America/New_York")
    await skip_to(world, "2026-03-07T22:00Z")
    await remind(ann, "7 PM")
    await comes_at(world, ann, "2026-03-08T00:00Z")
    assert stamp("2026-03-09T23:00Z") in (await ann.slash("settings")).text
    await comes_at(world, ann, "2026-03-09T23:00Z")


async def test_saying_where_one_is_keeps_the_moment_and_moving_keeps_the_hour(world):
    ann = world.person("Ann")
    menu = await ann.press(await remind(ann, "9 AM"), "Set time zone")
    india = next(each for each in menu.options("Choose") if "India" in each)
    await ann.press(await ann.choose(menu, "Choose", india), "Yes, save it")
    await comes_at(world, ann, "2026-01-01T14:30+05:30")
    await live_in(ann, "America/Chicago")
    await comes_at(world, ann, "2026-01-02T14:30-06:00")
    await live_in(ann, "Asia/Tokyo")
    await comes_at(world, ann, "2026-01-03T14:30+09:00")


async def test_a_chooser_left_open_sets_the_moment_that_it_shows(world):
    ann = world.person("Ann")
    chooser = await ann.send_control(await ann.slash("settings"), "hf:reminder:9")
    await live_in(ann, "America/Chicago")
    assert stamp("2026-01-01T09:00Z") in (await ann.press(chooser, "Set reminder")).text
    assert "not an hour" in (await ann.send_control(chooser, "hf:remindat:9:Mars")).text


async def test_reminders_stored_without_a_zone_come_when_they_did(tmp_path, errors):
    async with running(tmp_path / "db", frozen=True, daily_timezone="Europe/Paris") as world:
        ann, bob, cy = people = world.people("Ann", "Bob", "Cy")
        await live_in(ann, "America/Chicago")
        await live_in(bob, "Asia/Kathmandu")
        for person, hour in ((ann, 15), (bob, 16), (cy, 17)):
            await world.services.db.write(
                "INSERT INTO daily_reminders (user_id, hour) VALUES (?, ?)", (person.id, hour)
            )
        await world.restart()
        await world.restart()
        for person, hour in zip(people, (15, 16, 17), strict=True):
            await comes_at(world, person, f"2026-01-01T{hour}:00+01:00")
        await skip_to(world, "2026-03-10T06:00-05:00")
        await comes_at(world, ann, "2026-03-10T08:00-05:00")
