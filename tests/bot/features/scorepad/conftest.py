import pytest

from tests.kit.scorepads import start_pad


@pytest.fixture
async def four(world):
    """Ann and Grandma against Bob and Joe."""
    ann, bob = world.people("Ann", "Bob")
    await start_pad(ann, [bob], "Grandma, Joe")
    return ann, bob
