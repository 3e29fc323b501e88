"""A token that Discord has called dead is never sent again, whatever follows."""

import contextlib
import json

import pytest

from tests.kit.mishaps import full_disk, refusing
from tests.kit.situations import (
    MINUTE,
    begin_turn,
    headline,
    is_panel_edit,
    is_table_edit,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")


async def play_on_without(world, token, ann, bob):
    with refusing(world, 10015, lambda call: call.token == token) as used:
        await bob.press(bob.panel, "Resume")
        assert headline(world.table()) == "Ann’s turn"
        await world.wait(20 * MINUTE)
    assert not used
    await ann.slash("hand")
    assert (await begin_turn(ann)).button("Clear")


async def restart_without(world, token):
    with refusing(world, 10015, lambda call: call.token == token) as used:
        await world.restart()
    assert not used


@pytest.mark.parametrize("restarts", [0, 1, 2])
@pytest.mark.parametrize("code", [10015, 50027])
@pytest.mark.parametrize("hearer", ["table", "panel"])
async def test_what_one_message_hears_holds_for_the_other(world, hearer, code, restarts):
    ann, bob = await two_people(world)  # Ann's Start serves both the table and her panel.
    wanted = is_table_edit(world) if hearer == "table" else is_panel_edit(ann)
    with refusing(world, code, wanted, times=1) as refused:
        await bob.press_in_more(bob.panel, "Pause")

    for _ in range(restarts):
        await restart_without(world, refused[0].token)
    await play_on_without(world, refused[0].token, ann, bob)


@pytest.mark.parametrize("killed", [False, True], ids=["stopped at once", "killed later"])
async def test_so_it_does_if_the_disk_was_full_when_discord_said_it(world, killed):
    ann, bob = await two_people(world)
    with contextlib.ExitStack() as later:

        def fills_the_disk(call):
            if wanted(call):
                later.enter_context(full_disk())
            return wanted(call)

        wanted = is_panel_edit(ann)
        with refusing(world, 50027, fills_the_disk, times=1) as refused:
            await bob.press_in_more(bob.panel, "Pause")

    if killed:
        await world.wait(MINUTE)
        await world.services.db.close()
    await restart_without(world, refused[0].token)
    await play_on_without(world, refused[0].token, ann, bob)


async def test_dead_tokens_are_not_stored_and_are_forgotten_once_too_old_to_be_tried(world):
    async def kill_the_token_of(person):
        with refusing(world, 10062, lambda call: True, times=1) as refused:
            person.fire_command("rules")
            await world.env.settle()
        stored = await world.services.db.value("SELECT value FROM meta WHERE key = 'dead tokens'")
        assert refused[0].token not in stored
        return len(json.loads(stored))

    ann = world.person("Ann")
    assert await kill_the_token_of(ann) == 1
    await world.wait(14 * MINUTE)
    assert await kill_the_token_of(ann) == 2
    await world.wait(2 * MINUTE)
    assert await kill_the_token_of(ann) == 2
