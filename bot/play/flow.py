"""Moving a room's game along: dealing, people's moves, and the computers' answers."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence

from bot.runtime import workers
from bot.model.draft import Draft
from bot.play import computers
from bot.play import lobby
from bot.model.room import Room
from bot.model.room import Status
from engine.cards import Card
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.rules import Rules
from engine.shuffle import shuffled_deck


def fresh_deck(rules: Rules) -> Sequence[Card]:
    return shuffled_deck(rules, secrets.token_bytes(32))


async def start(room: Room, deck: Sequence[Card] | None = None) -> None:
    lobby.seat_computers(room)
    room.status = Status.PLAYING
    _deal(room, deck or fresh_deck(room.rules))
    await carry_on(room)


async def make(room: Room, moves: Sequence[Move]) -> None:
    """Play a person's moves, then the computers'. Raises `IllegalMove`."""
    for move in moves:
        room.seats[move.seat].note_own_move(room.game.step)
        room.game = room.game.play(move)
        if move.verb not in (Verb.ASK, Verb.YES, Verb.NO):
            room.seats[move.seat].draft = Draft()
    await carry_on(room)


async def carry_on(room: Room) -> None:
    """Play and deal until a person has to act. With nobody here, pause instead."""
    while room.status is Status.PLAYING:
        if room.game.over:
            room.status = Status.OVER
        elif not any(seat.here for seat in room.seats):
            room.paused = True
        if room.paused or room.awaited or room.status is Status.OVER:
            return
        if room.game.in_play:
            await _think(room, _computers(room))
        else:
            _deal(room, fresh_deck(room.rules))


async def stand_in(room: Room, number: int) -> None:
    """Play out one turn, or give one answer, for a person."""
    await _think(room, _computers(room) | {number: computers.STAND_IN}, this_turn_only=True)


def _deal(room: Room, deck: Sequence[Card]) -> None:
    room.game, room.stood_in = room.game.deal(deck), []
    room.seen = {seat.sitter.id: n for n, seat in enumerate(room.seats) if seat.sitter}
    for seat in room.seats:
        seat.ready, seat.votes_to_end, seat.draft = False, False, Draft()


async def _think(room: Room, levels: Mapping[int, str], *, this_turn_only: bool = False) -> None:
    deal = room.game.logs[-1].deal
    try:
        moves = await think(deal, levels, this_turn_only=this_turn_only)
    except workers.Stuck:  # The table is better served by a plainer turn than by none.
        plainer = {
            n: "normal" if level == computers.EXPERT else level for n, level in levels.items()
        }
        moves = await think(deal, plainer, this_turn_only=this_turn_only)
    for move in moves:
        before = len(room.game.table.events)
        room.game = room.game.play(move)
        room.seats[move.seat].relieved = True
        if room.seats[move.seat].sitter:
            happened = enumerate(room.game.table.events[before:], before)
            room.stood_in += [at for at, event in happened if event.seat == move.seat]
    for number in levels:
        room.seats[number].draft = Draft()


async def think(
    deal: Deal, levels: Mapping[int, str], *, this_turn_only: bool = False
) -> list[Move]:
    """The computers' moves, worked out off the event loop: an expert's in another process."""
    if computers.EXPERT in levels.values():
        return await workers.TURNS.run(computers.moves_from, deal, levels, this_turn_only)
    return await asyncio.to_thread(computers.moves_from, deal, levels, this_turn_only)


def _computers(room: Room) -> dict[int, str]:
    return {number: room.level for number, seat in enumerate(room.seats) if not seat.here}
