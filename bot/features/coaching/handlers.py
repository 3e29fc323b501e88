"""Hint, Review and Export."""

import asyncio

from bot.runtime import workers
from bot.features.coaching.coach import standing_hint
from bot.features.daily.deals import Attempt
from bot.runtime.errors import Refusal
from bot.features.tables.gathering import require_host
from bot.discord_io.request import Request
from bot.discord_io.router import Feature
from bot.play import flow
from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Status
from bot.features.coaching import screens as screens
from bot.ui.controls import Do
from bot.model.parts import Screen
from bot.features.coaching.screens import Whose
from bot.features.daily.queries import tries
from engine import records
from engine.moves import Move
from engine.players import advise
from engine.views import TableView


async def hint(request: Request, game_id: int, step: int) -> None:
    """Names the expert's move and says why. It plays nothing, and picks nothing."""
    room = await request.visit(game_id)
    number = request.playing_seat(room)
    if not (notice := _hint_obstacle(request, room, step, number)):
        view = room.game.view(number)
        advice = await workers.TURNS.run(advise, view)
        async with request.edit(game_id) as room:
            if room.game.step == step:
                room.seats[number].hint = (step, screens.hint_words(view, advice))
                room.seats[number].hinted_move = str(advice.move)
    await request.show_panel(game_id, notice)


async def play_hint(request: Request, game_id: int, step: int, seat: int) -> None:
    """Makes the move that the hint named, whatever is picked or waiting."""
    async with request.edit(game_id) as room:
        if request.playing_seat(room) != seat:
            raise Refusal("That hint is someone else’s. Press **My hand** for your own cards.")
        notice = _hint_obstacle(request, room, step, seat)
        if not notice and not standing_hint(room, seat):
            notice = "Press **Hint** first."
        if not notice:
            await flow.make(room, [Move.parse(room.seats[seat].hinted_move)])
    await request.show_panel(game_id, notice)


def _hint_obstacle(request: Request, room: Room, step: int, seat: int) -> str:
    if obstacle := request.services.coach.hint_obstacle(room):
        return obstacle
    if room.paused:
        return "The game is paused. Press **Resume** first."
    if room.game.step != step or room.awaited != [seat] or not room.game.in_play:
        return "That hint was for an earlier move, so it did nothing."
    return ""


async def allow_hints(request: Request, game_id: int, on: int) -> None:
    async with request.edit(game_id) as room:
        require_host(request, room, "allow hints or stop them")
        room.hints = bool(on)
    await request.show_table(game_id)


async def review(request: Request, game_id: int, hand: int) -> None:
    """In a message of its own, which first says that it is working."""
    services, reply = request.services, request.reply
    room = await _reviewable(request, game_id, hand)
    if services.coach.has_reviewed(room, hand, request.seat_in(room)):
        await reply.send(await _page(request, room, hand, 0))
        return
    posted = await reply.send(screens.WORKING)
    try:
        page = await _page(request, room, hand, 0)
    except workers.Stuck:
        page = screens.stuck_screen(room, hand)
    await services.sender.edit(posted, page, in_words=reply.in_words)


async def turn_page(request: Request, game_id: int, hand: int, page: int) -> None:
    room = await _reviewable(request, game_id, hand)
    await request.reply.show(await _page(request, room, hand, page))


async def show_line(request: Request, game_id: int, whose: Whose) -> None:
    room = await _reviewable(request, game_id, 0)
    table = (await _lines(request, room)).get(whose)
    if table is None:
        raise Refusal("That line of play is no longer kept.")
    await request.reply.show(screens.line_screen(room, whose, table))


async def export(request: Request, game_id: int) -> None:
    room = await request.rooms.get(game_id)
    request.seat_in(room)
    if room.status is not Status.OVER:
        raise Refusal("A game can be exported once it is over, since its record shows every card.")
    _require_unsealed(request, room, "Its record")
    await request.reply.send(screens.export_screen(room))


async def _reviewable(request: Request, game_id: int, hand: int) -> Room:
    room = await request.visit(game_id)
    request.seat_in(room)
    if hand >= len(room.game.finished):
        raise Refusal("A hand can be reviewed once it is over.")
    _require_unsealed(request, room, "The review")
    return room


def _require_unsealed(request: Request, room: Room, what: str) -> None:
    if moment := request.services.coach.sealed_until(room):
        raise Refusal(
            f"Others may still be playing this deal. {what} opens <t:{moment}:R>: "
            f"use `/daily date:{Attempt.of(room).number}` then."
        )


async def _page(request: Request, room: Room, hand: int, page: int) -> Screen:
    found = await request.services.coach.review(room, hand, request.seat_in(room))
    return screens.review_screen(room, hand, found, page, await _lines(request, room))


async def _lines(request: Request, room: Room) -> dict[Whose, TableView]:
    """For a Daily Deal, how the hand ended for the player, for par, and for the day's best."""
    if room.kind is not Kind.DAILY:
        return {}
    services, number = request.services, Attempt.of(room).number
    par = await asyncio.to_thread(records.loads, (await services.deals.get(number)).record)
    found = {Whose.OWN: room.game.table, Whose.PAR: par.table}
    best = await tries.best_game(services.db, number)
    for other in await request.rooms.readable([best] if best else []):
        found[Whose.BEST] = other.game.table
    return found


FEATURE = Feature(
    [],
    {
        Do.HINT: hint,
        Do.PLAY_HINT: play_hint,
        Do.ALLOW_HINTS: allow_hints,
        Do.REVIEW: review,
        Do.REVIEW_PAGE: turn_page,
        Do.LINE: show_line,
        Do.EXPORT: export,
    },
)
