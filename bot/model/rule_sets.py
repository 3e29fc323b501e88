"""A preset, or a server's own rules under a name."""

import unicodedata
import zlib
from dataclasses import dataclass, field
from typing import Any

from bot.model.room import Room
from engine.rules import PRESETS

MOST_SAVED = 25 - len(PRESETS)
"""With the presets they fill one of Discord's menus."""
LONGEST_NAME = 40


@dataclass(frozen=True)
class RuleSet:
    name: str
    preset: str
    settings: dict[str, Any] = field(default_factory=dict)
    """Those that differ from the preset. They hold `players` and `sides` if the size is fixed."""
    author: int | None = None

    @classmethod
    def of(cls, room: Room, name: str, author: int | None = None) -> "RuleSet":
        rules = room.rules
        size = {"players": rules.players, "sides": rules.sides} if len(room.sizes) == 1 else {}
        return cls(name, rules.preset, rules.differences() | size, author)

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def mark(self) -> str:
        """Names it in a control's id, where a name might not fit."""
        return f"{zlib.crc32(self.key.encode()):08x}"

    @property
    def own_name(self) -> str:
        """For `Room.rules_name`. Rules know their preset's name themselves."""
        return "" if self.is_preset else self.name

    @property
    def is_preset(self) -> bool:
        return self.key in PRESETS


PRESET_SETS = tuple(RuleSet(preset, preset) for preset in PRESETS)


def key_of(name: str) -> str:
    """The same for names that differ only in case, spacing or the kind of apostrophe."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(plain.split())[:100]
