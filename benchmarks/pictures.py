"""How long the pictures take to draw and encode, beside Pillow's default RGB PNG save.

    python -m benchmarks.pictures [--games N]

Positions are the start of every turn in whole standard games of `normal` players. Each is drawn
once, every game has its own names, and the games take turns as the tables of a busy bot do. The
caches start empty. Exits with 1 if a table misses its targets.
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
from engine.views import Phase
from renders.kit.cache import CACHE, STRIPS
from renders.names import Name
from renders.picture import Picture
from renders.scores import Sheet
from renders.sheet import draw_sheet
from renders.table import draw_table

TIME_TARGET = 0.25
SIZE_TARGET = 24_000
PHONE_WIDTH, HEIGHT_TARGET, SHARE_TARGET = 302, 285, 0.98
NAMES = ("Ann", "Grandpa Joe", "Zoë", "Herb", "Patsy", "Glen")

Job = Callable[[], Picture]


def played(seed: int, players: int) -> Iterator[list[Game]]:
    """Every moment of each hand of one game."""
    game = Game(Rules.of(players=players))
    while not game.over:
        game = game.deal(shuffled_deck(game.rules, f"pictures {seed} {len(game.logs)}"))
        moments = [game]
        while game.in_play:
            game = game.play(choose("normal", game.view(game.table.to_act)))
            moments.append(game)
        yield moments


def jobs_of(seed: int) -> dict[str, list[Job]]:
    jobs: dict[str, list[Job]] = {"table 4": [], "table 6": [], "sheet": []}
    for players in (4, 6):
        names = [Name(f"{name} {seed}" if seed % 2 else name, name) for name in NAMES[:players]]
        for moments in played(seed, players):
            turns = [game.table for game in moments if game.table.phase is Phase.DRAW]
            jobs[f"table {players}"] += [partial(draw_table, table, names) for table in turns]
            jobs["sheet"].append(partial(draw_sheet, Sheet.of(moments[-1].table), names))
    return jobs


def measure(kind: str, jobs: Sequence[Job]) -> bool:
    """Print a row of figures. Returns whether they meet the table's targets."""
    ours, baseline, sizes, baseline_sizes, heights = [], [], [], [], []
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
        heights.append(rgb.height * PHONE_WIDTH / rgb.width)
    ratio = sum(ours) / sum(baseline)
    short = mean(height <= HEIGHT_TARGET for height in heights)
    print(
        f"{kind:7}{len(jobs):5}{mean(ours):9.2f}{quantiles(ours, n=20)[-1]:8.2f}"
        f"{mean(baseline):8.2f}{ratio:7.2f}{median(sizes) / 1000:11.1f}{max(sizes) / 1000:8.1f}"
        f"{median(baseline_sizes) / 1000:8.1f}{max(heights):8.0f}{short:8.1%}"
    )
    return ratio <= TIME_TARGET and median(sizes) <= SIZE_TARGET and short >= SHARE_TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the pictures.")
    parser.add_argument("--games", type=int, default=6)
    games = [jobs_of(seed) for seed in range(max(parser.parse_args().games, 1))]
    print("Processor time. RGB is Pillow's default save of the same picture, with no drawing.")
    print("       count  mean ms  p95 ms  RGB ms  ratio  median KB  max KB  RGB KB  max px   short")
    results = {}
    for kind in games[0]:
        rounds = zip_longest(*(game[kind] for game in games))
        results[kind] = measure(kind, [job for jobs in rounds for job in jobs if job])
    for name, cache in (("Cards and words", CACHE), ("Strips", STRIPS)):
        print(f"{name} kept: {cache.used / 1e6:.1f} of {cache.budget / 1e6:.0f} MB")
    met = results["table 4"] and results["table 6"]
    print(
        f"Table targets (ratio <= {TIME_TARGET}, median <= {SIZE_TARGET // 1000} KB, "
        f"{SHARE_TARGET:.0%} no taller than {HEIGHT_TARGET} px on a phone):",
        "met" if met else "MISSED",
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
