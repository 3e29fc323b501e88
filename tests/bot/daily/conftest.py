import pytest

from tests.bot.daily.tries import fix_the_secret


@pytest.fixture
async def world(world):
    await fix_the_secret(world)
    return world
