"""One interaction, from its arrival to its answer. The one error handler is here."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

import discord

from bot.discord_io import access
from bot.discord_io.reply import Reply
from bot.discord_io.trouble import Trouble
from bot.discord_io.trouble import Undelivered
from bot.runtime.errors import Refusal
from bot.play import flow
from bot.play import presence
from bot.model.room import Kind
from bot.model.room import Person
from bot.model.room import Presence
from bot.model.room import Room
from bot.model.room import Status
from bot.ui import status
from bot.discord_io.services import Services
from bot.storage.database import StorageError
from engine.errors import IllegalMove

log = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_AT_ONCE = 20
"""Interactions of one person in flight. Quick fingers stay well under it."""


class Request:
    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        self.services = services
        self.rooms = services.rooms
        self.interaction = interaction
        self.reply = Reply(interaction, services.layouts, services.tasks, services.tokens)
        user = interaction.user
        self.person = Person(id=user.id, name=user.display_name, username=user.name)
        self.channel_id = interaction.channel_id or 0
        self.touched: dict[int, int] = {}
        """The rooms to publish afterwards, each with the move it was at."""

    @property
    def choice(self) -> str | None:
        """What was chosen in a menu or typed in a form."""
        data: Any = self.interaction.data or {}
        for label in data.get("components", ()):
            return str(label["component"]["value"])
        return next(iter(data.get("values", ())), None)

    @asynccontextmanager
    async def edit(self, game_id: int) -> AsyncIterator[Room]:
        """Change a room on this person's behalf."""
        room = await self.rooms.get(game_id)
        self.touched[game_id] = room.game.step
        number = room.seat_of(self.person.id)
        seat = None if number is None else room.seats[number]
        if seat and room.open and (seat.presence is Presence.AWAY or seat.missed):
            # They are back even if what they asked for is refused.
            async with self.rooms.edit(game_id) as room:
                self._greet(room)
                await flow.carry_on(room)
        try:
            async with self.rooms.edit(game_id) as room:
                self._greet(room)
                yield room
                self._note_access(room)
        except (Refusal, IllegalMove):
            if number in room.awaited:  # A refused move shows as well as any that they are here.
                await self.visit(game_id)
            raise

    async def visit(self, game_id: int) -> Room:
        """Look at a room. For a seated person that too is a sign of life."""
        try:
            async with self.edit(game_id) as room:
                pass
        except StorageError:
            return await self.rooms.get(game_id)
        return room

    async def add(self, room: Room) -> None:
        self._note_access(room)
        await self.rooms.add(room)
        self.touched[room.id] = room.game.step

    def seat_in(self, room: Room) -> int:
        """This person's seat, even one they have left."""
        number = room.seat_of(self.person.id)
        if number is not None:
            return number
        if room.kind is not Kind.TABLE:
            raise Refusal("That is someone else’s game. Use `/solo` for one of your own.")
        if room.status is Status.LOBBY:
            raise Refusal("You are not at this table yet. Press **Join** first.")
        if not room.open:
            raise Refusal("You did not have a seat in that game. Use `/play` to open a table.")
        offer = " To play, press **Take a seat**." if len(room.people) < len(room.seats) else ""
        raise Refusal(f"You are watching this game, so that button is not yours.{offer}")

    def playing_seat(self, room: Room) -> int:
        """This person's seat in a game that is being played."""
        require_playing(room)
        number = self.seat_in(room)
        if room.seats[number].presence is Presence.LEFT:
            raise Refusal("You have left this game. Press **My hand** to come back.")
        return number

    async def tell(self, text: str) -> None:
        await self.reply.send([text])

    async def show_panel(self, game_id: int, notice: str = "") -> None:
        await self.services.publisher.answer_with_panel(self.reply, game_id, notice)

    async def show_table(self, game_id: int) -> None:
        await self.services.publisher.answer_with_table(self.reply, game_id)

    async def show_change(self, room: Room) -> None:
        """Answer a button that is both on the table and on the panel, where it was pressed."""
        if room.table and room.table.message_id == self.reply.clicked:
            await self.show_table(room.id)
        elif self.reply.on_private:
            await self.show_panel(room.id)

    def _greet(self, room: Room) -> None:
        presence.greet(room, self.person, self.services.clock.now())

    def _note_access(self, room: Room) -> None:
        # After a refusal that the permissions do not explain, the bot tries again once a turn.
        shown = room.open or room.owes_a_post
        if shown and room.channel_id == self.channel_id and room.refused_at != room.cue:
            interaction = self.interaction
            room.shut_out = access.lacking_at(interaction, room.shut_out)
            room.no_pictures = not access.may_attach(interaction)


def require_playing(room: Room) -> None:
    if room.status is Status.LOBBY:
        raise Refusal("The game has not started yet.")
    if room.status is Status.OVER:
        raise Refusal("That game is over.")
    if room.status is not Status.PLAYING:
        raise Refusal(status.closed(room))


async def serve(
    interaction: discord.Interaction,
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a handler so that, whatever happens, the person is answered and the rooms are shown."""
    services: Services = interaction.client.services  # type: ignore[attr-defined]
    request = Request(services, interaction)
    user_id = interaction.user.id
    if task := asyncio.current_task():
        services.tasks.track(task)
    services.in_flight[user_id] += 1
    services.tokens.unanswered.add(interaction.token)
    try:
        if services.tasks.closing:
            raise Refusal("I am restarting. Your game is saved; try again in a moment.")
        if services.in_flight[user_id] > MOST_AT_ONCE:
            raise Refusal("That is more taps than I can follow, so this one did nothing.")
        preferences = await services.preferences.of(user_id)
        request.reply.in_words = preferences.text_mode
        await handler(request, *args, **kwargs)
    except Exception as error:
        try:
            await request.tell(_explain(request, error))
        except Undelivered as refusal:
            with suppress(Undelivered):
                await request.tell(_explain(request, refusal))
    finally:
        services.in_flight[user_id] -= 1
        if not services.in_flight[user_id]:
            del services.in_flight[user_id]
    await request.reply.acknowledge()
    services.tokens.unanswered.discard(interaction.token)
    for game_id in request.touched:
        with suppress(StorageError):
            await services.publisher.publish(game_id)


def _explain(request: Request, error: Exception) -> str:
    if isinstance(error, Refusal | IllegalMove):
        return str(error)
    where = ", ".join(f"game {game} move {step}" for game, step in request.touched.items())
    where = where or "no game"
    if isinstance(error, Undelivered):
        log.warning("%s: a reply was lost: %s", where, error)
        if error.trouble is Trouble.UNSURE:
            return "Discord may have lost my answer. If you do not see it, try again."
        who = "This server’s AutoMod" if error.trouble is Trouble.AUTOMOD else "Discord"
        return f"{who} would not take my answer. Nothing is lost: `/hand` shows where you are."
    if isinstance(error, StorageError):
        log.error("%s: %s", where, error)
        return (
            "I could not save that, so it did not happen and nothing has changed. Try again; "
            "if it keeps up, the bot’s host should look at its disk."
        )
    log.error("%s: a click failed", where, exc_info=error)
    return "Something went wrong on my side. Your game is saved: `/hand` shows where you are."
