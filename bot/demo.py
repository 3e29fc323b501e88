"""The real bot on SimCord, a simulated Discord, with a few people and a table ready."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.app import create_bot
from bot.config import Config

PEOPLE = ("Ann", "Bob", "Cy", "Di")

_WELCOME = (
    "You are Ann. Press **Start** to play with three computers. To play as Bob, Cy or Di too, "
    "switch **Viewing as** at the top and press **Join** first. Type `/` below for the commands."
)


@dataclass(frozen=True)
class Demo:
    env: simcord.Env
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]


@asynccontextmanager
async def demo_server(folder: Path) -> AsyncIterator[Demo]:
    """It keeps its database in `folder` and ignores the host's settings."""
    config = Config(
        discord_token=None,
        database_path=folder / "demo.db",
        daily_timezone=ZoneInfo("UTC"),
        log_level="WARNING",
    )
    env = simcord.Env(create_bot(config), settle_timeout=10)
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
    env.backend.bot_user.name = "handfoot"
    await env.start()
    try:
        guild = env.create_guild("Kitchen table")
        channel = guild.create_text_channel("cards")
        staff = guild.create_role("host", permissions=discord.Permissions(manage_guild=True))
        people = [
            guild.add_member(
                env.create_user(name.lower(), global_name=name),
                roles=[staff] if name == PEOPLE[0] else [],
            )
            for name in PEOPLE
        ]
        await guild.create_webhook(channel, "Demo").send(_WELCOME)
        await people[0].slash(channel, "play")
        yield Demo(env, channel, people)
    finally:
        await env.shutdown()
