"""How long the pictures take to draw and encode, beside Pillow's default RGB PNG save.

    python -m benchmarks.pictures [--games N]

Positions come from four `normal` players under the standard rules. Each is drawn once, every
game has its own names, and the games take turns as the tables of a busy bot do. The caches start
empty. Exits with 1 if the table misses its targets.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import zip_longest
from statistics import mean, median, quantiles
from time import process_time

from PIL import Image

from engine.game import Game
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from renders.kit.cache import CACHE
from renders.names import Name
from renders.picture import Picture
from renders.sheet import draw_sheet
from renders.table import draw_table

TIME_TARGET = 0.5
SIZE_TARGET = 80_000
POSITIONS_A_HAND = 6

Job = Callable[[], Picture]


def played(seed: int) -> Iterator[list[Game]]:
    """Every moment of each hand of one game."""
    game = Game(Rules.of())
    while not game.over:
        game = game.deal(shuffled_deck(game.rules, f"pictures {seed} {len(game.logs)}"))
        moments = [game]
        while game.in_play:
            game = game.play(choose("normal", game.view(game.table.to_act)))
            moments.append(game)
        yield moments


def jobs_of(seed: int) -> dict[str, list[Job]]:
    names = [Name(f"{name} {seed}", name) for name in ("Ann", "Grandpa Joe", "Zoë", "Herb")]
    jobs: dict[str, list[Job]] = {"table": [], "sheet": []}
    for moments in played(seed):
        for step in range(POSITIONS_A_HAND):
            # From a third of the way through the hand to five sixths.
            game = moments[int(len(moments) * (1 / 3 + step / (POSITIONS_A_HAND - 1) / 2))]
            jobs["table"].append(partial(draw_table, game.table, names))
        jobs["sheet"].append(partial(draw_sheet, moments[-1].finished, names))
    return jobs


def measure(kind: str, jobs: Sequence[Job]) -> tuple[float, int]:
    """Print a row of figures. Returns the time as a share of the baseline, and the largest size."""
    ours, baseline, sizes, baseline_sizes = [], [], [], []
    for job in jobs:
        start = process_time()
        png = job().png
        ours.append(1000 * (process_time() - start))
        sizes.append(len(png))

        rgb, file = Image.open(BytesIO(png)).convert("RGB"), BytesIO()
        start = process_time()
        rgb.save(file, "PNG")
        baseline.append(1000 * (process_time() - start))
        baseline_sizes.append(file.tell())
    ratio = sum(ours) / sum(baseline)
    print(
        f"{kind:6}{len(jobs):6}{mean(ours):9.2f}{quantiles(ours, n=20)[-1]:8.2f}"
        f"{mean(baseline):8.2f}{ratio:7.2f}{median(sizes) / 1000:11.1f}{max(sizes) / 1000:8.1f}"
        f"{median(baseline_sizes) / 1000:8.1f}"
    )
    return ratio, max(sizes)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the pictures.")
    parser.add_argument("--games", type=int, default=20)
    games = [jobs_of(seed) for seed in range(max(parser.parse_args().games, 1))]
    print("Processor time. RGB is Pillow's default save of the same picture, with no drawing.")
    print("       count  mean ms  p95 ms  RGB ms  ratio  median KB  max KB  RGB KB")
    results = {}
    for kind in games[0]:
        rounds = zip_longest(*(game[kind] for game in games))
        results[kind] = measure(kind, [job for jobs in rounds for job in jobs if job])
    print(f"Cache: {CACHE.used / 1e6:.1f} of {CACHE.budget / 1e6:.0f} MB")
    ratio, size = results["table"]
    met = ratio <= TIME_TARGET and size <= SIZE_TARGET
    print(
        f"Table targets (ratio <= {TIME_TARGET}, {SIZE_TARGET // 1000} KB):",
        "met" if met else "MISSED",
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
