"""The decisions of a hand with their prices: what Skill adds up, and Review picks from."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.analysis.costs import Cost, Prices
from engine.analysis.stretches import Decisions, Stretch, sampled


class Charge(NamedTuple):
    stretch: Stretch
    cost: Cost
    weight: int
    """How many turns the stretch stands for. It is 1 unless the hand was sampled."""
    prices: Prices
    """Prices other ways to play from the same view."""

    @property
    def chance_lost(self) -> int:
        """The fall in the percentage chance of winning a game of several hands.

        A game of one hand, as the Daily Deal is, is played for its score, so only points count.
        """
        rules, chances = self.stretch.views[0].rules, self.cost.chances
        one_hand = len(rules.minimums) == 1 and not rules.target_score
        return 0 if one_hand or not chances else max(chances.best - chances.left, 0)


def charges(decisions: Decisions) -> Iterator[Charge]:
    """One for each real choice, including those that cost nothing."""
    for stretch, weight in sampled(decisions):
        prices = Prices(stretch.views[0])
        if cost := prices.of(stretch):
            yield Charge(stretch, cost, weight, prices)
