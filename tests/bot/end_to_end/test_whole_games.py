"""Whole games through SimCord, using only what is on screen."""

import pytest

from tests.kit.players import play_on
from tests.kit.sitting import assert_within_limits, text_mode


@pytest.mark.parametrize(
    ("names", "options"),
    [
        pytest.param(["Ann"], {}, id="one person with computers"),
        pytest.param(["Ann", "Bob", "Cy", "Di"], {}, id="four people"),
        pytest.param(
            ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"], {"preset": "classic"}, id="six in classic"
        ),
        pytest.param(["Ann", "Bob"], {"players": 2}, id="two as individuals"),
    ],
)
async def test_people_play_four_hands_to_a_winner(world, names, options):
    people = world.people(*names)
    for guest in people[1:]:
        await text_mode(guest)
    await world.start_table(*people, **options)
    game_id = (await world.room()).id
    asked = []

    async def life_goes_on():
        if world.clicks % 97 == 0:
            await world.restart()
        if world.clicks % 61 == 0:
            await people[-1].say(times=6)
        if world.clicks % 5 == 0:
            for message in filter(None, (world.table(), *(person.panel for person in people))):
                assert_within_limits(message)
            world.forget()
        if world.table().button("Yes"):
            asked.append(world.clicks)

    await play_on(people, until=lambda: world.table().button("Rematch"), between=life_goes_on)

    room = await world.services.rooms.get(game_id)
    assert len(room.game.scores) == 4
    assert f"with {max(room.game.table.totals):,} points" in world.table().text
    sheets = [m.text for m in world.messages() if m.pictures]
    assert [text[:15] for text in sheets] == [f"### Hand {n} of 4" for n in (1, 2, 3, 4)]
    assert not world.pings
    assert bool(asked) == (options.get("preset") == "classic")
