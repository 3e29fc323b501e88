"""The options that /play and /solo share."""

from discord import app_commands

from bot.handlers.request import Request
from bot.rooms import lobby
from bot.rooms.room import Kind, Room
from engine.players import LEVELS
from engine.rules import MAX_PLAYERS, PRESETS

Players = app_commands.Range[int, 2, MAX_PLAYERS]
Sides = app_commands.Range[int, 2, MAX_PLAYERS - 1]

DESCRIPTIONS = {
    "preset": "Which rules to play by",
    "players": "How many seats. Computers fill the empty ones",
    "sides": "How many sides. As many as players means everyone for themselves",
    "level": "How well the computers play",
}
CHOICES = {
    "preset": [app_commands.Choice(name=name, value=name) for name in PRESETS],
    "level": [app_commands.Choice(name=name, value=name) for name in LEVELS],
}


async def new_room(
    request: Request,
    kind: Kind,
    preset: str | None,
    players: int | None,
    sides: int | None,
    level: str,
) -> Room:
    """A room that is not yet saved, with the asker in its first seat."""
    sizes = lobby.table_sizes(players, sides)
    rules = lobby.rules_for(preset or "standard", {}, sizes[0])
    room = Room(kind=kind, host=request.person.id, level=level, sizes=sizes)
    lobby.seat_host(room, request.person, rules)
    return room
