"""Private channels, and searching a database for a person."""

import sqlite3
import zlib
from contextlib import closing

import discord


def private_channel(world, *people, name="private"):
    """Only they and the bot can see it."""
    sees, blind = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
    allowed = [world.guild.me, *(person.actor for person in people)]
    overwrites = {world.guild.default_role: blind} | dict.fromkeys(allowed, sees)
    return world.guild.create_text_channel(name, overwrites=overwrites)


def traces_of(path, *texts):
    """The tables of a database that hold any of those texts, packed records included."""

    def plain(value):
        return zlib.decompress(value).decode() if isinstance(value, bytes) else str(value)

    with closing(sqlite3.connect(path)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            table
            for (table,) in tables
            for row in db.execute(f"SELECT * FROM {table}")
            if any(str(text) in plain(value) for value in row for text in texts)
        }


async def erase(person):
    return await person.send_control(await person.slash("settings"), "hf:erasenow")
