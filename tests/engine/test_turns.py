"""Drawing, discarding, the foot and the end of the stock."""

import pytest

from tests.kit.positions import STANDARD_BOOKS, held, play, refusal, situation


@pytest.mark.parametrize(("draw", "hand"), [(1, "4 J"), (2, "4 J Q"), (3, "4 J Q K")])
def test_a_draw_takes_so_many_from_the_top_of_the_stock(draw, hand):
    assert held(play(situation("4", phase="draw", stock="J Q K A", draw=draw), "draw")) == hand


@pytest.mark.parametrize("move", ["meld new:A*3", "discard 4"])
def test_a_turn_starts_with_a_draw(move):
    assert refusal(situation("A A A 4", phase="draw"), move) == "Draw or take the pile first."


@pytest.mark.parametrize("move", ["draw", "take new:A,A"])
def test_there_is_one_draw_or_take_a_turn(move):
    deal = situation("A*4 4", pile="A A", phase="draw", pile_take=1)
    assert "already drawn" in refusal(play(deal, "draw"), move)
    assert "already drawn" in refusal(play(deal, "take new:A,A"), move)


def test_only_the_seat_whose_turn_it_is_may_move():
    deal = situation("4 5", phase="draw")
    assert "not your turn" in refusal(deal, "2 draw")
    assert "no seat 4" in refusal(deal, "4 draw")


def test_a_discard_tops_the_pile_and_passes_the_turn_up_and_round():
    deal = play(situation("4 5", pile="9"), "discard 5")
    assert (held(deal), deal.table.pile, deal.table.turn) == ("4", ("9S", "5S"), 1)
    assert play(situation("4 5", seat=3), "discard 5").table.turn == 0


def test_any_held_card_may_be_discarded_and_no_other():
    deal = situation("JK KH 3")
    assert play(deal, "discard JK").table.pile[-1] == "JK"
    assert refusal(deal, "discard KD") == "You do not hold KD."


def test_melding_the_last_card_brings_the_foot_at_once_and_play_goes_on():
    deal = situation("A A A", foot="J J J 4 5", foot_after_discard="next_turn")
    deal = play(deal, "meld new:A*3", "meld new:J*3")
    assert (held(deal), deal.table.turn) == ("4 5", 0)


def test_discarding_the_last_card_brings_the_foot_at_once_but_ends_the_turn():
    deal = play(situation("4", foot="J J J"), "discard 4")
    assert (held(deal), deal.table.turn) == ("J J J", 1)


def test_a_foot_picked_up_at_once_can_empty_the_stock_and_so_end_the_hand():
    deal = play(situation("4", foot="R3 J", stock="K"), "discard 4")
    assert (held(deal), deal.table.sides[0].red_threes) == ("J K", 1)
    assert deal.table.outcome.went_out is None


def test_under_next_turn_the_foot_comes_up_as_that_turn_begins():
    deal = situation("4", foot="R3 J", stock="T T K 9", players=2, foot_after_discard="next_turn")
    deal = play(deal, "discard 4", "draw")
    assert (held(deal), deal.table.players[0].in_foot) == ("", False)
    deal = play(deal, "discard 9")
    assert (held(deal), deal.table.players[0].in_foot) == ("J K", True)


def test_under_next_turn_the_foot_is_never_picked_up_if_the_hand_ends_first():
    deal = situation("4", foot="R3 J", stock="T T", players=2, foot_after_discard="next_turn")
    deal = play(deal, "discard 4", "draw", "discard 9")
    assert deal.table.outcome
    assert (deal.table.players[0].in_foot, deal.table.sides[0].red_threes) == (False, 0)


def test_under_next_turn_a_foot_that_empties_the_stock_is_still_played_with_nothing_drawn():
    deal = situation("4", foot="R3 J", stock="T T K", players=2, foot_after_discard="next_turn")
    deal = play(deal, "discard 4", "draw", "discard 9", "draw")
    assert (held(deal), deal.table.outcome) == ("J K", None)
    assert play(deal, "discard J").table.outcome.went_out is None


@pytest.mark.parametrize("moves", [["draw", "meld 1:J"], ["draw", "discard 4"], ["take new:9,9"]])
def test_melding_discarding_or_taking_is_playing_from_the_foot_and_drawing_is_not(moves):
    deal = situation("J 9 9 4 5", melds=["J*3"], in_foot=True, phase="draw")
    assert not play(deal, *moves[:-1]).table.players[0].played_from_foot
    assert play(deal, *moves).table.players[0].played_from_foot


@pytest.mark.parametrize("move", ["meld 1:A", "discard A"])
def test_the_move_that_empties_the_hand_is_not_played_from_the_foot(move):
    player = play(situation("A", melds=["A*3"]), move).table.players[0]
    assert (player.in_foot, player.played_from_foot) == (True, False)


def test_with_one_card_left_for_a_draw_of_two_the_turn_is_finished_and_the_hand_ends():
    deal = play(situation("A A 4 5", phase="draw", stock="A"), "draw", "meld new:A*3")
    assert (held(deal), deal.table.outcome) == ("4 5", None)
    assert play(deal, "discard 4").table.outcome.went_out is None


def test_whoever_draws_the_last_card_may_still_go_out():
    deal = situation("K K", melds=STANDARD_BOOKS, in_foot=True, phase="draw", stock="K")
    assert play(deal, "draw", "meld new:K*3").table.outcome.went_out == 0


@pytest.mark.parametrize(("melds", "went_out"), [(["K*3"], None), (STANDARD_BOOKS, 0)])
def test_on_an_empty_stock_a_last_card_can_always_be_discarded(melds, went_out):
    deal = situation("9", melds=melds, in_foot=True, phase="draw", stock="R3")
    assert play(deal, "draw", "discard 9").table.outcome.went_out == went_out


def test_a_foot_of_red_threes_on_an_empty_stock_ends_the_hand_with_nobody_out():
    deal = play(situation("A A A", melds=STANDARD_BOOKS, foot="R3 R3", stock=""), "meld new:A*3")
    assert (deal.table.outcome.went_out, deal.table.sides[0].red_threes) == (None, 2)


def test_a_foot_that_leaves_no_card_as_the_turn_begins_ends_the_hand_there():
    deal = situation("4", foot="R3", stock="T T R3", players=2, foot_after_discard="next_turn")
    assert play(deal, "discard 4", "draw", "discard 9").table.outcome.went_out is None


def test_nothing_is_played_once_the_hand_has_ended():
    deal = play(situation("4 5", stock=""), "discard 4")
    assert refusal(deal, "1 draw") == "This hand is over."
