"""Skill and habits."""

import hashlib
import pickle
from collections import Counter
from functools import cache, reduce
from random import Random

import pytest

from benchmarks.skill.styles import STYLES, card_by_card, hasty, hinting, never_melding
from engine.analysis import rating
from engine.analysis.charges import charges
from engine.analysis.rating import (
    HABIT_WORDS,
    JUDGE,
    Habit,
    rate_hand,
    rate_seats,
)
from engine.analysis.simulation import play_hand
from engine.analysis.stretches import played_by
from engine.cards import NATURALS, RANK_OF, WILD_CARDS
from engine.game import Game
from engine.moves import Verb
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.engine.players.test_every_level import with_unseen_cards_shuffled
from tests.kit.positions import STANDARD_BOOKS, move, situation
from tests.kit.random_play import narrow_rules, random_move

DAILY = Rules.of(minimums=[50])
NORMAL = CHOOSERS["normal"]
PINNED = {
    2: "7dad5485b1ad3c36",
    3: "5a826593e398f257",
    4: "a09405867d7fad1b",
    5: "0fd413f9dbb68203",
}


@cache
def hand(chooser, seed="a", rules=DAILY):
    game = Game(rules).deal(shuffled_deck(rules, seed))
    return play_hand(game, [chooser, *[NORMAL] * (rules.players - 1)]).logs[0]


@cache
def erratic_hand(seed):
    rng = Random(seed)
    rules = narrow_rules(rng, decks=4, players=rng.choice([2, 3, 4]))
    game = Game(rules).deal(shuffled_deck(rules, str(seed)))
    return play_hand(game, [lambda view: random_move(view, rng)] * rules.players).logs[0]


def priced(deal, *texts):
    """The costs of making those moves."""
    script = iter(texts)
    return costs_of(played_by(lambda _: move(deal, next(script)), deal))


def costs_of(decisions):
    return [charge.cost for charge in charges(decisions)]


def decisions_of(log, seat=0):
    return [(deal.view(seat), made) for deal, made, _ in log.replayed() if made.seat == seat]


def midgame(cards, melds, **details):
    usual = {"their_melds": ["A*4", "8*3"], "hands": dict.fromkeys((1, 2, 3), "9*8")}
    return situation(cards, melds=melds, **usual | {"stock": "T*120"} | details)


def test_a_change_to_any_rating_needs_a_new_judge():
    logs = [hand(CHOOSERS["easy"]), hand(never_melding), erratic_hand(0), erratic_hand(1)]
    found = [rate_hand(log, 0) for log in logs] + [rate_hand(logs[0], 0, range(40))]
    figures = [(r.skill, r.lost, sorted(map(str, r.habits.items()))) for r in found]
    digest = hashlib.sha256(repr(figures).encode()).hexdigest()[:16]
    assert PINNED[JUDGE] == digest, "Raise JUDGE, and pin the new digest beside the old ones."


def test_better_play_has_higher_skill_and_the_scale_is_kind():
    def skill(chooser):
        return sum(rate_hand(hand(chooser, seed), 0).skill for seed in "abcd") / 4

    assert skill(CHOOSERS["expert"]) >= 95
    assert 85 > skill(NORMAL) > 60 > skill(CHOOSERS["easy"]) > 40 > skill(never_melding) >= 15


@pytest.mark.parametrize("seed", range(6))
def test_erratic_hands_under_any_rules_are_rated(seed):
    log = erratic_hand(seed)
    ratings = rate_seats(log)
    assert pickle.loads(pickle.dumps(ratings[1])) == rate_hand(pickle.loads(pickle.dumps(log)), 1)
    for each in ratings:
        assert 0 <= each.skill <= 100
        assert 0 <= sum(each.habits.values()) <= each.lost


@pytest.mark.parametrize("seed", range(6))
def test_shuffling_unseen_cards_never_changes_a_cost_or_a_yardstick(seed):
    rng, log, total = Random(seed), erratic_hand(seed), 0
    for deal, made, _ in list(log.replayed())[::7]:
        if made.seat == deal.table.turn:
            other = with_unseen_cards_shuffled(deal, made.seat, rng)
            found = [
                costs_of([(each.view(made.seat), made)]) + costs_of(played_by(NORMAL, each))
                for each in (deal, other)
            ]
            assert found[0] == found[1]
            total += sum(cost.points for cost in found[0])
    assert total


def test_the_same_moves_from_a_deck_with_other_unseen_cards_get_the_same_skill():
    log = hand(CHOOSERS["easy"])
    unseen = len(log.deal.stock)
    deck = log.deck[:-unseen] + log.deck[-unseen:][::-1]
    assert deck != log.deck
    other = reduce(Game.play, log.moves, Game(DAILY).deal(deck)).logs[0]
    assert rate_hand(other, 0) == rate_hand(log, 0)


@pytest.mark.parametrize("style", ["normal", "careless", "expert"])
def test_one_card_a_move_rates_the_same_as_all_at_once(style):
    log = hand(STYLES[style])
    split = card_by_card(log)
    assert len(split.moves) > len(log.moves)
    assert rate_hand(split, 0) == rate_hand(log, 0)


def test_the_order_of_melds_costs_nothing():
    deal = midgame("K K Q 2 5 5 5 7 3", ["K*4", "Q*3"])
    melds = ["meld 2:2", "meld 1:K,K", "meld new:5,5,5", "meld 2:Q"]
    assert priced(deal, *melds, "discard 7") == priced(deal, *melds[::-1], "discard 7")


def test_forced_moves_are_not_decisions():
    assert priced(midgame("K 5 3", ["K*4"], phase="draw"), "draw") == []
    assert priced(midgame("3 3 3", ["K*4"]), "discard 3") == []


def test_a_computers_turns_cost_nothing_and_earn_nothing():
    log = hand(CHOOSERS["easy"])
    ends = [at + 1 for at, m in enumerate(log.moves) if m.seat == 0 and m.verb is Verb.DISCARD]
    middle, whole = ends[len(ends) // 2], rate_hand(log, 0)
    early, late = rate_hand(log, 0, range(middle)), rate_hand(log, 0, range(middle, 999))
    assert early.lost
    assert late.lost
    assert early.lost + late.lost == whole.lost
    assert rate_hand(log, 0, ()) == rating.Rating(None, 0, {})
    assert rate_hand(log, 0, range(999)) == whole


def test_perfect_play_for_a_little_of_the_hand_is_not_high_skill_but_a_short_break_is_free():
    log = hand(CHOOSERS["expert"])
    ends = [at + 1 for at, m in enumerate(log.moves) if m.seat == 0 and m.verb is Verb.DISCARD]
    few = rate_hand(log, 0, range(ends[1]))
    assert (few.skill, few.decisions, few.left_out) == (None, 3, 15)
    assert 40 < rate_hand(log, 0, range(ends[2])).skill <= 50
    assert rate_hand(log, 0, range(ends[0], 999)).skill == 100


def test_a_turn_that_a_computer_finishes_is_charged_only_for_what_the_person_did():
    log = card_by_card(hand(CHOOSERS["expert"]))
    own = [at for at, made in enumerate(log.moves) if made.verb is not Verb.DISCARD]
    assert rate_hand(log, 0, own).lost < 50


@pytest.mark.parametrize("worst", [1, 4, 8])
def test_hints_on_the_costliest_decisions_gain_little(worst):
    logs = [hand(NORMAL, seed) for seed in "abcd"]
    gains = [rate_hand(log, 0, hinting(log, worst)).skill - rate_hand(log, 0).skill for log in logs]
    assert sum(gains) / len(gains) < 6


def thrown_away(minimums):
    """Experts play the last hand, but seat 0 goes out at its first chance, and loses by that."""
    rules = Rules.of(minimums=minimums, ask_partner=False)
    for seed in map(str, range(200)):
        game = Game(rules)
        for _ in minimums[1:]:
            game = play_hand(game.deal(shuffled_deck(rules, f"{seed}/early")), [NORMAL] * 4)
        seats = [hasty(CHOOSERS["expert"]), *[NORMAL] * 3]
        game = play_hand(game.deal(shuffled_deck(rules, seed)), seats)
        if game.table.outcome.went_out == 0 and game.table.winners == (1,):
            for cost in costs_of(decisions_of(game.logs[-1])):
                if cost.chances and cost.chances.best:
                    return game.logs[-1], cost.chances
    raise AssertionError("No game was thrown away.")


def test_going_out_to_lose_the_game_costs_skill_and_no_made_up_points():
    log, chances = thrown_away([50, 90])
    rated = rate_hand(log, 0)
    assert chances.left == 0
    assert rated.skill <= 100 - chances.best // 2 < 100
    assert rated.habits[Habit.OUT_TOO_SOON] < 1000


def test_a_game_of_one_hand_is_judged_by_points_but_losing_it_is_not_perfect():
    log, _ = thrown_away([50])
    assert not any(each.chance_lost for each in charges(decisions_of(log)))
    assert rate_hand(log, 0).skill < 100


def test_prices_are_rounded_and_none_is_under_twenty():
    points = {
        each.points
        for seed in "ab"
        for each in costs_of(decisions_of(hand(STYLES["careless"], seed)))
    }
    assert min(points - {0}) >= 20
    assert max(points) > 200
    assert all(each % (10 if each < 200 else 50) == 0 for each in points)


def test_a_table_is_replayed_once(monkeypatch):
    log, played = hand(CHOOSERS["easy"]), []
    own = {0: None, 1: range(30, 999), 2: range(60)}
    alone = {seat: rate_hand(log, seat, moves) for seat, moves in own.items()}
    replayed = type(log).replayed
    monkeypatch.setattr(type(log), "replayed", lambda log: played.append(log) or replayed(log))
    assert rating.rate_people(log, own) == alone
    assert len(played) == 1


def test_a_very_long_hand_is_sampled_and_scaled_up(monkeypatch):
    log = hand(never_melding)
    whole = rate_hand(log, 0)
    monkeypatch.setattr("engine.analysis.stretches._MOST_WORK", 30)
    assert rate_hand(log, 0).lost == pytest.approx(whole.lost, rel=0.5)
    assert len(costs_of(decisions_of(log))) <= log.deal.table.turns_played / DAILY.players


def test_an_unfinished_hand_and_a_missing_seat_are_refused():
    with pytest.raises(ValueError, match="finished hand"):
        rate_hand(Game(DAILY).deal(shuffled_deck(DAILY, "a")).logs[0], 0)
    with pytest.raises(ValueError, match="no seat 4 at a table of 4"):
        rate_hand(hand(NORMAL), 4)


OUT = {"in_foot": True, "their_melds": ["A*6", "K*6", "Q*6"], "stock": "T*30"}
EXAMPLES = {
    Habit.PASSING_PILE: (midgame("K K 5 3", ["K*4"], phase="draw", pile="2 2 K K"), ["draw"]),
    Habit.BAD_PILE: (
        midgame("5 5 3", ["K*4"], phase="draw", pile="R3*4 5", preset="kitchen"),
        ["take new:5,5", "discard R3"],
    ),
    Habit.DIRTYING: (midgame("2 4 6 9 J 3", ["K*6"]), ["meld 1:2", "discard 3"]),
    Habit.SPENDING_WILDS: (
        midgame("2 4 4 6 9 J 3", ["K*4"]),
        ["meld new:4,4,2", "discard 3"],
    ),
    Habit.HOLDING_BACK: (midgame("K Q 3", ["K*6", "Q*3"]), ["discard 3"]),
    Habit.WASTEFUL_DISCARD: (midgame("JK 3 4 6 9 J", ["K*4", "Q*3"]), ["discard JK"]),
    Habit.STAYING_IN: (midgame("9 9 9 3", STANDARD_BOOKS, **OUT), ["discard 3"]),
    Habit.OUT_TOO_SOON: (
        midgame(
            "9 9 9 3",
            [*STANDARD_BOOKS, "K*6", "Q*6", "J*6", "A*6"],
            in_foot=True,
            their_melds=["7*7", "7*7"],
            feet={1: "", 3: ""},
        ),
        ["meld new:9,9,9", "discard 3"],
    ),
}


@pytest.mark.parametrize("habit", EXAMPLES)
def test_a_plain_mistake_goes_under_its_habit(habit):
    deal, moves = EXAMPLES[habit]
    assert max(priced(deal, *moves), key=lambda cost: cost.points).habit is habit


def test_each_habit_is_true_of_the_moves_put_under_it():
    logs = [hand(STYLES[style], seed) for style in ("easy", "careless") for seed in "ab"]
    seen = Counter()
    for log in (*logs, erratic_hand(2)):
        for seat in range(log.deal.table.rules.players):
            for stretch, (_, habit, _), *_ in charges(decisions_of(log, seat)):
                seen[habit] += 1
                assert habit is None or fits(habit, stretch), (habit, stretch.moves)
    assert seen.keys() >= set(Habit) - EXAMPLES.keys()
    assert HABIT_WORDS.keys() == set(Habit)


def fits(habit, stretch):
    """Judged from the cards and the judge of legality, not as engine.analysis.habits does it."""
    view, end, last = stretch.views[0], stretch.views[-1], stretch.moves[-1]
    placed = [card for placement in last.placements for card in placement.cards]
    wilds_laid = sum(m.wilds for m in end.melds) - sum(m.wilds for m in view.melds)
    wilds_laid += sum(card in WILD_CARDS for card in placed)
    left = len(end.held) - len(placed)
    thrown = last.card and RANK_OF[last.card]
    return {
        Habit.PASSING_PILE: last.verb is Verb.DRAW,
        Habit.BAD_PILE: stretch.moves[0].verb is Verb.TAKE,
        Habit.DIRTYING: wilds_laid > 0,
        Habit.SPENDING_WILDS: wilds_laid > 0,
        Habit.SPENDING_PAIRS: end.melds != view.melds or bool(placed),
        Habit.HOLDING_BACK: left > 0,
        Habit.RISKY_DISCARD: thrown in NATURALS,
        Habit.WASTEFUL_DISCARD: last.card in WILD_CARDS
        or sum(RANK_OF[card] == thrown for card in end.held) > 1
        or any(meld.rank == thrown for meld in end.melds),
        Habit.STAYING_IN: view.in_foot and left > 1,
        Habit.OUT_TOO_SOON: view.in_foot and left < 2,
    }[habit]
