"""Clicks and touches a turn for a player who makes a computer's moves by the shortest route.

    python -m benchmarks.clicks [--games N] [--preset NAME]

Every turn of every seat in four-player games is counted. A menu choice is one click and two
touches, and a partner's Yes or No counts toward the turn that asked. The baselines make the same
turns with less of the panel. Exits with 1 if `normal` misses its target.
"""

import argparse
import sys
from collections import defaultdict
from statistics import mean, median, quantiles

from engine.analysis.simulation import play_game
from engine.deal import Deal
from engine.players import CHOOSERS
from engine.rules import PRESETS, Rules
from tests.kit.routes import Click, after_moves, next_moves, route

CLICKS_TARGET, TOUCHES_TARGET = 2.0, 3.3
PANELS = {
    "as it is": {"drawn_for": True},
    "pressing Draw": {},
    "and no shortcuts": {"shortcuts": False},
}


def clicks_per_turn(rules: Rules, level: str, games: int) -> dict[str, list[list[Click]]]:
    choose = CHOOSERS[level]
    turns: dict[str, dict[object, list[Click]]] = {name: defaultdict(list) for name in PANELS}
    for seed in range(games):
        for log in play_game(rules, [choose] * rules.players, f"clicks {seed}").logs:
            table = log.deal.table
            deal = Deal.start(rules, log.deck, table.number, table.carried)
            while not deal.table.outcome:
                moves = next_moves(deal, choose)
                turn = (seed, table.number, deal.table.turns_played)
                for name, panel in PANELS.items():
                    turns[name][turn] += route(deal, moves, **panel)
                deal = after_moves(deal, moves)
    return {name: list(clicks.values()) for name, clicks in turns.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description="Count clicks per turn.")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    options = parser.parse_args()
    print("moves of  panel              turns  median   mean    p90    max  touches")
    means = {}
    for level in ("normal", "easy"):
        found = clicks_per_turn(Rules.of(options.preset), level, max(options.games, 1))
        for name, turns in found.items():
            clicks = [len(turn) for turn in turns]
            touches = mean(sum(2 if click.choice else 1 for click in turn) for turn in turns)
            means[level, name] = mean(clicks), touches
            print(
                f"{level:10}{name:17}{len(clicks):7}{median(clicks):8.1f}{mean(clicks):7.2f}"
                f"{quantiles(clicks, n=10)[-1]:7.1f}{max(clicks):7}{touches:9.2f}"
            )
    mean_clicks, touches = means["normal", "as it is"]
    met = mean_clicks <= CLICKS_TARGET and touches <= TOUCHES_TARGET
    target = f"at most {CLICKS_TARGET} clicks and {TOUCHES_TARGET} touches"
    print(f"Target for normal ({target}):", "met" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
