from dataclasses import dataclass

from bot.discord_io.feature import Feature
from bot.model.kinds import PanelExtras
from bot.model.parts import Beside, Button, Screen, lines
from bot.model.room import Room
from bot.play.ratings import Ratings, Verdict
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage import ratings
from bot.ui.controls import Do, control
from engine.rating import luck_words


@dataclass
class Verdicts(Feature):
    ratings: Ratings
    tasks: Tasks

    async def start(self) -> None:
        self.tasks.start(self.ratings.catch_up(), "rating hands")

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        person = room.seats[seat].person
        if person and room.kind.coached and not room.game.in_play:
            verdict = await self.ratings.of(room, len(room.game.logs) - 1, person.id)
            extras.verdict = _screen(room, verdict)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        ratings.erase_person(tx, user_id)


def _screen(room: Room, verdict: Verdict) -> Screen:
    if verdict.owed:
        again = Button("Show it", control(Do.HAND, room.id, "skill"))
        return [Beside("Your Skill for this hand needs a moment more.", again)]
    if verdict.rating is None or verdict.rating.skill is None:
        return ["-# Skill: this hand is unrated."]
    return [
        lines(
            f"🎯 **Skill {verdict.rating.skill}** of 100 · {luck_words(verdict.rating.luck)}",
            "-# Skill rates your choices, and 70 is steady play. Luck is how the cards fell.",
        )
    ]
