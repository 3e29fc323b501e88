import pytest

from engine.errors import RulesError
from engine.rules import SETTINGS, Rules


@pytest.mark.parametrize(
    ("players", "sides"), [(2, 2), (3, 3), (4, 2), (5, 5), (6, 2), (7, 7), (8, 2)]
)
def test_sides_and_decks_follow_from_the_players(players, sides):
    rules = Rules.of(players=players)
    assert (rules.sides, rules.decks) == (sides, players + 1)


def test_seats_go_round_the_sides_in_turn():
    four_pairs = Rules.of(players=8, sides=4)
    assert [four_pairs.side_of(seat) for seat in range(8)] == [0, 1, 2, 3] * 2
    assert Rules.of(players=8).partners_of(5) == (7, 1, 3)


def test_the_kitchen_game_is_standard_with_its_own_threes_books_and_wilds():
    assert Rules.of("kitchen").to_dict() == Rules.of().to_dict() | {
        "preset": "kitchen",
        "red_threes": "penalty",
        "red_three_points": 500,
        "need_books": 2,
        "need_clean": 1,
        "need_dirty": 1,
        "wilds": "fewer",
        "meld_limit": 0,
    }


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [("players", 2, 8), ("hand_size", 5, 15), ("foot_size", 5, 15), ("draw", 1, 3)],
)
def test_a_number_is_taken_within_its_range_only(name, least, most):
    assert [getattr(Rules.of(**{name: n}), name) for n in (least, most)] == [least, most]
    for outside in (least - 1, most + 1):
        with pytest.raises(RulesError, match=f"{name} must be .* from {least} to {most}"):
            Rules.of(**{name: outside})


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("value", [-1, "7", 7.0, {}, [-1]], ids=repr)
def test_a_negative_or_mistyped_value_is_refused_by_name(name, value):
    if (name, value) == ("minimum_steps", [-1]):  # A score can be negative.
        value = [-1.5]
    with pytest.raises(RulesError, match=f"{name} must be"):
        Rules.of(**{name: value})


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"jokers": 4}, "no setting 'jokers'"),
        ({"preset": "vegas"}, "choose standard, classic or kitchen"),
        ({"sides": 1}, "sides must be"),
        ({"sides": 3}, "4 players cannot make 3 equal sides"),
        ({"players": 8, "sides": 8}, "sides must be"),
        ({"decks": 11}, "decks must be"),
        ({"minimums": []}, "1 to 8 numbers"),
        ({"minimums": [50] * 9}, "1 to 8 numbers"),
        ({"meld_limit": 8}, "must be 7 or 0"),
        ({"meld_limit": False}, "must be 7 or 0"),
        ({"draw": None}, "draw must be"),
        ({"need_wild": 1}, "wild melds are not allowed"),
        ({"need_dirty": 3}, "add up to 5, more than the 4"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_reason(settings, reason):
    with pytest.raises(RulesError, match=reason):
        Rules.from_dict(settings)


def test_the_deal_must_leave_more_than_eight_cards_a_deck():
    with pytest.raises(RulesError, match="takes 46 of 54, and more than 8 must be left"):
        Rules.of(players=2, decks=1, hand_size=11, foot_size=12)
    assert Rules.of(players=3, decks=1, hand_size=7, foot_size=8).decks == 1


def test_differences_are_those_from_the_preset_at_that_size_of_table():
    rules = Rules.of("classic", players=6, foot_size=11, hand_size=13)
    assert rules.differences() == {"foot_size": 11}
