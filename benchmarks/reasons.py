"""Counts the false claims in the expert's hints and reviews.

    python -m benchmarks.reasons [--hints N] [--reviews N]

The three presets take turns, at tables of experts and of weaker players. Each sentence is checked
by tests/kit/claims.py. Exits with 1 if any claim is false, and fails on one that has no check.
"""

import argparse
import sys
import time
from collections import Counter

from engine.rules import PRESETS, Rules
from tests.kit.advised import Told, hands, hints, reviewed
from tests.kit.claims import claims_in, false_claims


def checked(told: Told, tally: Counter[str]) -> None:
    wrong = false_claims(*told)
    tally["sentences"] += 1
    tally["opinions"] += " look" in told.sentence
    tally["claims"] += len(claims_in(told.sentence))
    tally["false"] += len(wrong)
    if wrong:
        print(f"False: {told.sentence} {wrong}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Check what hints and reviews say.")
    parser.add_argument("--hints", type=int, default=20_000)
    parser.add_argument("--reviews", type=int, default=500, help="each of one seat's hand")
    wanted = parser.parse_args()
    tallies: dict[str, Counter[str]] = {"hints": Counter(), "reviews": Counter()}
    hinted, found, reviews = tallies["hints"], tallies["reviews"], 0
    tables = [hands(Rules.of(preset), f"reasons/{preset}") for preset in PRESETS]
    while hinted["sentences"] < wanted.hints or reviews < wanted.reviews:
        for hand in map(next, tables):
            for told in hints(hand) if hinted["sentences"] < wanted.hints else ():
                checked(told, hinted)
            for seat in range(hand[0][0].table.rules.players):
                # An expert's hand has nothing to review, so it does not count as one.
                if reviews < wanted.reviews and (said := list(reviewed(hand, seat))):
                    reviews += 1
                    for told in said:
                        checked(told, found)
    columns = ("sentences", "opinions", "claims", "false")
    print(f"{'':8}", *(f"{column:>9}" for column in columns))
    for name, tally in tallies.items():
        print(f"{name:8}", *(f"{tally[column]:9,}" for column in columns))
    print(f"{reviews:,} reviews; {time.process_time():.0f} s of processor time")
    return int(bool(hinted["false"] + found["false"]))


if __name__ == "__main__":
    sys.exit(main())
