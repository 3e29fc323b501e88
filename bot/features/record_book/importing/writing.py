"""Puts an import's games into the book and takes them out again, a few at a time."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.features.record_book.importing.reading.plan import Entry
from bot.model.imported import NO_HANDS
from bot.model.result import Hand, Result
from bot.runtime.errors import Refusal
from bot.runtime.tasks import Tasks
from bot.storage import imports, record_book
from bot.storage.database import Database, StorageError
from bot.storage.imports import Import
from engine.rules import LARGEST, MAX_HANDS, PRESETS, Rules
from renders.names import tidy
from renders.wording import clipped

log = logging.getLogger(__name__)

_WRITTEN_AT_ONCE = 20
_UNKNOWN_RULES = "house"
_LONGEST_RULES_NAME = 50


@dataclass
class Writer:
    db: Database
    tasks: Tasks

    async def add(self, new: Import, entries: Sequence[Entry]) -> None:
        async with self.db.transaction() as tx:
            imports.begin(tx, new)
        try:
            for start in range(0, len(entries), _WRITTEN_AT_ONCE):
                if self.tasks.closing:
                    raise Refusal("I am restarting, so nothing was imported. Send the file again.")
                some = list(enumerate(entries[start : start + _WRITTEN_AT_ONCE], start))
                async with self.db.transaction() as tx:
                    for number, entry in some:
                        record_book.save(tx, result_of(entry, new, number))
                    tx.merge_queued()  # The games do not depend on one another.
                    imports.mark(tx, {new.result_id(n): entry.mark for n, entry in some})
            if not await imports.show(self.db, new.id, shown=True):
                raise Refusal("This book was deleted meanwhile, so nothing was imported.")
        except Exception:
            await self._delete(new.id)
            raise

    async def take_back(self, import_id: int) -> None:
        if await imports.show(self.db, import_id, shown=False):
            await self._delete(import_id)

    async def clear_up(self) -> None:
        """What a crash left half written or half deleted."""
        for import_id in await imports.unshown(self.db):
            await self._delete(import_id)

    async def _delete(self, import_id: int) -> None:
        try:
            while not self.tasks.closing and await imports.delete_some(self.db, import_id):
                pass
        except StorageError as error:
            log.warning("import %d will be deleted at the next start: %s", import_id, error)


def result_of(entry: Entry, new: Import, number: int) -> Result:
    players = tuple(player for seats in zip(*entry.sides, strict=True) for player in seats)
    preset = entry.rules if entry.rules in PRESETS else ""
    name = "" if preset else clipped(tidy(entry.rules), _LONGEST_RULES_NAME) or _UNKNOWN_RULES
    target = min(max(*entry.totals, 1), LARGEST) if len(entry.hands) > MAX_HANDS else 0
    return Result(
        new.result_id(number),
        new.book_id,
        entry.ended,
        _rules(preset or "standard", len(players), len(entry.sides), len(entry.hands), target),
        players,
        tuple(map(Hand, entry.hands or [entry.totals])),
        name,
        entry.with_cards,
        new.channel_id,
    )


@lru_cache(maxsize=64)
def _rules(preset: str, players: int, sides: int, hands: int, target: int) -> Rules:
    """Only a game to a target score can have more hands than it has minimums."""
    usual = Rules.of(preset)
    minimums = tuple(usual.minimum(hand, 0) for hand in range(min(hands, MAX_HANDS))) or NO_HANDS
    return Rules.of(preset, players=players, sides=sides, minimums=minimums, target_score=target)
