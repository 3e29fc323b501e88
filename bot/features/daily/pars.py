"""Works out each deal's par in the background, a few plays at a time."""

import asyncio
import logging
from functools import reduce
from statistics import fmean

from bot.features.daily.queries import deals
from bot.features.daily.queries.deals import Par
from bot.play import computers
from bot.runtime import workers
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError
from engine import par, records
from engine.game import Game
from engine.players import CHOOSERS

log = logging.getLogger(__name__)

SEATED_LEVEL = "normal"
"""Its play is pinned by a test: a change would alter a day's deal under its players."""


class Pars:
    def __init__(self, db: Database, tasks: Tasks) -> None:
        self._db = db
        self._tasks = tasks
        self._lock = asyncio.Lock()

    def make(self) -> None:
        """Begin on the deals that have none."""
        self._tasks.start(self._make_all(), "making par")

    async def _make_all(self) -> None:
        async with self._lock:
            try:
                while not self._tasks.closing and (number := await deals.without_par(self._db)):
                    await self._make(number)
            except (StorageError, workers.Stuck) as error:
                log.warning("Par will be tried again within the hour: %s", error)

    async def _make(self, number: int) -> None:
        game = records.loads(await deals.record(self._db, number) or "")
        deal, scores = game.logs[0].deal, []
        for index in range(par.PLAYS):  # A job each, so that a review never waits long.
            if self._tasks.closing:
                return
            scores.append(await workers.STUDY.run(par.play, deal, index, SEATED_LEVEL))
        levels = dict.fromkeys(range(game.rules.players), SEATED_LEVEL) | {0: "expert"}
        seats = {seat: CHOOSERS[level] for seat, level in levels.items()}
        line = await workers.STUDY.run(computers.moves_from, deal, seats, False)
        made = Par(5 * round(fmean(scores) / 5), tuple(sorted(scores)))
        await deals.set_par(self._db, number, made, records.dumps(reduce(Game.play, line, game)))
