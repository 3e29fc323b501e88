"""The real bot under load, as its own process, against a Discord on the loopback interface.

    python -m benchmarks.load [--tables N ...] [--people N] [--level NAME] [--seconds N]

Each table makes one click every 5 s. Discord is 150 ms away (a round trip) and allows 50 requests
a second. Several numbers of tables give a run each. Exits with 1 if any run misses a target.
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Sequence
from math import ceil, inf
from pathlib import Path
from statistics import mean

from benchmarks.load_run import CLICK_EVERY, DEADLINE, Figures, run, run_bare
from engine.players import LEVELS
from tests.kit.loopback.server import REQUESTS_A_SECOND

_BARE_SECONDS = 10


def percentile(values: Sequence[float], rank: int) -> float:
    """Infinite if the bot was so far behind that there was nothing to time."""
    return sorted(values)[ceil(len(values) * rank / 100) - 1] if values else inf


def report(figures: Figures, bare: Figures) -> bool:
    """Print each figure, and say whether all that have a target met it."""
    seconds, clicks, counts = figures.seconds, len(figures.acknowledged), figures.counts
    turns = max(len(figures.table_lag), 1)
    memory = [own + workers for own, workers in figures.memory]
    # Over ten seconds each, as memory rises and falls between garbage collections.
    growth = 100 * (mean(memory[-10:]) / mean(memory[: len(memory) // 2][-10:]) - 1)
    rows: list[tuple[str, float, str, float | None]] = [
        ("Clicks", clicks / seconds, "a second", None),
        ("Acknowledged, median", percentile(figures.acknowledged, 50), "s", None),
        ("Acknowledged, p99", percentile(figures.acknowledged, 99), "s", 1),
        ("Acknowledged, slowest", max(figures.acknowledged), "s", DEADLINE),
        ("Result shown, p99", percentile(figures.answered, 99), "s", None),
        ("Public table updated, median", percentile(figures.table_lag, 50), "s", None),
        ("Public table updated, p99", percentile(figures.table_lag, 99), "s", CLICK_EVERY),
        ("Other panels refreshed", figures.refreshes / turns, "a turn", None),
        ("Memory, peak", max(memory), "MB", 300),
        ("  of which workers", max(workers for _, workers in figures.memory), "MB", None),
        ("Memory growth, second half", growth, "%", 5),
        ("CPU, bot", 100 * figures.bot_cpu / seconds, "% of a core", None),
        ("CPU, its workers", 100 * figures.workers_cpu / seconds, "% of a core", None),
        ("CPU, simulator", 100 * figures.simulator_cpu / seconds, "% of a core", None),
        ("CPU, other programs", 100 * figures.other_cpu / seconds, "% of a core", None),
        ("CPU a click", 1000 * (figures.bot_cpu + figures.workers_cpu) / clicks, "ms", None),
        ("CPU a click, bare discord.py", 1000 * bare.bot_cpu / len(bare.acknowledged), "ms", None),
        ("Upload", 8 * counts["bytes"] / seconds / 1e6, "Mbit/s", None),
        ("Upload a click", counts["bytes"] / clicks / 1000, "KB", None),
        ("Requests", counts["requests"] / seconds, "a second", None),
        ("  rate limited", counts["limited"] / seconds, f"a second, of {REQUESTS_A_SECOND}", None),
        ("  refused with 429", counts["HTTP 429"] / seconds, "a second", None),
        ("Errors logged", len(figures.errors), "", 0),
    ]
    met = True
    for name, value, unit, most in rows:
        verdict = ""
        if most is not None:
            met &= value <= most
            verdict = f"target <= {most}" + ("" if value <= most else "  MISSED")
        print(f"{name:30}{value:9.2f} {unit:17}{verdict}".rstrip())
    print(*figures.errors[:5], sep="\n", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Put the bot under load.")
    parser.add_argument("--tables", type=int, nargs="+", default=[300])
    parser.add_argument("--people", type=int, choices=range(1, 5), default=4, help="at each table")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="of the other seats")
    parser.add_argument("--seconds", type=int, default=240, help="measured, after a warm-up")
    options = parser.parse_args()
    if min(options.tables) < 10 or options.seconds < 20:
        parser.error("a run needs at least 10 tables and 20 seconds")

    with tempfile.TemporaryDirectory() as folder:
        bare = asyncio.run(run_bare(Path(folder), options.tables[0], _BARE_SECONDS))
    met = True
    for tables in options.tables:
        company = f" and {options.level} computers" if options.people < 4 else ""
        print(f"{tables} tables, each with {options.people} people{company}, {options.seconds} s")
        with tempfile.TemporaryDirectory() as folder:
            work = run(Path(folder), tables, options.people, options.level, options.seconds)
            met &= report(asyncio.run(work), bare)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
