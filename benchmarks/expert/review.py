"""Times the review, and checks its costs by playing the hands out.

Run from the checkout: python -m benchmarks.expert.review [--hands N] [--seed TEXT]
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean

from benchmarks.players import TABLES
from engine.analysis.guessing import guessed_deal
from engine.analysis.match_statistics import Ratio
from engine.deal import Deal
from engine.moves import Move
from engine.players import choose
from engine.players.expert.memory import recall
from engine.review import Difference, review
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import SeatView

_PLAYOUTS = 12
_TIMED = {
    "8 players": TABLES["8 players"],
    "classic": TABLES["classic"],
    "2 players, 10 decks, draw 1, whole pile, 30 books to go out": Rules.of(
        players=2, decks=10, draw=1, pile_take=0, need_books=30
    ),
}


def _decisions(rules: Rules, level: str, seed: str) -> list[tuple[SeatView, Move]]:
    """Those of seat 0, played by `level`, in a hand among `normal` players."""
    deal, decisions = Deal.start(rules, shuffled_deck(rules, seed), number=1), []
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        move = choose("normal" if view.seat else level, view)
        if not view.seat:
            decisions.append((view, move))
        deal = deal.play(move)
    return decisions


def _reviews(
    rules: Rules, hands: int, seed: str
) -> Iterator[tuple[float, list[tuple[SeatView, Difference]]]]:
    """For hands played by `easy` and `normal` in turn: the seconds taken, and what was found."""
    for hand in range(hands):
        decisions = _decisions(rules, ("easy", "normal")[hand % 2], f"{seed}/{hand}")
        start = time.process_time()
        found = review(decisions)
        yield time.process_time() - start, [(decisions[each.index][0], each) for each in found]


def _played_out(deal: Deal, move: Move) -> int:
    """The margin of the side that makes `move`, once experts have finished the hand."""
    deal, side = deal.play(move), deal.table.rules.side_of(move.seat)
    while not deal.table.outcome:
        deal = deal.play(choose("expert", deal.view(deal.table.to_act)))
    scores = deal.table.outcome.scores
    return scores[side].total - scores[1 - side].total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=24, help="standard hands to review")
    parser.add_argument("--seed", default="proof")
    arguments = parser.parse_args()
    if arguments.hands < 6:
        parser.error("--hands must be at least 6")

    for name, rules in _TIMED.items():
        longest = max(took for took, _ in _reviews(rules, arguments.hands // 6, arguments.seed))
        print(f"{name}: longest review {longest:.1f} s", flush=True)
    reviews = list(_reviews(TABLES["standard"], arguments.hands, arguments.seed))
    print(f"standard: longest review {max(took for took, _ in reviews):.1f} s", flush=True)

    found = [each for _, differences in reviews for each in differences]
    real = Ratio()
    for number, (view, difference) in enumerate(found):
        for playout in range(_PLAYOUTS):
            deal = guessed_deal(view, recall(view), f"{arguments.seed}/{number}/{playout}")
            better, played = difference.better[0], difference.played[0]
            real.add(number, _played_out(deal, better) - _played_out(deal, played), 1)
    low, high = real.estimate().interval or (0, 0)
    print(
        f"{len(found)} differences in {arguments.hands} hands: mean cost given "
        f"{fmean(each.cost for _, each in found):.0f}, "
        f"played out {real.estimate().mean:.0f} ({low:.0f} to {high:.0f})"
    )


if __name__ == "__main__":
    main()
