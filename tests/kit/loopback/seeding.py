"""Puts games that are already under way into a database, before the bot starts on it."""

import random
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from bot.discord_io.games.messages import Messages
from bot.discord_io.games.shown_games import ShownGames
from bot.features.tables.kind import TABLE, Origin
from bot.model.room import Person, Room, Seat, Status
from bot.play import lobby
from bot.play.registry import Rooms
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from engine.game import Game
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.kit.loopback.people import Table


@cache
def moments(seed: int) -> list[Game]:
    """A standard game between `normal` players, after each deal and each move."""
    game, passed = Game(Rules.of()), []
    while not game.over:
        if game.in_play:
            game = game.play(choose("normal", game.view(game.table.to_act)))
        else:
            game = game.deal(shuffled_deck(game.rules, f"loopback {seed} {len(game.logs)}"))
        passed.append(game)
    return passed


async def seat_mid_game(path: Path, tables: Sequence[Table], different_games: int) -> None:
    """Each table gets a random moment of a game. The bot posts it when it starts."""
    chance = random.Random(0)
    db = Database(path)
    await db.open()
    try:
        events = Events(Tasks())
        rooms = Rooms(db, Clock(), PreferenceStore(db, events), events)
        shown = ShownGames(db, rooms, events)
        for number, table in enumerate(tables):
            waiting = [
                game
                for game in moments(number % different_games)
                if game.in_play and game.table.to_act < len(table.people)
            ]
            room = room_at(table, chance.choice(waiting))
            await rooms.add(room, partial(shown.beside, change=partial(_with_sheets, room)))
    finally:
        await db.close()


def room_at(table: Table, game: Game) -> Room:
    people = [Person(id=each.id, name=each.name, username=each.name) for each in table.people]
    room = Room(
        kind=TABLE,
        status=Status.OVER if game.over else Status.PLAYING,
        game=game,
        seats=[Seat(person=person) for person in people],
        guild_id=table.channel.id,
        channel_id=table.channel.id,
        host=people[0].id,
        level=table.level,
        details=Origin(),
    )
    room.seats += [Seat() for _ in range(game.rules.players - len(people))]
    for seat, name in zip(room.seats, lobby.name_computers(room), strict=True):
        seat.computer = name
    return room


def _with_sheets(room: Room, messages: Messages) -> None:
    messages.sheets_posted = len(room.game.finished)
