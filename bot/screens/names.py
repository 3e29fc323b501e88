"""What people, computers and sides are called, with users' text kept as text."""

import re
import unicodedata
from functools import lru_cache

from bot.rooms.room import Person, Room
from renders.names import Name
from renders.wording import clipped, listed

LONGEST = 24

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:-]|(?<=\d)\.")
_ZERO_WIDTH_SPACE = "\u200b"
_JOINERS = "\u200c\u200d"


@lru_cache(maxsize=8192)
def tidy(text: str) -> str:
    """One line, without the invisible characters that would reorder or hide what follows it."""
    kept = (
        c
        for c in " ".join(text.split())
        if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in _JOINERS
    )
    return "".join(kept).strip(" " + _JOINERS)


def escaped(text: str) -> str:
    """Text that shows as typed inside Markdown: no styles, links, emoji codes or mentions."""
    return _MARKDOWN.sub(r"\\\g<0>", tidy(text)).replace("@", "@" + _ZERO_WIDTH_SPACE)


def called(person: Person) -> str:
    """For labels, which have no Markdown."""
    return clipped(tidy(person.name) or person.username, LONGEST)


def label_name(room: Room, number: int) -> str:
    seat = room.seats[number]
    if not seat.sitter:
        return seat.computer
    if room.masked:
        return f"Player {number + 1}"
    own = called(seat.sitter)
    shared = sum(called(person) == own for person in room.people) > 1
    return clipped(seat.sitter.username, LONGEST) if shared else own


def name(room: Room, number: int) -> str:
    return escaped(label_name(room, number))


def bold(room: Room, number: int) -> str:
    return f"**{name(room, number)}**"


def side_name(room: Room, side: int) -> str:
    return listed([name(room, number) for number in room.rules.seats_of(side)], "&")


def picture_names(room: Room) -> tuple[Name, ...]:
    return tuple(
        Name(seat.sitter.name, seat.sitter.username)
        if seat.sitter and not room.masked
        else Name(label_name(room, number), label_name(room, number))
        for number, seat in enumerate(room.seats)
    )
