"""Checks each kind of decision's price against its cost in hands played to the end.

Run from the checkout: python -m benchmarks.prices expert|normal [--hands N] [--seed TEXT]

All four seats play at that level, under standard rules. At each turn a weaker style is asked what
it would do. Its move and the expert's are each played to the end of the hand, on paired draws.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from functools import reduce
from random import Random
from typing import NamedTuple

from benchmarks.prices.playouts import Playouts, by_experts, by_normal, margin
from benchmarks.skill.styles import STYLES, hasty, never_taking, stalling
from engine.analysis.charges import Charge, charges
from engine.analysis.habits import Habit
from engine.analysis.match_statistics import Ratio
from engine.analysis.stretches import played_by
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players import CHOOSERS, easy, expert, normal
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase

_RULES = Rules.of(ask_partner=False)
_ERRING = (
    hasty(easy.choose),
    never_taking(stalling(normal.choose)),
    *(STYLES[name] for name in ("normal", "careless", "spendthrift", "miser")),
)
_FREE = "not charged"
_POINTS_A_PAIR = {"expert": 15, "normal": 60}
"""A decision gets a pair of playouts for each so many points of its price."""
_MOST_POINTS = 400
_MOST_A_HAND = 2
"""A kind of decision is tried this often a hand on average, so that rare kinds get their share."""


class Trial(NamedTuple):
    hand: int
    kind: str
    price: int
    cost: float


def _mistakes(level: str, seed: str) -> Iterator[tuple[Deal, Charge]]:
    """Decisions that weaker styles would make in one hand, each with the deal before it."""
    rng, deal = Random(seed), Deal.start(_RULES, shuffled_deck(_RULES, seed), number=1)
    move = None
    while not deal.table.outcome:
        if deal.table.phase is Phase.DRAW or (move and move.verb is Verb.DRAW):
            made = played_by(rng.choice(_ERRING), deal)
            for charge in charges(made):
                earlier = (move for _, move in made[: charge.stretch.indexes[0]])
                if charge.cost.points or charge.stretch.moves[0] != charge.prices.expert.move:
                    yield reduce(Deal.play, earlier, deal), charge
        deal = deal.play(move := CHOOSERS[level](deal.view(deal.table.to_act)))


def _kind(charge: Charge) -> str:
    if not charge.cost.points:
        return _FREE
    other = "other discard" if charge.stretch.moves[0].card else "other melds"
    return charge.cost.habit or other


def _after_turn(deal: Deal, moves: tuple[Move, ...]) -> Deal:
    """After those moves, and whatever the expert would add to finish the turn."""
    turn, deal = deal.table.turns_played, reduce(Deal.play, moves, deal)
    while not deal.table.outcome and deal.table.turns_played == turn:
        deal = deal.play(expert.choose(deal.view(deal.table.to_act)))
    return deal


def trials(level: str, playouts: Playouts, hands: int, seed: str) -> Iterator[Trial]:
    tried, rng = Counter[str](), Random(seed)
    for hand in range(hands):
        found = list(_mistakes(level, f"{seed}/{hand}"))
        rng.shuffle(found)
        for deal, charge in found:
            if tried[kind := _kind(charge)] >= _MOST_A_HAND * (hand + 1):
                continue
            tried[kind] += 1
            price, draws = charge.cost.points, rng.getrandbits(30)
            times = max(min(price or 50, _MOST_POINTS) // _POINTS_A_PAIR[level], 1)
            best, own = (
                margin(end) if end.table.outcome else playouts(end, draws, times)
                for end in (_after_turn(deal, ()), _after_turn(deal, charge.stretch.moves))
            )
            yield Trial(hand, kind, price, (own - best) if deal.table.turn % 2 else (best - own))


def _report(found: list[Trial]) -> None:
    kinds = defaultdict(list)
    for trial in found:
        kinds[trial.kind].append(trial)
    kinds["all charged"] = [trial for trial in found if trial.price]
    print("Kind                 Tried  Price  Played out  Price over cost (95%)")
    for kind in (*Habit, "other melds", "other discard", "all charged", _FREE):
        if len({trial.hand for trial in kinds[kind]}) < 2:
            continue
        costs = Ratio()
        for trial in kinds[kind]:
            costs.add(trial.hand, trial.cost, 1)
        cost, price = costs.estimate(), sum(each.price for each in kinds[kind]) / len(kinds[kind])
        low, high = cost.interval or (0, 0)
        ratios = (f"{price / each:.2f}" if each > 0 else "any" for each in (cost.mean, high, low))
        spread = high - cost.mean
        print(
            f"{kind:20} {len(kinds[kind]):5}  {price:5.0f}  {cost.mean:4.0f} ± {spread:<3.0f}",
            " {} ({} to {})".format(*ratios) if price else "",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=_POINTS_A_PAIR)
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--seed", default="unseen")
    arguments = parser.parse_args()
    level = arguments.level
    with by_experts() if level == "expert" else nullcontext(by_normal) as playouts:
        _report(list(trials(level, playouts, arguments.hands, arguments.seed)))


if __name__ == "__main__":
    main()
