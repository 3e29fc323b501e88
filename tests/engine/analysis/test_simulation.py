from itertools import count

import pytest

from engine.analysis import simulation
from engine.analysis.match_statistics import MatchResults, Ratio, percentile
from engine.analysis.simulation import play_game, play_hand, play_match, seatings, timed
from engine.game import Game
from engine.moves import Move, Verb
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase

NORMAL = CHOOSERS["normal"]
ONE_HAND = Rules.of(minimums=[50])


def never_melds(view):
    if view.table.phase is Phase.DRAW:
        return Move(view.seat, Verb.DRAW)
    return Move(view.seat, Verb.DISCARD, card=view.held[0])


def test_a_hand_is_played_to_its_end_by_each_seats_chooser():
    rules = Rules.of(players=2)
    game = play_hand(Game(rules).deal(shuffled_deck(rules, "a")), [NORMAL, never_melds])
    assert (len(game.scores), game.over) == (1, False)
    assert [bool(side.melds) for side in game.table.sides] == [True, False]


def test_a_game_has_a_new_deck_for_each_hand_and_a_winner():
    game = play_game(Rules.of(), [NORMAL] * 4, "a")
    assert game.over
    assert len({log.deck for log in game.logs}) == 4


def test_a_game_to_a_target_goes_on_until_a_side_has_it():
    game = play_game(Rules.of(minimums=[50], target_score=10_000), [NORMAL] * 4, "a")
    assert max(game.finished[-2].totals) < 10_000 <= max(game.table.totals)


def test_a_target_that_is_never_reached_is_given_up_and_nobody_wins():
    rules = Rules.of(players=2, decks=1, target_score=1000)
    (played,) = play_match(rules, ["x", "x"], {"x": never_melds}, 1, "a")
    assert (len(played.game.logs), played.game.over) == (simulation.HAND_LIMIT, False)
    tally = MatchResults([played])
    assert (tally.given_up, [wins.total for wins in tally.wins.values()]) == (1, [0, 0])


def test_two_levels_play_each_set_of_decks_from_both_sides():
    games = list(play_match(ONE_HAND, ["normal", "easy"], CHOOSERS, 4, "a"))
    assert [played.names for played in games] == [("normal", "easy"), ("easy", "normal")] * 2
    decks = [played.game.logs[0].deck for played in games]
    assert decks[0] == decks[1] != decks[2] == decks[3]


def test_every_level_gets_every_sides_cards_once():
    assert seatings("aa") == [("a", "a")]
    assert seatings("abab") == [tuple("abab"), tuple("baba")]
    assert seatings("abb") == [tuple("abb"), tuple("bba"), tuple("bab")]


def test_results_follow_the_level_and_not_the_side():
    choosers = {"normal": NORMAL, "idle": never_melds}
    tally = MatchResults(play_match(ONE_HAND, ["normal", "idle"], choosers, 4, "a"))
    assert (tally.wins["normal"].total, tally.wins["idle"].total) == (4, 0)
    assert tally.points["idle"].estimate().mean < 0 < tally.points["normal"].estimate().mean
    assert (tally.hands, tally.went_out) == (4, 4)


def test_a_tie_is_split():
    rules = Rules.of(players=2, decks=1, minimums=[50])
    games = play_match(rules, ["x", "x"], {"x": never_melds}, 500, "a")
    tally = MatchResults([next(played for played in games if len(played.game.table.winners) == 2)])
    assert (tally.ties, [wins.total for wins in tally.wins.values()]) == (1, [0.5, 0.5])


def test_decisions_are_timed_by_the_clock_passed_in():
    times = []
    game = play_game(ONE_HAND, [timed(NORMAL, count(step=3).__next__, times)] * 4, "a")
    assert times == [3] * len(game.logs[0].moves)


def ratio(values, per_set=1):
    gathered = Ratio()
    for number, value in enumerate(values):
        gathered.add(number // per_set, value, 1)
    return gathered


def test_a_mean_has_students_interval():
    # 1 to 10: a standard error of 0.9574, and t = 2.262 for nine degrees of freedom.
    assert ratio(range(1, 11)).estimate().interval == pytest.approx((3.334, 7.666), abs=0.002)


def test_luck_that_swapping_cancels_does_not_widen_the_interval():
    points = [1000, -1000, 3000, -3000, 2000, -2000]
    assert ratio(points, per_set=2).estimate().interval == (0, 0)
    assert ratio(points).estimate().interval[1] > 2000


def test_games_on_the_same_decks_do_not_count_as_independent():
    wins = [1, 1, 0, 0] * 50
    low, high = ratio(wins, per_set=2).share().interval
    assert (low, high) == pytest.approx((0.402, 0.598), abs=0.002)


def test_winning_every_game_leaves_room_for_doubt():
    assert ratio([1] * 10).share().interval == pytest.approx((0.722, 1), abs=0.001)


def test_one_set_of_decks_gives_no_interval():
    assert ratio([1, 0], per_set=2).share().interval is None


def test_percentiles():
    values = range(200, 0, -1)
    assert [percentile(values, percent) for percent in (50, 99, 100)] == [100, 198, 200]
