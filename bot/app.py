"""The bot itself. Production, the demo and the tests all build it with `create_bot`."""

import logging
import pkgutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot import features
from bot.config import Config, load_config
from bot.discord_io.incoming import commands
from bot.discord_io.incoming.feature import Command, Feature
from bot.discord_io.incoming.router import Router
from bot.discord_io.incoming.services import Services
from bot.discord_io.wire import pacing, permissions, portal
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

_SHUTDOWN_PATIENCE = 8
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def create_bot(config: Config | None = None) -> "HandFootBot":
    """Build the whole bot without connecting. With no `config`, the environment supplies it."""
    return HandFootBot(config or load_config())


class HandFootBot(discord.AutoShardedClient):
    def __init__(self, config: Config) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=pacing.paced(),
            shard_count=1,
        )
        self.services = Services(self, config)
        self.tree = app_commands.CommandTree(self)
        self._router = Router(self.services)
        self._events = self.services.channel_events
        for folder in pkgutil.iter_modules(features.__path__, f"{features.__name__}."):
            self.add_features(import_module(folder.name).setup)

    def add_features(self, setup: Callable[[Services], Iterable[Feature]]) -> None:
        """Before the bot starts."""
        for feature in setup(self.services):
            self.services.features.append(feature)
            for mark, handler in feature.handlers():
                if isinstance(mark, Command):
                    db = self.services.db
                    self.tree.add_command(commands.slash_command(mark, handler, self._router, db))
                else:
                    self._router.add(mark, handler)

    async def setup_hook(self) -> None:
        services = self.services
        await services.db.open()
        self._keep_time.start()
        await services.rooms.resume_clock()
        await services.tokens.load()
        for feature in services.features:
            await feature.start()
        await commands.register(self.tree, services.db)
        if self.application and (changes := list(portal.changes_needed(self.application))):
            page = f"https://discord.com/developers/applications/{self.application.id}"
            log.warning("To change at %s\n  %s", page, "\n  ".join(changes))
        log.info("To add the bot to a server, open %s", permissions.invite_url(self))
        services.layouts.faces.start()
        services.tasks.start(services.timers.wake_all(services.db), "waking the tables")
        services.tasks.start(self._events.started(), "posting what is owed")

    async def close(self) -> None:
        """Finish what is in flight, then let go of Discord and the database."""
        await self.services.tasks.finish(_SHUTDOWN_PATIENCE)
        self._keep_time.cancel()
        if timekeeper := self._keep_time.get_task():
            with suppress(BaseException):
                await timekeeper
        await self.services.db.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            data: Any = interaction.data
            route = partial(self._router.route, control_id=data["custom_id"])
            await self._router.serve(interaction, route)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.services.chatter.hear(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._events.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._events.messages_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._events.channel_deleted(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.server_left(guild.id)
        await self._servers_changed()

    async def on_guild_join(self, _: discord.Guild) -> None:
        await self._servers_changed()

    on_guild_available = on_guild_join

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.servers.shards_down.add(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self.services.servers.shards_down.discard(shard_id)

    on_shard_resumed = on_shard_ready

    async def on_ready(self) -> None:
        await self._servers_changed()
        await self._access_changed(None)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if permissions.granted_in(before) != permissions.granted_in(after):
            await self._access_changed(after.guild.id)
        elif before.overwrites != after.overwrites:
            await self.services.audiences.refresh(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self._access_changed(after.guild.id)

    async def on_member_update(self, _: discord.Member, after: discord.Member) -> None:
        """Without the members intent, Discord tells only of the bot's own roles."""
        await self._access_changed(after.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await self._events.thread_opened(event.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._events.thread_opened(thread.id)

    async def _access_changed(self, guild_id: int | None) -> None:
        await self._events.access_changed(guild_id)
        for feature in self.services.features:
            await feature.access_changed(guild_id)
        await self.services.audiences.refresh(guild_id)

    async def _servers_changed(self) -> None:
        for feature in self.services.features:
            await feature.servers_changed()

    @tasks.loop(hours=1)
    async def _keep_time(self) -> None:
        """Moves store the clock as they are saved; this covers the quiet hours."""
        if self._keep_time.current_loop:
            with suppress(StorageError):
                await self.services.rooms.store_clock()

    @_keep_time.after_loop
    async def _put_away(self) -> None:
        """Runs however the bot stops, also when its tasks are cancelled without `close`."""
        with suppress(StorageError):
            await self.services.rooms.store_clock()
        await self.services.tokens.save()
        await self.services.db.close()
        self.services.layouts.close()
