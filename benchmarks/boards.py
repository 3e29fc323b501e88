"""How long the leaderboards and /stats take, as history grows: python -m benchmarks.boards.

One server of 2,000 players, who all play every day. Each figure is the median time from the
question to the finished message, its picture included, with no Discord in between.

It is the last day of a week and a month, and twenty results have been taken off the boards. As
history grows a board may slow at most in proportion, and today's may at most double. A closed day's
points are added to the totals once, which is why they hardly do. The target is 50 ms.
Measured, in ms:

                                                         100,000 results  1,000,000  By Skill
    Today                                                15               11         12
    Yesterday                                            13               11         12
    This week                                            19               18         18
    Last week                                            13               13         13
    This month                                           20               19         18
    Last month                                           14               12         13
    All time                                             20               19         18
    Streaks                                              12               12
    /stats, with no rated hands                          7                9
    Baseline: all time, ranked afresh from every result  129              1,237
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.features.daily import results
from bot.features.daily.boards import Asker, Boards, Period
from bot.features.daily.days import Calendar, number_of
from bot.features.daily.queries import boards
from bot.features.daily.screens.boards import board_screen
from bot.features.daily.screens.stats import stats_screen
from bot.features.daily.standing import By
from bot.model.parts import Image
from bot.model.place import Place, Venue
from bot.model.rights import Viewer
from bot.storage import people
from bot.storage.database import Database
from renders.names import Name

PLAYERS, GUILD, ASKER = 2_000, 1, 1_000
DAYS = (50, 500)
TARGET_MS = 50
RUNS = 21
TODAY = number_of(date(2027, 1, 31))
"""A Sunday and the end of a month, when those boards are at their longest."""


class EarlyOnTheDay(Calendar):
    """In the grace hours, when two days are still to be added up on every asking."""

    def today(self) -> int:
        return TODAY

    def last_closed(self) -> int:
        return TODAY - 2


async def fill(db: Database, days: int) -> None:
    rng, users = random.Random(1), range(1, PLAYERS + 1)
    numbers = range(TODAY - days + 1, TODAY + 1)
    async with db.transaction() as tx:
        tx.queue(
            "INSERT INTO daily_members VALUES (?, ?, ?, ?)",
            *[(GUILD, u, "Mom" if u % 10 == 0 else f"Zoë {u}", f"user{u}") for u in users],
        )
        tx.queue(
            "INSERT INTO daily_streaks VALUES (?, ?, ?, ?)",
            *[(u, TODAY, days, days) for u in users],
        )
        tx.queue(
            "INSERT INTO daily_deals VALUES (?, 2500, 'mean', 0, ?, NULL, 1)",
            *[(number, " " * 4000) for number in numbers],
        )
        tx.queue(
            "INSERT INTO daily_tries VALUES (?, ?, 1, ?, 2, 2, 0, ?, NULL)",
            *(
                (n, u, 5 * round(rng.gauss(500, 200)), rng.randrange(40, 100))
                for n in numbers
                for u in users
            ),
        )
        tx.queue(
            "INSERT INTO daily_removals VALUES (?, ?, ?)", *[(GUILD, n, n) for n in numbers[-20:]]
        )
    await boards.settle(db, TODAY - 2)


async def median_ms(work: Callable[[], Awaitable[object]], runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


async def measure(path: Path, days: int) -> dict[str, float]:
    db = Database(path)
    await db.open()
    every = Boards(db, EarlyOnTheDay(ZoneInfo("UTC")))

    async def board(period: Period, by: By) -> None:
        found = await every.of(period, by, GUILD, Asker(ASKER, Name("Asker", "asker")))
        assert len(found.entries) >= PLAYERS - 1
        board_screen(found, period, 0, ASKER, listed=True, place=Place(Venue.SERVER, 1, GUILD))

    async def stats() -> None:
        games = {"Table games": await people.games_won(db, ASKER, "table", None, Viewer(ASKER))}
        name = await every.name_of(GUILD, ASKER, Name("Asker", "asker"))
        for part in stats_screen(name, await results.stats_of(db, ASKER, TODAY), games):
            if isinstance(part, Image):
                part.draw()

    adding_up = partial(
        db.rows,
        "SELECT user_id, sum(share) FROM (SELECT user_id, percent_rank() OVER"
        " (PARTITION BY number ORDER BY score) AS share FROM daily_tries) GROUP BY user_id",
    )
    try:
        await fill(db, days)
        figures = {
            by + period: await median_ms(partial(board, period, by))
            for by in By
            for period in Period
        }
        figures["/stats"] = await median_ms(stats)
        figures["baseline"] = await median_ms(adding_up, 3)
        return figures
    finally:
        await db.close()


async def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        small, large = [await measure(Path(folder) / f"{days}.db", days) for days in DAYS]
    print(f"{'results':<16}" + "".join(f"{days * PLAYERS:>12,}" for days in DAYS) + "   growth")
    met = True
    for name, ms in small.items():
        growth, most = large[name] / ms, 2 if name == Period.TODAY else 10
        ok = max(ms, large[name]) <= TARGET_MS and growth <= most
        verdict = f"target {TARGET_MS} ms, ×{most}: {'met' if ok else 'MISSED'}"
        if name == "baseline":
            ok, verdict = True, "all time, ranked afresh from every result"
        print(f"{name:<16}{ms:>9.1f} ms{large[name]:>9.1f} ms   ×{growth:<5.1f} {verdict}")
        met = met and ok
    return met


if __name__ == "__main__":
    raise SystemExit(not asyncio.run(main()))
