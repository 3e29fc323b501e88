"""A panel that is taken to be current is not built again. It must be what a rebuilt one is."""

from unittest import mock

import pytest

from bot.discord_io.games import panels
from tests.kit.sitting import prefer
from tests.kit.situations import MINUTE, end_turn

pytestmark = pytest.mark.usefixtures("undrawn")


async def assert_all_current(world, people):
    shown = [repr(person.panel) for person in people]
    with mock.patch.object(panels.Panels, "is_current", return_value=False):
        await world.person("Onlooker").press(world.table(), "More")
    assert [repr(person.panel) for person in people] == shown


async def nothing(world, people):
    pass


async def a_pause(world, people):
    await people[1].press_in_more(people[1].panel, "Pause")
    await assert_all_current(world, people)
    await people[1].press(people[1].panel, "Resume")


async def a_refusal(world, people):
    stem = f"hf:turn:{(await world.room()).id}:1:3"
    assert "Ann’s move" in (await people[3].send_control(people[3].panel, f"{stem}:draw")).text


async def text_mode(world, people):
    await prefer(people[3], "text_mode", on=True)


async def going_away(world, people):
    """After two turns that were played for her, Ann's pass in the commit of the turn before."""
    for others in (people[1:], []):
        await world.wait(4 * MINUTE)
        await assert_all_current(world, people)
        await people[2].press(people[2].panel, "Play this turn")
        for person in others:
            await end_turn(person)


@pytest.mark.parametrize("happening", [nothing, a_pause, a_refusal, text_mode, going_away])
async def test_every_panel_keeps_up_for_two_rounds_after(world, happening):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    await happening(world, people)
    for _ in range(8):
        await end_turn(people[(await world.room()).game.table.turn])
        await assert_all_current(world, people)


async def test_a_turn_builds_no_panel_of_those_who_are_still_waiting(world):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    with mock.patch.object(panels, "panel_screen", wraps=panels.panel_screen) as built:
        await end_turn(people[0])
    assert {call.args[1] for call in built.call_args_list} == {0, 1}


@pytest.mark.parametrize("waiting", [False, True])
async def test_text_mode_shows_at_once_on_an_open_panel(world, waiting):
    people = world.people("Ann", "Bob")
    await world.start_table(*people)
    person = people[waiting]
    before = person.panel
    await prefer(person, "text_mode", on=True)
    assert (person.panel.id, person.panel.pictures) == (before.id, [])
    assert "Playing order: Ann" in person.panel.text
    await prefer(person, "text_mode", on=False)
    assert (person.panel.text, len(person.panel.pictures)) == (before.text, 1 - waiting)
