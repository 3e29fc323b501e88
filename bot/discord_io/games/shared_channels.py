"""Shares a channel's rate limit for edits among its tables."""

import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from bot.discord_io.games.shown_games import MessagesChanged, ShownGame
from bot.play.registry import NoSuchGame
from bot.runtime.events import Events
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.tasks import Tasks

EDITS, SECONDS = 4, 5.5
"""Discord allows about five in five seconds. One is left for pings and scorepads."""
_CHANNELS_REMEMBERED = 1000


@dataclass(eq=False)
class _Queue:
    latest: deque[float] = field(default_factory=lambda: deque(maxlen=EDITS))
    booked: dict[int, float] = field(default_factory=dict)
    """By game id, when it may edit."""


class SharedChannels:
    """A table waits here and not inside discord.py, where it would hold up its own clicks."""

    def __init__(self, tasks: Tasks, events: Events) -> None:
        self._tasks, self._events = tasks, events
        self._queues = KeyedCache[int, _Queue](_Queue, _CHANNELS_REMEMBERED)

    def may_edit(self, game: ShownGame) -> bool:
        """If not, the game is published again when its turn comes."""
        room, now = game.room, time.monotonic()
        if not room.shares_channel or game.messages.table_has_token:
            return True
        queue = self._queues[room.channel_id or 0]
        queue.booked = {each: at for each, at in queue.booked.items() if at > now - 1}
        if room.id not in queue.booked:
            free = queue.latest[0] + SECONDS if len(queue.latest) == EDITS else now
            queue.booked[room.id] = max(free, now)
            queue.latest.append(queue.booked[room.id])
        if (wait := queue.booked[room.id] - now) < 0.01:
            del queue.booked[room.id]
            return True

        async def publish() -> None:
            with suppress(NoSuchGame):
                self._events.publish(MessagesChanged(game))

        self._tasks.later(f"game {room.id}: its turn to edit", wait, publish)
        return False
