"""Makes slash commands of a feature's marked methods, and registers them with Discord."""

import hashlib
import inspect
import json
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, AppInstallationType

from bot.discord_io.incoming.feature import Argument, Command, Handler
from bot.discord_io.incoming.request import person_of
from bot.discord_io.incoming.router import Router
from bot.discord_io.wire import permissions
from bot.model.room import Person
from bot.storage import meta
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)


def slash_command(
    spec: Command, handler: Handler, router: Router, db: Database
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        people = {k: person_of(v) for k, v in given.items() if isinstance(v, discord.abc.User)}  # type: ignore[arg-type]
        await router.serve(interaction, partial(handler, **given | people))

    def for_discord(parameter: inspect.Parameter) -> inspect.Parameter:
        argument, annotation = spec.arguments.get(parameter.name), parameter.annotation
        if argument and argument.between:
            annotation = app_commands.Range[int, *argument.between] | None
        return parameter.replace(
            annotation=discord.User | None if annotation == Person | None else annotation
        )

    parameters = inspect.signature(handler).parameters.values()
    vars(callback)["__signature__"] = inspect.Signature(list(map(for_discord, parameters)))
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=spec.name, description=spec.description, callback=callback
    )
    for name, argument in spec.arguments.items():
        app_commands.describe(**{name: argument.description})(command)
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
