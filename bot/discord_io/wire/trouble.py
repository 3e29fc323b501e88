"""One request to Discord: how long it may take, and its errors sorted by what to do about them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

import aiohttp
import discord

from bot.discord_io.wire.timeouts import request_timeout

REQUEST_PATIENCE = 10.0
"""Seconds. discord.py would wait for five minutes, with every later write to the message behind."""


class Trouble(Enum):
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    TOKEN_DEAD = auto()
    TOO_LATE = auto()
    ALREADY_ANSWERED = auto()
    NO_ACCESS = auto()
    DMS_CLOSED = auto()
    """The person takes no DMs from the bot, or shares no server with it."""
    LOCKED = auto()
    CANNOT_EDIT = auto()
    """The message is too old to edit again, or its thread is archived. A new one will work."""
    AUTOMOD = auto()
    NO_UPLOADS = auto()
    """Discord has limited the server's uploads."""
    MADE_PRIVATE = auto()
    """Discord showed a public reply only to the person, who may not post there through an app."""
    REJECTED = auto()
    """Discord will not take this request however often it is sent."""
    PASSING = auto()
    """Discord or the network failed; the same request may work in a moment."""
    UNSURE = auto()
    """The same, but it may have worked already, and a second try would then post twice."""


_CODES = {
    10003: Trouble.CHANNEL_GONE,
    10004: Trouble.CHANNEL_GONE,
    10008: Trouble.MESSAGE_GONE,
    10015: Trouble.TOKEN_DEAD,
    50027: Trouble.TOKEN_DEAD,
    10062: Trouble.TOO_LATE,
    40060: Trouble.ALREADY_ANSWERED,
    50001: Trouble.NO_ACCESS,
    50013: Trouble.NO_ACCESS,
    50007: Trouble.DMS_CLOSED,
    50278: Trouble.DMS_CLOSED,
    40003: Trouble.PASSING,  # DMs are being opened too fast.
    160005: Trouble.LOCKED,
    50083: Trouble.CANNOT_EDIT,
    30046: Trouble.CANNOT_EDIT,
    200000: Trouble.AUTOMOD,
    400001: Trouble.NO_UPLOADS,
}


class Undelivered(Exception):
    """Its text is safe to log: the original's can hold a token, in a URL."""

    def __init__(self, trouble: Trouble, detail: str) -> None:
        super().__init__(f"{trouble.name.lower()} ({detail})")
        self.trouble = trouble


@asynccontextmanager
async def one_request(
    *, patience: float | None = None, repeatable: bool = True
) -> AsyncIterator[None]:
    """Around each call of discord.py's that makes a request. Raises `Undelivered`.

    Rate limits are waited out, but a request that has its own `patience` starts no longer wait.
    """
    seconds, urgent = patience or REQUEST_PATIENCE, patience is not None
    failed = Trouble.PASSING if repeatable else Trouble.UNSURE
    try:
        async with request_timeout(seconds, urgent=urgent, repeatable=repeatable):
            yield
    except discord.HTTPException as error:
        usual = Trouble.PASSING if error.status == 429 else Trouble.REJECTED
        trouble = _CODES.get(error.code, failed if error.status >= 500 else usual)
        raise Undelivered(trouble, f"HTTP {error.status}, code {error.code}") from None
    except (aiohttp.ClientConnectorError, discord.RateLimited) as error:  # Nothing was sent.
        raise Undelivered(Trouble.PASSING, type(error).__name__) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered(failed, type(error).__name__) from None
