import re
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.options import GAME_OPTIONS, chosen_rules
from bot.discord_io.incoming.request import Request
from bot.features.solo.screens import ANEW_CONTROL, saved_game_screen
from bot.model.kinds import GameKind
from bot.model.room import Room
from bot.play import lobby
from bot.play.opening import open_private_game
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage import rule_sets
from bot.storage.database import Database
from bot.ui.controls import Do
from engine.players import LEVELS
from engine.rules import MAX_HANDS

_GAME = "g"
_RUN_OUT = "That offer has run out. Use `/solo` again."


class SoloKind(GameKind):
    name = "solo"
    counted_as = "Solo games"
    reminder = "Your solo game is saved as you go; `/solo` brings it back."

    def title(self, room: Room) -> str:
        return "Your solo game"


SOLO = SoloKind()


@dataclass
class Solo(Feature):
    db: Database
    rooms: Rooms

    @Command("solo", "Play a private game with computers, saved as you go", GAME_OPTIONS)
    async def solo(
        self,
        request: Request,
        preset: str | None = None,
        rules: str | None = None,
        players: int | None = None,
        sides: int | None = None,
        level: str = "normal",
        hands: int | None = None,
    ) -> None:
        chosen = await chosen_rules(self.db, request.place.server_id, preset, rules)
        room = lobby.new_room(SOLO, request.person, chosen, players, sides, level, hands)
        await self._begin(request, room, chosen.mark, hands or 0)

    @OnClick(Do.SOLO)
    async def usual_game(self, request: Request) -> None:
        await self.solo(request)

    @OnClick(Do.REMATCH, SOLO.name)
    async def rematch(self, request: Request, game_id: int) -> None:
        room = lobby.again(await self.rooms.get(game_id), request.actor)
        await self._begin(request, room, f"{_GAME}{game_id}")

    @OnClick(ANEW_CONTROL)
    async def start_anew(
        self,
        request: Request,
        game_id: int,
        ending: int,
        source: str,
        level: str,
        players: int,
        sides: int,
        hands: int,
    ) -> None:
        """The button describes the new game, which is stored only now."""
        async with self.rooms.person_locks[request.person.id]:
            saved = await self.rooms.saved_game(request.person.id, SOLO)
            if not await self.rooms.readable([game_id]):
                room = await self._described(request, source, level, players, sides, hands)
                if saved and saved.id != ending:  # Not the game that they agreed to end.
                    await request.reply.show(saved_game_screen(saved, room, source, hands))
                    return
                room.id = game_id
                await open_private_game(
                    self.rooms, room, request.companion_for(room), instead_of=saved
                )
        await request.show_panel(game_id)

    async def _begin(self, request: Request, room: Room, source: str, hands: int = 0) -> None:
        """Start `room`; or, if a game is saved, ask which to play. `source` leads to its rules."""
        async with self.rooms.person_locks[request.person.id]:
            saved = await self.rooms.saved_game(request.person.id, SOLO)
            if saved is None:
                await open_private_game(self.rooms, room, request.companion_for(room))
        if saved:
            await request.reply.show(saved_game_screen(saved, room, source, hands))
        else:
            await request.show_panel(room.id)

    async def _described(
        self, request: Request, source: str, level: str, players: int, sides: int, hands: int
    ) -> Room:
        if level not in LEVELS or hands > MAX_HANDS:
            raise Refusal(_RUN_OUT)
        if played := re.fullmatch(_GAME + "([0-9]{1,18})", source):
            old = await self.rooms.get(int(played[1]))
            if old.kind is not SOLO:
                raise Refusal(_RUN_OUT)
            return lobby.again(old, request.actor)
        chosen = await rule_sets.marked(self.db, request.place.server_id, source)
        if chosen is None:
            raise Refusal("Those saved rules have been deleted since. Use `/solo` again.")
        return lobby.new_room(SOLO, request.person, chosen, players, sides, level, hands)
