"""Whether a crowd finishing the Daily Deal delays the tables: python -m benchmarks.rush.

The load benchmark's tables, first alone and then while the last of one server's 2,000 people
finish, at 2,000 an hour. Each of them has a real try, stopped before its last turn.

With --seconds 60, the median acknowledgement went from 0.17 s to 0.19, and the public table's p99
from 0.35 s to 0.37. A result with its Skill came 0.34 s after the last click (longest 0.51). The
day's post was edited 13 times, at least 5.0 s apart. Tables were acknowledged in 0.50 s at p99,
against 0.48 alone.
"""

import argparse
import asyncio
import random
import tempfile
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from pathlib import Path
from time import monotonic
from zoneinfo import ZoneInfo

from benchmarks.load.run import WARM_UP, Figures, Load, percentile, run
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt, Deals
from bot.features.daily.kind import DailyKind
from bot.features.daily.pars import Pars
from bot.features.daily.queries import boards, servers
from bot.model.events import GameOpened
from bot.model.room import Person
from bot.play import flow
from bot.play.registry import Rooms
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from engine.analysis.simulation import play_hand
from engine.game import Game
from engine.players import CHOOSERS
from tests.kit.loopback.client import Discord
from tests.kit.loopback.messages import Message
from tests.kit.loopback.people import Table
from tests.kit.players import click_once

PEOPLE = 2000
_APART = 3600 / PEOPLE


@dataclass
class Crowd:
    seconds: int
    finishers: list[Table] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    """From each last click to its result."""
    without_skill: int = 0
    edits: list[float] = field(default_factory=list)

    async def gather(self, discord: Discord, path: Path) -> None:
        channel = discord.add_channel()
        for _ in range(round(self.seconds / _APART)):
            self.finishers.append(Table(discord, people=1))
            self.finishers[-1].channel = channel

        def watch(message: Message, _: object) -> None:
            if message.channel is channel and message.viewer is None:
                self.edits.append(monotonic())

        discord.watchers.append(watch)
        db = Database(path)
        await db.open()
        try:
            await self._seed(db, channel.id)
        finally:
            await db.close()

    async def finish(self) -> None:
        await asyncio.sleep(WARM_UP)
        self.edits.clear()
        async with asyncio.TaskGroup() as group:
            for table in self.finishers:
                group.create_task(self._finish(table))
                await asyncio.sleep(_APART)

    async def _finish(self, table: Table) -> None:
        (person,) = table.people
        shown, asked = await person.ask("daily"), monotonic()
        while not shown.button("Post score"):
            asked = monotonic()
            assert await click_once(person), shown.text
            await table.answer()
            shown = person.latest or shown
        self.waits.append(monotonic() - asked)
        self.without_skill += "**Skill " not in shown.text

    async def _seed(self, db: Database, guild_id: int) -> None:
        calendar, tasks = Calendar(ZoneInfo("UTC")), Tasks()
        events = Events(tasks)
        rooms = Rooms(db, Clock(), PreferenceStore(db, events), events)
        tasks.closing = True  # Par is left for the bot to make, in the thick of it.
        cards = Deals(db, calendar, Pars(db, tasks))
        await cards.open()
        kind, today, chance = (
            DailyKind(db, rooms, calendar, cards),
            calendar.today(),
            random.Random(0),
        )
        events.store_with(GameOpened, kind.store_start)
        await servers.set_recap_channel(db, guild_id, guild_id, today - 1)
        for table in self.finishers:
            (who,) = table.people
            room = await kind.room_for(
                Person(id=who.id, name=who.name, username=""), Attempt(today)
            )
            await flow.start(room)
            moves = play_hand(room.game, [CHOOSERS["normal"]] * 4).logs[0].moves
            last = max(at for at, move in enumerate(moves) if move.seat == 0)
            room.game = reduce(Game.play, moves[:last], room.game)
            room.seats[0].own_steps = [(0, room.game.step)]
            await rooms.add(room)
        for user_id in range(1, PEOPLE - len(self.finishers) + 1):
            await boards.enrol(db, guild_id, user_id, f"Player {user_id}")
            await db.write(
                "INSERT INTO daily_tries VALUES (?, ?, 1, ?, 2, 2, 0, ?, NULL)",
                (today, user_id, 5 * chance.randrange(800), chance.randrange(30, 100)),
            )


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=90)
    options = parser.parse_args()
    if options.seconds < 20:
        parser.error("a run needs at least 20 seconds, to see the day's post edited twice")
    crowd, runs = Crowd(options.seconds), list[Figures]()
    for beside in (None, crowd):
        with tempfile.TemporaryDirectory() as folder:
            runs.append(
                asyncio.run(run(Path(folder), Load(options.tables, options.seconds), beside))
            )

    print(f"{'':<34}{'alone':>8}{'in the rush':>14}")
    for name, rank in (("median", 50), ("p99", 99)):
        for title, times in (("Acknowledged", "acknowledged"), ("Table updated", "table_lag")):
            alone, rushed = (percentile(getattr(each, times), rank) for each in runs)
            print(f"{f'{title}, {name}, s':<34}{alone:>8.2f}{rushed:>14.2f}")
    closest = min(later - sooner for sooner, later in pairwise(crowd.edits))
    print(f"{len(crowd.waits)} finished; {crowd.without_skill} results came without their Skill")
    median, most = percentile(crowd.waits, 50), max(crowd.waits)
    print(f"Last click to result: median {median:.2f} s, most {most:.2f} s")
    print(f"{len(crowd.edits)} edits of the day's post, at least {closest:.1f} s apart")
    print(f"Errors logged: {len(runs[1].errors)}", *runs[1].errors[:5], sep="\n")
    return percentile(runs[1].acknowledged, 99) <= 1 and closest >= 3 and not runs[1].errors


if __name__ == "__main__":
    raise SystemExit(not main())
