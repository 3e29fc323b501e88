"""Real life at the table: leaving, coming back, stepping in, pausing, and ending the game."""

import discord
from discord import app_commands

from bot.runtime.errors import Refusal
from bot.features.solo import handlers
from bot.discord_io.request import Request
from bot.discord_io.request import require_playing
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.play import lobby
from bot.play import flow
from bot.play import presence
from bot.model.room import Presence
from bot.model.room import Room
from bot.model.room import SeatRequest
from bot.model.room import Status
from bot.ui.controls import Do
from bot.features.tables.screens import REQUEST_WITHDRAWN
from bot.features.tables.screens import asked_screen
from bot.features.tables.screens import ending_screen
from bot.features.tables.screens import seats_screen
from bot.features.tables.screens import vote_screen


@app_commands.command(
    name="leave", description="Leave this channel's table; a computer takes your seat"
)
@app_commands.guild_only()
async def leave_command(interaction: discord.Interaction) -> None:
    await serve(interaction, leave_here)


async def leave_here(request: Request) -> None:
    room = await request.rooms.table_in(request.channel_id)
    if room is None or room.seat_of(request.person.id) is None:
        saved = await handlers.saved_game(request)
        aside = " Your solo game is saved as you go; `/solo` brings it back." if saved else ""
        raise Refusal(f"You have no seat at a table in this channel.{aside}")
    await leave(request, room.id)


async def leave(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        if room.seat_of(request.person.id) is None:
            raise Refusal("You have no seat at this table.")
        in_lobby = room.status is Status.LOBBY
        if in_lobby:
            lobby.leave(room, request.seat_in(room))
        else:
            await presence.leave(room, request.playing_seat(room))
    if not in_lobby:
        await request.show_panel(game_id)
    elif request.reply.clicked:
        await request.show_change(room)
    else:
        await request.tell("You have left the table.")


async def come_back(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        require_playing(room)
        presence.come_back(room, request.person, request.services.clock.now())
        await flow.carry_on(room)
    await request.show_panel(game_id)


async def cover(request: Request, game_id: int, step: int) -> None:
    async with request.edit(game_id) as room:
        number = request.playing_seat(room)
        if number in room.awaited and room.game.in_play:
            raise Refusal("It is your own turn. Press **My hand** to play it.")
        if step != room.game.step or not room.wait.overdue or not room.awaited:
            raise Refusal("There is no need: the game has moved on, or they are back.")
        room.seats[number].ready = not room.game.in_play
        await presence.cover(room)
    await request.show_change(room)


async def pause(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        await presence.set_paused(room, request.playing_seat(room), paused=True)
    await request.show_change(room)


async def unpause(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        await presence.set_paused(room, request.playing_seat(room), paused=False)
    await request.show_change(room)


async def choose_seat(request: Request, game_id: int) -> None:
    room = await request.visit(game_id)
    require_playing(room)
    if presence.request_of(room, request.person.id):
        await _show_request(request, room)
        return
    former = room.seat_of(request.person.id)
    if former is not None and room.seats[former].presence is Presence.LEFT:
        await request.show_panel(game_id)
        return
    presence.check_may_sit(room, request.person.id)
    await request.reply.send(seats_screen(room, presence.seats_on_offer(room, request.person.id)))


async def _show_request(request: Request, room: Room) -> None:
    """The new message takes over from the old as the one that waits for the table's answer."""
    posted, old = await request.reply.send(asked_screen(room)), None
    async with request.edit(room.id) as edited:
        if asked := presence.request_of(edited, request.person.id):
            old, asked.panel = asked.panel, posted
    await request.services.sender.remove(old if asked else posted, private=True)


async def ask_for_seat(request: Request, game_id: int, number: int) -> None:
    async with request.edit(game_id) as room:
        require_playing(room)
        earlier = presence.request_of(room, request.person.id)
        presence.ask_for_seat(
            room, request.person, number, request.reply.handle(request.reply.clicked)
        )
    await request.reply.show(asked_screen(room))
    await _take_down(request, earlier)


async def withdraw_request(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        require_playing(room)
        if asked := presence.request_of(room, request.person.id):
            room.seat_request = None
        elif any(person.id == request.person.id for person in room.people):
            raise Refusal("You already have a seat at this table. `/leave` gives it up.")
    await request.reply.show([REQUEST_WITHDRAWN if asked else "You have no request to withdraw."])
    await _take_down(request, asked)


async def _take_down(request: Request, asked: SeatRequest | None) -> None:
    """The message of a request that is no more, unless this click has just written over it."""
    if asked and asked.panel and asked.panel.message_id != request.reply.clicked:
        await request.services.sender.remove(asked.panel, private=True)


async def admit(request: Request, game_id: int, user_id: int, welcome: int) -> None:
    async with request.edit(game_id) as room:
        request.playing_seat(room)
        asked = presence.request_of(room, user_id)
        if asked is None:
            raise Refusal(
                "That request has been answered or withdrawn, or the seat is no longer free."
            )
        if welcome:
            presence.admit(room, asked, request.services.clock.now())
        room.seat_request = None
    await request.show_change(room)
    if not welcome:
        await request.services.sender.amend(asked.panel, ["The table said not now."])


async def confirm_ending(request: Request, game_id: int) -> None:
    room = await request.visit(game_id)
    seat = _may_end(request, room)
    await request.reply.send(ending_screen(room, seat, moderator=_moderates(request, room)))


async def vote_to_end(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        if (seat := _may_end(request, room)) is not None:
            room.seats[seat].votes_to_end = True
        cast, needed = presence.votes_to_end(room)
        if seat is not None and cast >= needed:
            presence.close(room, Status.ENDED, "its players chose to stop")
        elif _moderates(request, room):
            presence.close(room, Status.ENDED, "a moderator stopped it")
    await request.reply.show(vote_screen(room))


async def withdraw_vote(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        if room.status is not Status.LOBBY:
            require_playing(room)
        seat = room.seats[request.seat_in(room)]
        voted, seat.votes_to_end = seat.votes_to_end, False
    await request.reply.show(
        ["Your vote is withdrawn." if voted else "You have no vote to withdraw."]
    )


def _moderates(request: Request, room: Room) -> bool:
    """Discord tells of permissions only in the channel of the click."""
    return request.channel_id == room.channel_id and request.interaction.permissions.manage_messages


def _may_end(request: Request, room: Room) -> int | None:
    """The seat this person votes with, or None for a moderator who has none."""
    if room.status is not Status.LOBBY:
        require_playing(room)
    number = room.seat_of(request.person.id)
    if number is not None and room.seats[number].sitter:
        return number
    if not _moderates(request, room):
        raise Refusal("Only the table’s players, or a member with **Manage Messages**, can end it.")
    return None


FEATURE = Feature(
    [leave_command],
    {
        Do.LEAVE: leave,
        Do.COME_BACK: come_back,
        Do.COVER: cover,
        Do.PAUSE: pause,
        Do.UNPAUSE: unpause,
        Do.SEATS: choose_seat,
        Do.SIT: ask_for_seat,
        Do.UNSIT: withdraw_request,
        Do.ADMIT: admit,
        Do.END: confirm_ending,
        Do.END_VOTE: vote_to_end,
        Do.UNVOTE: withdraw_vote,
    },
)
