"""Each button of /help does what it says, wherever it is offered."""

import contextlib

import pytest

from tests.kit.own_installs import installed, tokens_only
from tests.kit.scorepads import start_pad
from tests.kit.slow_games import in_dms

pytestmark = pytest.mark.usefixtures("undrawn")

ALONE = ["Solo game", "Today’s deal"]
EVERYTHING = ["Open a table", "Post a challenge", *ALONE, "Scorepad", "Learn to play"]
LEADS_TO = {
    "Open a table": ("Join", "public"),
    "Post a challenge": ("Standings", "public"),
    "Solo game": ("More", "private"),
    "Today’s deal": ("Start today’s deal", "private"),
    "Scorepad": ("Players", "private"),
    "Learn to play": ("Start the lesson", "private"),
}


def placed(world, place):
    ann, bob = world.people("Ann", "Bob")
    if place == "server":
        return ann
    if place == "dm":
        return in_dms(ann)
    channel = world.channel if place == "server without the bot" else in_dms(ann).channel
    (ann,) = installed(channel, ann)
    if place == "a friend's group":
        ann.installer = bob.id
    return ann


@pytest.mark.parametrize(
    "place", ["server", "server without the bot", "group", "a friend's group", "dm"]
)
async def test_every_button_starts_what_it_names(world, place):
    ann = placed(world, place)
    with tokens_only(world) if ann.own_install else contextlib.nullcontext():
        screen = await ann.slash("help")
        assert screen.private
        assert screen.labels == ([*ALONE, "Learn to play"] if place == "dm" else EVERYTHING)
        assert ("oauth2/authorize" in repr(screen.components)) == (place != "server")
        assert ("`/" in screen.text) == (place != "a friend's group")

        for label in screen.labels:
            answer = await ann.press(await ann.slash("help"), label)
            button, audience = LEADS_TO[label]
            assert answer.button(button), label
            assert answer.private == (audience == "private"), label


@pytest.mark.parametrize("place", ["server", "server without the bot", "group"])
async def test_a_table_opened_from_it_can_be_played(world, place):
    ann = placed(world, place)
    await ann.press(await ann.press(await ann.slash("help"), "Open a table"), "Start")
    assert ann.panel.starts_a_turn
    assert len(world.messages(ann.channel)) - len(world.pings) == 1


async def test_scorepad_brings_back_the_game_that_is_being_scored(world):
    ann, bob = world.people("Ann", "Bob")
    await start_pad(ann, [bob])
    pad = ann.table
    again = await ann.press(await ann.slash("help"), "Scorepad")
    assert again.labels == pad.labels
    assert [each.id for each in world.messages()] == [again.id]
