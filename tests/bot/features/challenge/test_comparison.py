from dataclasses import replace

import pytest

from bot.features.challenge.comparison import parting
from engine.game import Game, Log
from engine.moves import Move
from engine.players import CHOOSERS
from engine.rules import PRESETS, Rules
from engine.shuffle import shuffled_deck
from tests.kit.challenges import play, try_of
from tests.kit.sitting import assert_within_limits, text_mode


def played(rules, seed, level, computers="normal"):
    game = Game(rules).deal(shuffled_deck(rules, seed))
    while game.in_play:
        seat = game.table.to_act
        game = game.play(CHOOSERS[computers if seat else level](game.view(seat)))
    return game.logs[0]


def test_it_finds_the_turn_of_another_discard_and_tells_both():
    mine = played(Rules.of(), "parting", "normal")
    discards = [(at, step) for at, step in enumerate(mine.replayed()) if step[1].card]
    at, (before, move, _) = [each for each in discards if each[1][1].seat == 0][2]
    card = next(each for each in before.held[0] if each[0] != move.card[0])
    other = replace(move, card=card)
    theirs = Log(mine.deck, (*mine.moves[:at], other), before.play(other))

    parted = parting(mine, theirs)

    assert parted.turn == 3
    assert parted.mine != parted.theirs
    assert parted.mine.partition("discard")[0] == parted.theirs.partition("discard")[0]
    assert parting(mine, mine) is None


def test_another_suit_is_no_parting():
    rules = Rules.of()
    drawn = Game(rules).deal(shuffled_deck(rules, "suits")).play(Move.parse("0 draw"))
    held = drawn.view(0).held
    pair = next((a, b) for a in held for b in held if a != b and a[0] == b[0] and a[0] in "456789")
    assert parting(*(drawn.play(Move.parse(f"0 discard {c}")).logs[0] for c in pair)) is None


@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_the_parting_the_two_turns_read_differently(preset):
    for seed in map(str, range(8)):
        parted = parting(*(played(Rules.of(preset), seed, each) for each in ("normal", "easy")))
        assert parted.mine
        assert parted.mine != parted.theirs


def test_a_computers_other_move_is_not_put_down_to_the_person():
    found = [
        parting(*(played(Rules.of(), seed, "normal", each) for each in ("normal", "easy")))
        for seed in "abc"
    ]
    assert [(each.mine, each.theirs) for each in found] == [("", "")] * 3


@pytest.mark.parametrize("in_words", [False, True])
async def test_a_finisher_compares_hand_by_hand(world, in_words):
    ann, bob = world.people("Ann", "Bob")
    if in_words:
        await text_mode(ann)
    await ann.slash("challenge", hands=2)
    await play(bob, "easy")
    page = await ann.choose(await ann.press(await play(ann), "Standings"), "Compare", "Bob")

    for hand in range(2):
        assert_within_limits(page)
        assert f"Hand {hand + 1} of 2" in page.text
        assert "You first parted **on your turn" in page.text
        assert bool(page.pictures) != in_words
        for person, name in ((ann, "You"), (bob, "Bob")):
            ours, theirs = (await try_of(person)).game.scores[hand]
            told = f"**{name}:** **{ours - theirs:+,}**, {ours:,} to {theirs:,};"
            assert told.replace("-", "−") in page.text
        page = await ann.press(page, "Back" if hand else "Next hand")
    assert page.menu("Compare")
