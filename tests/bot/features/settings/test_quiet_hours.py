"""Choosing quiet hours, and how they pass."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.quiet_hours import QuietHours, quiet_for, stretched, waking_part
from tests.kit.situations import HOUR
from tests.kit.slow_games import open_page, type_place, use_dms


@pytest.mark.parametrize(("day", "night"), [((3, 7), 9), ((7, 1), 10), ((10, 31), 11)])
def test_a_night_is_as_long_as_the_clocks_make_it(day, night):
    quiet = QuietHours("America/New_York", 22, 8)
    nine = datetime(2026, *day, 21, tzinfo=ZoneInfo(quiet.zone)).timestamp()
    assert quiet_for(quiet, nine) == quiet_for(quiet, nine + (1 + night) * HOUR) == 0
    assert quiet_for(quiet, nine + 4 * HOUR) == (night - 3) * HOUR
    assert stretched(quiet, nine, 3 * HOUR) == (3 + night) * HOUR
    assert waking_part(quiet, nine, (3 + night) * HOUR) == 3 * HOUR


async def test_a_night_is_kept_until_it_is_erased(world):
    ann = world.person("Ann")
    chooser = await ann.press(await open_page(ann), "Set hours")
    central = next(each for each in chooser.options("Choose") if "Central time" in each)
    there = world.env.now().astimezone(ZoneInfo("America/Chicago"))
    assert central.startswith(there.strftime("%I:%M %p").lstrip("0").lower())
    await ann.press(await ann.choose(chooser, "Choose", central), "Yes, save it")
    await use_dms(ann)
    await world.restart()
    assert "Pings by DM, quiet 10 pm to 8 am" in (await ann.slash("settings")).text
    await ann.send_control(ann.latest, "hf:erasenow")
    assert await world.services.db.rows("SELECT * FROM preferences") == []


async def test_the_zone_outlasts_quiet_hours_and_is_not_asked_for_again(world):
    ann = world.person("Ann")
    await ann.press(await type_place(ann, "Tokyo"), "Turn off")
    await world.restart()
    page = await open_page(ann)
    assert "Quiet hours: off" in page.text
    assert "**Tokyo time**, where it is 9:00 am" in page.text
    assert "Quiet hours: 10 pm to 8 am" in (await ann.press(page, "Set hours")).text
    await type_place(ann, "Denver, CO")
    assert (await world.services.preferences.of(ann.id)).quiet == QuietHours("America/Denver")


async def test_the_hours_are_never_more_than_twelve(world):
    ann = world.person("Ann")
    night = await type_place(ann, "Paris")
    assert len(night.options("Until")) == 12
    assert "9 am to 7 pm" in (await ann.choose(night, "From", "From 9 am")).text
    assert "1 to 12 hours" in (await ann.choose(night, "Until", "Until 8 am")).text
