"""Checks that par is steady, and that its plays are varied and good.

Run from the checkout: python -m benchmarks.par [--deals N] [--seed TEXT]

With `--deals 20` on one core of a shared AMD EPYC, the median gap between two pars was 77 points,
and the widest 393. A set of plays takes 6.3 s (longest 8.3), and typically has 64 different scores
with a standard deviation of 1,000. On 800 deals the plays averaged 3,209; `expert` scored 15 ± 100
less, and `normal` 23 ± 121 less. Good play shows in the margin far more than in a side's own score.
"""

import argparse
import time
from math import sqrt
from statistics import fmean, median, stdev

from benchmarks.skill.styles import DAILY
from engine.analysis import par
from engine.analysis.simulation import play_hand
from engine.game import Game
from engine.players import CHOOSERS, normal
from engine.shuffle import shuffled_deck

_COMPARED_PER_DEAL = 40
"""One play says little, so its strength is measured on many more deals."""


def _dealt(seed: str, number: int) -> Game:
    return Game(DAILY).deal(shuffled_deck(DAILY, f"{seed}/{number}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=30, help="deals to make two pars of")
    parser.add_argument("--seed", default="proof")
    arguments = parser.parse_args()
    deals, seed = arguments.deals, arguments.seed
    if deals < 1:
        parser.error("--deals must be at least 1")

    gaps, spreads, different, seconds = [], [], [], []
    for number in range(deals):
        deal, start = _dealt(seed, number).logs[0].deal, time.process_time()
        scores = [par.play(deal, index) for index in range(2 * par.PLAYS)]
        seconds.append((time.process_time() - start) / 2)
        first, second = scores[: par.PLAYS], scores[par.PLAYS :]
        gaps.append(abs(fmean(first) - fmean(second)))
        spreads.append(stdev(scores))
        different.append(len(set(first)))
    print(
        f"Two pars are within 300 on {sum(gap <= 300 for gap in gaps)} of {deals} deals: "
        f"median gap {median(gaps):.0f}, widest {max(gaps):.0f}\n"
        f"A set of {par.PLAYS}: sd {fmean(spreads):.0f}, {median(different):.0f} different scores "
        f"(fewest {min(different)}), median {median(seconds):.1f} s, longest {max(seconds):.1f} s",
        flush=True,
    )

    games = [_dealt(seed, number) for number in range(_COMPARED_PER_DEAL * deals)]
    plays = [par.play(game.logs[0].deal, index) for index, game in enumerate(games)]
    print(f"Mean score on {len(games)} deals: {fmean(plays):.0f}")
    for level in ("expert", "normal"):
        seats = [CHOOSERS[level], *[normal.choose] * 3]
        scores = [play_hand(game, seats).scores[0][0] for game in games]
        more = [score - play for score, play in zip(scores, plays, strict=True)]
        print(f"  {level}: {fmean(more):+.0f} ± {2 * stdev(more) / sqrt(len(more)):.0f}")


if __name__ == "__main__":
    main()
