"""The options that /play and /solo share."""

import discord
from discord import app_commands

from bot.discord_io import access
from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.model.rule_sets import key_of
from bot.play import lobby
from bot.model.room import Kind
from bot.model.room import Room
from bot.discord_io.services import Services
from bot.storage import rule_sets
from bot.features.daily.queries import servers
from bot.storage.database import StorageError
from engine.players import LEVELS
from engine.rules import MAX_PLAYERS, PRESETS

Players = app_commands.Range[int, 2, MAX_PLAYERS]
Sides = app_commands.Range[int, 2, MAX_PLAYERS - 1]

DESCRIPTIONS = {
    "preset": "Which rules to play by",
    "rules": "House rules that this server has saved",
    "players": "How many seats. Computers fill the empty ones",
    "sides": "How many sides. As many as players means everyone for themselves",
    "level": "How well the computers play",
}
CHOICES = {
    "preset": [app_commands.Choice(name=name, value=name) for name in PRESETS],
    "level": [app_commands.Choice(name=name, value=name) for name in LEVELS],
}


def server_of(interaction: discord.Interaction) -> int | None:
    """The server whose saved rules apply. One that the bot is not in has none."""
    return None if access.is_absent(interaction) else interaction.guild_id


async def suggest_rules(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    services: Services = interaction.client.services  # type: ignore[attr-defined]
    try:
        every = await rule_sets.of(services.db, server_of(interaction))
    except StorageError:
        return []
    found = sorted(
        (each for each in every if key_of(typed) in each.key), key=lambda each: each.is_preset
    )
    return [app_commands.Choice(name=each.name, value=each.name) for each in found]


async def new_room(
    request: Request,
    kind: Kind,
    preset: str | None = None,
    saved: str | None = None,
    players: int | None = None,
    sides: int | None = None,
    level: str = "normal",
) -> Room:
    """A room that is not yet saved, with the asker in its first seat."""
    db, guild_id = request.services.db, server_of(request.interaction)
    if preset and saved:
        raise Refusal("Choose a `preset` or saved `rules`, not both.")
    name = preset or saved or (await servers.get(db, guild_id or 0)).default_rules
    chosen = await rule_sets.named(db, guild_id, name or "standard")
    if not players and not sides:
        players, sides = chosen.settings.get("players"), chosen.settings.get("sides")
    sizes = lobby.table_sizes(players, sides)
    rules = lobby.rules_for(chosen.preset, chosen.settings, sizes[0])
    room = Room(kind=kind, host=request.person.id, level=level, sizes=sizes)
    room.rules_name = chosen.own_name
    lobby.seat_host(room, request.person, rules)
    return room
