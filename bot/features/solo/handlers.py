"""/solo: a private game against computers that follows a person to any channel."""

import re
from typing import Any

import discord
from discord import app_commands

from bot.runtime.errors import Refusal
from bot.discord_io import options
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.model.rule_sets import RuleSet
from bot.play import lobby
from bot.play import flow
from bot.play import presence
from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Status
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.features.solo.screens import saved_game_screen
from bot.storage import games, rule_sets
from engine.players import LEVELS

_GAME = "g"
_RUN_OUT = "That offer has run out. Use `/solo` again."


@app_commands.command(
    name="solo", description="Play a private game with computers, saved as you go"
)
@app_commands.describe(**options.DESCRIPTIONS)
@app_commands.choices(**options.CHOICES)
@app_commands.autocomplete(rules=options.suggest_rules)
async def solo_command(
    interaction: discord.Interaction,
    preset: str | None = None,
    rules: str | None = None,
    players: options.Players | None = None,
    sides: options.Sides | None = None,
    level: str = "normal",
) -> None:
    async def open_game(request: Request) -> None:
        await begin(
            request,
            await options.new_room(request, Kind.SOLO, preset, rules, players, sides, level),
        )

    await serve(interaction, open_game)


async def open_usual_game(request: Request) -> None:
    await begin(request, await options.new_room(request, Kind.SOLO))


async def saved_game(request: Request, kind: Kind = Kind.SOLO) -> Room | None:
    ids = await games.of_person(request.services.db, request.person.id, kind, Status.PLAYING)
    return next(iter(await request.rooms.readable(ids[:1])), None)


async def begin(request: Request, room: Room) -> None:
    """Start `room`; or, if a game is saved, ask which to play."""
    async with request.rooms.person_locks[request.person.id]:
        saved = await saved_game(request)
        if saved is None:
            await flow.start(room)
            await request.add(room)
    if saved:
        await request.reply.show(saved_game_screen(saved, room, _source(request, room)))
    else:
        await request.show_panel(room.id)


async def start_anew(
    request: Request,
    game_id: int,
    ending: int = 0,
    source: str = "",
    level: str = "",
    players: int = 0,
    sides: int = 0,
) -> None:
    """The button describes the new game, which is stored only now. An old one names a lobby."""
    async with request.rooms.person_locks[request.person.id]:
        saved = await saved_game(request)
        if not source or await request.rooms.readable([game_id]):
            starting = await _start_stored(request, game_id)
        else:
            room = await _described(request, source, level, players, sides)
            if saved and saved.id != ending:  # Not the game that they agreed to end.
                await request.reply.show(saved_game_screen(saved, room, source))
                return
            room.id, starting = game_id, True
            await flow.start(room)
            await request.add(room)
        if saved and starting:
            async with request.rooms.edit(saved.id) as old:
                presence.close(old, Status.ENDED, "you started another")
            request.touched[old.id] = old.game.step
    await request.show_panel(game_id)


async def _start_stored(request: Request, game_id: int) -> bool:
    """False if it has been started already."""
    async with request.edit(game_id) as room:
        request.seat_in(room)
        if not room.open or room.kind is not Kind.SOLO:
            raise Refusal(_RUN_OUT)
        starting = room.status is Status.LOBBY
        if starting:
            await flow.start(room)
    return starting


def _source(request: Request, room: Room) -> str:
    """Where its rules come from: the game whose Rematch was pressed, or a rule set's mark."""
    data: Any = request.interaction.data
    pressed: str = data.get("custom_id", "")
    if pressed.startswith(control(Do.REMATCH, "")):
        return _GAME + pressed.rpartition(":")[2]
    return RuleSet(room.rules_name or room.rules.preset, room.rules.preset).mark


async def _described(request: Request, source: str, level: str, players: int, sides: int) -> Room:
    if level not in LEVELS:
        raise Refusal(_RUN_OUT)
    if played := re.fullmatch(_GAME + "([0-9]{1,18})", source):
        old = await request.rooms.get(int(played[1]))
        request.seat_in(old)
        room = Room(kind=Kind.SOLO, host=request.person.id, level=level, rules_name=old.rules_name)
        lobby.seat_host(room, request.person, old.rules)
        return room
    guild_id = options.server_of(request.interaction)
    chosen = await rule_sets.marked(request.services.db, guild_id, source)
    if chosen is None:
        raise Refusal("Those saved rules have been deleted since. Use `/solo` again.")
    return await options.new_room(request, Kind.SOLO, None, chosen.name, players, sides, level)


FEATURE = Feature([solo_command], {Do.SOLO: open_usual_game, Do.ANEW: start_anew})
