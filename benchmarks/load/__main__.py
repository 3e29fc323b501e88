"""The real bot under load, as its own process, against a Discord on the loopback interface.

    python -m benchmarks.load [--tables N ...] [--baseline CHECKOUT] [--hog] [--seconds N]

Each table plays a turn every 14 s. Discord is 150 ms away (a round trip) and allows 50 requests a
second. Each number of tables gives a run, and the baseline's bot is run with the first. Exits with
1 if this checkout's bot misses a target.

People press what their panels offer, 1.5 s after each answer, and games start at random points.
Every edit of a public table counts toward the rate limit. The simulator shares the cores, and has
no TLS. After each turn the public table must name the next player, whose panel must offer their
move; a refresh that has not come in 5 s is missed. Memory is the sum of the processes' resident
sizes, so shared pages count more than once.

docs/performance.md has the figures. A table costs about 0.24% of a core, 0.04 Mbit/s and 0.08
rate-limited requests a second, of the 47 that the bot allows itself. The workers, which draw and
rate, take about half of the processor time.
"""

import argparse
import asyncio
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.load.run import DEADLINE, TURN_EVERY, Figures, Load, percentile, run
from engine.players import LEVELS

_PYTHON = ".venv/bin/python"
Row = tuple[str, float, float | None]
"""A name, a figure and the most that it should be."""


def rows(figures: Figures, baseline: Figures | None) -> list[Row]:
    load, counts, turns = figures.load, figures.counts, max(figures.turns, 1)
    seconds = load.seconds
    memory = [own + workers for own, workers in figures.memory]
    # Over ten seconds each, as memory rises and falls between garbage collections.
    growth = 100 * (mean(memory[-10:]) / mean(memory[: len(memory) // 2][-10:]) - 1)
    short = 100 * max(1 - figures.turns / (load.tables * seconds / TURN_EVERY), 0)
    against = "CPU a turn, against the baseline"
    return [
        ("Turns a second", figures.turns / seconds, None),
        ("  short of those asked for, %", short, 5),
        ("Clicks a turn", len(figures.acknowledged) / turns, None),
        ("Acknowledged, median, s", percentile(figures.acknowledged, 50), None),
        ("Acknowledged, slowest, s", percentile(figures.acknowledged, 100), DEADLINE),
        ("Result shown, p99, s", percentile(figures.answered, 99), 1),
        ("Next player's panel shown, p99, s", percentile(figures.panel_lag, 99), None),
        ("Public table updated, median, s", percentile(figures.table_lag, 50), None),
        ("Public table updated, p99, s", percentile(figures.table_lag, 99), None),
        ("Refreshes that mattered, missed", figures.missed, 0),
        ("Panels refreshed, a turn", figures.refreshes / turns, None),
        ("Memory, peak, MB", max(memory), 350),
        ("  of which workers, MB", max(workers for _, workers in figures.memory), None),
        ("Memory growth, second half, %", growth, 5),
        ("CPU a turn, ms", 1000 * figures.cpu_a_turn, None),
        *([(against, figures.cpu_a_turn / baseline.cpu_a_turn, 1.5)] if baseline else []),
        ("CPU of the bot, % of a core", 100 * figures.bot_cpu / seconds, None),
        ("  its workers", 100 * figures.workers_cpu / seconds, None),
        ("  the simulator", 100 * figures.simulator_cpu / seconds, None),
        ("  other programs", 100 * figures.other_cpu / seconds, None),
        ("Uploaded a turn, KB", counts["bytes"] / turns / 1000, 100),
        ("Upload, Mbit/s", 8 * counts["bytes"] / seconds / 1e6, None),
        ("Requests a turn", counts["requests"] / turns, None),
        ("Rate-limited requests a second", counts["limited"] / seconds, None),
        ("  refused with 429", counts["HTTP 429"] / seconds, None),
        ("Errors logged", len(figures.errors), 0),
    ]


def report(runs: list[Figures], baseline: Figures | None) -> bool:
    """Print a column for each run, and say whether every target was met."""
    every = [baseline, *runs] if baseline else runs
    titles = [f"{each.load.tables} {'before' if each is baseline else 'tables'}" for each in every]
    print(" " * 34 + "".join(f"{title:>12}" for title in titles))
    met = True
    for row in zip(*(rows(each, baseline) for each in every), strict=True):
        name, _, most = row[0]
        verdict = ""
        if most is not None:
            missed = any(value > most for _, value, _ in row[-len(runs) :])
            verdict, met = f"  target <= {most}{'  MISSED' * missed}", met and not missed
        print(f"{name:34}" + "".join(f"{value:12.2f}" for _, value, _ in row) + verdict)
    print(*(error for each in every for error in each.errors[:5]), sep="\n")
    return met


def measure(load: Load) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder), load))


def main() -> int:
    parser = argparse.ArgumentParser(description="Put the bot under load.")
    parser.add_argument("--tables", type=int, nargs="+", default=[600])
    parser.add_argument("--people", type=int, choices=range(1, 5), default=4, help="at each table")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="of the other seats")
    parser.add_argument("--seconds", type=int, default=140, help="measured, after a warm-up")
    parser.add_argument("--hog", action="store_true", help="another program takes half a core")
    parser.add_argument("--baseline", type=Path, help="another checkout, whose bot is run first")
    options = parser.parse_args()
    if min(options.tables) < 10 or options.seconds < TURN_EVERY:
        parser.error(f"a run needs at least 10 tables and {TURN_EVERY} seconds")
    if options.baseline and not (options.baseline / _PYTHON).exists():
        parser.error(f"{options.baseline} is not a checkout where `make .venv/has-dev` was run")

    loads = [
        Load(tables, options.seconds, options.people, options.level, options.hog)
        for tables in options.tables
    ]
    baseline = None
    if options.baseline:
        checkout = options.baseline.resolve()
        baseline = measure(replace(loads[0], checkout=checkout, python=str(checkout / _PYTHON)))
    return 0 if report(list(map(measure, loads)), baseline) else 1


if __name__ == "__main__":
    sys.exit(main())
