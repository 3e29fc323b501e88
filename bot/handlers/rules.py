"""/rules: the rules in force, by topic."""

import discord
from discord import app_commands

from bot.handlers import solo
from bot.handlers.request import Request, serve
from bot.handlers.router import Feature
from bot.screens.controls import Do
from bot.screens.rulebook import rules_screen
from engine.rules import Rules

NO_GAME = 0


@app_commands.command(name="rules", description="How to play, by the rules in force here")
async def rules_command(interaction: discord.Interaction) -> None:
    await serve(interaction, rules_here)


async def rules_here(request: Request) -> None:
    room = await request.rooms.table_in(request.channel_id) or await solo.saved_game(request)
    await open_rules(request, room.id if room else NO_GAME)


async def open_rules(request: Request, game_id: int) -> None:
    await request.reply.send(rules_screen(await _rules_of(request, game_id), game_id, ""))


async def turn_to(request: Request, game_id: int) -> None:
    rules = await _rules_of(request, game_id)
    await request.reply.show(rules_screen(rules, game_id, request.choice or ""))


async def _rules_of(request: Request, game_id: int) -> Rules:
    return (await request.visit(game_id)).rules if game_id else Rules.of()


FEATURE = Feature([rules_command], {Do.RULES: open_rules, Do.TOPIC: turn_to})
