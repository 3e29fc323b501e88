from dataclasses import dataclass

from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.current_game import being_played
from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.options import chosen_rules
from bot.discord_io.incoming.request import Request
from bot.features.rulebook.screens import NEW_GAME, SERVERS_DEFAULT, TOPIC_CONTROL, rules_screen
from bot.model.kinds import GameKind
from bot.model.parts import Screen
from bot.play import deadlines, lobby
from bot.play.registry import Rooms
from bot.storage.database import Database
from bot.ui.controls import Do

NO_GAME = 0


@dataclass
class Rulebook(Feature):
    db: Database
    rooms: Rooms
    shown: ShownGames

    @Command("rules", "How to play, by the rules in force here")
    async def rules_here(self, request: Request) -> None:
        """Of the game they are playing, or else the table they watch, or else the default."""
        user_id = request.person.id
        table = await self.rooms.table_for(request.place.channel_id, user_id)
        room = await being_played(self.rooms, self.shown, request, table)
        if table is None or not table.has_sitter(user_id):
            elsewhere = [
                each
                for each in await self.rooms.in_play(user_id, at_tables=True)
                if each.has_sitter(user_id) and not deadlines.is_idle(each, request.actor.now)
            ]
            room = max(filter(None, [room, *elsewhere]), key=lambda r: r.active_at, default=table)
        await self.open_rules(request, room.id if room else NO_GAME)

    @OnClick(Do.RULES)
    async def open_rules(self, request: Request, game_id: int) -> None:
        await request.reply.send(await self._page(request, game_id, ""))

    @OnClick(TOPIC_CONTROL)
    async def turn_to(self, request: Request, game_id: int) -> None:
        await request.reply.show(await self._page(request, game_id, request.choice or ""))

    async def _page(self, request: Request, game_id: int, topic: str) -> Screen:
        if game_id == NO_GAME:
            chosen = await chosen_rules(self.db, request.place.server_id)
            room = lobby.new_room(GameKind(), request.person, chosen, None, None, "normal")
            return rules_screen(
                room, NO_GAME, topic, SERVERS_DEFAULT if request.place.server_id else NEW_GAME
            )
        room = await self.rooms.get(game_id)
        if room.kind.multiplayer:  # Reading about a private game is not playing it.
            room = await request.visit(game_id)
        else:
            request.actor.seat_in(room)
        return rules_screen(room, game_id, topic, room.kind.title(room))
