"""Every command and control, and registering the commands with Discord."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, AppInstallationType

from bot.features.daily import leaderboards
from bot.features.checkup import handlers
from bot.features.coaching import handlers
from bot.features.daily import playing
from bot.features.house_rules import editor
from bot.features.lesson import handlers
from bot.features.tables import gathering
from bot.features.rulebook import handlers
from bot.features.tables import seating
from bot.features.settings import handlers
from bot.features.solo import handlers
from bot.features.tables import opening
from bot.features.turns import handlers
from bot.discord_io.router import Router
from bot.storage import meta
from bot.storage.database import Database

log = logging.getLogger(__name__)

_FEATURES = [
    module.FEATURE
    for modules in (
        (tables, solo, turns, seats, lobby),
        (daily, boards),
        (rules, house_rules, lesson, coaching, settings, checkup),
    )
    for module in modules
]


def command_tree(client: discord.Client) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(client)
    for feature in _FEATURES:
        for command in feature.commands:
            if command.guild_only:
                command.allowed_installs = AppInstallationType(guild=True, user=False)
                command.allowed_contexts = AppCommandContext(
                    guild=True, dm_channel=False, private_channel=False
                )
            tree.add_command(command)
    return tree


def router() -> Router:
    return Router({do: run for feature in _FEATURES for do, run in feature.clicks.items()})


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
