"""Plays the expert against that of another checkout, with each set of decks played from every side.

Run from the checkout: python -m benchmarks.expert_release OTHER_CHECKOUT [--deals N] [--seed TEXT]
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from engine.analysis.match_statistics import Ratio
from engine.game import Game
from engine.moves import Move
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.shuffle import shuffled_deck

TABLES: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {"preset": "classic"},
    "kitchen": {"preset": "kitchen"},
    "2 players": {"players": 2},
    "3 players": {"players": 3},
    "6 players": {"players": 6},
}


def _other_engine(checkout: Path) -> Any:
    """That checkout's `engine`, beside this one's."""

    def unload() -> dict[str, Any]:
        names = [name for name in sys.modules if name.partition(".")[0] == "engine"]
        return {name: sys.modules.pop(name) for name in names}

    ours = unload()
    sys.path.insert(0, str(checkout))
    import_module("engine.game")
    import_module("engine.players")
    sys.path.pop(0)
    theirs = unload()
    sys.modules.update(ours)
    return theirs["engine"]


def _margin(other: Any, settings: dict[str, Any], side: int, seed: str) -> float:
    """Of one game, which both engines play in step. This checkout's expert has `side`."""
    rules = Rules.from_dict(settings)
    game, twin = Game(rules), other.game.Game(other.rules.Rules.from_dict(settings))
    while not game.over:
        deck = shuffled_deck(rules, f"{seed}/{len(game.logs)}")
        game, twin = game.deal(deck), twin.deal(deck)
        while game.in_play:
            seat = game.table.to_act
            if rules.side_of(seat) == side:
                move = str(CHOOSERS["expert"](game.view(seat)))
            else:
                move = str(other.players.CHOOSERS["expert"](twin.view(seat)))
            game, twin = game.play(Move.parse(move)), twin.play(other.moves.Move.parse(move))
    totals = list(game.table.totals)
    return totals.pop(side) - sum(totals) / len(totals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--deals", type=int, default=2000, help="deals at each table")
    parser.add_argument("--table", choices=TABLES, action="append", help="by default, all")
    parser.add_argument("--seed", default="proof")
    arguments = parser.parse_args()
    if not (arguments.checkout / "engine" / "players" / "expert").is_dir():
        parser.error(f"{arguments.checkout} is not a checkout with an expert")
    if arguments.deals < 20:
        parser.error("--deals must be at least 20")
    other = _other_engine(arguments.checkout)
    print("| Table | Deals | Margin a hand |\n|---|---|---|")
    for name in arguments.table or TABLES:
        rules, margin = Rules.from_dict(TABLES[name]), Ratio()
        hands = len(rules.minimums)
        for decks in range(arguments.deals // hands):
            for side in range(rules.sides):
                seed = f"{arguments.seed}/{decks}"
                margin.add(decks, _margin(other, TABLES[name], side, seed), hands)
        estimate = margin.estimate()
        noise = f" ± {estimate.interval[1] - estimate.mean:,.0f}" if estimate.interval else ""
        deals = arguments.deals // hands * hands
        print(f"| {name} | {deals:,} | {estimate.mean:+,.0f}{noise} |", flush=True)


if __name__ == "__main__":
    main()
