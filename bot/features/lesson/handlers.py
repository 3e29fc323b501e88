from collections.abc import Sequence
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.lesson import deal, screens, teacher
from bot.features.lesson.screens import LESSON_CONTROL
from bot.model import names
from bot.model.kinds import GameKind, PanelExtras
from bot.model.place import Place
from bot.model.room import Room
from bot.play import lobby
from bot.play.opening import open_private_game
from bot.play.registry import Rooms
from bot.storage import people
from bot.storage.database import Database
from bot.ui.controls import LEARN, Do
from engine.cards import Card
from engine.players import Chooser


class LessonKind(GameKind):
    name = "lesson"
    coached = False
    introduced = True
    teaches_drawing = True

    def title(self, room: Room) -> str:
        return "Your lesson"

    async def deck(self, room: Room) -> Sequence[Card]:
        return deal.deck()

    def computer(self, room: Room) -> Chooser:
        return teacher.choose

    async def add_to_panel(
        self, extras: PanelExtras, room: Room, seat: int, place: Place | None
    ) -> None:
        view = room.game.view(seat)
        extras.heading = screens.heading(view)
        if room.game.in_play:
            extras.advice = screens.advice(view, room.seats[seat].draft)
            extras.rare.append(screens.START_OVER)
        else:
            extras.finale = screens.finale(view)


LESSON = LessonKind()


@dataclass
class Lesson(Feature):
    db: Database
    rooms: Rooms

    @OnClick(Do.LEARN)
    async def introduce(self, request: Request) -> None:
        """In a message of its own, since the button may be on the panel of a real game."""
        saved = await self.rooms.saved_game(request.person.id, LESSON)
        room = saved or lobby.private_room(LESSON, request.person, deal.RULES)
        await request.reply.send(
            screens.intro_screen(saved.id if saved else None, names.name(room, 1))
        )

    @OnClick(LESSON_CONTROL)
    async def begin(self, request: Request) -> None:
        room = lobby.private_room(LESSON, request.person, deal.RULES)
        async with self.rooms.person_locks[request.person.id]:
            saved = await self.rooms.saved_game(request.person.id, LESSON)
            if saved and not saved.seats[0].own_steps:  # It is still at its start.
                room = saved
            else:
                beside, because = request.companion_for(room), "you started the lesson over"
                await open_private_game(self.rooms, room, beside, instead_of=saved, because=because)
        await request.show_panel(room.id)

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        """The offer of the lesson, on someone's first turn ever."""
        person, table = room.seats[seat].person, room.game.table
        first_turn = (
            not table.number and table.turns_played < room.rules.players and table.turn == seat
        )
        if (
            person
            and first_turn
            and not room.kind.introduced
            and await people.is_newcomer(self.db, person.id, but=room.id)
        ):
            extras.offer = LEARN
