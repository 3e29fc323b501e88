"""What people, computers and sides are called, with users' text kept as text.

Where a function takes a `table`, it names whoever had the seat then; otherwise whoever has it now.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bot.model.room import FORMER, Holder, Person, Room
from engine.views import TableView
from renders import names as rule
from renders.names import Name, likeness, told_apart
from renders.wording import listed

tidy = rule.tidy

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:-]|(?<=\d)\.")
_ZERO_WIDTH_SPACE = "\u200b"
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def isolated(text: str) -> str:
    """Text that runs right to left is fenced in, so that it does not reorder its line."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text):
        return text
    return f"\u2068{text}\u2069"


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """Text that shows as typed inside Markdown: no styles, links, emoji codes or mentions."""
    return isolated(_MARKDOWN.sub(r"\\\g<0>", tidy(text)).replace("@", "@" + _ZERO_WIDTH_SPACE))


def label_name(room: Room, number: int, holder: Holder | None = None) -> str:
    return isolated(_plain(room, number, holder or room.seats[number].holder))


def name(room: Room, number: int, table: TableView | None = None) -> str:
    return holder_name(room, number, _holder(room, number, table))


def holder_name(room: Room, number: int, holder: Holder) -> str:
    return escaped(_plain(room, number, holder))


def unmasked(room: Room, person: Person) -> str:
    """As plain text, even where people go by numbers. Nobody is taken for someone with a seat."""
    if (number := room.seat_of(person.id)) is not None:
        return _company(room).called[number, Holder.PERSON]
    seated = [seat.person.names for seat in room.seats if seat.person]
    return told_apart([*seated, person.names])[-1]


def bold(room: Room, number: int, table: TableView | None = None) -> str:
    return f"**{name(room, number, table)}**"


def side_name(room: Room, side: int) -> str:
    return listed([name(room, number) for number in room.rules.seats_of(side)], "&")


def asker(room: Room) -> str:
    """Whoever is asking for a seat, in bold."""
    assert room.seat_request
    own = room.seat_of(room.seat_request.person.id)
    part = None if own is None else (own, Holder.PERSON)
    return "Someone" if room.masked else f"**{escaped(_company(room).called[part])}**"


def of_person(room: Room, person: Person) -> str:
    """With or without a seat."""
    if (number := room.seat_of(person.id)) is not None:
        return holder_name(room, number, Holder.PERSON)
    return "Someone" if room.masked else escaped(unmasked(room, person))


def of_result(room: Room, side: int) -> str:
    """A side of a finished game, with whoever left it or was removed after playing most of it."""
    credited = ((number, room.played_by(number)) for number in room.rules.seats_of(side))
    return listed([of_person(room, who) if who else name(room, n) for n, who in credited], "&")


def picture_names(room: Room, table: TableView | None = None) -> tuple[Name, ...]:
    def drawn(number: int) -> Name:
        holder, person = _holder(room, number, table), room.seats[number].person
        named = holder is Holder.PERSON and not room.masked
        return Name(_plain(room, number, holder), person.username if person and named else "")

    return tuple(map(drawn, range(len(room.seats))))


_Part = tuple[int, Holder] | None
"""A seat and one of its holders, or None for the person who is asking for a seat."""


class _Company(NamedTuple):
    called: dict[_Part, str]
    taken: frozenset[str]
    """The likenesses that a computer must not be taken for."""


def _holder(room: Room, number: int, table: TableView | None) -> Holder:
    seat = room.seats[number]
    if table is None:
        return seat.holder
    return seat.holder_at(table.number, len(table.events) - bool(table.outcome))


def _plain(room: Room, number: int, holder: Holder) -> str:
    if holder is Holder.PERSON and room.masked:
        return f"Player {number + 1}"
    company = _company(room)
    if holder is not Holder.COMPUTER:
        return company.called[number, holder]
    computer = room.seats[number].computer
    while computer and not room.masked and likeness(computer) in company.taken:
        computer += " (computer)"
    return computer


def _company(room: Room) -> _Company:
    """Everyone that the room's messages may name, those who have left included."""
    parts: list[tuple[_Part, Name]] = []
    for number, seat in enumerate(room.seats):
        if seat.person:
            parts.append(((number, Holder.PERSON), seat.person.names))
        if any(each.holder is Holder.FORMER for each in seat.handovers):
            parts.append(((number, Holder.FORMER), FORMER.names))
    if (request := room.open_request) and room.seat_of(request.person.id) is None:
        parts.append((None, request.person.names))
    return _named(tuple(parts))


@lru_cache(maxsize=2048)
def _named(parts: tuple[tuple[_Part, Name], ...]) -> _Company:
    called = told_apart([each for _, each in parts])
    taken = map(likeness, (*called, *(each.display for _, each in parts)))
    return _Company(dict(zip((part for part, _ in parts), called, strict=True)), frozenset(taken))
