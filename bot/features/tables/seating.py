"""Real life at the table: leaving, coming back, stepping in, pausing, and taking a seat."""

from dataclasses import dataclass

from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.features.tables.controls import TableDo
from bot.features.tables.screens import REQUEST_WITHDRAWN, asked_screen, seats_screen
from bot.model.room import Presence, Room
from bot.play import moderation, one_seat, presence, seat_requests
from bot.play.actors import require_playing, resumes_by_button
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.ui.controls import Do


@dataclass
class Seating(Feature):
    rooms: Rooms
    shown: ShownGames
    sender: Sender

    @Command("leave", "Leave this channel's table; a computer takes your seat")
    async def leave_here(self, request: Request) -> None:
        room = await self.rooms.table_for(request.place.channel_id, request.person.id)
        if room is None or room.seat_of(request.person.id) is None:
            saved = await self.rooms.in_play(request.person.id, at_tables=False)
            aside = max((each.kind.reminder for each in saved), default="")
            raise Refusal(f"You have no seat at a table in this channel. {aside}".strip())
        await self.leave(request, room.id)

    @OnClick(Do.LEAVE)
    async def leave(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            await presence.leave(room, request.actor)
        if room.game.logs:
            await request.show_panel(game_id)
        elif request.reply.clicked:
            await request.show_change(room)
        else:
            await request.tell("You have left the table.")

    @OnClick(Do.COME_BACK)
    async def come_back(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            await presence.come_back(room, request.actor)
        await request.show_panel(game_id)

    @OnClick(Do.COVER)
    async def cover(self, request: Request, game_id: int, step: int) -> None:
        async with request.edit(game_id) as room:
            await presence.step_in(room, request.actor, step)
        await request.show_change(room)

    @OnClick(Do.PAUSE)
    async def pause(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            await presence.set_paused(room, request.actor, paused=True)
        await request.show_change(room)

    @OnClick(Do.UNPAUSE)
    async def unpause(self, request: Request, game_id: int) -> None:
        if resumes_by_button(await self.rooms.get(game_id)):
            await request.go_to(TableDo.RESUME, game_id)
            return
        async with request.edit(game_id) as room:
            await moderation.resume(room, request.actor)
        await request.show_change(room)

    @OnClick(Do.SEATS)
    async def choose_seat(self, request: Request, game_id: int) -> None:
        room, user_id = await request.visit(game_id), request.person.id
        require_playing(room)
        former = room.seat_of(user_id)
        if seat_requests.request_of(room, user_id):
            # The new message takes over from the old as the one that waits for the answer.
            posted = await request.reply.send(asked_screen(room))
            async with request.edit(game_id) as room:
                old = await self._swap_message(request, room, user_id, posted)
            await self.sender.remove(old, private=True)
        elif former is not None and room.seats[former].presence is Presence.LEFT:
            await request.show_panel(game_id)
        else:
            seat_requests.check_may_sit(room, user_id)
            own = await self.rooms.table_for(room.channel_id or 0, user_id)
            one_seat.require_none_at(own, game_id, user_id)
            await request.reply.send(
                seats_screen(room, seat_requests.seats_on_offer(room, user_id))
            )

    @OnClick(TableDo.SIT)
    async def ask_for_seat(self, request: Request, game_id: int, number: int) -> None:
        async with request.edit(game_id) as room:
            seat_requests.ask(room, request.actor, number)
            here = request.reply.handle(request.reply.clicked)
            old = await self._swap_message(request, room, request.person.id, here)
        await request.reply.show(asked_screen(room))
        await self._take_down(request, old)

    @OnClick(TableDo.UNSIT)
    async def withdraw_request(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            asked = seat_requests.withdraw(room, request.actor)
            old = await self._swap_message(request, room, request.person.id, None)
        await request.reply.show(
            [REQUEST_WITHDRAWN if asked else "You have no request to withdraw."]
        )
        await self._take_down(request, old)

    @OnClick(Do.ADMIT)
    async def admit(self, request: Request, game_id: int, user_id: int, welcome: int) -> None:
        async with request.edit(game_id) as room:
            seat_requests.answer(room, request.actor, user_id, welcome=bool(welcome))
            waiting = await self._swap_message(request, room, user_id, None)
            if welcome and waiting:
                request.note(lambda edited: edited.panels.update({user_id: waiting}))
        await request.show_change(room)
        if not welcome:
            await self.sender.amend(waiting, ["The table said not now."])

    async def _swap_message(
        self, request: Request, room: Room, asker: int, new: Posted | None
    ) -> Posted | None:
        """Change which message waits for the table's answer, and give the one that did."""
        request.note(lambda edited: edited.askers.pop(asker, None))
        if new:
            request.note(lambda edited: edited.askers.update({asker: new}))
        return (await self.shown.messages_of(room)).askers.get(asker)

    async def _take_down(self, request: Request, old: Posted | None) -> None:
        if old and old.message_id != request.reply.clicked:
            await self.sender.remove(old, private=True)
