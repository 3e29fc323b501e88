"""/settings."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.handlers.request import Request, serve
from bot.handlers.router import Feature
from bot.screens.controls import Do
from bot.screens.settings import SWITCHES, own_settings


@app_commands.command(
    name="settings", description="Turn pings, text mode, privacy, and the server's settings"
)
async def settings_command(interaction: discord.Interaction) -> None:
    await serve(interaction, show_settings)


async def show_settings(request: Request) -> None:
    await request.reply.show(own_settings(await request.services.preferences.of(request.person.id)))


async def prefer(request: Request, key: str, on: int) -> None:
    if key not in SWITCHES:
        raise Refusal("I do not know that setting. Use `/settings` again.")
    store, user_id = request.services.preferences, request.person.id
    async with request.rooms.person_locks[user_id]:
        await store.set(user_id, replace(await store.of(user_id), **{key: bool(on)}))
    await show_settings(request)


async def dismiss(request: Request) -> None:
    if request.reply.on_private:
        await request.reply.dismiss()


FEATURE = Feature([settings_command], {Do.PREFER: prefer, Do.DISMISS: dismiss})
