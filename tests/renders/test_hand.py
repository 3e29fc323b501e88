import pytest

from engine.cards import ONE_DECK, by_rank, in_order
from renders.hand import draw_hand
from renders.picture import ALT_LIMIT
from tests.renders.tables import opened


@pytest.mark.parametrize("ranks", [1, 8, 9, 10, 11, 13, 15])
def test_a_huge_hand_stays_short_and_nothing_overlaps(marks, ranks):
    groups = list(by_rank(ONE_DECK * 10).values())
    # Threes and wilds have the widest faces, so they come first.
    widest = groups[-2:] + groups[:-2]
    held = in_order(card for group in widest[:ranks] for card in group)
    picture = draw_hand(held, held[::2])
    width, height = opened(picture).size
    assert height <= width * (0.3 if ranks <= 10 else 0.5)
    assert len(picture.alt) <= ALT_LIMIT
    assert marks.faults() == []


def test_cards_are_grouped_with_counts_values_and_new_ones_marked(marks):
    picture = draw_hand(("3H", "3S", "KD", "KH", "KS", "JK"), ("KH", "JK"))
    assert {"×3", "10 pts", "1 new", "Joker", "50 pts", "new", "red 3"} <= set(marks.words)
    assert picture.alt == (
        "Your 6 cards, worth 85 points: a red 3, a black 3, 3 kings, a joker (wild). "
        "New: a king, a joker (wild)."
    )


def test_suits_do_not_matter_except_for_threes():
    assert draw_hand(("KS",), ()) == draw_hand(("KH",), ())
    assert draw_hand(("3S",), ()).png != draw_hand(("3H",), ()).png


def test_an_empty_hand_says_so(marks):
    assert draw_hand((), ()).alt == "You hold no cards."
    assert marks.words == ["You hold no cards"]
