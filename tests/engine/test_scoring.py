"""Scoring a hand, and winning the game."""

import pytest

from engine.scoring import Item
from tests.kit.positions import STANDARD_BOOKS, play, score, situation


def ended(hand="", **details):
    """The stock has run out, with seat 0 left holding `hand`."""
    return play(situation(f"{hand} 9 4", stock="", **details), "discard 9")


def test_a_score_sheet_adds_up():
    deal = situation(
        "K K K",
        melds=STANDARD_BOOKS,
        in_foot=True,
        threes_down=2,
        hands={1: "JK", 2: "A 3", 3: "2"},
        feet={1: "", 2: "8 7", 3: ""},
        their_melds=["Q*5"],
    )
    deal = play(deal, "meld new:K*3")
    assert dict(score(deal).items) == {
        Item.CLEAN: 1000,
        Item.DIRTY: 600,
        Item.WILD: 0,
        Item.GOING_OUT: 100,
        Item.MELDED: 35 + 35 + 65 + 90 + 30,
        Item.RED_THREES: 200,
        Item.LEFT: -25 - 15,
    }
    assert deal.table.totals == (2115, 50 - 70)


@pytest.mark.parametrize(
    ("hand", "value"),
    [("JK", 50), ("A 2", 2 * 20), ("8 9 T J Q K", 6 * 10), ("3 4 5 6 7", 5 * 5)],
)
def test_a_card_left_costs_its_value(hand, value):
    assert score(ended())[Item.LEFT] - score(ended(hand))[Item.LEFT] == value


def test_a_wild_book_earns_1500_and_six_cards_earn_no_bonus():
    deal = ended(melds=["2*6 JK", "K*6"], wild_melds=True)
    assert [score(deal)[item] for item in (Item.WILD, Item.CLEAN, Item.MELDED)] == [1500, 0, 230]


def test_nobody_earns_the_bonus_when_the_stock_runs_out():
    deal = ended(melds=STANDARD_BOOKS, in_foot=True)
    assert [score(deal, side)[Item.GOING_OUT] for side in (0, 1)] == [0, 0]


@pytest.mark.parametrize(
    ("preset", "melds", "points"),
    [("standard", ["K*3"], 200), ("standard", [], -200), ("classic", [], 200)],
)
def test_red_threes_on_the_table_count_once_melded_or_always(preset, melds, points):
    assert score(ended(preset=preset, melds=melds, threes_down=2))[Item.RED_THREES] == points


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_a_red_three_in_a_foot_never_picked_up_costs_100_and_no_card_value(preset):
    plain, red = (ended(preset=preset, melds=["K*3"], feet={2: foot}) for foot in ("J", "J R3"))
    assert score(red)[Item.RED_THREES] == score(red).total - score(plain).total == -100


def test_red_three_points_apply_for_and_against():
    assert (
        score(ended(melds=["K*3"], threes_down=3, foot="R3", red_three_points=300))[Item.RED_THREES]
        == 900 - 300
    )
    assert score(ended(threes_down=1, red_three_points=300))[Item.RED_THREES] == -300


def test_in_the_kitchen_game_each_red_three_in_hand_or_foot_costs_500():
    assert score(ended("R3", foot="R3", melds=["K*3"], preset="kitchen"))[Item.RED_THREES] == -1000


def test_the_sevens_bonus_replaces_the_500_of_a_clean_book_of_sevens_only():
    melds = ["7*7", "7*6 2", "7*6", "8*7"]
    house = score(ended(melds=melds, sevens_bonus=1500))
    assert (house[Item.CLEAN], house[Item.DIRTY]) == (1500 + 500, 300)
    assert score(ended(melds=melds))[Item.CLEAN] == 500 + 500


def standing(*totals, **details):
    """The table after a hand that brings the sides to these totals."""
    gains = ended(**details).table.totals
    carried = [total - gain for total, gain in zip(totals, gains, strict=True)]
    return ended(carried=carried, **details).table


def test_the_highest_total_wins_after_the_last_hand():
    assert standing(100, 9000, number=2).winners == ()
    assert standing(100, 9000, number=3).winners == (1,)


def test_equal_totals_share_the_win():
    assert standing(700, 100, 700, players=3, number=3).winners == (0, 2)


def test_a_target_score_ends_the_game_after_any_hand_in_which_it_is_reached():
    assert standing(5000, 100, target_score=5000).winners == (0,)
    assert standing(5000, 5005, target_score=5000).winners == (1,)


def test_short_of_the_target_play_goes_on_and_the_last_minimum_repeats():
    table = standing(4995, 100, target_score=5000, number=9)
    assert (table.winners, table.minimum(0)) == ((), 150)
