"""Moving a room's game along: dealing, people's moves, and the computers' answers."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.panel.draft import Draft
from bot.rooms import lobby
from bot.rooms.room import Room, Status
from engine import players
from engine.cards import Card
from engine.game import Game
from engine.moves import Move, Verb
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import SeatView

Chooser = Callable[[SeatView], Move]


def fresh_deck(rules: Rules) -> Sequence[Card]:
    return shuffled_deck(rules, secrets.token_bytes(32))


async def start(room: Room, deck: Sequence[Card] | None = None) -> None:
    for seat, name in zip(room.seats, lobby.name_computers(room), strict=True):
        seat.computer = name
    room.status = Status.PLAYING
    _deal(room, deck or fresh_deck(room.rules))
    await carry_on(room)


async def make(room: Room, moves: Sequence[Move]) -> None:
    """Play a person's moves, then the computers'. Raises `IllegalMove`."""
    for move in moves:
        room.game = room.game.play(move)
        if move.verb not in (Verb.ASK, Verb.YES, Verb.NO):
            room.seats[move.seat].draft = Draft()
    await carry_on(room)


async def carry_on(room: Room) -> None:
    """Play and deal until a person has to act. With nobody here, pause instead."""
    while room.status is Status.PLAYING:
        if room.game.over:
            room.status, room.seat_request = Status.OVER, None
        elif not any(seat.here for seat in room.seats):
            room.paused = True
        if room.paused or room.awaited or room.status is Status.OVER:
            return
        if room.game.in_play:
            computer = partial(players.choose, room.level)
            await _think(room, {n: computer for n, seat in enumerate(room.seats) if not seat.here})
        else:
            _deal(room, fresh_deck(room.rules))


async def stand_in(room: Room, number: int) -> None:
    """Play out one turn, or give one answer, for a person."""
    computer = partial(players.choose, room.level)
    choosers: dict[int, Chooser] = {
        n: computer for n, seat in enumerate(room.seats) if not seat.here
    }
    await _think(room, choosers | {number: players.stand_in}, this_turn_only=True)


def _deal(room: Room, deck: Sequence[Card]) -> None:
    room.game = room.game.deal(deck)
    room.seen = {seat.sitter.id: n for n, seat in enumerate(room.seats) if seat.sitter}
    for seat in room.seats:
        seat.ready, seat.votes_to_end, seat.draft = False, False, Draft()


async def _think(
    room: Room, choosers: Mapping[int, Chooser], *, this_turn_only: bool = False
) -> None:
    def play(game: Game) -> Game:
        turn = game.table.turns_played
        while game.in_play and (seat := game.table.to_act) in choosers:
            if this_turn_only and game.table.turns_played != turn:
                break
            game = game.play(choosers[seat](game.view(seat)))
        return game

    room.game = await asyncio.to_thread(play, room.game)
    for number in choosers:
        room.seats[number].draft = Draft()
