"""Review and Export."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.features.coaching import review_screens, screens
from bot.features.coaching.coach import Coach
from bot.features.coaching.controls import CoachingDo
from bot.model.kinds import PanelExtras
from bot.model.parts import Screen
from bot.model.room import Room, Status
from bot.play.actors import require_unsealed
from bot.play.registry import Rooms
from bot.runtime import workers
from bot.runtime.errors import Refusal
from bot.ui.controls import Do, export_button, review_button


@dataclass
class Reviews(Feature):
    rooms: Rooms
    sender: Sender
    coach: Coach

    @OnClick(Do.REVIEW)
    async def review(self, request: Request, game_id: int, hand: int) -> None:
        """In a message of its own, which first says that it is working."""
        room, reply = await request.visit(game_id), request.reply
        seat = request.actor.seat_to_review(room, hand)
        if self.coach.has_reviewed(room, hand, seat):
            await reply.send(await self._page(room, hand, seat, 0))
            return
        posted = await reply.send(review_screens.WORKING)
        try:
            page = await self._page(room, hand, seat, 0)
        except workers.Stuck:
            page = review_screens.stuck_screen(room, hand)
        await self.sender.edit(posted, page, in_words=reply.in_words)

    @OnClick(Do.REVIEW_PAGE)
    async def turn_page(self, request: Request, game_id: int, hand: int, page: int) -> None:
        room = await request.visit(game_id)
        seat = request.actor.seat_to_review(room, hand)
        await request.reply.show(await self._page(room, hand, seat, page))

    @OnClick(CoachingDo.ANSWER)
    async def answer(
        self, request: Request, game_id: int, hand: int, page: int, key: int = -1
    ) -> None:
        """With no `key` it is Show the answer. A choice that is not on offer asks again."""
        room = await request.visit(game_id)
        seat = request.actor.seat_to_review(room, hand)
        found = await self.coach.review(room, hand, seat)
        offered = found.findings[page].choices if page < len(found.findings) else ()
        choice = next((each for each in offered if each.key == key), None)
        if choice or (offered and key < 0):
            screen = review_screens.answer(room, hand, found, page, choice)
        else:
            screen = await self._page(room, hand, seat, page)
        await request.reply.show(screen)

    @OnClick(Do.EXPORT)
    async def export(self, request: Request, game_id: int) -> None:
        room = await self.rooms.get(game_id)
        request.actor.seat_in(room)
        if room.status is not Status.OVER:
            raise Refusal(
                "A game can be exported once it is over, since its record shows every card."
            )
        require_unsealed(room, "Its record")
        await request.reply.send(screens.export_screen(room))

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.kind.coached and not room.game.in_play:
            extras.buttons.append(review_button(room, len(room.game.logs) - 1))
            if room.status is Status.OVER and not room.kind.seal(room):
                extras.rare.append(export_button(room))

    async def _page(self, room: Room, hand: int, seat: int, page: int) -> Screen:
        found = await self.coach.review(room, hand, seat)
        if found.findings:
            return review_screens.question(room, hand, found, min(page, len(found.findings) - 1))
        hinted = hand in room.seats[seat].hints_seen
        return review_screens.nothing_found(room, hand, found, hinted=hinted)
