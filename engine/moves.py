"""Moves and their notation, such as "2 meld new:9H,9S,JK 3:7D"."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card, parse_card
from engine.errors import NotationError


class Verb(StrEnum):
    DRAW = "draw"
    TAKE = "take"
    MELD = "meld"
    DISCARD = "discard"
    ASK = "ask"
    YES = "yes"
    NO = "no"


TALK = (Verb.ASK, Verb.YES, Verb.NO)
"""Asking "May I go out?" and answering, which move no card."""


@dataclass(frozen=True, slots=True)
class Placement:
    """Cards from the hand for one meld: the side's meld at `target` (from 0), or a new one."""

    target: int | None
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{'new' if self.target is None else self.target + 1}:{','.join(self.cards)}"


Placements = tuple[Placement, ...]


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    verb: Verb
    placements: Placements = ()
    card: Card | None = None

    def __str__(self) -> str:
        words = [self.seat, self.verb, *self.placements, *([self.card] if self.card else [])]
        return " ".join(map(str, words))

    @classmethod
    def parse(cls, text: str) -> "Move":
        words = text.split()
        if len(words) < 2 or not re.fullmatch(r"[0-9]{1,3}", words[0]):
            raise NotationError(f"{text[:40]!r} is not a move; write a seat, then what it does.")
        seat, rest = int(words[0]), words[2:]
        try:
            verb = Verb(words[1])
        except ValueError:
            raise NotationError(
                f"{words[1][:20]!r} is not a move; the moves are {', '.join(Verb)}."
            ) from None
        if verb in (Verb.MELD, Verb.TAKE):
            if not rest:
                raise NotationError(f"'{verb}' needs a placement, such as new:9H,9S,JK.")
            return cls(seat, verb, tuple(map(parse_placement, rest)))
        if verb is Verb.DISCARD:
            if len(rest) != 1:
                raise NotationError("'discard' needs exactly one card.")
            return cls(seat, verb, card=parse_card(rest[0]))
        if rest:
            raise NotationError(f"Nothing may follow '{verb}'.")
        return cls(seat, verb)


def parse_placement(text: str) -> Placement:
    found = re.fullmatch(r"(new|[1-9][0-9]{0,3}):(.*)", text)
    if not found:
        raise NotationError(
            f"{text[:40]!r} is not a placement; write new:9H,9S,JK to start a meld "
            "or 3:7D to add to the third."
        )
    target = None if found[1] == "new" else int(found[1]) - 1
    return Placement(target, tuple(map(parse_card, found[2].split(","))) if found[2] else ())


def cards_of(placements: Placements) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = ()
    for placement in placements:
        cards += placement.cards
    return cards
