"""What an import costs, and what it costs other people: python -m benchmarks.importing.

The bot runs as its own process on the loopback Discord. While a manager previews a file, imports it
and takes it back, someone else changes a setting over and over, which is a click that writes.
The baselines are the same clicks on an idle bot, and the same games written in one transaction.

Measured on two cores, for 1,000 and 10,000 games of CSV: preview 0.4 and 2.3 s, import 1.0 and
10.0 s, memory +4 and +18 MB, the worker's +5 and +36 MB, longest click 21 and 40 ms (target 100).
A workbook of 10,000 takes 5.7 s and 14.0 s. One transaction holds up every write for 1.2 and 13 s.
"""

import asyncio
import csv
import io
import random
import tempfile
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from openpyxl import Workbook

from bot.features.record_book.importing.reading.plan import Plan, plan
from bot.features.record_book.importing.writing import result_of
from bot.storage import record_book
from bot.storage.database import Database
from bot.storage.imports import IDS, Import
from tests.kit.loopback.messages import BUTTON
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import started
from tests.kit.loopback.server import serving

TARGET_MS = 100
PEOPLE = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")


def spreadsheet(games: int, kind: str) -> bytes:
    """A row for each side, with four hands."""
    dice = random.Random(games)
    rows: list[list] = [["Game", "Date", "Team", *(f"Hand {n}" for n in range(1, 5)), "Total"]]
    for number in range(games):
        day, seated = date(1995, 1, 1) + timedelta(number // 2), dice.sample(PEOPLE, 4)
        for side in (seated[:2], seated[2:]):
            hands = [5 * dice.randrange(-100, 900) for _ in range(4)]
            rows.append([number + 1, day, " & ".join(side), *hands, sum(hands)])
    if kind == "csv":
        csv.writer(text := io.StringIO()).writerows(rows)
        return text.getvalue().encode()
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


async def measure(games: int, kind: str) -> float:
    data = spreadsheet(games, kind)
    with tempfile.TemporaryDirectory() as folder:
        async with serving() as discord, started(discord, Path(folder)) as bot:
            await bot.connected()
            home, elsewhere = Table(discord, 1), Table(discord, 1)
            (manager,), (other,) = home.people, elsewhere.people
            home.channel.managers.add(manager.id)
            settings, most = await other.ask("settings"), [0.0, 0.0]
            await manager.send_file("record", f"warm.{kind}", spreadsheet(1, kind))

            async def beside(work):
                """Its outcome, its seconds, and the longest click meanwhile in ms."""
                task, began = asyncio.ensure_future(work), time.perf_counter()
                waits: list[float] = []
                while not task.done():
                    control = f"hf:prefer:pings:{len(waits) % 2}"
                    click = {"component_type": BUTTON, "custom_id": control}
                    made = elsewhere.send(other.user, click, settings)
                    await made.answered.wait()
                    waits.append(1000 * (made.took or 0))
                    most[:] = map(max, most, bot.memory())
                    await asyncio.wait([task], timeout=0.03)
                return task.result(), time.perf_counter() - began, max(waits)

            async def bring_in(preview):
                await manager.press(preview, "Import")
                while not (done := manager.offering("Take back")):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                return done

            await beside(asyncio.sleep(3))  # The bot is still starting.
            _, _, idle = await beside(asyncio.sleep(3))
            before = bot.memory()
            preview, *read = await beside(manager.send_file("record", f"scores.{kind}", data))
            done, *write = await beside(bring_in(preview))
            assert f"**{games:,} games**" in done.text, done.text
            asked = await manager.use(done, "Take back")
            _, *undo = await beside(manager.use(asked, "Take them back"))
    longest = max(read[1], write[1], undo[1])
    print(
        f"{games:>6,} games, {len(data) / 1e3:>4.0f} kB of {kind}: preview {read[0]:.1f} s, import "
        f"{write[0]:.1f} s, take back {undo[0]:.1f} s; memory +{most[0] - before[0]:.0f} MB, "
        f"worker +{most[1] - before[1]:.0f} MB; longest click {read[1]:.0f}, {write[1]:.0f}, "
        f"{undo[1]:.0f} ms (idle {idle:.0f}), target {TARGET_MS}: "
        + ("met" if longest <= TARGET_MS else "MISSED")
    )
    return longest


async def baseline(games: int) -> None:
    found = plan(spreadsheet(games, "csv"), {}, datetime.now(UTC))
    assert isinstance(found, Plan)
    with tempfile.TemporaryDirectory() as folder:
        db, new = Database(Path(folder) / "book.db"), Import(IDS[0], 1, 1, 1, "", 0)
        await db.open()
        began = time.perf_counter()
        try:
            async with db.transaction() as tx:
                for number, entry in enumerate(found.new):
                    record_book.save(tx, result_of(entry, new, number))
        finally:
            await db.close()
    held = 1000 * (time.perf_counter() - began)
    print(f"{games:>6,} games, baseline: one transaction holds up every write for {held:,.0f} ms")


async def main() -> bool:
    longest = [await measure(games, kind) for kind in ("csv", "xlsx") for games in (1000, 10_000)]
    for games in (1000, 10_000):
        await baseline(games)
    return max(longest) <= TARGET_MS


if __name__ == "__main__":
    raise SystemExit(not asyncio.run(main()))
