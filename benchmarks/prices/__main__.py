"""Checks each kind of decision's price against its cost in hands played to the end.

Run from the checkout: python -m benchmarks.prices expert|normal [--hands N] [--seed TEXT]

All four seats play at that level, under standard rules. Now and then a weaker style is asked
what it would do. Its move and the expert's are each played to the end of the hand, on paired draws.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import reduce
from random import Random
from typing import NamedTuple

from benchmarks.prices.playouts import Playouts, margin, playouts_by
from benchmarks.skill.styles import STYLES, hasty, never_taking, stalling
from engine import legality
from engine.analysis.charges import Charge, charges
from engine.analysis.habits import Habit
from engine.analysis.match_statistics import Ratio
from engine.analysis.stretches import played_by
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players import CHOOSERS, Chooser, easy, expert, normal, options
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase, SeatView

_RULES = Rules.of(ask_partner=False)
_EAGER, _RELUCTANT = hasty(normal.choose), never_taking(stalling(normal.choose))
_ERRING = (easy.choose, *(STYLES[name] for name in ("normal", "careless", "spendthrift", "miser")))
_ASKED = 0.5
"""The share of ordinary turns at which a weaker style is asked."""
_FREE = "not charged"
_PLAYOUTS = {"expert": 24, "normal": 160}
_POINTS_A_HAND = 200
"""A kind is tried until its prices come to this a hand, so that cheap kinds get more tries."""


class Trial(NamedTuple):
    hand: int
    kind: str
    price: int
    cost: float


def _asked(view: SeatView, rng: Random) -> list[Chooser]:
    """A chance to take the pile or go out is rare, so both answers to it are always tried."""
    if view.table.phase is Phase.DRAW:
        return [] if legality.pile_obstacle(view) else [_EAGER, _RELUCTANT]
    if options.way_out(view) is not None:
        return [_EAGER, _RELUCTANT]
    return [rng.choice(_ERRING)] if rng.random() < _ASKED else []


def _mistakes(level: str, seed: str) -> Iterator[tuple[Deal, Charge]]:
    """Decisions that weaker styles would make in one hand, each with the deal before it."""
    rng, deal = Random(seed), Deal.start(_RULES, shuffled_deck(_RULES, seed), number=1)
    move = None
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        deciding = deal.table.phase is Phase.DRAW or (move and move.verb is Verb.DRAW)
        for style in _asked(view, rng) if deciding else ():
            made = played_by(style, deal)
            for charge in charges(made):
                earlier = (move for _, move in made[: charge.stretch.indexes[0]])
                if charge.cost.points or charge.stretch.moves[0] != charge.prices.expert.move:
                    yield reduce(Deal.play, earlier, deal), charge
        deal = deal.play(move := CHOOSERS[level](view))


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
    spent, rng = Counter[str](), Random(seed)
    for hand in range(hands):
        found = list(_mistakes(level, f"{seed}/{hand}"))
        rng.shuffle(found)
        for deal, charge in found:
            if spent[kind := _kind(charge)] >= _POINTS_A_HAND * (hand + 1):
                continue
            price, draws = charge.cost.points, rng.getrandbits(30)
            spent[kind] += price or _POINTS_A_HAND
            best, own = (
                margin(end) if end.table.outcome else playouts(end, draws, _PLAYOUTS[level])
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
    parser.add_argument("level", choices=_PLAYOUTS)
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", default="unseen")
    arguments = parser.parse_args()
    level = arguments.level
    with playouts_by(level) as playouts:
        _report(list(trials(level, playouts, arguments.hands, arguments.seed)))


if __name__ == "__main__":
    main()
