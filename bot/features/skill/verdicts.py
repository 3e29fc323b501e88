import logging
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature
from bot.features.skill.rerating import Rerating
from bot.model.kinds import PanelExtras
from bot.model.parts import Beside, Button, Screen
from bot.model.room import Room
from bot.play.ratings import Ratings, Verdict
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage import ratings
from bot.storage.database import StorageError
from bot.ui.controls import Do, control
from bot.ui.skill import skill_told

log = logging.getLogger(__name__)

_JOB = "rating hands"
_RETRY_AFTER = 60 * 60


@dataclass
class Verdicts(Feature):
    ratings: Ratings
    rerating: Rerating
    tasks: Tasks

    async def start(self) -> None:
        self.tasks.start(self._begin(), _JOB)

    async def _begin(self) -> None:
        await self._catch_up()
        await self.rerating.run()

    async def _catch_up(self) -> None:
        """Rate what a crash, an upgrade or a failed write left owed."""
        try:
            await self.ratings.catch_up()
        except StorageError as error:
            log.warning("Hands will be rated later: %s", error)
        finally:
            self.tasks.later(_JOB, _RETRY_AFTER, self._catch_up)

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        person = room.seats[seat].person
        if person and room.kind.coached and not room.game.in_play:
            hand = len(room.game.logs) - 1
            verdict = await self.ratings.of(room, hand, person.id)
            extras.verdict = _screen(room, verdict, hinted=hand in room.seats[seat].hints_seen)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        ratings.erase_person(tx, user_id)


def _screen(room: Room, verdict: Verdict, *, hinted: bool) -> Screen:
    if verdict.owed:
        again = Button("Show it", control(Do.HAND, room.id, "skill"))
        return [Beside("Your Skill for this hand needs a moment more.", again)]
    if verdict.rating is None:
        return ["-# This hand is unrated, so it has no Skill."]
    if verdict.rating.skill is None:
        how = "without a hint" if hinted else "of your own"
        return [f"This hand has no Skill, because you made too few decisions {how}."]
    return [skill_told(verdict.rating.skill, hinted=hinted)]
