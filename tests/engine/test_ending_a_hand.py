"""Going out, and asking a partner first."""

import pytest

from tests.kit.positions import CLASSIC_BOOKS, STANDARD_BOOKS, held, play, refusal, situation


def in_foot(hand, melds=STANDARD_BOOKS, **details):
    return situation(hand, melds=melds, in_foot=True, **details)


def classic(hand="K K K", **details):
    """Seat 0 has the books, and its partners have played from their feet."""
    usual = {"melds": CLASSIC_BOOKS, "played_from_foot": [2, 4]}
    return in_foot(hand, preset="classic", **usual | details)


def went_out(deal):
    return deal.table.outcome.went_out


def test_with_the_books_you_go_out_by_melding_or_discarding_the_last_card():
    assert went_out(play(in_foot("K K K"), "meld new:K*3")) == 0
    deal = play(in_foot("K K K 9"), "meld new:K*3")
    assert deal.table.outcome is None
    assert went_out(play(deal, "discard 9")) == 0


def test_the_books_do_not_let_you_go_out_from_the_hand():
    deal = play(situation("K K K", melds=STANDARD_BOOKS, foot="J J"), "meld new:K*3")
    assert (held(deal), deal.table.outcome) == ("J J", None)


def test_without_the_books_a_meld_in_the_foot_must_leave_two_cards():
    deal = in_foot("K*5", STANDARD_BOOKS[:3])
    assert held(play(deal, "meld new:K*3")) == "K K"
    for count in (4, 5):
        assert refusal(deal, f"meld new:K*{count}") == (
            "Keep two cards, one to discard and one to hold: "
            "to go out, you still need 1 book of any kind."
        )


def test_the_last_two_foot_cards_complete_the_last_two_books_only_together():
    deal = in_foot("K Q", ["4*7", "5*6 2", "K*6", "Q*6"])
    assert "Keep two cards" in refusal(deal, "meld 3:K")
    assert went_out(play(deal, "meld 3:K 4:Q")) == 0


def test_a_dirty_book_does_not_stand_in_for_a_clean_one():
    deal = in_foot("K*3", ["4*7", "5*6 2", "6*6 2", "8*6 2", "9*6 2"])
    assert "need 1 clean book." in refusal(deal, "meld new:K*3")


def test_a_clean_book_does_not_stand_in_for_a_dirty_or_a_wild_one():
    deal = classic(melds=["4*7", "5*7", "6*7", "7*7", "8*6 2"])
    assert "need 1 dirty book and 1 wild book." in refusal(deal, "meld new:K*3")


def test_the_kitchen_game_needs_one_clean_book_and_one_dirty():
    two_clean = in_foot("K*3", ["4*7", "5*7"], preset="kitchen")
    assert "need 1 dirty book." in refusal(two_clean, "meld new:K*3")
    assert went_out(play(in_foot("4 5", ["4*7", "5*6 2"], preset="kitchen"), "meld 1:4 2:5")) == 0


def test_cards_from_the_pile_count_among_the_two_to_keep():
    def taking(pile):
        return in_foot("K K", ["4*3"], pile=pile, phase="draw")

    assert held(play(taking("5 6 K"), "take new:K,K")) == "5 6"
    assert "Keep two cards" in refusal(taking("6 K"), "take new:K,K")


def test_taking_the_pile_can_complete_the_books_and_go_out():
    deal = in_foot("K K", [*STANDARD_BOOKS[:3], "K*4"], pile="K", phase="draw")
    assert went_out(play(deal, "take 4:K,K")) == 0


def test_an_empty_stock_does_not_lift_the_two_cards_to_keep():
    assert "Keep two cards" in refusal(in_foot("K*4", ["4*3"], stock=""), "meld new:K*3")


def test_with_a_final_discard_the_last_card_is_never_melded():
    deal = in_foot("K*4", final_discard=True)
    assert "go out by discarding" in refusal(deal, "meld new:K*4")
    deal = play(deal, "meld new:K*3")
    assert "go out by discarding" in refusal(deal, "meld 5:K")
    assert went_out(play(deal, "discard K")) == 0


def test_with_a_final_discard_the_pile_must_bring_a_card_to_discard():
    def taking(pile):
        return in_foot("K K", pile=pile, phase="draw", final_discard=True)

    assert "go out by discarding" in refusal(taking("K"), "take new:K,K")
    assert went_out(play(taking("9 K"), "take new:K,K", "discard 9")) == 0


def test_with_a_final_discard_the_hand_may_still_be_melded_away_to_reach_the_foot():
    assert held(play(situation("A*3", foot="J J", final_discard=True), "meld new:A*3")) == "J J"


def test_a_partner_must_have_played_from_the_foot_not_merely_picked_it_up():
    waiting = in_foot("K*3", partner_in_foot=True, feet={2: ""})
    assert "played from their foot" in refusal(waiting, "meld new:K*3")
    ready = in_foot("K*3", partner_in_foot=True, played_from_foot=[2])
    assert went_out(play(ready, "meld new:K*3")) == 0


def test_of_two_partners_both_must_have_played_from_the_foot():
    deal = in_foot("K*3", players=6, partner_in_foot=True, played_from_foot=[2])
    assert "played from their foot" in refusal(deal, "meld new:K*3")


def test_a_player_with_no_partner_has_no_partner_conditions():
    deal = classic(players=3, played_from_foot=[])
    assert refusal(deal, "ask") == "You have no partner to ask."
    assert went_out(play(deal, "meld new:K*3")) == 0


def test_going_out_needs_the_partners_yes():
    assert "must first ask" in refusal(classic(), "meld new:K*3")
    assert went_out(play(classic(), "ask", "2 yes", "meld new:K*3")) == 0


def test_a_no_stands_for_the_turn_and_you_ask_only_once():
    deal = play(classic(), "ask", "2 no")
    assert "partner said no" in refusal(deal, "meld new:K*3")
    assert "already asked" in refusal(deal, "ask")


def test_you_may_ask_before_drawing():
    deal = play(classic("K", phase="draw", stock="K K 9"), "ask", "2 yes", "draw")
    assert went_out(play(deal, "meld new:K*3")) == 0


def test_you_may_ask_without_the_books_but_a_yes_does_not_replace_them():
    deal = play(classic(melds=["4*3"]), "ask", "2 yes")
    assert "you still need" in refusal(deal, "meld new:K*3")


def test_a_partners_yes_from_an_earlier_turn_neither_obliges_nor_lasts():
    deal = play(classic("T 9"), "ask", "2 yes", "discard 9", *["draw", "discard 9"] * 3, "draw")
    assert "must first ask" in refusal(deal, "meld new:T*3")
    assert went_out(play(deal, "ask", "2 yes", "meld new:T*3")) == 0


@pytest.mark.parametrize("move", ["0 discard K", "0 yes", "1 yes", "2 draw", "2 ask"])
def test_nothing_else_happens_while_a_partner_is_asked(move):
    assert "first" in refusal(play(classic(), "ask"), move)


def test_partners_answer_in_playing_order_and_all_must_agree():
    deal = play(classic(players=6, seat=2, played_from_foot=[0, 4]), "ask")
    assert "Not yet" in refusal(deal, "0 yes")
    assert "Not yet" in refusal(play(deal, "4 yes"), "2 meld new:K*3")
    assert "said no" in refusal(play(deal, "4 yes", "0 no"), "meld new:K*3")
    assert went_out(play(deal, "4 yes", "0 yes", "meld new:K*3")) == 2


def test_one_no_ends_the_asking():
    assert play(classic(players=6), "ask", "2 no").table.to_act == 0


def test_asking_needs_the_rule_your_foot_and_a_partner_who_has_played_from_theirs():
    assert "nobody has to ask" in refusal(in_foot("K K"), "ask")
    assert "in your foot" in refusal(situation("K", preset="classic", played_from_foot=[2]), "ask")
    assert "played from their foot" in refusal(classic(played_from_foot=[]), "ask")
    assert play(in_foot("K K", ask_partner=True), "ask").table.to_act == 2


def test_there_is_no_answer_without_a_question():
    assert refusal(classic(), "yes") == "Nobody has asked to go out."
