import pytest

from tests.kit.tries import fix_the_secret


@pytest.fixture
async def world(world):
    await fix_the_secret(world)
    return world
