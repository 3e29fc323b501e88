"""The day never goes backwards, and turn timers ignore the wall clock."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from unittest import mock
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from bot.features.daily.days import Calendar
from tests.kit.databases import back_to_schema
from tests.kit.situations import two_people
from tests.kit.tries import DAY, HOUR, TODAY, begin, finish, given, go_to, stored

pytestmark = pytest.mark.usefixtures("undrawn")

CHICAGO = "America/Chicago"
ZONES = ["UTC", CHICAGO, "Asia/Tokyo", "Etc/GMT+12", "Pacific/Kiritimati"]


async def move_to(world, zone):
    world.config = world.config.model_copy(update={"daily_timezone": ZoneInfo(zone)})
    await world.restart()


def set_clock(world, seconds):
    """Move the wall clock, as a host can, and leave the timers' clock alone."""
    world.env.backend.clock._epoch += timedelta(seconds=seconds)


async def as_released(world):
    await world.services.db.write("DELETE FROM meta WHERE key = 'daily calendar'")
    with closing(sqlite3.connect(world.config.database_path)) as db:
        back_to_schema(db, 3)


@pytest.mark.parametrize("released", [False, True])
async def test_a_try_counts_after_the_zone_moves_west(world, released):
    ann, bob = world.people("Ann", "Bob")
    await given(world, {bob: 100})
    await go_to(world, "2026-01-02T03:30Z")
    if released:
        await as_released(world)
    await move_to(world, CHICAGO)

    assert f"#{TODAY + 1}** · This try counts" in (await begin(ann)).text
    await finish(ann)

    assert (await stored(world, ann, TODAY + 1)).score is not None
    assert "day is over" in (await ann.slash("daily", date="yesterday")).text


async def test_a_deadline_holds_after_the_zone_moves_east(world):
    ann, bob = world.people("Ann", "Bob")
    await move_to(world, CHICAGO)
    await go_to(world, "2026-01-03T03:30Z")
    before = await bob.slash("daily")
    await begin(ann)

    await move_to(world, "UTC")
    await world.restart()

    assert (await bob.slash("daily")).text == before.text
    await go_to(world, "2026-01-03T08:59Z")
    await ann.slash("hand")
    await finish(ann)
    assert (await stored(world, ann, TODAY + 1)).score is not None
    midnight = int((world.env.now() + timedelta(hours=15, minutes=1)).timestamp())
    assert f"Next deal <t:{midnight}:R>" in (await bob.slash("daily")).text


@for_all(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(-30 * HOUR, 11 * HOUR))))
def test_whatever_the_zone_and_clock_do_no_day_returns_or_is_skipped_or_moves_its_end(changes):
    now, calendar, told = 1_800_000_000, Calendar(ZoneInfo("UTC")), {}
    with mock.patch("bot.features.daily.days.wall_time", side_effect=lambda: now):
        for zone, seconds in changes:
            today, closed = calendar.today(), calendar.last_closed()
            told[today] = calendar.ends(today)
            calendar, now = Calendar(ZoneInfo(zone), calendar.reached), now + seconds

            assert calendar.today() == today + (now >= told[today])
            assert closed <= calendar.last_closed() < calendar.today()
            for number in told.keys() & range(closed + 1, today + 1):
                assert calendar.is_closed(number) == (now >= told[number] + 3 * HOUR)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_set_back_reopens_no_day(world, restart):
    ann = world.person("Ann")
    await go_to(world, "2026-01-02T03:30Z")

    set_clock(world, -5 * HOUR)
    if restart:
        await world.restart()

    assert "day is over" in (await ann.slash("daily", date=str(TODAY))).text


async def test_days_that_a_wrong_clock_ran_into_unseen_are_given_up(world, caplog):
    ann = world.person("Ann")
    set_clock(world, 200 * DAY)
    await world.restart()
    set_clock(world, -200 * DAY)
    await world.wait(HOUR + 1)

    assert f"Deal #{TODAY}\n" in (await ann.slash("daily")).text
    assert "never goes back" not in caplog.text


async def test_the_host_is_told_when_the_day_waits_for_the_clock(world, caplog):
    ann = world.person("Ann")
    set_clock(world, 200 * DAY)
    await given(world, {world.person("Bob"): 100})
    await world.restart()
    set_clock(world, -200 * DAY)
    await world.restart()

    assert "says Thursday 1 January 2026, but the Daily Deal has reached Monday 20 J" in caplog.text
    assert f"#{TODAY + 199}" in (await ann.slash("daily", date="yesterday")).text


@pytest.mark.parametrize("seconds", [-HOUR, HOUR])
async def test_setting_the_clock_neither_stalls_nor_fires_a_turn_timer(world, seconds):
    await two_people(world, pace="timed")
    await world.wait(20)

    set_clock(world, seconds)

    await world.wait(155)
    assert "Ann’s turn" in world.table().text
    await world.wait(10)
    assert "Bob’s turn" in world.table().text
