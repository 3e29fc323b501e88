"""The line between the bot and Discord: how slow it is, and what goes wrong on it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf

from tests.kit.loopback.payloads import Json


@dataclass
class Call:
    route: str
    path: dict[str, str]
    body: Json
    uploads: dict[str, int]
    """Bytes by file name."""


class Fate(Enum):
    HANGS = auto()
    """It never arrives, and the connection stays open."""
    FAILS = auto()
    """It gets a 502, and has no effect."""
    REPLY_HANGS = auto()
    """In this and the rest, the request takes effect."""
    BODY_HANGS = auto()
    """Only the reply's headers arrive."""
    REPLY_FAILS = auto()
    REPLY_CUT_OFF = auto()


@dataclass(eq=False)
class Mishap:
    fate: Fate
    strikes: Callable[[Call], object]
    struck: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Line:
    one_way: float
    """Seconds."""
    bytes_a_second: float = inf
    """Of each request's upload. It reaches Discord only when all of it has."""
    waiting: list[Mishap] = field(default_factory=list)
    struck: int = 0
    held: dict[str, asyncio.Event] = field(default_factory=dict)
    """By token: its requests take effect, but their replies wait for the event."""

    def once(self, fate: Fate, strikes: Callable[[Call], object]) -> Mishap:
        """The next request that `strikes` accepts meets this fate."""
        self.waiting.append(Mishap(fate, strikes))
        return self.waiting[-1]

    def fate_of(self, call: Call) -> Fate | None:
        for mishap in self.waiting:
            if mishap.strikes(call):
                self.waiting.remove(mishap)
                mishap.struck.set()
                self.struck += 1
                return mishap.fate
        return None
