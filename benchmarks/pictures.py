"""How large the pictures are, and how long they take to draw and save.

    python -m benchmarks.pictures [--games N]

It draws every moment and every score sheet of standard games between `normal` players, each game
with its own names. Times are processor time, with the alt text and with caches that start empty.
Beside them is Pillow's plain RGB save of the finished picture, which draws nothing.

Time has no target. It exits with 1 if a median is over 25 KB, or if any picture is over 700 px
high, since a phone would shrink its type.

Measured: a table of four takes 2.7 ms and 22 KB. Type is at least 12 px on a phone.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from statistics import mean, median, quantiles
from time import process_time

from PIL import Image

from engine.game import Game
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import TableView
from renders.drawing import MAX_HEIGHT
from renders.names import Name
from renders.picture import Picture
from renders.scores import Sheet
from renders.sheet import draw_sheet
from renders.table import draw_table

SIZE_TARGET = 25_000
NAMES = ("Ann", "Grandpa Joe", "Zoë", "Herb", "Patsy", "Glen")
SAMPLE = 10
"""The RGB save is made of one picture in so many."""

Draw = Callable[[], Picture]


def played(players: int, games: int) -> Iterator[tuple[TableView, list[Name]]]:
    """Every moment of each game, with the names at its table."""
    for seed in range(games):
        names = [Name(f"{name} {seed}" if seed else name, "") for name in NAMES[:players]]
        game = Game(Rules.of(players=players))
        while not game.over:
            game = game.deal(shuffled_deck(game.rules, f"pictures {seed} {len(game.logs)}"))
            yield game.table, names
            while game.in_play:
                game = game.play(choose("normal", game.view(game.table.to_act)))
                yield game.table, names


def measure(kind: str, draws: Iterable[Draw]) -> bool:
    """Print a row of figures. Returns whether they meet the targets."""
    times, sizes, heights, rgb_times, rgb_sizes = [], [], [], [], []
    for at, draw in enumerate(draws):
        start = process_time()
        png = draw().png
        times.append(1000 * (process_time() - start))
        sizes.append(len(png))
        image = Image.open(BytesIO(png))
        heights.append(image.height)
        if at % SAMPLE == 0:
            rgb, file = image.convert("RGB"), BytesIO()
            start = process_time()
            rgb.save(file, "PNG")
            rgb_times.append(1000 * (process_time() - start))
            rgb_sizes.append(file.tell())
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{kind:11}{len(times):6}{mean(times):9.1f}{p95:8.1f}{mean(rgb_times):8.1f}"
        f"{median(sizes) / 1000:11.1f}{max(sizes) / 1000:8.1f}{median(rgb_sizes) / 1000:8.1f}"
        f"{max(heights):8}"
    )
    return median(sizes) <= SIZE_TARGET and max(heights) <= MAX_HEIGHT


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the pictures.")
    parser.add_argument("--games", type=int, default=5, help="for each size of table")
    games = max(parser.parse_args().games, 1)
    print(f"{'':12}count  mean ms  p95 ms  RGB ms  median KB  max KB  RGB KB  max px")
    met, sheets = [], []
    for players in (2, 4, 6):
        moments = list(played(players, games))
        met.append(measure(f"table of {players}", (partial(draw_table, *m) for m in moments)))
        sheets += [partial(draw_sheet, Sheet.of(t), names) for t, names in moments if t.outcome]
    met.append(measure("score sheet", sheets))
    verdict = "met" if all(met) else "MISSED"
    print(f"Targets (median <= {SIZE_TARGET // 1000} KB, height <= {MAX_HEIGHT} px): {verdict}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
