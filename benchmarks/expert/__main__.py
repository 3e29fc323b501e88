"""Measures the expert's strength and speed, with `normal` in its place as the baseline.

Run from the checkout: python -m benchmarks.expert [--games N] [--seed TEXT] [--house]
The first row plays five times as many games as the others.
"""

import argparse
import time
from array import array
from typing import NamedTuple

from benchmarks.expert import styles
from benchmarks.players import TABLES, percent, tips
from engine.analysis.match_statistics import MatchResults, Ratio, percentile
from engine.analysis.simulation import play_match, timed
from engine.game import Game
from engine.moves import Move
from engine.players import CHOOSERS, Chooser
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import SeatView

OPPONENTS: dict[str, Chooser] = CHOOSERS | {
    "tips": tips,
    "counter": styles.counter,
    "hoarder": styles.hoarder,
    "stayer": styles.stayer,
}


class Contest(NamedTuple):
    table: str
    rules: Rules
    opponent: str = "normal"
    partner: str | None = None
    """Who has the side's second seat, if not the same level."""


_STANDARD = TABLES["standard"]
HOUSE_RULES = dict(list(TABLES.items())[-3:]) | {
    "no pair needed, black 3s 100, 10s from 10, minimum by score": Rules.of(
        pile_needs="meld", black_three_points=100, tens_from=10, minimum_steps=[1500, 3000, 6000]
    ),
    "classic, wilds taken, one open meld, short stock ends": Rules.of(
        "classic", take_wilds=True, one_open_meld=True, short_stock="ends"
    ),
    "7s needed, books 700 and 200, out 300, black 3s 300": Rules.of(
        need_sevens=True,
        clean_bonus=700,
        dirty_bonus=200,
        going_out_bonus=300,
        black_three_points=300,
    ),
}
CONTESTS = [
    *(Contest(name, TABLES[name]) for name in ("standard", "classic", "kitchen", "2 players")),
    Contest("3 players", Rules.of(players=3)),
    Contest("6 players", Rules.of(players=6)),
    Contest("standard, with an easy partner", _STANDARD, partner="easy"),
    *(Contest("standard", _STANDARD, name) for name in OPPONENTS if name not in CHOOSERS),
    Contest("standard", _STANDARD, "easy"),
    Contest("8 players", TABLES["8 players"]),
    *(Contest(name, rules) for name, rules in HOUSE_RULES.items()),
]


def _beside(chooser: Chooser, partner: Chooser) -> Chooser:
    def choose(view: SeatView) -> Move:
        return (chooser if view.seat < view.rules.sides else partner)(view)

    return choose


def _result(contest: Contest, chooser: Chooser, games: int, seed: str) -> tuple[str, str]:
    """The share of games won, and the margin a hand over the mean of the other sides."""
    if contest.partner:
        chooser = _beside(chooser, CHOOSERS[contest.partner])
    names = ("us", *[contest.opponent] * (contest.rules.sides - 1))
    tally, margin = MatchResults(), Ratio()
    for played in play_match(contest.rules, names, OPPONENTS | {"us": chooser}, games, seed):
        tally.add(played)
        theirs = list(played.game.table.totals)
        ours = theirs.pop(played.names.index("us"))
        margin.add(played.decks, ours - sum(theirs) / len(theirs), len(played.game.logs))
    estimate = margin.estimate()
    noise = f" ± {estimate.interval[1] - estimate.mean:,.0f}" if estimate.interval else ""
    return percent(tally.wins["us"].share()), f"{estimate.mean:+,.0f}{noise}"


def _row(contest: Contest, games: int, seed: str) -> list[str]:
    games += -games % contest.rules.sides
    times = array("d")
    wins, margin = _result(
        contest, timed(CHOOSERS["expert"], time.process_time, times), games, seed
    )
    if contest.opponent == "normal" and not contest.partner:
        baseline = f"{1 / contest.rules.sides:.0%}, by symmetry"
    else:
        baseline = _result(contest, CHOOSERS["normal"], games, seed)[0]
    speed = [f"{each * 1000:.1f}" for each in (sum(times) / len(times), percentile(times, 99))]
    return [contest.table, contest.opponent, f"{games:,}", wins, margin, baseline, *speed]


def _three_turns(rules: Rules, hands: int, seed: str) -> list[float]:
    """The seconds that each three turns in a row take among experts, the engine's work included."""
    runs = []
    for hand in range(hands):
        game = Game(rules).deal(shuffled_deck(rules, f"{seed}/turns/{hand}"))
        marks = {0: time.process_time()}
        while game.in_play:
            game = game.play(CHOOSERS["expert"](game.view(game.table.to_act)))
            marks.setdefault(game.table.turns_played, time.process_time())
        runs += [marks[turn + 3] - start for turn, start in marks.items() if turn + 3 in marks]
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games for each figure")
    parser.add_argument("--seed", default="proof")
    parser.add_argument("--house", action="store_true", help="only the sets of house rules")
    arguments = parser.parse_args()
    if arguments.games < 10:
        parser.error("--games must be at least 10")
    print(
        "| Table | Against | Games | expert wins | Margin a hand | normal in its place wins "
        "| Mean, ms | p99, ms |"
    )
    print("|---" * 8 + "|")
    for contest in CONTESTS[-len(HOUSE_RULES) :] if arguments.house else CONTESTS:
        games = arguments.games * (5 if contest is CONTESTS[0] else 1)
        print(f"| {' | '.join(_row(contest, games, arguments.seed))} |", flush=True)
    if arguments.house:
        return
    print("\n| Table | Three experts' turns, p99, ms | Longest, ms |\n|---|---|---|")
    for name in ("standard", "classic", "8 players", "whole pile, growing books"):
        runs = _three_turns(TABLES[name], arguments.games // 10, arguments.seed)
        print(
            f"| {name} | {percentile(runs, 99) * 1000:.0f} | {max(runs) * 1000:.0f} |", flush=True
        )


if __name__ == "__main__":
    main()
