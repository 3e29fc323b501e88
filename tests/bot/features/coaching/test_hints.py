"""Play the hint makes the move that the hint names, and nothing else does."""

from dataclasses import replace

import pytest

from engine.moves import Verb
from tests.bot.ui.test_limits import fullest
from tests.kit.hinting import play_the_hint
from tests.kit.positions import STANDARD_BOOKS, play, situation
from tests.kit.sitting import assert_within_limits, put_deal, sit_down, tap

pytestmark = pytest.mark.usefixtures("undrawn")

OUT = {"melds": STANDARD_BOOKS, "in_foot": True, "number": 3, "ask_partner": True}
PILE = {"melds": ["K*4"], "pile": "8 9 K", "phase": "draw"}
JACKS = {"melds": ["J*6", "Q*4", "K*7", "A*7"]}


def asked(lead):
    return play(situation("K K K 9", seat=2, carried=(0, -lead), **OUT), "ask")


async def dealt(world, deal):
    ann = world.person("Ann")
    await world.start_table(ann)
    game_id = (await world.room()).id
    await put_deal(world, game_id, deal)
    await ann.slash("hand")
    return ann, game_id


@pytest.mark.parametrize(
    ("deal", "taps", "verb", "words"),
    [
        (situation("K 4 9", phase="draw"), [], Verb.DRAW, "**Draw**, because"),
        (situation("K K 4 8 9", **PILE), ["Take it another"], Verb.TAKE, "Take the pile with"),
        (situation("6 J JK", **JACKS), ["6"], Verb.MELD, "a joker on queens**"),
        (situation("5 5 5 A A A 4 8"), ["5", "Meld"], Verb.MELD, "aces"),
        (situation("4 9 9 A A", melds=["Q*3"]), ["A"], Verb.DISCARD, "**Discard a 4**"),
        (situation("2 2", melds=["4*7"], in_foot=True), [], Verb.DISCARD, "**Discard a 2**"),
        (situation("K K K 9", **OUT), ["K"], Verb.ASK, "**Ask “May I go out?”**"),
        (asked(9000), [], Verb.YES, "**Say yes**"),
        (asked(-9000), [], Verb.NO, "**Say no**"),
    ],
)
@pytest.mark.usefixtures("pressing_draw")
async def test_it_makes_the_move_it_names_whatever_is_picked(world, deal, taps, verb, words):
    ann, game_id = await dealt(world, deal)
    await tap(ann, *taps)
    before = await world.room()

    panel = await tap(ann, "Hint")

    after = await world.room()
    assert (after.game, after.seats[0].draft) == (before.game, before.seats[0].draft)
    assert words in panel.text
    assert ", because " in next(line for line in panel.text.splitlines() if "💡" in line)
    assert "💡" not in world.table().text
    assert not panel.button("Hint")
    at = next(n for n, part in enumerate(panel.components) if "💡" in part.get("content", ""))
    assert [each["label"] for each in panel.components[at + 1]["components"]] == ["Play the hint"]

    wanted, made = await play_the_hint(ann, game_id)
    assert (wanted.verb, made) == (verb, [wanted])
    assert "💡" not in ann.panel.text


async def test_it_says_which_of_two_melds_of_a_rank_is_meant(world):
    ann, _ = await dealt(world, situation("K 4 8 9", melds=["K*3", "K*6"]))
    assert "Kings go from six cards to a clean book" in (await tap(ann, "Hint")).text


@pytest.mark.usefixtures("pressing_draw")
async def test_doubled_and_stale_presses_do_nothing(world):
    ann, _ = await dealt(world, situation("K 4 9 Q", phase="draw"))
    old, step = await tap(ann, "Hint"), (await world.room()).game.step
    for _ in range(2):
        ann.fire(old, old.button("Play the hint")["custom_id"])
    await world.env.settle()
    await tap(ann, "Hint")

    assert "earlier move" in (await ann.press(old, "Play the hint")).text
    assert (await world.room()).game.step == step + 1


@pytest.mark.usefixtures("pressing_draw")
async def test_presses_by_others_in_a_pause_or_with_hints_off_do_nothing(world):
    ann, bob, wes = world.people("Ann", "Bob", "Wes")
    game_id = await sit_down(world, [ann, bob], "K 4 9 Q", phase="draw")

    async def allow(on):
        async with world.inside_the_bot(), world.services.rooms.edit(game_id) as room:
            room.hints = on

    await allow(True)
    game = (await world.room()).game
    unasked = f"hf:playhint:{game_id}:{game.step}:0"
    assert "Press Hint first" in (await ann.send_control(ann.panel, unasked)).text
    panel = await tap(ann, "Hint")

    assert "someone else’s" in (await bob.send_control(bob.panel, unasked)).text
    assert "watching" in (await wes.send_control(wes.table, unasked)).text
    await allow(False)
    assert "Hints are off" in (await ann.press(panel, "Play the hint")).text
    await allow(True)
    await tap(bob, "Pause")
    assert "Press Resume first" in (await ann.press(panel, "Play the hint")).text
    assert (await world.room()).game == game


async def test_the_fullest_panel_has_room_for_it(world):
    ann, wes = world.people("Ann", "Wes")
    await world.start_table(ann, players=8)
    deal = fullest(8, 2)
    await put_deal(
        world, (await world.room()).id, replace(deal, table=replace(deal.table, events=()))
    )
    await ann.slash("hand")
    await tap(ann, "Hint", "4")
    await wes.choose(await wes.press(wes.table, "Take a seat"), "Choose a seat", "Glen")
    await world.wait(20)

    assert_within_limits(ann.panel)
    assert ann.panel.button("Play the hint")
    assert world.table().button("Let them in")
