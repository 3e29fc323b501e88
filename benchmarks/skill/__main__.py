"""Checks that Skill ranks styles of play as their results do, tries to game it, and times it.

Run from the checkout: python -m benchmarks.skill [--deals N] [--seed TEXT]
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import sqrt
from operator import gt
from statistics import fmean, linear_regression, quantiles, stdev

from benchmarks.skill.styles import DAILY, STYLES, TRICKS, card_by_card, hinting
from engine.analysis.match_statistics import percentile
from engine.analysis.rating import rate_hand
from engine.analysis.simulation import play_hand
from engine.game import Game, Log
from engine.players import Chooser, normal
from engine.rules import Rules
from engine.shuffle import shuffled_deck

_PLAYED_PER_RATED = 3
"""Margins vary so much that they need more deals than ratings do."""
_RATED_PER_TRICK = 4
_TIMED = {
    "6 players": Rules.of(players=6),
    "classic": Rules.of("classic"),
    "2 players, 10 decks, whole pile, 30 books to go out": Rules.of(
        players=2, decks=10, pile_take=0, need_books=30
    ),
}


@dataclass
class Results:
    """One style's, deal by deal. Each list covers the first so many deals."""

    margins: list[int]
    skills: list[int]
    lost: list[int]
    seconds: list[float]


def _hands(chooser: Chooser, count: int, seed: str, rules: Rules = DAILY) -> Iterator[Log]:
    for number in range(count):
        game = Game(rules).deal(shuffled_deck(rules, f"{seed}/{number}"))
        yield play_hand(game, [chooser, *[normal.choose] * (rules.players - 1)]).logs[0]


def _measured(hands: Iterator[Log], rated: int) -> Results:
    results = Results([], [], [], [])
    for number, log in enumerate(hands):
        ours, theirs = log.deal.table.totals
        results.margins.append(ours - theirs)
        if number < rated:
            start = time.process_time()
            rating = rate_hand(log, 0)
            results.seconds.append(time.process_time() - start)
            results.skills.append(rating.skill or 0)
            results.lost.append(rating.lost)
    return results


def _with_error(values: list[int]) -> str:
    return f"{fmean(values):+.0f} ± {2 * stdev(values) / sqrt(len(values)):.0f}"


def _ahead(first: list[int], second: list[int]) -> float:
    """Ties count against."""
    return fmean(map(gt, first, second))


def _report_pairs(styles: dict[str, Results]) -> None:
    pairs = [(a, b, styles[a], styles[b]) for a, b in permutations(styles, 2)]
    for gap in (300, 600):
        print(f"\nAbout {gap} apart: margin, lost, ahead by Skill, ahead by margin")
        shares, margins, losses = [], [], []
        for first, second, one, other in pairs:
            apart = [a - b for a, b in zip(one.margins, other.margins, strict=True)]
            if abs(fmean(apart) - gap) <= 100:
                shares.append(_ahead(one.skills, other.skills))
                margins.append(fmean(apart))
                losses.append(fmean(other.lost) - fmean(one.lost))
                print(
                    f"  {first} over {second}: {_with_error(apart)}, {losses[-1]:.0f}, "
                    f"{shares[-1]:.0%}, {_ahead(one.margins, other.margins):.0%}"
                )
        if shares:
            print(f"  mean: {fmean(margins):.0f}, {fmean(losses):.0f}, {fmean(shares):.0%}")
    lost = [fmean(each.lost) for each in styles.values()]
    margins = [fmean(each.margins) for each in styles.values()]
    print(f"\nA point lost is {-linear_regression(lost, margins).slope:.2f} of margin.")


def _report_tricks(styles: dict[str, Results], deals: int, seed: str) -> None:
    print(f"\nTricks on {deals} deals: Skill, and Skill without the trick")
    for name, (style, chooser) in TRICKS.items():
        skills = _measured(_hands(chooser, deals, seed), deals).skills
        print(f"  {name}: {fmean(skills):.1f}, {fmean(styles[style].skills[:deals]):.1f}")
    for style, worst in product(("easy", "normal", "half expert"), (1, 4)):
        hands = _hands(STYLES[style], deals, seed)
        skills = [rate_hand(log, 0, hinting(log, worst)).skill or 0 for log in hands]
        honest = fmean(styles[style].skills[:deals])
        print(f"  {style} hinted on its worst {worst}: {fmean(skills):.1f}, {honest:.1f}")
    skills = _measured(map(card_by_card, _hands(normal.choose, deals, seed)), deals).skills
    changed = sum(a != b for a, b in zip(skills, styles["normal"].skills, strict=False))
    print(f"  one card a move: changed Skill on {changed} deals", flush=True)


def _report_times(styles: dict[str, Results], deals: int, seed: str) -> None:
    seconds = [value for each in styles.values() for value in each.seconds]
    print(
        f"\nrate_hand on {len(seconds)} Daily hands: median {percentile(seconds, 50):.2f} s, "
        f"p99 {percentile(seconds, 99):.2f} s, longest {max(seconds):.2f} s"
    )
    for name, rules in _TIMED.items():
        seconds = _measured(_hands(normal.choose, deals, seed, rules), deals).seconds
        print(f"  {name}: median {percentile(seconds, 50):.2f} s, longest {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="deals to rate each style on")
    parser.add_argument("--seed", default="proof")
    arguments = parser.parse_args()
    deals, seed = arguments.deals, arguments.seed
    if deals < 20:
        parser.error("--deals must be at least 20")

    print("Style: margin, lost, Skill (5th to 95th percentile)")
    styles = {}
    for name, chooser in STYLES.items():
        hands = _hands(chooser, _PLAYED_PER_RATED * deals, seed)
        styles[name] = each = _measured(hands, deals)
        low, *_, high = quantiles(each.skills, n=20, method="inclusive")
        print(
            f"  {name}: {_with_error(each.margins)}, {fmean(each.lost):.0f}, "
            f"{fmean(each.skills):.0f} ({low:.0f} to {high:.0f})",
            flush=True,
        )
    _report_pairs(styles)
    _report_tricks(styles, deals // _RATED_PER_TRICK, seed)
    _report_times(styles, deals // 20, seed)


if __name__ == "__main__":
    main()
