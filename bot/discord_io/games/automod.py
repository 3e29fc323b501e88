"""Showing a game where AutoMod refuses one of its names."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.discord_io.games.shown_games import ShownGame
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.play.registry import Rooms

_T = TypeVar("_T")


async def past_automod(rooms: Rooms, game: ShownGame, write: Callable[[], Awaitable[_T]]) -> _T:
    """If AutoMod refuses, the game's people go by their seat numbers, and it writes again."""
    masked = game.room.masked
    try:
        return await write()
    except Undelivered as error:
        if error.trouble is not Trouble.AUTOMOD or masked:
            raise
    await rooms.mask(game.room.id)
    return await write()
