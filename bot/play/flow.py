"""Moving a room's game along: dealing, people's moves, and the computers' answers."""

import asyncio
from collections.abc import Mapping, Sequence

from bot.model.draft import Draft
from bot.model.room import Room, Status
from bot.play import computers, lobby
from bot.runtime import workers
from engine import players
from engine.deal import Deal
from engine.moves import TALK, Move
from engine.players import Chooser, expert, normal


async def start(room: Room) -> None:
    lobby.seat_computers(room)
    room.status = Status.PLAYING
    await _deal(room)
    await carry_on(room)


async def make(room: Room, moves: Sequence[Move]) -> None:
    """Play a person's moves, then the computers'. Raises `IllegalMove`."""
    for move in moves:
        room.seats[move.seat].note_own_move(room.game.step)
        room.game = room.game.play(move)
        if move.verb not in TALK:
            room.seats[move.seat].draft = Draft()
    await carry_on(room)


async def carry_on(room: Room) -> None:
    """Play and deal until a person has to act. With nobody here, pause instead."""
    while room.status is Status.PLAYING:
        if room.game.over:
            room.status = Status.OVER
        elif room.deserted:
            room.paused = True
        if room.paused or room.awaited or room.status is Status.OVER:
            return
        if room.game.in_play:
            await _think(room, _computers(room))
        else:
            await _deal(room)


async def stand_in(room: Room, number: int) -> None:
    """Play out one turn, or give one answer, for a person."""
    await _think(room, _computers(room) | {number: players.stand_in}, this_turn_only=True)


async def _deal(room: Room) -> None:
    room.game, room.stood_in = room.game.deal(await room.kind.deck(room)), []
    room.seen = {seat.sitter.id: n for n, seat in enumerate(room.seats) if seat.sitter}
    for seat in room.seats:
        seat.ready, seat.votes_to_end, seat.draft = False, False, Draft()


async def _think(room: Room, seats: Mapping[int, Chooser], *, this_turn_only: bool = False) -> None:
    deal = room.game.logs[-1].deal
    try:
        moves = await think(deal, seats, this_turn_only=this_turn_only)
    except workers.Stuck:  # The table is better served by a plainer turn than by none.
        plainer = {n: normal.choose if each is expert.choose else each for n, each in seats.items()}
        moves = await think(deal, plainer, this_turn_only=this_turn_only)
    for move in moves:
        before = len(room.game.table.events)
        room.game = room.game.play(move)
        room.seats[move.seat].relieved = True
        if room.seats[move.seat].sitter:
            happened = enumerate(room.game.table.events[before:], before)
            room.stood_in += [at for at, event in happened if event.seat == move.seat]
    for number in seats:
        room.seats[number].draft = Draft()


async def think(
    deal: Deal, seats: Mapping[int, Chooser], *, this_turn_only: bool = False
) -> list[Move]:
    """The computers' moves, worked out off the event loop: an expert's in another process."""
    if expert.choose in seats.values():
        return await workers.TURNS.run(computers.moves_from, deal, seats, this_turn_only)
    return await asyncio.to_thread(computers.moves_from, deal, seats, this_turn_only)


def _computers(room: Room) -> dict[int, Chooser]:
    return {
        number: room.kind.computer(room) for number, seat in enumerate(room.seats) if not seat.here
    }
