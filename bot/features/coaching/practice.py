"""Practise this. Each control names the mistakes still to be put right, in their order."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.features.coaching import practice_screens
from bot.features.coaching.coach import Coach, Mistake
from bot.features.coaching.controls import CoachingDo, read_queue
from bot.model.parts import Screen
from bot.play import habits
from bot.play.registry import Rooms
from bot.runtime import workers
from bot.storage.database import Database
from bot.ui.controls import Do
from engine.analysis.rating import Habit


@dataclass
class Practice(Feature):
    db: Database
    rooms: Rooms
    sender: Sender
    coach: Coach

    @OnClick(Do.PRACTISE_HABIT)
    async def begin(self, request: Request, habit: Habit) -> None:
        """With the hands of whoever pressed it, in a private message of its own."""
        posted = await request.reply.send(practice_screens.WORKING)
        hands = habits.open_hands(self.db, self.rooms, request.person.id, habit)
        try:
            page = await self._page(request, habit, await self.coach.costliest(hands, habit))
        except workers.Stuck:
            page = practice_screens.stuck_screen(habit)
        await self.sender.edit(posted, page, in_words=request.reply.in_words)

    @OnClick(CoachingDo.PRACTICE_PAGE)
    async def ask(self, request: Request, habit: Habit, queue: str) -> None:
        await request.reply.show(await self._page(request, habit, read_queue(queue)))

    @OnClick(CoachingDo.PRACTICE_ANSWER)
    async def answer(self, request: Request, habit: Habit, queue: str, key: int = -1) -> None:
        """With no `key` it is Show the answer. A choice that is not on offer asks again."""
        await request.reply.show(await self._page(request, habit, read_queue(queue), key))

    async def _page(
        self, request: Request, habit: Habit, queue: list[Mistake], key: int | None = None
    ) -> Screen:
        if not queue:
            return practice_screens.NOTHING_LEFT
        # It is no visit, which would bring them back to a table that they are away from.
        room = await self.rooms.get(queue[0].game_id)
        seat = request.actor.seat_to_review(room, queue[0].hand)
        finding = await self.coach.finding(room, seat, habit, queue[0])
        if finding is None:
            return await self._page(request, habit, queue[1:])
        choice = next((each for each in finding.choices if each.key == key), None)
        if choice or key == -1:
            return practice_screens.answer(room, habit, finding, choice, queue)
        return practice_screens.question(room, habit, finding, queue)
