"""/settings."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.features.housekeeping import erasure
from bot.discord_io import access
from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.features.housekeeping import screens
from bot.features.settings import screens
from bot.ui.controls import Do
from bot.model.parts import Screen
from bot.storage import rule_sets
from bot.features.daily.queries import servers
from renders.wording import listed


@app_commands.command(
    name="settings", description="Turn pings, text mode, privacy, and the server's settings"
)
async def settings_command(interaction: discord.Interaction) -> None:
    await serve(interaction, show_settings)


async def show_settings(request: Request) -> None:
    guild_id = request.interaction.guild_id
    screen = screens.own_settings(await request.services.preferences.of(request.person.id))
    if guild_id and manages_server(request):
        absent = access.is_absent(request.interaction)
        screen += [f"-# {screens.NOT_A_MEMBER}"] if absent else await _of_server(request, guild_id)
    await request.reply.show(screen)


async def _of_server(request: Request, guild_id: int) -> Screen:
    services, client = request.services, request.interaction.client
    server, warning = await servers.get(services.db, guild_id), ""
    if channel_id := server.recap_channel:
        missing = access.lacking_in(client, channel_id)
        warning = screens.recap_warning(missing, services.midnight.refusal(server))
        if client.get_guild(guild_id) and not client.get_channel(channel_id):
            warning = screens.RECAP_CHANNEL_GONE
    return screens.server_settings(server, await rule_sets.of(services.db, guild_id), warning)


async def prefer(request: Request, key: str, on: int) -> None:
    if key not in screens.SWITCHES:
        raise Refusal("I do not know that setting. Use `/settings` again.")
    store, user_id = request.services.preferences, request.person.id
    async with request.rooms.person_locks[user_id]:
        await store.set(user_id, replace(await store.of(user_id), **{key: bool(on)}))
    await show_settings(request)


async def confirm_erasing(request: Request) -> None:
    await request.reply.show(screens.erase_screen())


async def erase(request: Request) -> None:
    still_seated = await erasure.erase(request.services, request.person.id)
    await request.reply.show(screens.erased_screen(still_seated))


async def choose_recap_channel(request: Request, _menu: str = "") -> None:
    """From the menu of channels, or with no choice from Turn off."""
    services, guild = request.services, _managed(request)
    channel_id = None
    if choice := request.choice:
        channel = guild.get_channel(int(choice)) if choice.isdecimal() else None
        if channel is None:
            raise Refusal("I cannot find that channel in this server.")
        if missing := access.lacking(channel.permissions_for(guild.me), channel):
            raise Refusal(f"I need {listed(missing)} in <#{channel.id}> to post the recap there.")
        channel_id = channel.id
    await servers.set_recap_channel(
        services.db, guild.id, channel_id, services.calendar.today() - 1
    )
    await services.midnight.access_changed(guild.id)
    await show_settings(request)


async def choose_default_rules(request: Request) -> None:
    db, guild = request.services.db, _managed(request)
    chosen = await rule_sets.named(db, guild.id, request.choice or "")
    await servers.set_default_rules(db, guild.id, chosen.key)
    await show_settings(request)


async def dismiss(request: Request) -> None:
    if request.reply.on_private:
        await request.reply.dismiss()


def manages_server(request: Request) -> bool:
    granted = request.interaction.permissions
    return granted.manage_guild or granted.administrator


def _managed(request: Request) -> discord.Guild:
    guild = request.interaction.guild
    if guild is None or not manages_server(request):
        raise Refusal("Only a member with **Manage Server** can change that.")
    if access.is_absent(request.interaction):
        raise Refusal(screens.NOT_A_MEMBER)
    return guild


FEATURE = Feature(
    [settings_command],
    {
        Do.SETTINGS: show_settings,
        Do.PREFER: prefer,
        Do.ERASE: confirm_erasing,
        Do.ERASE_NOW: erase,
        Do.RECAP: choose_recap_channel,
        Do.DEFAULT_RULES: choose_default_rules,
        Do.DISMISS: dismiss,
    },
)
