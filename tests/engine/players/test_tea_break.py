from engine.players import stand_in
from tests.engine.players.turns import turn, verb
from tests.kit.positions import STANDARD_BOOKS, held, melded, situation


def test_lays_naturals_and_leaves_the_wilds():
    deal = turn(situation("Q 2 JK 7", melds=["K*5 2", "Q Q Q"]), stand_in)
    assert melded(deal) == ["K K K K K 2", "Q Q Q Q"]
    assert held(deal) == "2 JK"


def test_opens_only_with_naturals():
    assert melded(turn(situation("A A A 2 4"), stand_in)) == ["A A A"]
    assert melded(turn(situation("K K JK 4"), stand_in)) == []


def test_does_not_spend_a_wild_to_take_the_pile():
    assert verb(situation("K K JK 4", pile="5 K", phase="draw"), stand_in) == "draw"
    assert verb(situation("A A JK 4", pile="5 A", phase="draw"), stand_in) == "take"


def test_keeps_a_natural_to_discard_rather_than_a_wild():
    assert held(turn(situation("Q Q 2", melds=["Q Q Q"]), stand_in)) == "2"
    assert verb(situation("K K 2", melds=["Q Q Q"], pile="K", phase="draw"), stand_in) == "draw"


def test_discards_the_cheapest_wild_from_a_hand_of_nothing_else():
    assert held(turn(situation("2 2 JK", melds=["Q Q Q"]), stand_in)) == "2 JK"


def test_does_not_go_out():
    deal = turn(situation("K K K", melds=STANDARD_BOOKS, in_foot=True), stand_in)
    assert deal.table.outcome is None


def test_goes_out_when_its_last_card_is_all_it_can_play():
    deal = turn(situation("K", melds=STANDARD_BOOKS, in_foot=True), stand_in)
    assert deal.table.outcome.went_out == 0
