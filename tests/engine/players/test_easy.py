from engine.players import CHOOSERS
from tests.engine.players.turns import discarded, turn, verb
from tests.kit.positions import CLASSIC_BOOKS, STANDARD_BOOKS, melded, play, situation

EASY = CHOOSERS["easy"]


def test_wastes_a_wild_on_a_pair_early():
    deal = turn(situation("K K 2 3 3 7 9", melds=["Q Q Q"]), EASY)
    assert melded(deal) == ["Q Q Q", "K K 2"]


def test_dirties_a_clean_meld_but_not_those_going_out_needs():
    deal = turn(situation("2 3 3 7 9", melds=["K*6", "Q*6", "J*4"]), EASY)
    assert melded(deal) == ["K K K K K K", "Q Q Q Q Q Q", "J J J J 2"]


def test_breaks_a_pair_to_throw_its_lowest_card():
    assert discarded(turn(situation("4 4 K"), EASY)) == "4"


def test_overlooks_a_short_pile_but_not_a_long_one():
    table = {"melds": ["Q Q Q"], "phase": "draw"}
    assert verb(situation("K K 4", pile="5 K", **table), EASY) == "draw"
    assert verb(situation("K K 4", pile="5 6 7 K", **table), EASY) == "take"


def test_overlooks_opening_with_the_pile():
    assert verb(situation("A A 4", pile="5 6 7 A", phase="draw"), EASY) == "draw"


def test_goes_out_without_looking_at_the_score():
    deal = situation("K K K", melds=STANDARD_BOOKS, in_foot=True, number=3, carried=(0, 9000))
    assert turn(deal, EASY).table.outcome.went_out == 0


def test_always_lets_its_partner_go_out():
    table = {"preset": "classic", "in_foot": True, "played_from_foot": [2]}
    deal = situation("K K K", melds=[*CLASSIC_BOOKS, "Q*6"], hands={2: "Q 9"}, **table)
    assert verb(play(deal, "ask"), EASY) == "yes"
