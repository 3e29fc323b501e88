"""How long /record takes: python -m benchmarks.record_book.

One server has 10,000 games this year among 12 people, one of whom played in all, and the bot has
100,000. Each figure is the median time from the question to the finished screen, with no
Discord between.

Measured, in ms, for a target of 50: /record 4, /record member 12, Wins 15, Partners 13, Best 3,
Head to head 22, and the longest wait for the event loop during an export of 2.8 s, 14. The
baseline, wins counted by reading every game, takes 1,570.
"""

import asyncio
import gc
import random
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from benchmarks.boards import median_ms
from bot.features.record_book import queries
from bot.features.record_book.book import Book
from bot.features.record_book.controls import Tally
from bot.features.record_book.queries import BookView
from bot.model.place import Place, Venue
from bot.model.result import Hand, Player, Result
from bot.model.rights import Viewer
from bot.storage import record_book
from bot.storage.database import Database
from engine.melds import Books
from engine.rules import Rules
from engine.scoring import SideScore, items_under

GAMES, GUILD, TARGET_MS = 100_000, 1, 50
ASKER = 10**17


async def fill(db: Database) -> None:
    new_year = datetime(datetime.now(UTC).year, 1, 1, tzinfo=UTC).timestamp()
    dice, rules = random.Random(1), Rules.of()
    scores = [
        SideScore(Books(2, 2, 0), tuple((i, dice.randrange(900)) for i in items_under(rules)))
        for _ in range(500)
    ]
    async with db.transaction() as tx:
        for number in range(GAMES // 10):
            ids = [ASKER, *dice.sample(range(ASKER + 1, ASKER + 12), 3)]
            players = tuple(Player(f"Player {each % 100}", each) for each in ids)
            hands = tuple(Hand(tuple(dice.sample(scores, 2)), 0) for _ in range(4))
            game_id = 10 * dice.randrange(10**10, 10**11)
            record_book.save(tx, Result(game_id, GUILD, new_year + number, rules, players, hands))
        # Nine more servers have copies, whose ids lie among this one's.
        for table, key in (("results", "id"), ("result_seats", "result_id")):
            columns = [row[1] for row in await tx.execute_fetchall(f"PRAGMA table_info({table})")]
            await tx.execute(
                f"INSERT INTO {table} SELECT {key} + value, guild_id + value,"
                f" {', '.join(columns[2:])} FROM (SELECT * FROM {table})"
                " CROSS JOIN (SELECT value FROM json_each('[1,2,3,4,5,6,7,8,9]'))"
            )


async def with_longest_stall(work: Awaitable[object]) -> tuple[float, float]:
    """In ms: how long it takes, and the longest that a click would meanwhile wait for the loop."""
    task, stall = asyncio.ensure_future(work), 0.0
    start = time.perf_counter()
    while not task.done():
        before = time.perf_counter()
        await asyncio.wait([task], timeout=0.001)
        stall = max(stall, time.perf_counter() - before)
    task.result()
    return 1000 * (time.perf_counter() - start), 1000 * stall


async def main() -> bool:
    gc.freeze()  # As `handfoot run` does.
    gc.set_threshold(20_000)
    with tempfile.TemporaryDirectory() as folder:
        db = Database(Path(folder) / "book.db")
        await db.open()
        reading, who = BookView(GUILD, Viewer(ASKER)), str(ASKER)
        book = Book(db, reading, ZoneInfo("UTC"), Place(Venue.SERVER, 0, GUILD))

        async def from_every_result() -> Counter[str | None]:
            results = await record_book.load(db, GUILD, await queries.newest(db, reading))
            return Counter(p.key for r in results for side in r.winners for p in r.side(side))

        try:
            await fill(db)
            assert await queries.count(db, reading) == (GAMES // 10, 0)
            assert await db.value("SELECT count(*) FROM results") == GAMES
            pages = {
                "/record": partial(book.games, 0),
                "its last page": partial(book.games, GAMES),
                "/record member": partial(book.games, 0, who),
                **{str(tally): partial(book.tally, tally, False, 0) for tally in Tally},
                "head to head": partial(book.rivals, who, False, 0),
            }
            figures = {name: await median_ms(page) for name, page in pages.items()}
            for name, ms in figures.items():
                verdict = "met" if ms <= TARGET_MS else "MISSED"
                print(f"{name:<16}{ms:>8.1f} ms   target {TARGET_MS} ms: {verdict}")
            whole, stall = await with_longest_stall(book.as_csv())
            print(f"{'export':<16}{whole:>8.1f} ms")
            verdict = "met" if stall <= TARGET_MS else "MISSED"
            print(f"{'longest stall':<16}{stall:>8.1f} ms   target {TARGET_MS} ms: {verdict}")
            baseline = await median_ms(from_every_result, 1)
            print(f"{'baseline':<16}{baseline:>8.1f} ms   wins, counted by reading every game")
        finally:
            await db.close()
    return max(*figures.values(), stall) <= TARGET_MS


if __name__ == "__main__":
    raise SystemExit(not asyncio.run(main()))
