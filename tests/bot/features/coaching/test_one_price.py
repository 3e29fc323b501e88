"""Review, its choices and Skill never disagree on what a decision cost."""

from collections import Counter
from random import Random

import pytest

from benchmarks.skill.styles import STYLES
from bot.features.coaching.choices import choices
from engine.analysis.charges import charges
from engine.analysis.rating import rate_hand
from engine.analysis.simulation import play_hand
from engine.deal import Deal
from engine.game import Game
from engine.review import examined, review
from engine.rules import Rules
from engine.shuffle import shuffled_deck


def compared(seed):
    """Checks one hand, in which some moves may not be the person's. Gives what Review found."""
    rng = Random(seed)
    rules = Rules.of(rng.choice(["standard", "classic", "kitchen"]), minimums=[50])
    style = STYLES[rng.choice(["easy", "normal", "careless", "spendthrift"])]
    game = Game(rules).deal(shuffled_deck(rules, f"one price/{seed}"))
    log = play_hand(game, [style] * rules.players).logs[0]
    own = [at for at in range(len(log.moves)) if seed % 2 or rng.random() < 0.8]
    deal, decisions = Deal.start(rules, log.deck), []
    for at, move in enumerate(log.moves):
        decisions += [(deal.view(0), move)] if move.seat == 0 and at in own else []
        deal = deal.play(move)

    rating, found = rate_hand(log, 0, own), review(decisions, most=len(decisions))
    weights = {at: each.weight for each in charges(decisions) for at in each.stretch.indexes}
    by_habit = Counter()
    for each in found:
        by_habit[each.habit] += weights[each.index] * each.cost
    assert by_habit.total() == rating.lost
    assert {habit: cost for habit, cost in by_habit.items() if habit} == rating.habits
    assert [each.cost for each in found] == sorted((each.cost for each in found), reverse=True)
    assert review(decisions) == found[:3]
    assert {each.index for each in found} <= set(examined(decisions))

    for each in found[:3]:
        view, played = decisions[each.index]
        costs = {choice.move: choice.cost for choice in choices(view, each)}
        assert (costs.pop(played), costs[each.better[0]]) == (each.cost, 0)
        for move, cost in costs.items():
            assert sum(other.cost for other in review([(view, move)])) == cost
    return found, set(weights.values())


@pytest.mark.parametrize("seed", range(8))
def test_the_three_agree(seed):
    found, _ = compared(seed)
    assert found


@pytest.mark.parametrize("seed", range(2))
def test_the_three_agree_on_a_hand_that_is_sampled(seed, monkeypatch):
    monkeypatch.setattr("engine.analysis.stretches._MOST_WORK", 20)
    found, weights = compared(seed)
    assert found
    assert max(weights) > 1
