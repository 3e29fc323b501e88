"""Choosing quiet hours and a zone, and how they pass."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.settings import zones
from bot.model.quiet_hours import QuietHours, quiet_for, stretched, waking_part
from tests.kit.situations import HOUR
from tests.kit.slow_games import open_page, type_place, use_dms

JULY_NOON = datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("America/Argentina/Buenos_Aires", "America/Argentina/Buenos_Aires"),
        ("  new york ", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("pst", "America/Los_Angeles"),
        ("Tulsa, Oklahoma", "America/Chicago"),
        ("I live in New Mexico", "America/Denver"),
        ("Chicgo", "America/Chicago"),
        ("São Paulo", "America/Sao_Paulo"),
        ("japan", "Asia/Tokyo"),
        ("U.K.", "Europe/London"),
        ("Johannes", "Africa/Johannesburg"),
        ("8:02 am", "America/New_York"),
        ("17:30", "Asia/Kolkata"),
        ("7", "America/Chicago"),
    ],
)
def test_a_zone_is_found_from_what_people_type(typed, zone):
    assert zones.find(typed, JULY_NOON)[0] == zone


@pytest.mark.parametrize("typed", ["", "../../etc", "Xyzzy", "25:00", "🙂"])
def test_and_none_from_nonsense(typed):
    assert zones.find(typed, JULY_NOON) == []


def test_every_zone_that_can_be_offered_can_be_chosen():
    times = (f"{hour}:{minute:02}" for hour in range(24) for minute in (0, 30, 45))
    offered = {zone for typed in times for zone in zones.find(typed, JULY_NOON)}
    assert len(offered) > 50
    assert all(map(zones.exists, {*offered, *zones.COMMON, *zones._ALSO}))


@pytest.mark.parametrize(("day", "night"), [((3, 7), 9), ((7, 1), 10), ((10, 31), 11)])
def test_a_night_is_as_long_as_the_clocks_make_it(day, night):
    quiet = QuietHours("America/New_York", 22, 8)
    nine = datetime(2026, *day, 21, tzinfo=ZoneInfo(quiet.zone)).timestamp()
    assert quiet_for(quiet, nine) == quiet_for(quiet, nine + (1 + night) * HOUR) == 0
    assert quiet_for(quiet, nine + 4 * HOUR) == (night - 3) * HOUR
    assert stretched(quiet, nine, 3 * HOUR) == (3 + night) * HOUR
    assert waking_part(quiet, nine, (3 + night) * HOUR) == 3 * HOUR


async def test_four_presses_set_a_night_which_is_kept_until_it_is_erased(world):
    ann = world.person("Ann")
    chooser = await ann.press(await open_page(ann), "Set hours")
    central = next(each for each in chooser.options("Choose") if "Central time" in each)
    there = world.env.now().astimezone(ZoneInfo("America/Chicago"))
    assert central.startswith(there.strftime("%I:%M %p").lstrip("0").lower())
    await ann.choose(chooser, "Choose", central)
    await use_dms(ann)
    await world.restart()
    assert "Pings by DM, quiet 10 pm to 8 am" in (await ann.slash("settings")).text
    await ann.send_control(ann.latest, "hf:erasenow")
    assert await world.services.db.rows("SELECT * FROM preferences") == []


async def test_a_place_with_several_zones_or_none_asks_again(world):
    ann = world.person("Ann")
    assert len((await type_place(ann, "Tennessee")).options("Choose")) == 2
    assert len((await type_place(ann, "USA")).options("Choose")) == 25
    unknown = await type_place(ann, "**Xyzzy**")
    assert r"I do not know “\*\*Xyzzy\*\*”" in unknown.text
    assert "not a place" in (await ann.send_control(unknown, "hf:zone", "../x")).text


async def test_the_hours_are_never_more_than_twelve(world):
    ann = world.person("Ann")
    night = await type_place(ann, "Paris")
    assert len(night.options("Until")) == 12
    assert "9 am to 7 pm" in (await ann.choose(night, "From", "From 9 am")).text
    assert "1 to 12 hours" in (await ann.choose(night, "Until", "Until 8 am")).text
