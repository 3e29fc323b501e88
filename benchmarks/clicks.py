"""Clicks per turn for a player who makes a computer's moves by the shortest route on the panel.

    python -m benchmarks.clicks [--games N] [--preset NAME]

Every turn of every seat in four-player games is counted. A menu choice is one click, and a
partner's Yes or No counts toward the turn that asked. The baseline makes the same turns without
the shortcut buttons and the Quick melds menu. Exits with 1 if `normal` misses its targets.
"""

import argparse
import sys
from collections import Counter
from statistics import mean, median, quantiles

from engine.deal import Deal
from engine.players import CHOOSERS
from engine.rules import PRESETS, Rules
from engine.simulation import play_game
from tests.kit.routes import after_moves, next_moves, route

MEDIAN_TARGET = 3
MEAN_TARGET = 3.5


def clicks_per_turn(rules: Rules, level: str, games: int) -> dict[bool, list[int]]:
    """The clicks of each turn, with the shortcuts (True) and without."""
    choose = CHOOSERS[level]
    turns: dict[bool, Counter[tuple[int, int, int]]] = {True: Counter(), False: Counter()}
    for seed in range(games):
        for log in play_game(rules, [choose] * rules.players, f"clicks {seed}").logs:
            table = log.deal.table
            deal = Deal.start(rules, log.deck, table.number, table.carried)
            while not deal.table.outcome:
                moves = next_moves(deal, choose)
                turn = (seed, table.number, deal.table.turns_played)
                for shortcuts, clicks in turns.items():
                    clicks[turn] += len(route(deal, moves, shortcuts=shortcuts))
                deal = after_moves(deal, moves)
    return {shortcuts: list(clicks.values()) for shortcuts, clicks in turns.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description="Count clicks per turn.")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    options = parser.parse_args()
    print(f"{options.preset.title()} rules. Two clicks is the floor: draw, then discard.")
    print("moves of  panel            turns  median   mean    p90    max")
    results = {}
    for level in ("normal", "easy"):
        results[level] = clicks_per_turn(Rules.of(options.preset), level, max(options.games, 1))
        for shortcuts, clicks in results[level].items():
            print(
                f"{level:10}{'as it is' if shortcuts else 'no shortcuts':15}{len(clicks):7}"
                f"{median(clicks):8.1f}{mean(clicks):7.2f}{quantiles(clicks, n=10)[-1]:7.1f}"
                f"{max(clicks):7}"
            )
    clicks = results["normal"][True]
    met = median(clicks) <= MEDIAN_TARGET and mean(clicks) <= MEAN_TARGET
    print(
        f"Targets for normal (median <= {MEDIAN_TARGET}, mean <= {MEAN_TARGET}):",
        "met" if met else "MISSED",
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
