"""One interaction, as a handler sees it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_io.games.messages import Messages
from bot.discord_io.games.publisher import Publisher
from bot.discord_io.games.shown_games import Change, ShownGame, ShownGames
from bot.discord_io.wire import permissions
from bot.discord_io.wire.audiences import Audiences, viewer_here
from bot.discord_io.wire.modals import answers_in
from bot.discord_io.wire.reply import Reply
from bot.model.forms import Answers
from bot.model.place import Venue
from bot.model.rights import Viewer
from bot.model.room import Person, Room
from bot.play import presence
from bot.play.actors import Actor
from bot.play.registry import Companion, NoSuchGame, Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import StorageError
from bot.ui.access import NOT_A_MEMBER
from bot.ui.controls import control


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(id=user.id, name=user.display_name, username=user.name)


@dataclass
class Request:
    interaction: discord.Interaction
    reply: Reply
    _rooms: Rooms
    _shown: ShownGames
    _publisher: Publisher
    _audiences: Audiences
    _route: Callable[["Request", str], Awaitable[None]]

    def __post_init__(self) -> None:
        interaction = self.interaction
        self.person = person_of(interaction.user)
        self.place = permissions.place_of(interaction)
        self.games: dict[int, int] = {}
        """For the log: each game that it has come to, and at which move."""
        self._held: dict[int, ShownGame] = {}
        self._notes: list[Change] = []

    @property
    def actor(self) -> Actor:
        return Actor(self.person, self._rooms.clock.now(), viewer_here(self.interaction))

    async def viewer(self) -> Viewer:
        """What they may see and do throughout this server."""
        return await self._audiences.viewer(self.interaction)

    @property
    def has_commands(self) -> bool:
        """Where the bot is not, only someone who has installed the app has any."""
        with_bot = self.place.bot_can_post or self.place.venue is Venue.DM
        return with_bot or self.interaction.is_user_integration()

    async def note_channel(self) -> None:
        """Before a table or a scorepad is put here."""
        await self._audiences.note(self.interaction)

    @property
    def choice(self) -> str | None:
        """What was chosen in a menu."""
        data: Any = self.interaction.data or {}
        return next(iter(data.get("values", ())), None)

    @property
    def answers(self) -> Answers:
        """What was filled in on a `Form`."""
        return answers_in(self.interaction.data or {})

    def managed_server(self) -> int:
        if not self.actor.rights.manages_server:
            raise Refusal("Only a member with **Manage Server** can change that.")
        if self.place.server_id is None:
            raise Refusal(NOT_A_MEMBER)
        return self.place.server_id

    @asynccontextmanager
    async def edit(self, game_id: int, *, greeting: bool = True) -> AsyncIterator[Room]:
        """Change a room on this person's behalf."""
        game = self._held[game_id] = await self._shown.get(game_id)
        await self._require_sight(game.room)
        pings, beside = game.messages.pings, self.companion_for(game.room)
        if greeting:
            editing = self._rooms.acting(self.person, game.room, beside)
        else:
            editing = self._rooms.edit(game_id, beside)
        try:
            async with editing as room:
                if any(ping.user_id == self.person.id for ping in pings):
                    presence.heed_ping(room, self.person)
                if room.channel_id == self.place.channel_id:
                    presence.follow_venue(room, self.place.venue, self._rooms.clock.now())
                yield room
                self.note_reach(room)
        finally:
            self._notes.clear()

    def note_reach(self, room: Room) -> None:
        """A DM probably reaches an installer, or someone in one. Only `without_bot` is it kept."""
        if self.place.venue is Venue.DM:
            room.takes_dms[self.person.id] = True
        elif self.interaction.is_user_integration():
            room.takes_dms.setdefault(self.person.id, True)

    async def keep_up_pressed_table(self, game_id: int) -> None:
        """Where the bot cannot post, any press of a table is first answered with that table."""
        try:
            game = await self._shown.get(game_id)
        except NoSuchGame:
            return

        async def update() -> None:
            with suppress(NoSuchGame):
                if game.room.without_bot and game.messages.shows_the_table(self.reply.clicked):
                    await self._publisher.answer_with_table(self.reply, game)

        self.reply.updates_clicked = update

    async def visit(self, game_id: int) -> Room:
        """Look at a room. For a seated person that too is a sign of life."""
        try:
            async with self.edit(game_id) as room:
                pass
        except StorageError:
            return await self._rooms.get(game_id)
        return room

    def companion_for(self, room: Room) -> Companion:
        """For a commit that this interaction will answer, such as one that opens a game.

        It reserves the messages that may be the answer, and saves what has been noted of them.
        """
        self.reserve(room, table=not self.reply.on_private)
        self.games[room.id] = room.game.step
        return self._beside

    def reserve(self, room: Room, *, table: bool) -> None:
        """Keep their panel, and perhaps the table, for the answer. Only the first call counts."""
        if room.id not in self.games and not self.reply.answered:
            reserved = self._publisher.reserving(room.id, self.person.id, table=table)
            self.reply.once_answered.enter_context(reserved)
            self.games[room.id] = room.game.step

    def note(self, change: Change) -> None:
        """A change to the game's messages, to be saved with the commit under way."""
        self._notes.append(change)

    def expect_panel(self) -> None:
        """Keep this click's token, so that their cards can be sent to them as the game starts."""
        self.note(lambda edited: edited.panels.update({self.person.id: self.reply.handle(None)}))

    async def tell(self, text: str) -> None:
        await self.reply.send([text])

    async def go_to(self, word: str, *arguments: int | str) -> None:
        """Answer as that control would. It is how one feature leads to another's screen."""
        await self._route(self, control(word, *arguments))

    async def show_panel(self, game_id: int, notice: str = "") -> None:
        await self.reply.update_clicked()
        await self._publisher.answer_with_panel(self.reply, await self._game(game_id), notice)

    async def show_table(self, game_id: int) -> None:
        game = await self._game(game_id)
        if game.messages.shows_the_table(self.reply.clicked):
            self.reply.updates_clicked = None
        await self._publisher.answer_with_table(self.reply, game)

    async def show_change(self, room: Room) -> None:
        """Answer a button that is both on the table and on the panel, where it was pressed."""
        if (await self._game(room.id)).messages.shows_the_table(self.reply.clicked):
            await self.show_table(room.id)
        elif self.reply.on_private:
            await self.show_panel(room.id)

    async def _require_sight(self, room: Room) -> None:
        if (
            room.channel_id in (None, self.place.channel_id)
            or room.seat_of(self.person.id) is not None
        ):
            return
        if not (await self.viewer()).may_see(room.ownership):
            raise Refusal("That table is in a channel that you cannot see from here.")

    async def _game(self, game_id: int) -> ShownGame:
        return self._held.get(game_id) or await self._shown.get(game_id)

    def _beside(self, room: Room) -> AbstractAsyncContextManager[Any]:
        def change(messages: Messages) -> None:
            for note in self._notes:
                note(messages)
            # After a refusal that the permissions do not explain, the bot tries again once a turn,
            # or at each click when the game has no turns left.
            shown = room.channel_id == self.place.channel_id and (
                room.open or messages.owes_a_post(room)
            )
            if shown and (messages.refused_at != room.cue or not room.open):
                messages.shut_out = permissions.lacking_at(self.interaction, messages.shut_out)
                messages.no_pictures = not permissions.may_attach(self.interaction)

        return (self._held.get(room.id) or self._shown[room.id]).beside(room, change)
