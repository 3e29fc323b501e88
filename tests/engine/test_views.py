"""What a seat may know."""

import pickle

from engine import events
from engine.cards import ONE_DECK, without
from engine.deal import Deal
from engine.rules import Rules
from tests.kit.positions import cards, play, ranks, situation


def test_two_tables_that_differ_only_in_hidden_cards_look_the_same_to_a_seat():
    def after_a_round(stock, other, feet):
        hands = dict.fromkeys((1, 2, 3), f"{other} 9")
        deal = situation("4 5", stock=stock, hands=hands, feet=dict.fromkeys(range(4), feet))
        return play(deal, "discard 4", *["draw", "discard 9"] * 3)

    one, another = after_a_round("T*9", "K", "J J"), after_a_round("A*8 R3", "JK", "R3 2")
    assert one.view(0) == another.view(0)
    assert one.view(1) != another.view(1)


def test_the_cards_passed_over_in_the_deal_are_not_shown():
    rules = Rules.of(players=2, hand_size=5, foot_size=5)

    def turning_up(text):
        top = cards(f"4 4 5 5 6  7 7 8 8 9  T T J J Q  K K A A 6  {text}")
        return Deal.start(rules, top + without(ONE_DECK * 3, top))

    assert turning_up("JK 3D 9H").view(0) == turning_up("9H").view(0)


def test_everyone_sees_the_counts_the_discards_and_what_was_taken_from_the_pile():
    deal = situation("A 5", pile="7", hands={1: "A A 9"})
    table = play(deal, "discard A", "take new:A,A").view(3).table
    assert [player.cards for player in table.players] == [1, 2, 3, 3]
    assert (table.stock, table.first_up) == (20, "7S")
    assert table.events[:2] == (events.Discarded(0, "AS"), events.TookPile(1, ("7S", "AS")))


def test_everyone_hears_the_ask_and_the_answer():
    deal = play(situation("K K", in_foot=True, ask_partner=True), "ask", "no")
    assert deal.view(1).table.events == (events.Asked(0), events.Answered(2, yes=False))


def test_a_view_comes_back_whole_from_a_worker():
    deal = situation("A 5", pile="7", melds=["K*4"], hands={1: "A A 9"}, preset="kitchen")
    view = play(deal, "discard A", "take new:A,A").view(1)
    assert pickle.loads(pickle.dumps(view)) == view


def test_new_cards_are_marked_until_the_discard():
    deal = play(situation("4 5", phase="draw", stock="K Q 9"), "draw")
    assert ranks(deal.view(0).fresh) == "Q K"
    assert play(deal, "discard 4").view(0).fresh == ()
