"""The real bot on SimCord, a simulated Discord, in a server that it has just joined."""

import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.app import create_bot
from bot.config import Config
from bot.discord_io.incoming.services import Services
from bot.discord_io.wire import faces
from bot.features.daily.deals import Attempt
from bot.features.daily.kind import DailyKind, result_of
from bot.features.daily.queries import boards, tries
from bot.features.daily.screens.deal import LEADERBOARD
from bot.model.duplicate import SEATED_LEVEL
from bot.model.kinds import fresh_deck
from bot.model.parts import Button, Screen, row
from bot.model.result import Player, Result, hands_of
from bot.model.room import Person, Room
from bot.play import flow
from bot.play.opening import open_private_game
from bot.storage import record_book
from bot.ui.controls import Do, control
from bot.ui.record_book import RECORD_BOOK
from engine.game import Game
from engine.players import CHOOSERS
from engine.rules import Rules
from renders.faces import draw_faces

PEOPLE = ("Ann", "Bob", "Cy", "Di")

_NOTE: Screen = [
    "-# In this demo you are Ann, or whoever you choose in **Viewing as**. Answers come at the "
    "bottom. Computers played the past games.",
    *row(
        Button("Help", control(Do.HELP)),
        RECORD_BOOK,
        LEADERBOARD,
    ),
]
"""Under the welcome. Buttons, since on a narrow screen the preview hides the Send of a command."""

_RIVALS = {
    "Dot": ("normal",),
    "Walt": ("easy",),
    "Mabel": ("normal", "normal", "easy"),
    "Otis": ("easy", "normal"),
    "June": ("normal", "easy", "normal", "normal"),
}
"""Each plays its turns at these levels in rotation, so that their scores differ."""
_DAYS_PLAYED = 3
_EVENINGS = (
    "Dot Walt Mabel Otis",
    "Dot Mabel June Walt",
    "Walt Dot Otis Mabel",
    "Dot June Otis Mabel",
)
"""Who sat where in the record book's games, the latest first."""
_WEEK = 7 * 24 * 60 * 60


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
    bot = create_bot(config)
    bot.services.layouts.salts = itertools.count()
    env = simcord.Env(bot, settle_timeout=10)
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
        await env.settle()  # The bot posts its welcome.
        await _fill_the_boards(bot.services, guild.id)
        await _fill_the_book(bot.services, guild.id, env.now().timestamp())
        with env.time_context():
            await bot.services.sender.post(channel.id, _NOTE)
        yield Demo(env, channel, people)
    finally:
        await env.shutdown()


def face_images(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """A preview's `assets`, since SimCord keeps an emoji without its image."""
    images = {faces.NAMES[rank]: png for rank, png in draw_faces().items()}
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            images[emoji.name],
        )
        for emoji in env.backend.application_emojis.values()
    }


async def _fill_the_boards(services: Services, guild_id: int) -> None:
    """Have computers really play the last few Daily Deals."""
    kind = services.rooms.kinds[DailyKind.name]
    assert isinstance(kind, DailyKind)
    today = kind.calendar.today()
    for user_id, (name, levels) in enumerate(_RIVALS.items(), 1):
        rival = Person(id=user_id, name=f"{name} (computer)", username=name)
        await boards.enrol(services.db, guild_id, rival.id, rival.name)
        for number in range(today, today - _DAYS_PLAYED, -1):
            begun = await kind.room_for(rival, Attempt(number))
            await open_private_game(services.rooms, begun)
            async with services.rooms.edit(begun.id) as room:
                await _play_out(room, levels)
                async with services.db.transaction() as tx:  # Its day may be over.
                    await tries.finish(tx, result_of(room))
    await services.ratings.catch_up()


async def _fill_the_book(services: Services, guild_id: int, now: float) -> None:
    """Have the same computers really play a few games of two hands, a week apart."""
    rules, ids = Rules.of(minimums=[50, 90]), {name: n for n, name in enumerate(_RIVALS, 1)}
    for weeks, evening in enumerate(_EVENINGS, 1):
        seated, game = evening.split(), Game(rules)
        seats = {seat: CHOOSERS[_RIVALS[name][0]] for seat, name in enumerate(seated)}
        while not game.over:
            game = game.deal(fresh_deck(rules))
            game = reduce(Game.play, await flow.think(game.logs[-1].deal, seats), game)
        players = tuple(Player(name, ids[name]) for name in seated)
        result = Result(weeks, guild_id, now - weeks * _WEEK, rules, players, hands_of(game))
        async with services.db.transaction() as tx:
            record_book.save(tx, result)


async def _play_out(room: Room, levels: tuple[str, ...]) -> None:
    while room.game.in_play:
        turn = room.game.table.turns_played // room.rules.players
        seats = dict.fromkeys((1, 2, 3), SEATED_LEVEL) | {0: levels[turn % len(levels)]}
        moves = await flow.think(
            room.game.logs[0].deal,
            {n: CHOOSERS[level] for n, level in seats.items()},
            this_turn_only=True,
        )
        room.game = reduce(Game.play, moves, room.game)
    room.seats[0].own_steps = [(0, room.game.step)]
    await flow.carry_on(room)
