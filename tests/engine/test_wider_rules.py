"""A situation for each setting that changes a number, the pile, or going out."""

import pytest

from engine import plays, records
from engine.errors import IllegalMove, RulesError
from engine.game import Game
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.scoring import Item
from tests.kit.positions import STANDARD_BOOKS, held, melded, play, situation


def scores(deal):
    return deal.table.outcome.scores


def refused(deal, move, why):
    with pytest.raises(IllegalMove, match=why):
        play(deal, move)


def test_a_black_three_left_costs_what_the_table_says():
    def left(**settings):
        deal = situation("3 3 K", melds=["K*3"], stock="", **settings)
        return scores(play(deal, "discard K"))[0][Item.LEFT]

    assert left(black_three_points=300) - left() == -2 * 295


def test_cards_below_tens_from_are_worth_five_toward_the_minimum():
    first = "meld new:8,8,8 new:9,9,9"
    assert melded(play(situation("8*3 9*3 4"), first))
    refused(situation("8*3 9*3 4", tens_from=9), first, "45")
    refused(situation("8*3 9*3 4", tens_from=10), first, "30")


def test_bonuses_are_the_tables_own_and_sevens_still_replace_the_clean_one():
    bonuses = {"clean_bonus": 700, "dirty_bonus": 200, "wild_bonus": 2500, "going_out_bonus": 0}
    books = ["K*7", "7*7", "Q*5 2 2", "2*7"]
    deal = situation("4", melds=books, in_foot=True, wild_melds=True, sevens_bonus=5000, **bonuses)
    score = scores(play(deal, "discard 4"))[0]
    items = (Item.CLEAN, Item.DIRTY, Item.WILD, Item.GOING_OUT)
    assert [score[item] for item in items] == [5700, 200, 2500, 0]


def test_the_minimum_follows_a_sides_score_from_the_step_it_has_reached():
    rules = Rules.of(minimums=[15, 50, 90, 120], minimum_steps=[0, 1500, 3000])
    totals = (-5, 0, 1495, 1500, 9000)
    assert [rules.minimum(3, total) for total in totals] == [15, 50, 50, 90, 120]


def test_with_no_pair_needed_the_top_card_joins_a_meld_alone_or_starts_one_with_a_wild():
    table = {"melds": ["K*3"], "phase": "draw", "pile_needs": "meld"}
    assert held(play(situation("4 5", pile="9 K", **table), "take 1:")) == "4 5 9"
    assert held(play(situation("4 Q 2", pile="Q", **table), "take new:Q,2")) == "4"
    refused(situation("4 Q", pile="Q", **table), "take new:Q", "can join or start")
    refused(situation("4 5", pile="K", **table), "take 1: 1:", "at least one card")
    refused(situation("4 5", melds=["K*3"], pile="K", phase="draw"), "take 1:", "two kings")


def test_a_wild_on_the_pile_takes_two_of_its_own_kind():
    table = {"melds": ["K*3"], "phase": "draw", "pile": "2", "wild_melds": True}
    assert held(play(situation("4 2 2", take_wilds=True, **table), "take new:2,2")) == "4"
    mixed = situation("4 2 JK", take_wilds=True, pile_needs="meld", **table)
    refused(mixed, "take new:2,JK", "two 2s")
    refused(situation("4 2 2", **table), "take new:2,2", "blocked")


def test_one_open_meld_counts_earlier_placements_of_the_move():
    deal = situation("K*5 4", melds=["K*5"], one_open_meld=True)
    refused(deal, "meld new:K,K,K", "Finish your meld of kings")
    assert held(play(deal, "meld 1:K,K new:K,K,K")) == "4"
    blocked = situation("K K 4", melds=["K*5"], one_open_meld=True, phase="draw", pile="K")
    assert plays.pile_places(blocked.view(0)) == []


@pytest.mark.parametrize(("rule", "over"), [("play", False), ("ends", True)])
def test_a_stock_too_short_for_a_draw(rule, over):
    deal = play(situation("4 5", stock="T", short_stock=rule), "discard 4")
    assert bool(deal.table.outcome) == over


def test_the_book_of_sevens_is_needed_beside_the_clean_ones():
    table = {"in_foot": True, "need_sevens": True}
    refused(situation("9*3", melds=STANDARD_BOOKS, **table), "meld new:9,9,9", "book of 7s")
    dirty = ["Q*5 2 2", "J*5 2 2"]
    refused(situation("9*3", melds=["7*7", "K*7", *dirty], **table), "meld new:9,9,9", "1 clean")
    deal = situation("9*3", melds=["7*7", "K*7", "A*7", dirty[0]], **table)
    assert play(deal, "meld new:9,9,9").table.outcome.went_out == 0


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_keeps_the_sevens_clean_that_it_needs(level):
    melds = ["K*7", "A*7", "7*6", "Q*6"]
    move = CHOOSERS[level](situation("2 4 5 9", melds=melds, need_sevens=True).view(0))
    assert 2 not in [placement.target for placement in move.placements]


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"take_wilds": True}, "wild melds"),
        ({"minimum_steps": [1500]}, "3 in all, not 1"),
        ({"minimum_steps": [1500, 1500, 3000]}, "above the last"),
        ({"minimum_steps": [1500, "3000", 5000]}, "whole number"),
        ({"need_sevens": True, "need_dirty": 2}, "book of 7s"),
        ({"tens_from": 7}, "8, 9 or 10"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, why):
    with pytest.raises(RulesError, match=why):
        Rules.of(**settings)


def test_a_record_keeps_them():
    rules = Rules.of(tens_from=9, minimum_steps=[0, 1500, 3000])
    assert records.loads(records.dumps(Game(rules))).rules == rules
