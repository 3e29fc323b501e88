"""The deal, and red 3s."""

import pytest

from engine.cards import ONE_DECK, RANK_OF, THREES, WILD_CARDS, without
from engine.deal import Deal
from engine.errors import DealError
from engine.rules import Rules
from tests.kit.positions import cards, held, play, ranks, situation

SMALL = {"players": 2, "hand_size": 5, "foot_size": 5}
HANDS_AND_FEET = "4 4 5 5 6  7 7 8 8 9  T T J J Q  K K A A 6"


def dealt(top, number=0, **settings):
    """Two players with five cards and five, from a deck that starts `top` and goes on plainly."""
    rules = Rules.of(**SMALL | settings)
    rest = without(ONE_DECK * rules.decks, cards(top))
    plain_first = sorted(rest, key=lambda card: card in WILD_CARDS or RANK_OF[card] in THREES)
    return Deal.start(rules, (*cards(top), *plain_first), number)


def red_threes(deal):
    return [side.red_threes for side in deal.table.sides]


def test_each_seat_takes_its_whole_hand_and_then_the_feet_follow():
    deal = dealt(f"{HANDS_AND_FEET} 9H QH")
    assert [held(deal, 0), held(deal, 1)] == ["4 4 5 5 6", "7 7 8 8 9"]
    assert [ranks(foot) for foot in deal.feet] == ["T T J J Q", "6 K K A A"]
    assert (deal.table.pile, deal.stock[0], deal.table.stock) == (("9H",), "QH", 162 - 21)


@pytest.mark.parametrize("setting", ["once_melded", "always", "penalty"])
def test_wilds_and_red_threes_turned_up_go_back_in_order_into_the_middle(setting):
    deal = dealt(f"{HANDS_AND_FEET} JK 3D 2C 9H", red_threes=setting)
    assert deal.table.pile == ("9H",)
    middle = (162 - 24) // 2
    assert deal.stock[middle : middle + 3] == ("JK", "3D", "2C")


def test_a_black_three_may_start_the_pile():
    assert dealt(f"{HANDS_AND_FEET} 3C").table.pile == ("3C",)


def test_each_hand_is_opened_by_the_next_seat():
    assert [dealt("", number, players=3).table.turn for number in range(4)] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("number", "hands"), [(0, ["4 4 5 5 Q", "7 7 8 8 K"]), (1, ["4 4 5 5 K", "7 7 8 8 Q"])]
)
def test_dealt_red_threes_are_replaced_from_the_opener_round_the_table(number, hands):
    deal = dealt("4 4 5 5 R3  7 7 8 8 R3  T T J J Q  K K A A 6  9H QH KH", number)
    assert [held(deal, 0), held(deal, 1)] == hands
    assert red_threes(deal) == [1, 1]


def test_a_red_three_dealt_to_a_foot_stays_there():
    deal = dealt("4 4 5 5 6  7 7 8 8 9  T T J J R3  K K A A 6")
    assert (ranks(deal.feet[0]), red_threes(deal)) == ("R3 T T J J", [0, 0])


def test_a_deck_must_hold_exactly_the_cards_of_the_rules():
    deck = ONE_DECK * 5
    with pytest.raises(DealError, match="269 cards; these rules need 270"):
        Deal.start(Rules.of(), deck[1:])
    with pytest.raises(DealError, match="6 of KH; it should have 5"):
        Deal.start(Rules.of(), ("KH", *deck[1:]))


def test_a_drawn_red_three_is_laid_down_and_replaced_again_and_again():
    deal = play(situation("4", phase="draw", stock="R3 K R3 R3 Q 9"), "draw")
    assert (held(deal), red_threes(deal), deal.table.stock) == ("4 Q K", [3, 0], 1)


def test_partners_lay_their_red_threes_together():
    deal = play(situation("4", seat=2, threes_down=1, phase="draw", stock="R3 K Q 9"), "draw")
    assert red_threes(deal) == [2, 0]


def test_a_red_three_as_the_last_stock_card_is_not_replaced_and_the_turn_goes_on():
    deal = play(situation("4 5", phase="draw", stock="K R3"), "draw")
    assert (held(deal), red_threes(deal), deal.table.outcome) == ("4 5 K", [1, 0], None)
    assert play(deal, "discard 4").table.outcome.went_out is None


def test_red_threes_in_a_foot_are_laid_down_when_it_is_picked_up():
    deal = play(situation("A A A", foot="R3 J J", stock="Q 9"), "meld new:A*3")
    assert (held(deal), red_threes(deal)) == ("J J Q", [1, 0])


def test_penalty_red_threes_stay_in_the_hand_however_they_come():
    first = dealt("4 4 5 5 R3", red_threes="penalty")
    assert (held(first), red_threes(first)) == ("R3 4 4 5 5", [0, 0])
    deal = situation("A A A", foot="R3 J", phase="draw", stock="R3 K 9", red_threes="penalty")
    deal = play(deal, "draw")
    assert (held(deal), deal.table.stock) == ("R3 K A A A", 1)
    deal = play(situation("A A A", foot="R3 J", red_threes="penalty"), "meld new:A*3")
    assert (held(deal), red_threes(deal)) == ("R3 J", [0, 0])
