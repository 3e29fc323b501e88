"""What happened in a hand, as everyone at the table saw it. No event holds a hidden card."""

from dataclasses import dataclass

from engine.cards import Card
from engine.melds import Meld
from engine.rules import BOOK_SIZE


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TookPile:
    seat: int
    cards: tuple[Card, ...]
    """Bottom first. The last was the top card, and a `Melded` with it follows."""


@dataclass(frozen=True, slots=True)
class Melded:
    """One placement."""

    seat: int
    cards: tuple[Card, ...]
    meld: Meld
    """The meld with those cards on it."""

    @property
    def started(self) -> bool:
        return len(self.cards) == self.meld.size

    @property
    def made_a_book(self) -> bool:
        return self.meld.size - len(self.cards) < BOOK_SIZE <= self.meld.size


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class LaidRedThrees:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class PickedUpFoot:
    seat: int


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int


@dataclass(frozen=True, slots=True)
class Answered:
    seat: int
    yes: bool


Event = Drew | TookPile | Melded | Discarded | LaidRedThrees | PickedUpFoot | Asked | Answered
