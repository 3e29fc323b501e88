"""The real bot, as its own process, plays a whole game and a Daily Deal while things go wrong.

    python -m benchmarks.whole_game [--latency SECONDS] [--seed N] [--log FILE]

Four people play in a private thread, and one plays the Daily Deal in a group DM through her own
install. A new trouble begins every few clicks. Exits with 1 if a player would have met a fault.
"""

import argparse
import asyncio
import random
import re
import shutil
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path
from time import monotonic

from benchmarks.load.run import percentile
from tests.kit.loopback.evening import DEADLINE, Evening, stored_games
from tests.kit.loopback.line import Fate
from tests.kit.loopback.process import started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import SPELLS, Trouble, mishaps, slow_uploads

_HANDS = 4
_CALM = 70
"""Stretches with no new trouble. With the rest they last about three hands."""


async def run(folder: Path, latency: float, seed: int) -> bool:
    calm: list[Trouble] = [nullcontext] * _CALM
    troubles = [*mishaps(Fate), *SPELLS[:-1], *calm]
    random.Random(seed).shuffle(troubles)
    began = monotonic()
    async with serving(latency, DEADLINE) as discord, started(discord, folder) as bot:
        await bot.connected()
        evening = Evening(discord)
        table = await evening.play_game(_HANDS, [*troubles, SPELLS[-1]])
        await bot.until(lambda: table.is_won)
        group = await evening.play_daily([slow_uploads, *mishaps(Fate, ["token edit"])])
        cpu = sum(bot.cpu())
        faults = await evening.close(bot, folder)

    assert table.message
    latest = group.people[0].latest
    assert latest
    witness, games = evening.witness, stored_games(folder)
    print(
        *re.findall("^## (.*)", f"{table.message.text}\n{latest.text}", re.M),
        sep="\n",
    )
    print("Stored:", ", ".join(f"{kind} {status}, hands: {n}" for kind, status, n in games))
    refusals = sorted(each for each in discord.counts.items() if each[0].startswith("code"))
    print("Refused:", ", ".join(f"{code[5:]} × {count}" for code, count in refusals))
    for name, value in {
        "Seconds": monotonic() - began,
        "CPU seconds, bot and workers": cpu,
        "Clicks": len(witness.waits),
        "Requests": discord.counts["requests"],
        "Requests that hung, failed or lost their reply": discord.line.struck,
        "Notifications": len(witness.notifications),
        "Acknowledged, median ms": 1000 * percentile(witness.waits, 50),
        "Acknowledged, slowest ms": 1000 * max(witness.waits),
    }.items():
        print(f"{name:48}{value:7,.0f}")
    for name, found in faults.items():
        print(f"{name:48}{len(found):7,}   target 0", *found[:5], sep="\n  ")
    finished = games == [("table", "over", _HANDS), ("daily", "over", 1)]
    return finished and not any(faults.values())


def main() -> int:
    parser = argparse.ArgumentParser(description="Play a whole game on a troubled Discord.")
    parser.add_argument("--latency", type=float, default=0.15, help="of a round trip, in seconds")
    parser.add_argument("--seed", type=int, default=0, help="for the order of the troubles")
    parser.add_argument("--log", type=Path, help="where to keep the bot's log")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            return 0 if asyncio.run(run(Path(folder), options.latency, options.seed)) else 1
        finally:
            if options.log:
                shutil.copy(Path(folder, "log.txt"), options.log)


if __name__ == "__main__":
    sys.exit(main())
