"""/solo: a private game against computers that follows a person to any channel."""

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.handlers import options
from bot.handlers.request import Request, serve
from bot.handlers.router import Feature
from bot.rooms import play, presence
from bot.rooms.room import Kind, Room, Status
from bot.screens.controls import Do
from bot.screens.solo import saved_game_screen
from bot.storage import games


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


async def saved_game(request: Request, kind: Kind = Kind.SOLO) -> Room | None:
    ids = await games.of_person(request.services.db, request.person.id, kind, Status.PLAYING)
    return next(iter(await request.rooms.readable(ids[:1])), None)


async def begin(request: Request, room: Room) -> None:
    """Start `room`; or, if a game is saved, keep `room` in its lobby and ask which to play."""
    async with request.rooms.person_locks[request.person.id]:
        saved = await saved_game(request)
        if saved is None:
            await play.start(room)
        await request.add(room)
    if saved:
        await request.reply.show(saved_game_screen(saved, room))
    else:
        await request.show_panel(room.id)


async def start_anew(request: Request, game_id: int) -> None:
    async with request.rooms.person_locks[request.person.id]:
        saved = await saved_game(request)
        async with request.edit(game_id) as room:
            request.seat_in(room)
            if not room.open:
                raise Refusal("That offer has run out. Use `/solo` again.")
            starting = room.status is Status.LOBBY
            if starting:
                await play.start(room)
        if saved and starting:
            async with request.edit(saved.id) as old:
                presence.close(old, Status.ENDED, "you started another")
    await request.show_panel(game_id)


FEATURE = Feature([solo_command], {Do.ANEW: start_anew})
