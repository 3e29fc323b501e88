"""A panel that is taken to be current is not built again. It must be what a rebuilt one is."""

from unittest import mock

import pytest

from bot.discord_io.games import shown_games
from tests.kit.sitting import prefer
from tests.kit.situations import MINUTE, end_turn

pytestmark = pytest.mark.usefixtures("undrawn")


async def assert_all_current(world, people):
    shown = [repr(person.panel) for person in people]
    with mock.patch.object(shown_games, "scene_of", return_value=object()):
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


async def test_a_discard_edits_three_messages_from_two_fetches_of_each_kind(world):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    for person in people:
        await end_turn(person)
    await people[0].draw()
    services, mark = world.services, len(world.env.http_requests)
    with (
        mock.patch.object(services.rooms, "_loaded", wraps=services.rooms._loaded) as lent,
        mock.patch.object(services.rooms, "get", wraps=services.rooms.get) as fetched,
        mock.patch.object(
            services.shown, "_games", mock.MagicMock(wraps=services.shown._games)
        ) as records,
        mock.patch.object(shown_games, "scene_of", wraps=shown_games.scene_of) as scenes,
    ):
        records.__getitem__.side_effect = records._mock_wraps.__getitem__
        await people[0].choose(people[0].panel, "Discard", "")
    assert len(world.requests_since(mark)) == 3
    assert (lent.call_count + fetched.call_count, records.__getitem__.call_count) == (2, 2)
    assert scenes.call_count == 1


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
