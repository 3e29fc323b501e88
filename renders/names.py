"""People's names, made fit to draw."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from renders.kit.text import can_draw
from renders.wording import clipped

_LONGEST = 32
_BREAKS = "\t\n\r"


@dataclass(frozen=True, slots=True)
class Name:
    display: str
    username: str


def drawable_names(names: Sequence[Name]) -> tuple[str, ...]:
    """A name for each seat with no character that the font lacks.

    The username stands in where the display name cannot be drawn, or comes out the same as
    another player's.
    """
    displays = [_tidied(name.display) for name in names]
    return tuple(
        (display if displays.count(display) == 1 else "")
        or _tidied(name.username)
        or display
        or f"Player {seat + 1}"
        for seat, (name, display) in enumerate(zip(names, displays, strict=True))
    )


@lru_cache(maxsize=2048)
def _tidied(name: str) -> str:
    """`name` without its ornaments, or "" if it has no letters or one that cannot be drawn."""
    kept = []
    for character in unicodedata.normalize("NFKC", name):
        kind = unicodedata.category(character)
        if kind[0] == "Z" or character in _BREAKS:
            kept.append(" ")
        elif kind[0] in "LN":
            if not can_draw(character):
                return ""
            kept.append(character)
        elif (kind[0] == "P" or kind in ("Sm", "Sc")) and can_draw(character):
            kept.append(character)
    text = " ".join("".join(kept).split())
    return clipped(text, _LONGEST) if any(map(str.isalnum, text)) else ""
