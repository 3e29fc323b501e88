"""Taking the pile."""

import pytest

from tests.kit.positions import held, melded, play, ranks, refusal, situation


def facing(pile, hand, melds=("4*3",), **details):
    return situation(hand, pile=pile, melds=melds, phase="draw", **details)


def test_the_top_card_is_melded_with_a_pair_and_those_under_it_come_to_the_hand():
    deal = play(facing("5 2 K", "K K 9"), "take new:K,K")
    assert (melded(deal), held(deal), deal.table.pile) == (["4 4 4", "K K K"], "5 9 2", ())
    assert deal.table.stock == 20


@pytest.mark.parametrize(
    ("pile_take", "hand", "left"),
    [(7, "3 6 7 8 9 T J", "4 5"), (1, "3", "4 5 6 7 8 9 T J"), (0, "3 4 5 6 7 8 9 T J", "")],
)
def test_the_limit_on_taking_counts_the_top_card(pile_take, hand, left):
    deal = play(facing("4 5 6 7 8 9 T J K", "K K 3", pile_take=pile_take), "take new:K,K")
    assert (held(deal), ranks(deal.table.pile)) == (hand, left)


@pytest.mark.parametrize(
    ("pile", "reason"),
    [("", "is empty"), ("K 2", "by a wild"), ("K JK", "by a wild"), ("K 3", "by a black 3")],
)
def test_an_empty_pile_a_wild_or_a_three_cannot_be_taken(pile, reason):
    deal = facing(pile, "2 2 3 3 K K", wild_melds=True)
    assert reason in refusal(deal, "take new:2,2")


def test_a_penalty_red_three_is_discarded_blocks_the_pile_and_comes_up_with_it():
    deal = situation("R3 9", pile="K", hands={1: "K K A", 2: "A A 9"}, red_threes="penalty")
    deal = play(deal, "discard R3")
    assert "blocked by a red 3" in refusal(deal, "take new:K,K")
    deal = play(deal, "draw", "discard A", "take new:A,A")
    assert (held(deal, 2), deal.table.sides[0].red_threes) == ("R3 9 K", 0)


def test_a_wild_does_not_stand_in_for_one_of_the_pair():
    assert "you need two kings; you hold one" in refusal(facing("K", "K 2 9"), "take new:K,2")


def test_the_pair_is_needed_even_with_a_meld_of_that_rank_down():
    assert "with two kings" in refusal(facing("K", "K K 9", ["K*3"]), "take 1:K")


def test_the_pair_goes_in_the_first_placement():
    assert "with two kings" in refusal(facing("K", "K K 4 9"), "take 1:4 new:K,K")


def test_the_pair_and_the_top_card_join_a_meld_with_room_for_them():
    assert play(facing("K", "K K 9", ["K*4"]), "take 1:K,K").table.sides[0].books.clean == 1


def test_when_your_meld_of_that_rank_has_five_cards_the_pile_starts_another():
    deal = facing("9 K", "K K 9", ["K*5"])
    assert "this would make 8" in refusal(deal, "take 1:K,K")
    assert melded(play(deal, "take new:K,K")) == ["K K K K K", "K K K"]


def test_where_books_keep_growing_a_meld_of_five_has_room():
    deal = play(facing("K", "K K 9", ["K*5"], meld_limit=0), "take 1:K,K")
    assert melded(deal) == [" ".join("K" * 8)]


def test_more_cards_and_more_placements_may_go_with_it():
    deal = play(facing("K", "K K 2 2 2 4 9"), "take new:K,K,2*3 1:4")
    assert melded(deal) == ["4 4 4 4", "K K K 2 2 2"]


def test_the_top_card_counts_toward_a_first_meld():
    assert melded(play(facing("A", "A A 9", melds=()), "take new:A,A")) == ["A A A"]


def test_the_pile_does_not_open_when_only_buried_cards_would_reach_the_minimum():
    deal = facing("K JK K", "K K 9", melds=())
    assert "needs 50 points; these cards make 30" in refusal(deal, "take new:K,K")
    assert "do not hold JK" in refusal(deal, "take new:K,K,JK")


def test_buried_cards_may_be_melded_in_the_next_move():
    deal = play(facing("K K", "K K 9"), "take new:K,K", "meld 2:K")
    assert melded(deal) == ["4 4 4", "K K K K"]


def test_the_foot_comes_up_only_if_the_pile_leaves_the_hand_empty():
    assert held(play(facing("5 K", "K K", foot="J J"), "take new:K,K")) == "5"
    assert held(play(facing("K", "K K", foot="J J"), "take new:K,K")) == "J J"


def test_a_side_may_have_to_open_before_taking():
    closed = facing("A", "A A 9", melds=(), their_melds=["K*5"], open_before_taking=True)
    assert "first meld must be down before" in refusal(closed, "take new:A,A")
    assert held(play(facing("A", "A A 9", open_before_taking=True), "take new:A,A")) == "9"
