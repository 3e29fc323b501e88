"""Playing: /hand, the panel's controls, History and Next hand."""

import discord
from discord import app_commands

from bot.runtime.errors import Refusal
from bot.discord_io import whereabouts
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.ui.taps.actions import Action
from bot.ui.taps.actions import act
from bot.model.draft import Draft
from bot.play import flow
from bot.model.room import Room
from bot.model.room import Status
from bot.model import names
from bot.ui.controls import Do
from bot.ui.panel import history_screen
from engine.errors import IllegalMove
from renders.wording import listed


@app_commands.command(name="hand", description="Show your cards, only to you")
async def hand_command(interaction: discord.Interaction) -> None:
    await serve(interaction, find_hand)


async def find_hand(request: Request) -> None:
    table = await request.rooms.table_in(request.channel_id)
    dealt = table if table and table.status is Status.PLAYING else None
    if room := await whereabouts.being_played(request, dealt) or table:
        await my_hand(request, room.id)
        return
    if elsewhere := [f"<#{room.channel_id}>" for room in await whereabouts.tables_in_play(request)]:
        raise Refusal(
            f"You have no game here. Use `/hand` at your table in {listed(elsewhere, 'or')}."
        )
    raise Refusal("You are not in a game. Use `/play` to open a table, or `/solo` to play alone.")


async def my_hand(request: Request, game_id: int) -> None:
    room = await request.visit(game_id)
    request.seat_in(room)
    if room.status is Status.LOBBY:
        raise Refusal("The game has not started yet. You get your cards when it does.")
    await request.show_panel(game_id)


async def turn(
    request: Request, game_id: int, step: int, seat: int, action: Action, value: str = ""
) -> None:
    notice, theirs = "", False
    try:
        async with request.edit(game_id) as room:
            if request.seat_in(room) != seat:
                owner = names.bold(room, seat) if seat < len(room.seats) else "someone else"
                raise Refusal(f"That button is for {owner}. Press **My hand** for your own.")
            theirs = True
            _require_turn(request, room, step)
            result = act(
                room.game.view(seat), room.seats[seat].draft, action, request.choice or value
            )
            if isinstance(result, Draft):
                room.seats[seat].draft = result
            else:
                await flow.make(room, result)
    except (Refusal, IllegalMove) as refusal:
        if not theirs:
            raise
        notice = str(refusal)
    await request.show_panel(game_id, notice)


async def history(request: Request, game_id: int) -> None:
    room = await request.visit(game_id)
    request.playing_seat(room)
    await request.reply.show(history_screen(room))


async def next_hand(request: Request, game_id: int, dealt: int) -> None:
    """Never stale: once that hand is dealt, it simply shows the player their cards."""
    async with request.edit(game_id) as room:
        seat = room.seats[request.seat_in(room)]
        between = room.status is Status.PLAYING and not room.game.in_play
        if between and dealt == len(room.game.logs) and seat.here:
            seat.ready = True
            await flow.carry_on(room)
    await request.show_panel(game_id)


def _require_turn(request: Request, room: Room, step: int) -> None:
    seat = request.playing_seat(room)
    if room.paused:
        raise Refusal("The game is paused. Press **Resume** first.")
    if room.game.in_play and room.game.table.to_act != seat:
        raise Refusal(
            f"It is {names.name(room, room.game.table.to_act)}’s move, so that did nothing."
        )
    if step != room.game.step:
        raise Refusal("That button was from an earlier move, so it did nothing.")


FEATURE = Feature(
    [hand_command], {Do.HAND: my_hand, Do.TURN: turn, Do.HISTORY: history, Do.NEXT: next_hand}
)
