"""How long the pictures take to draw and encode, beside Pillow's default RGB PNG save.

    python -m benchmarks.pictures [--tables N] [--turns N]

The tables take turns as those of a busy bot do, each with its own names and at its own point in a
standard game of `normal` players. A turn draws the table after the discard, after the draw, and
later after each meld. Views are unpickled, as a worker gets them. Each table's first turn fills the
caches and is not counted. Exits with 1 if a table misses its targets.

Times are processor time, with the alt text. A table's targets are 0.12 of the save's time, a median
of 25 KB, and 98% of positions no taller than 285 px on a phone, which shows it 302 px wide.

    Picture        Mean    p95     RGB save  Median size  Largest  RGB size  Tallest
    Table of four  1.0 ms  1.6 ms  13.4 ms   22.6 KB      26 KB    35 KB     285 px
    Table of six   1.2 ms  1.9 ms  13.9 ms   24.6 KB      28 KB    38 KB     285 px
    Score sheet    4.1 ms  7.9 ms  16.5 ms   18.5 KB      21 KB    28 KB     256 px

A picture is joined from bands that are packed apart, and only those whose pixels changed are packed
again. A process that draws keeps the latest bands of up to 700 tables.

To keep its type at 12 px, no picture may pass the 350 px of height that Discord allows. So cards
close up and then become lines of type, and with five to seven sides each player has one row. A
sheet of that many sides is two blocks, without the rows in which nobody scored.
"""

import argparse
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count, groupby, islice
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from PIL import Image

from engine.game import Game
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import TableView
from renders.last_moves import last_moves
from renders.names import Name
from renders.picture import Picture
from renders.scores import Sheet
from renders.sheet import draw_sheet
from renders.table import draw_table

TIME_TARGET = 0.12
SIZE_TARGET = 25_000
PHONE_WIDTH, HEIGHT_TARGET, SHARE_TARGET = 302, 285, 0.98
NAMES = ("Ann", "Grandpa Joe", "Zoë", "Herb", "Patsy", "Glen")
MELD_DELAY = 0.15
"""The share of a turn that passes before each meld."""
SAMPLE = 20
"""The slow RGB save is made of one picture in so many."""

Job = Callable[[], Picture]


def played(seed: int, players: int) -> Iterator[TableView]:
    """Every moment of one game."""
    game = Game(Rules.of(players=players))
    while not game.over:
        game = game.deal(shuffled_deck(game.rules, f"pictures {seed} {len(game.logs)}"))
        yield game.table
        while game.in_play:
            game = game.play(choose("normal", game.view(game.table.to_act)))
            yield game.table


def names_of(seed: int, players: int) -> list[Name]:
    """Long at one table and short at the next, since the plates set them differently."""
    names = NAMES[:players]
    return [Name(f"{name} {seed}" if seed % 2 else f"{name[0]}{seed}", "") for name in names]


def table_jobs(players: int, tables: int, turns: int) -> list[tuple[float, bytes]]:
    """Pickled jobs in order, each with its time in turns."""
    jobs = []
    for seed in range(tables):
        names, start = names_of(seed, players), Random(seed).randrange(15 * players)
        by_turn = groupby(played(seed, players), lambda table: (table.number, table.turn))
        for turn, (_, moments) in zip(count(seed / tables), islice(by_turn, start, start + turns)):
            for step, table in enumerate(moments):
                job = partial(draw_table, replace(table, events=()), names, last_moves(table))
                jobs.append((turn + MELD_DELAY * max(step - 1, 0), pickle.dumps(job)))
    return sorted(jobs, key=lambda job: job[0])


def sheet_jobs(games: int) -> list[tuple[float, bytes]]:
    return [
        (table.number, pickle.dumps(partial(draw_sheet, Sheet.of(table), names_of(seed, 4))))
        for seed in range(games)
        for table in played(seed, 4)
        if table.outcome
    ]


def measure(kind: str, jobs: Sequence[tuple[float, bytes]]) -> bool:
    """Print a row of figures. Returns whether they meet the table's targets."""
    ours, baseline, sizes, baseline_sizes, heights = [], [], [], [], []
    for turn, pickled in jobs:
        job: Job = pickle.loads(pickled)
        start = process_time()
        png = job().png
        if turn < 1:
            continue
        ours.append(1000 * (process_time() - start))
        sizes.append(len(png))
        image = Image.open(BytesIO(png))
        heights.append(image.height * PHONE_WIDTH / image.width)
        if len(ours) % SAMPLE == 1:
            rgb, file = image.convert("RGB"), BytesIO()
            start = process_time()
            rgb.save(file, "PNG")
            baseline.append(1000 * (process_time() - start))
            baseline_sizes.append(file.tell())
    ratio = mean(ours) / mean(baseline)
    short = mean(height <= HEIGHT_TARGET for height in heights)
    print(
        f"{kind:7}{len(ours):5}{mean(ours):9.2f}{quantiles(ours, n=20)[-1]:8.2f}"
        f"{mean(baseline):8.2f}{ratio:7.3f}{median(sizes) / 1000:11.1f}{max(sizes) / 1000:8.1f}"
        f"{median(baseline_sizes) / 1000:8.1f}{max(heights):8.0f}{short:8.1%}"
    )
    return ratio <= TIME_TARGET and median(sizes) <= SIZE_TARGET and short >= SHARE_TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the pictures.")
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--turns", type=int, default=4)
    arguments = parser.parse_args()
    tables, turns = max(arguments.tables, 1), max(arguments.turns, 2)
    print("Processor time. RGB is Pillow's default save of the same picture, with no drawing.")
    print("       count  mean ms  p95 ms  RGB ms  ratio  median KB  max KB  RGB KB  max px   short")
    results = [measure(f"table {n}", table_jobs(n, tables, turns)) for n in (4, 6)]
    measure("sheet", sheet_jobs(20))
    print(
        f"Table targets (ratio <= {TIME_TARGET}, median <= {SIZE_TARGET // 1000} KB, "
        f"{SHARE_TARGET:.0%} no taller than {HEIGHT_TARGET} px on a phone):",
        "met" if all(results) else "MISSED",
    )
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
