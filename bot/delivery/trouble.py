"""Discord's errors, sorted by what to do about them."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord


class Trouble(Enum):
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    TOKEN_DEAD = auto()
    TOO_LATE = auto()
    ALREADY_ANSWERED = auto()
    NO_ACCESS = auto()
    LOCKED = auto()
    CANNOT_EDIT = auto()
    """The message is too old to edit again, or its thread is archived. A new one will work."""
    AUTOMOD = auto()
    REJECTED = auto()
    """Discord will not take this request however often it is sent."""
    PASSING = auto()
    """Discord or the network failed; the same request may work in a moment."""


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
    160005: Trouble.LOCKED,
    50083: Trouble.CANNOT_EDIT,
    30046: Trouble.CANNOT_EDIT,
    200000: Trouble.AUTOMOD,
}


class Undelivered(Exception):
    """Its text is safe to log: the original's can hold a token, in a URL."""

    def __init__(self, trouble: Trouble, detail: str) -> None:
        super().__init__(f"{trouble.name.lower()} ({detail})")
        self.trouble = trouble


@contextmanager
def sorted_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        passing = error.status >= 500 or error.status == 429
        trouble = _CODES.get(error.code, Trouble.PASSING if passing else Trouble.REJECTED)
        raise Undelivered(trouble, f"HTTP {error.status}, code {error.code}") from None
    except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
        raise Undelivered(Trouble.PASSING, type(error).__name__) from None
