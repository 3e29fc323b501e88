"""The long chaos run: clicks, errors, restarts and clock jumps, and what must hold through them.

Run from the checkout: python -m benchmarks.chaos [--clicks N] [--seed TEXT]

Rounds of 5,000 clicks on SimCord are old, doubled and simultaneous, by the right and wrong people,
among injected errors, deleted messages and channels, lost permissions and a full or slow disk. Each
round makes some of these far commoner than others.

Every click must be answered, unless an injected error refused the answer, and no dead token reused.
No saved change may lose a move, reopen a finished game, leave a game waiting for nobody, or show
someone a second seat's cards. A channel has at most eight tables, with a name each, no person at
two and none posted twice. A challenge gives everyone one try, the same decks and no early look.
Afterwards every game takes a few more moves by click and plays out by computer, and every stored
game must replay.

A seed fixes the choices but not the timing of threads, so a failure may not repeat. One round in
ten draws real pictures. Autocomplete is not used, and there are too few channels for clicks to be
let in by groups. Measured with --clicks 5000 --seed z: no fault, among 156 injected errors, 8
restarts, 143 tries at challenges, 117 changes among eight tables and 189 games replayed.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from engine.analysis import par
from tests.kit import chaos

CLICKS_A_ROUND = 5000
"""Each round is a new server and database, since the simulator keeps all it has seen."""
REAL_PICTURES_EVERY = 10


def main() -> int:
    par.PLAYS = 3  # Each jump of the clock brings a new deal, and SimCord waits for its par.
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--clicks", type=int, default=100_000)
    parser.add_argument("--seed", default="chaos")
    arguments = parser.parse_args()

    gc.freeze()
    gc.set_threshold(50_000)
    tally: Counter[str] = Counter()
    used: Counter[str] = Counter()
    injected: Counter[object] = Counter()
    for number, done_before in enumerate(range(0, arguments.clicks, CLICKS_A_ROUND), 1):
        clicks = min(CLICKS_A_ROUND, arguments.clicks - done_before)
        seed, real = f"{arguments.seed} {number}", number % REAL_PICTURES_EVERY == 0
        with tempfile.TemporaryDirectory() as folder:
            try:
                done = asyncio.run(
                    chaos.run(Path(folder, "handfoot.db"), seed, clicks, real_pictures=real)
                )
            except Exception:
                traceback.print_exc()
                print(f"Round {number} (seed {seed!r}) failed.", flush=True)
                tally["rounds that failed"] += 1
                continue
        tally.update(done.tally, rounds=1)
        tally["clicks with real pictures"] += done.tally["clicks"] if real else 0
        used.update(done.used)
        injected.update(done.injected)
        print(f"Round {number}: {dict(done.tally)}", file=sys.stderr, flush=True)

    for name, count in tally.most_common():
        print(f"{count:>9,}  {name}")
    print("\nUsed:", ", ".join(f"{name} {count:,}" for name, count in used.most_common()))
    print("Injected:", ", ".join(f"{name} {count:,}" for name, count in injected.most_common()))
    failed = tally["rounds that failed"]
    print(f"\n{failed} rounds failed. The run took {time.process_time():,.0f} s of CPU.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
