"""Every claim in a hint or a review is true of its position."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from engine.players import advise
from engine.players.expert.deciding import decide
from engine.players.expert.second_opinion import objection
from engine.rules import PRESETS, Rules
from tests.kit.advised import hands, hints, objections, reviewed
from tests.kit.claims import Unrecognised, false_claims
from tests.kit.positions import STANDARD_BOOKS, move, play, situation
from tests.kit.random_play import random_rules

OUT = {"melds": STANDARD_BOOKS, "in_foot": True}
DRAWING = {"phase": "draw", "stock": "T*60"}


def keeps_a_card_unannounced(sentence):
    """Whether a discard's reason names a rank that the advice before it does not."""
    advice, _, reason = sentence.partition(";")[0].partition(", because ")
    rank = r"\b(jack|queen|king|ace|joker|[2-9]|10)s?\b"
    strangers = set(re.findall(rank, reason)) - set(re.findall(rank, advice))
    return advice.startswith("Discard") and strangers and "cost" not in reason


def untrue(hand):
    said = [*hints(hand), *objections(hand), *reviewed(hand, 0)]
    assert max(len(told.sentence) for told in said) <= 160
    assert not [told.sentence for told in said if keeps_a_card_unannounced(told.sentence)]
    return [(told.sentence, claims) for told in said if (claims := false_claims(*told))]


@pytest.fixture
def deciding_once(monkeypatch):
    """The seat, its hint and the objection all ask the expert about the same view."""
    once = cache(decide)
    for module in ("engine.players.expert.deciding", "engine.players.expert.advice"):
        monkeypatch.setattr(f"{module}.decide", once)
    monkeypatch.setattr("tests.kit.advised.decide", once)


@pytest.mark.usefixtures("deciding_once")
@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_false_is_said_under_a_preset(preset):
    for hand in islice(hands(Rules.of(preset), "true"), 3):
        assert not untrue(hand)


@pytest.mark.usefixtures("deciding_once")
@pytest.mark.parametrize("seed", range(12))
def test_nothing_false_is_said_under_house_rules(seed):
    assert not untrue(next(hands(random_rules(Random(seed)), seed)))


def hint(deal):
    advice = advise(deal.view(deal.table.to_act))
    assert not false_claims(advice.reason, deal, [advice.move])
    return advice.reason


@pytest.mark.parametrize(
    ("hand", "details", "reason"),
    [
        ("4 4", {"melds": ["Q*3"], "in_foot": True}, "you hold nothing but 4s"),
        ("4 4 9", {"pile": "", **DRAWING}, "the pile is empty"),
        ("K K 9", {"melds": ["K*5"], "pile": "K", "one_open_meld": True, **DRAWING}, "no room"),
        ("K K", {"melds": ["Q*3"], "pile": "K", "in_foot": True, **DRAWING}, "too few cards"),
        ("K K K 9", OUT | {"carried": (3000, 0), "number": 1}, "with you in the lead"),
    ],
)
def test_a_rare_reason_is_true(hand, details, reason):
    assert reason in hint(situation(hand, **{"stock": "T*60"} | details))


@pytest.mark.parametrize(
    ("carried", "reason"),
    [((0, 9000), "going out now would leave you behind"), ((0, 2000), "playing on looks better")],
)
def test_staying_in_is_explained_by_what_is_certain(carried, reason):
    deal = situation("K K K 9", carried=carried, **OUT)
    better = [move(deal, "discard 9")]
    played = [move(deal, "meld new:K,K,K"), *better]
    said = objection(decide(deal.view(0)), played, better)
    assert said.startswith(f"Stay in, because {reason}")
    assert not false_claims(said, deal, better, played)


def test_a_no_names_the_three_that_would_be_caught():
    deal = situation(
        "K K K 9", hands={2: "R3 4"}, red_threes="penalty", ask_partner=True, stock="T*60", **OUT
    )
    assert hint(play(deal, "ask")) == "Say no, because you would be caught with a red 3."


@pytest.mark.parametrize("partner", ["4 4 4", "JK JK JK"])
def test_no_win_is_promised_that_hangs_on_hidden_cards(partner):
    hidden = {"hands": {2: partner}, "played_from_foot": (1, 2, 3)}
    deal = situation("K K K 9", number=3, carried=(0, 1900), stock="", **hidden, **OUT)
    assert "win" not in hint(deal)


@pytest.mark.parametrize(
    ("hand", "advised", "sentence"),
    [
        (
            "4 4 2",
            "discard 4",
            "Discard a 4, because any other card you hold is wild or fits your melds.",
        ),
        ("4 9 9", "discard 9", "Discard a 4, because the 9 looks more useful."),
        ("4 9 9", "discard 4", "Discard a 4 rather than a 5, because the 9 looks more useful."),
        ("4 9 9", "discard 4", "Discard a 4, because that keeps your three 9s together."),
        (
            "Q 4 9",
            "meld 1:Q",
            "Meld this card, because that finishes a clean book of queens, worth 500.",
        ),
        ("Q 4 9", "meld 1:Q", "Go out now, because it should win the game."),
    ],
)
def test_the_checker_catches_a_false_claim(hand, advised, sentence):
    deal = situation(hand, melds=["Q*3"])
    assert false_claims(sentence, deal, [move(deal, advised)])


def test_the_checker_refuses_a_sentence_that_it_does_not_know():
    deal = situation("4 9")
    with pytest.raises(Unrecognised):
        false_claims("Discard a 4, because it is unlucky.", deal, [move(deal, "discard 4")])


def test_a_first_meld_that_takes_two_melds_of_one_rank_is_not_called_impossible():
    details = {"pile": "4 8", "max_wilds": 1, "number": 3, "tens_from": 9, **DRAWING}
    deal = situation("5 8 8 8 8 K K A JK*4", **details)
    play(deal, "take new:8,8,JK new:8,8,JK new:K,K,JK")
    assert "cannot" not in advise(deal.view(0)).reason
