"""A day that closes while the judge's worker keeps failing."""

from unittest import mock

import pytest

from bot.features.daily.queries import boards
from bot.runtime import workers
from tests.bot.features.daily.test_boards import board
from tests.kit.tries import DAY, HOUR, TODAY, play, rows

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
async def ann(world, monkeypatch):
    """Her try has not been rated, and its day has closed."""
    monkeypatch.setattr(workers.RATINGS, "run", mock.AsyncMock(side_effect=workers.Stuck))
    ann = world.person("Ann")
    await play(ann)
    await world.wait(DAY + 4 * HOUR)
    assert world.daily.calendar.is_closed(TODAY)
    assert rows(await board(ann, "All time")) == ["1st · Ann (you) · 60 points in 1 day"]
    return ann


async def test_a_skill_that_comes_after_the_close_still_counts(world, ann, monkeypatch):
    monkeypatch.undo()
    await world.wait(5 * HOUR)
    assert TODAY not in await boards.unsettled(world.services.db)
    by_skill = await ann.press(await board(ann, "All time"), "By Skill")
    assert rows(by_skill) == ["1st · Ann (you) · 60 points in 1 day"]


async def test_the_day_waits_one_day_more_and_the_hand_is_still_rated(world, ann, monkeypatch):
    await world.wait(DAY)
    assert TODAY not in await boards.unsettled(world.services.db)
    monkeypatch.undo()
    await world.wait(4 * HOUR)
    result = await ann.press(await ann.slash("daily", date=str(TODAY)), "Your result")
    assert "**Skill " in result.text
