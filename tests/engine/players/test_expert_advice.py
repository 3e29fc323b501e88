"""The expert's hints."""

import pickle
import re

import pytest

from engine.analysis.simulation import play_game
from engine.players import advise, choose
from engine.rules import Rules
from tests.engine.players.test_every_level import deals
from tests.kit.positions import STANDARD_BOOKS, play, seat_view, situation

LONG = "T*100"
OUT = {"melds": STANDARD_BOOKS, "in_foot": True, "number": 3}


@pytest.mark.parametrize("seed", range(60, 68))
def test_a_hint_is_the_experts_move_with_one_plain_sentence(seed):
    for deal in deals(seed):
        view = deal.view(deal.table.to_act)
        advice = advise(view)
        assert advice.move == choose("expert", view)
        assert re.fullmatch(r"[A-Z][\w ,;'()×]{15,158}\.", advice.reason)


@pytest.mark.parametrize(
    ("hand", "details", "reason"),
    [
        ("K K 9", {"pile": "K 3", "phase": "draw"}, "the pile is blocked by a black 3"),
        ("K 4 9", {"pile": "K", "phase": "draw"}, "you need two kings; you hold one"),
        ("4 4 9", {"pile": "4", "phase": "draw"}, "cannot make a first meld of 50"),
        (
            "K K 4",
            {"melds": ["Q*3"], "pile": "R3*5 K", "phase": "draw", "preset": "kitchen"},
            "the pile would bring you five red 3s",
        ),
        (
            "K K 4 8 9",
            {"melds": ["K*4"], "pile": "8 9 K", "phase": "draw"},
            "lets you finish a book",
        ),
        ("K 4 8 9", {"melds": ["K*6"]}, "finishes a clean book of kings, worth 500"),
        ("7 4 8 9", {"melds": ["7*6"], "sevens_bonus": 1500}, "book of 7s, worth 1,500"),
        ("K K 2 9", {"melds": ["Q*4", "J*4"]}, "takes you to your foot"),
        ("R3 4 9", {"melds": ["Q*3"], "preset": "kitchen"}, "it costs 500 if you are caught"),
        ("3 4 9", {"melds": ["Q*3"], "black_three_points": 300}, "it costs 300 if you are caught"),
        ("K 4 8 9", {"melds": ["K*6"], "clean_bonus": 700}, "book of kings, worth 700"),
        (
            "4 8 9",
            {"melds": ["K*6"], "pile": "4 8 K", "phase": "draw", "pile_needs": "meld"},
            "lets you finish a book",
        ),
        ("4 9 9 A A", {"melds": ["Q*3"]}, "Discard a 4 rather than a"),
        ("K K K 9", OUT, "Go out now, because it should win the game"),
        ("4 9", OUT | {"melds": [*STANDARD_BOOKS, "4*3"], "carried": (0, 9000)}, "would lose"),
    ],
)
def test_the_reason_names_what_decided_it(hand, details, reason):
    assert reason in advise(seat_view(hand, stock="T*40", **details)).reason


@pytest.mark.parametrize(("bonus", "ending"), [(250, ", and going out scores 250."), (0, ".")])
def test_the_bonus_for_going_out_is_the_tables(bonus, ending):
    view = seat_view("K K K 9", stock="", going_out_bonus=bonus, **OUT | {"number": 0})
    assert advise(view).reason.endswith(f"this turn anyway{ending}")


def test_no_reason_speaks_of_a_pair_where_the_pile_needs_none():
    advised = []

    def follow(view):
        advice = advise(view)
        advised.append(advice.reason)
        return advice.move

    assert play_game(Rules.of(pile_needs="meld", minimums=[50, 90]), [follow] * 4, "a").over
    assert not re.search("pair|for taking the pile|will keep", " ".join(advised))


def test_between_two_odd_cards_it_says_which_has_been_seen_more():
    view = seat_view(
        "J Q", melds=["4*3"], their_melds=["J*7", "J*7"], pile="5 6 7 8 9 9", stock=LONG
    )
    assert advise(view).reason == (
        "Discard a jack rather than a queen, because fewer jacks than queens are still unseen."
    )


def test_a_draw_owns_up_to_the_book_that_the_pile_would_finish():
    details = {"pile": "R3*5 K", "phase": "draw", "preset": "kitchen", "stock": LONG}
    reason = advise(seat_view("K K 4 8 9", melds=["K*4"], **details)).reason
    assert reason.endswith("five red 3s to be rid of, although it would finish a book.")


def test_a_discard_owns_up_to_the_book_that_it_puts_off():
    advice = advise(seat_view("5 9 Q A", melds=["Q*4 2 2"], stock=LONG))
    assert advice.move.card
    assert advice.reason.endswith(", although you hold the cards to finish a book.")
    assert "although" not in advise(seat_view("5 9 K A", melds=["Q*4 2 2"], stock=LONG)).reason


def test_a_no_to_a_partner_gives_its_reason():
    deal = situation("K K K 9", carried=(0, 9000), ask_partner=True, **OUT)
    advice = advise(play(deal, "ask").view(2))
    assert advice.reason == "Say no, because going out now would lose the game."


def test_advice_can_cross_to_another_process():
    advice = advise(pickle.loads(pickle.dumps(seat_view("K K K A A 2 4"))))
    assert pickle.loads(pickle.dumps(advice)) == advice
