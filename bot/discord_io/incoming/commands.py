"""Makes slash commands of a feature's marked methods, and registers them with Discord."""

import hashlib
import inspect
import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, AppInstallationType

from bot.discord_io.incoming.feature import Argument, Command, Handler
from bot.discord_io.incoming.request import person_of
from bot.discord_io.incoming.router import Router
from bot.discord_io.wire import permissions
from bot.discord_io.wire.trouble import Undelivered, one_request
from bot.model.room import Person
from bot.runtime.errors import Refusal
from bot.storage import meta
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_DOWNLOAD_PATIENCE = 60


@dataclass(frozen=True)
class Upload:
    """A file given as an option. Its size is known before it is downloaded."""

    filename: str
    size: int
    _attachment: discord.Attachment

    async def read(self) -> bytes:
        try:
            async with one_request(patience=_DOWNLOAD_PATIENCE):
                return await self._attachment.read()
        except Undelivered:
            raise Refusal("Discord did not hand me that file. Please send it again.") from None


_FOR_DISCORD = {Person | None: discord.User | None, Upload | None: discord.Attachment | None}


def _from_discord(value: Any) -> Any:
    if isinstance(value, discord.Attachment):
        return Upload(value.filename, value.size, value)
    return person_of(value) if isinstance(value, discord.User | discord.Member) else value


def slash_command(
    spec: Command, handler: Handler, router: Router, db: Database
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        options = {name: _from_discord(value) for name, value in given.items()}
        await router.serve(interaction, partial(handler, **options))

    def for_discord(parameter: inspect.Parameter) -> inspect.Parameter:
        argument, annotation = spec.arguments.get(parameter.name), parameter.annotation
        if argument and argument.between:
            annotation = app_commands.Range[int, *argument.between] | None
        return parameter.replace(annotation=_FOR_DISCORD.get(annotation, annotation))

    parameters = inspect.signature(handler).parameters.values()
    vars(callback)["__signature__"] = inspect.Signature(list(map(for_discord, parameters)))
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=spec.name, description=spec.description, callback=callback
    )
    # All at once, since each call blanks the descriptions that it is not given.
    app_commands.describe(**{n: each.description for n, each in spec.arguments.items()})(command)
    for name, argument in spec.arguments.items():
        if choices := [app_commands.Choice(name=n, value=v) for v, n in argument.choices.items()]:
            app_commands.choices(**{name: choices})(command)
        if argument.suggest:
            command.autocomplete(name)(_suggester(argument, db))
    if spec.for_managers:
        command.default_permissions = discord.Permissions(manage_guild=True)
    return command


def _suggester(argument: Argument, db: Database) -> Any:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Any]:
        assert argument.suggest
        with suppress(StorageError):
            found = await argument.suggest(db, permissions.place_of(interaction).server_id, typed)
            return [app_commands.Choice(name=each, value=each) for each in found]
        return []

    return suggest


async def register(tree: app_commands.CommandTree, db: Database) -> None:
    """For people's own installs too, unless the application has those switched off."""
    app = tree.client.application
    if not (app and app.guild_integration_config and not app.user_integration_config):
        try:
            await _register(tree, db, user_installs=True)
            return
        except discord.HTTPException as error:
            if error.status not in (400, 403):
                raise
    log.info("User Install is off on the Installation page, so commands need the bot in the server")
    await _register(tree, db, user_installs=False)


async def _register(tree: app_commands.CommandTree, db: Database, *, user_installs: bool) -> None:
    """Only when they have changed: Discord allows 200 command creations a day."""
    tree.allowed_installs = AppInstallationType(guild=True, user=user_installs)
    tree.allowed_contexts = AppCommandContext(
        guild=True, dm_channel=True, private_channel=user_installs
    )
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    wanted = json.dumps([tree.client.application_id, commands], sort_keys=True)
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    if await meta.get(db, "commands") == digest:
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command["name"] for command in commands}:
            return
    await tree.sync()
    await meta.put(db, "commands", digest)
    log.info("Registered %d commands", len(commands))
