"""/rules: the rules in force, by topic."""

import discord
from discord import app_commands

from bot.discord_io import options
from bot.discord_io import whereabouts
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.play import deadlines
from bot.model.room import Kind
from bot.model.room import Room
from bot.ui.controls import Do
from bot.model.parts import Screen
from bot.features.rulebook.screens import NEW_GAME
from bot.features.rulebook.screens import SERVERS_DEFAULT
from bot.features.rulebook.screens import rules_screen
from bot.features.rulebook.screens import whose

NO_GAME = 0


@app_commands.command(name="rules", description="How to play, by the rules in force here")
async def rules_command(interaction: discord.Interaction) -> None:
    await serve(interaction, rules_here)


async def rules_here(request: Request) -> None:
    """Of the game they are playing, or else the table they are watching, or else the default."""
    table = await request.rooms.table_in(request.channel_id)
    room = await whereabouts.being_played(request, table)
    if table is None or not whereabouts.sits_at(request, table):
        playing = filter(None, [room, *await _tables_elsewhere(request)])
        room = max(playing, key=lambda each: each.active_at, default=table)
    await open_rules(request, room.id if room else NO_GAME)


async def open_rules(request: Request, game_id: int) -> None:
    await request.reply.send(await _page(request, game_id, ""))


async def turn_to(request: Request, game_id: int) -> None:
    await request.reply.show(await _page(request, game_id, request.choice or ""))


async def _tables_elsewhere(request: Request) -> list[Room]:
    now = request.services.clock.now()
    return [
        room
        for room in await whereabouts.tables_in_play(request)
        if whereabouts.sits_at(request, room) and not deadlines.is_idle(room, now)
    ]


async def _page(request: Request, game_id: int, topic: str) -> Screen:
    if game_id == NO_GAME:
        room = await options.new_room(request, Kind.SOLO)
        in_server = options.server_of(request.interaction) is not None
        return rules_screen(room, NO_GAME, topic, SERVERS_DEFAULT if in_server else NEW_GAME)
    room = await request.rooms.get(game_id)
    if room.kind is Kind.TABLE:  # Reading about a private game is not playing it.
        room = await request.visit(game_id)
    return rules_screen(room, game_id, topic, whose(room))


FEATURE = Feature([rules_command], {Do.RULES: open_rules, Do.TOPIC: turn_to})
