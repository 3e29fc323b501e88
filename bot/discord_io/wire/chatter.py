"""Whether chat has pushed one of our messages out of sight."""

from collections import deque

from bot.discord_io.wire.posted import Posted
from bot.runtime.keyed_cache import KeyedCache

BURIED_UNDER = 5
"""Messages of chat that push one of ours off a phone's screen."""


class Chatter:
    """The ids of the last few messages in each busy channel. Their text is never seen."""

    def __init__(self) -> None:
        self._recent: KeyedCache[int, deque[int]] = KeyedCache(
            lambda: deque(maxlen=BURIED_UNDER), 5000
        )

    def hear(self, channel_id: int, message_id: int) -> None:
        self._recent[channel_id].append(message_id)

    def buries(self, posted: Posted | None) -> bool:
        if posted is None or posted.message_id is None:
            return False
        recent = self._recent[posted.channel_id]
        return len(recent) == BURIED_UNDER and min(recent) > posted.message_id
