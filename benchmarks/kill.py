"""Kills the real bot with SIGKILL at random moments of play, and checks every move after each.

    python -m benchmarks.kill [--kills N] [--seed N]

Exits with 1 if a move was lost or made twice, or the bot logged an error.

Six tables play as fast as the bot answers, and one kill in ten comes while it starts. After each
restart people repeat their last four clicks. Every acknowledged move must be in the database, and
every stored move of a person's must match a click made at that move. In the run in
docs/performance.md, 66 more moves were stored but never acknowledged.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from tqdm import tqdm

from tests.kit.loopback.killing import kill_repeatedly


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the bot again and again.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, tqdm(total=options.kills, disable=None) as bar:
        ledger, log = asyncio.run(
            kill_repeatedly(Path(folder), options.kills, options.seed, bar.update)
        )

    errors = [line for line in log.splitlines() if " ERROR " in line]
    for (game, step), fault in ledger.faults.items():
        print(f"game {game} move {step}: {fault}")
    for line in errors:
        print(line)
    print(f"Kills                               {options.kills:7,}")
    print(f"Moves acknowledged                  {len(ledger.acknowledged):7,}")
    print(f"Moves stored but never acknowledged {len(ledger.unanswered_but_stored):7,}")
    print(f"Moves lost or made twice            {len(ledger.faults):7,}   target 0")
    print(f"Errors logged                       {len(errors):7,}   target 0")
    return 1 if ledger.faults or errors else 0


if __name__ == "__main__":
    sys.exit(main())
