"""Every command and control, and registering the commands with Discord."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.handlers import (
    boards,
    coaching,
    daily,
    house_rules,
    lesson,
    lobby,
    rules,
    seats,
    settings,
    solo,
    tables,
    turns,
)
from bot.handlers.router import Router
from bot.storage import meta
from bot.storage.database import Database

log = logging.getLogger(__name__)

_FEATURES = [
    module.FEATURE
    for modules in (
        (tables, solo, turns, seats, lobby),
        (daily, boards),
        (rules, house_rules, lesson, coaching, settings),
    )
    for module in modules
]


def command_tree(client: discord.Client) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(client)
    for feature in _FEATURES:
        for command in feature.commands:
            tree.add_command(command)
    return tree


def router() -> Router:
    return Router({do: run for feature in _FEATURES for do, run in feature.clicks.items()})


async def register(tree: app_commands.CommandTree, db: Database) -> None:
    """Only when they have changed: Discord allows 200 command creations a day."""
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
