"""Whether a scorepad's totals are the engine's, for hands entered through its forms on SimCord.

    python -m benchmarks.scorepad [--hands N] [--correct]

Computers play whole games, under each preset in turn and at each size of table. After each hand,
what lies on the table is counted, typed into the forms in one of the ways people type, and the
totals are read off the pad's message. Exits with 1 if any differ.

With --correct, it gives instead the processor time of pressing Correct as a pad grows.
"""

import argparse
import asyncio
import itertools
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from engine.rules import LARGEST, PRESETS, Rules
from tests.kit.scorepads import copy_game, start_pad_to, totals
from tests.kit.situations import blank_pictures
from tests.kit.world import running

SIZES = ((4, 2), (2, 2), (3, 3), (6, 2), (4, 4), (6, 3), (5, 5), (8, 2), (7, 7), (8, 4))
"""Players and sides."""
LENGTHS = (25, 50, 100, 200, 400)
"""The hands on a pad when Correct is timed."""


async def compare(hands: int, database: Path) -> int:
    entered: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    tables = itertools.cycle(itertools.product(SIZES, PRESETS))
    async with running(database, frozen=True) as world:
        ann = world.person("Ann")
        for seed, ((players, sides), preset) in enumerate(tables):
            if entered.total() >= hands:
                break
            rules = Rules.of(preset, players=players, sides=sides)
            keeper = ann.at(world.guild.create_text_channel(f"game-{seed}"))
            pairs, _ = await copy_game(keeper, rules, str(seed), preset=preset)
            entered[preset] += len(pairs)
            wrong[preset] += sum(engine != pad for engine, pad in pairs)
            world.forget()
            print(f"{entered.total()} hands, {wrong.total()} wrong", end="\r", file=sys.stderr)
    for preset, count in entered.items():
        print(f"{preset:<10}{count:>6,} hands, {wrong[preset]} with other totals than the engine's")
    return wrong.total()


async def time_correct(database: Path) -> None:
    async with running(database, frozen=True) as world:
        ann = world.person("Ann")
        await start_pad_to(ann, LARGEST)
        for hands in range(1, max(LENGTHS) + 1):
            await totals(ann, {"Ann": "1000", "Bob": "900"})
            if hands in LENGTHS:
                times = []
                for _ in range(5):
                    pad, began = ann.table, time.process_time()
                    await ann.press(pad, "Correct")
                    times.append(time.process_time() - began)
                print(f"{hands:>4} hands: Correct takes {statistics.median(times) * 1000:,.1f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--correct", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, blank_pictures():
        database = Path(scratch) / "handfoot.db"
        if options.correct:
            asyncio.run(time_correct(database))
            return 0
        return int(asyncio.run(compare(options.hands, database)) > 0)


if __name__ == "__main__":
    sys.exit(main())
