"""Whole games through SimCord, using only what is on screen."""

import pytest

from bot.screens.parts import LABEL_FITS
from tests.bot.players import play_on


def within_limits(message):
    """SimCord refuses what Discord would; these are the limits it does not hold us to."""
    assert all(len(picture["description"]) <= 1024 for picture in message.pictures)
    assert all(len(label) <= LABEL_FITS + 10 for label in message.labels), message.labels
    assert "…\n" not in message.text[-2:]
    return True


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
    await world.start_table(*people, **options)
    game_id = (await world.room()).id
    asked = []

    async def life_goes_on():
        if world.clicks % 97 == 0:
            await world.restart()
        if world.clicks % 61 == 0:
            await people[-1].say(times=6)
        if world.clicks % 5 == 0:
            assert all(within_limits(person.panel) for person in people if person.panel)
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
