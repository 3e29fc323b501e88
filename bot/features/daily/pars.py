"""Works out each deal's par in the background, in short spells that spare a small machine."""

import asyncio
import logging
from statistics import fmean

from bot.features.daily.queries import deals
from bot.features.daily.queries.deals import Par
from bot.model.duplicate import SEATED_LEVEL
from bot.runtime import workers
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError
from engine import records
from engine.analysis import par

log = logging.getLogger(__name__)

_PLAYS_A_SPELL = 32
_REST = 5 * 60
_JOB = "making par"


class Pars:
    def __init__(self, db: Database, tasks: Tasks) -> None:
        self._db = db
        self._tasks = tasks
        self._lock = asyncio.Lock()
        self._scores: dict[int, list[int]] = {}
        """Of each deal that has been begun."""
        self._made: set[int] = set()
        self._stuck = False
        """The last spell lost its worker, so moves hurry no other before the rest is over."""

    def make(self, number: int | None = None) -> None:
        """Do a spell on that deal now, and more after rests until every deal has a par.

        Each move on a deal asks for one, so its par is ready long before the hand ends.
        """
        if number not in self._made:
            self._tasks.start(self._spell(number), _JOB)

    async def _spell(self, wanted: int | None = None) -> None:
        async with self._lock:
            if wanted and self._stuck:
                return
            self._stuck = False
            try:
                if wanted and await deals.par(self._db, wanted):
                    self._made.add(wanted)
                    return
                number = wanted or await deals.without_par(self._db)
                if self._tasks.closing or not number:
                    return
                await self._play(number, self._scores.setdefault(number, []))
            except (StorageError, workers.Stuck) as error:
                self._stuck = isinstance(error, workers.Stuck)
                log.warning("Par will be tried again: %s", error)
            self._tasks.later(_JOB, _REST, self._spell)

    async def _play(self, number: int, scores: list[int]) -> None:
        game = records.loads(await deals.record(self._db, number) or "")
        deal = game.logs[0].deal
        for index in range(len(scores), par.PLAYS)[:_PLAYS_A_SPELL]:
            if not self._tasks.closing:  # A job each, so that a review never waits long.
                scores.append(await workers.STUDY.run(par.play, deal, index, SEATED_LEVEL))
        if len(scores) < par.PLAYS:
            return
        made = Par(5 * round(fmean(scores) / 5), tuple(sorted(scores)))
        await deals.set_par(self._db, number, made)
        del self._scores[number]
