"""Melds, books and the first meld."""

import pytest

from engine.melds import Books
from tests.kit.positions import held, melded, play, refusal, situation


def opened(hand, *melds, **details):
    """The side has opened, so the minimum is no concern."""
    return situation(f"{hand} 3 3", melds=melds or ["4*3"], **details)


def test_three_of_a_rank_make_a_meld_whatever_their_suits():
    deal = play(opened("KH KD KS"), "meld new:KH,KD,KS")
    assert (melded(deal), held(deal)) == (["4 4 4", "K K K"], "3 3")


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("K K", "needs 3 cards; this has 2"),
        ("K*8", "at most 7 cards"),
        ("K K Q", "would mix kings and queens"),
        ("K 2 2", "at least two"),
        ("2 2 JK", "Wilds cannot make a meld of their own"),
        ("3C 3C 3C", "3s are never melded"),
        ("3C 3C 2", "3s are never melded"),
    ],
)
def test_these_are_not_melds(cards, reason):
    assert reason in refusal(opened(cards), f"meld new:{cards.replace(' ', ',')}")


def test_penalty_red_threes_are_not_melded_either():
    assert "never melded" in refusal(opened("R3*3", preset="kitchen"), "meld new:R3*3")


def test_only_held_cards_are_melded_and_each_once():
    assert refusal(opened("K K"), "meld new:K,K,KH") == "You do not hold KH."
    assert "3 times; you hold 2" in refusal(opened("K K"), "meld new:K*3")


@pytest.mark.parametrize(
    ("settings", "naturals", "most"),
    [
        ({"wilds": "half"}, 2, 2),
        ({"wilds": "half", "meld_limit": 0}, 5, 5),
        ({"wilds": "third"}, 2, 1),
        ({"wilds": "third"}, 3, 1),
        ({"wilds": "third"}, 4, 2),
        ({"wilds": "fewer"}, 2, 1),
        ({"wilds": "fewer"}, 3, 2),
        ({"preset": "kitchen"}, 5, 4),
        ({"max_wilds": 2}, 3, 2),
        ({"max_wilds": 3, "wilds": "third"}, 2, 1),
    ],
)
def test_a_mixed_meld_takes_its_share_of_wilds_and_no_more(settings, naturals, most):
    deal = opened(f"K*{naturals} 2*{most} JK", **settings)
    assert "Too many wilds" in refusal(deal, f"meld new:K*{naturals},2*{most},JK")
    assert play(deal, f"meld new:K*{naturals},2*{most}").table.sides[0].melds[1].wilds == most


def test_a_meld_must_be_sound_after_each_placement_not_only_the_last():
    deal = opened("K 2", "K K 2 2")
    assert "Too many wilds" in refusal(deal, "meld 1:2 1:K")
    assert melded(play(deal, "meld 1:K 1:2")) == ["K K K 2 2 2"]


def test_a_placement_may_name_a_meld_started_earlier_in_the_move():
    deal = opened("K K K 2")
    assert melded(play(deal, "meld new:K*3 2:2")) == ["4 4 4", "K K K 2"]
    assert "no meld number 2" in refusal(deal, "meld 2:2 new:K*3")


def test_one_unsound_placement_refuses_the_whole_move():
    assert "would mix" in refusal(opened("K K K Q"), "meld new:K*3 1:Q")


def test_partners_share_melds_and_opponents_do_not():
    deal = opened("K Q", "K*3", seat=2, their_melds=["4*3", "Q*3"])
    assert melded(play(deal, "meld 1:K")) == ["K K K K"]
    assert "no meld number 2" in refusal(deal, "meld 2:Q")


def test_a_side_may_have_several_melds_of_a_rank_open_or_closed():
    deal = play(opened("K*3", "K*7", "K*3"), "meld new:K*3")
    assert [meld.size for meld in deal.table.sides[0].melds] == [7, 3, 3]


def test_the_seventh_card_makes_a_book_clean_dirty_or_wild():
    deal = opened("K 2 JK", "K*6", "Q*6", "2*6", wild_melds=True)
    assert deal.table.sides[0].books.total == 0
    assert play(deal, "meld 1:K 2:2 3:JK").table.sides[0].books == Books(1, 1, 1)


def test_a_book_is_closed():
    assert "at most 7 cards" in refusal(opened("K", "K*7"), "meld 1:K")


def test_a_wild_meld_needs_three_cards_and_never_takes_a_natural():
    deal = opened("2 2 JK K K K", wild_melds=True)
    assert "needs 3 cards" in refusal(deal, "meld new:2,JK")
    assert "never takes a natural" in refusal(play(deal, "meld new:2,2,JK"), "meld 2:K*3")


def test_the_cap_on_wilds_is_for_mixed_melds_only():
    deal = opened("2*7", wild_melds=True, max_wilds=2)
    assert play(deal, "meld new:2*7").table.sides[0].books.wild == 1


def test_growing_books_take_more_cards_and_count_once():
    deal = play(opened("K*7 2", "K*7", "Q*6 2", meld_limit=0), "meld 1:K*7 2:2")
    assert [meld.size for meld in deal.table.sides[0].melds] == [14, 8]
    assert deal.table.sides[0].books == Books(clean=1, dirty=1, wild=0)


def test_a_growing_clean_book_takes_no_wild_even_in_the_move_that_made_it():
    deal = opened("K 2", "K*6", meld_limit=0)
    assert "clean book of kings" in refusal(deal, "meld 1:K 1:2")
    assert play(deal, "meld 1:K,2").table.sides[0].books.dirty == 1


def test_a_first_meld_needs_the_minimum_and_may_meet_it_exactly():
    deal = situation("K K K 4*4")
    assert refusal(deal, "meld new:K*3 new:4*3") == (
        "Your first meld needs 50 points; these cards make 45."
    )
    assert melded(play(deal, "meld new:K*3 new:4*4")) == ["K K K", "4 4 4 4"]


@pytest.mark.parametrize(("number", "minimum"), list(enumerate([50, 90, 120, 150])))
def test_each_hand_has_its_own_minimum(number, minimum):
    assert f"needs {minimum} points" in refusal(situation("K*4", number=number), "meld new:K*3")


def test_book_bonuses_and_red_threes_do_not_count_toward_the_minimum():
    assert "make 35" in refusal(situation("4*7 9", threes_down=2), "meld new:4*7")


def test_one_wild_wanted_in_two_opening_melds_serves_only_one():
    deal = situation("K K Q Q 2 9")
    assert "2S 2 times; you hold 1" in refusal(deal, "meld new:K,K,2 new:Q,Q,2")
    assert "needs 3 cards" in refusal(deal, "meld new:K,K,2 new:Q,Q")
    assert "make 40" in refusal(deal, "meld new:K,K,2")


def test_a_first_meld_opens_for_the_partner_but_not_for_the_opponents():
    deal = situation("A A A 9 9", hands={1: "4*3 9", 2: "4*3 9"})
    deal = play(deal, "meld new:A*3", "discard 9", "draw")
    assert "first meld needs 50" in refusal(deal, "meld new:4*3")
    assert melded(play(deal, "discard 9", "draw", "meld new:4*3")) == ["A A A", "4 4 4"]
