"""How a kind of game describes itself. Nothing else asks which kind a game is."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Self

from bot.model.parts import Button, Screen
from bot.model.place import Place
from engine.cards import Card
from engine.players import CHOOSERS, Chooser
from engine.rules import Rules
from engine.shuffle import shuffled_deck

if TYPE_CHECKING:
    from bot.model.room import Room


@dataclass(frozen=True)
class Details:
    """What a kind remembers of each game. It is stored, so a new field needs a default."""

    @classmethod
    def of(cls, room: Room) -> Self:
        assert isinstance(room.details, cls)
        return room.details


@dataclass
class PanelExtras:
    """What kinds and features add to the usual panel."""

    heading: str = ""
    advice: str = ""
    """Shown just above the prompt."""
    buttons: list[Button] = field(default_factory=list)
    """For the bottom row."""
    offer: Button | None = None
    """Ends the bottom row of a turn, until a card is picked."""
    rare: list[Button] = field(default_factory=list)
    """Behind More."""
    verdict: Screen = field(default_factory=list)
    """How well they played the hand that has ended."""
    series: str = ""
    """Under the winner."""
    finale: Screen | None = None
    """Replaces the winner and Rematch."""
    follow: Button | None = None
    """Right under the advice, and does what it says."""


class Seal(NamedTuple):
    """Keeps hints, reviews and the record back, while others may be playing the same cards."""

    until: int
    command: str
    """What leads back to the game then."""


class GameKind:
    """As it stands, a private game with fresh decks. A feature overrides what differs."""

    name = ""
    """It is stored with each game, so it never changes."""
    multiplayer = False
    """Several people may sit in it, so it has an opener, a pace and seats to take."""
    coached = True
    """Its panel offers hints and reviews, and its hands are rated."""
    why_no_hints = ""
    """If it is coached but gives no hints, the sentence that says so."""
    introduced = False
    """A screen of its own comes before the cards, so the panel need not greet a newcomer."""
    teaches_drawing = False
    """Draw is always pressed, whatever a person's settings say."""
    counted_as = ""
    """Its line in /stats, if it has one."""
    reminder = ""
    """For someone who looks for it in the wrong place."""
    details: type[Details] = Details

    def title(self, room: Room) -> str:
        return "Your game"

    def is_rematch(self, room: Room) -> bool:
        return False

    async def deck(self, room: Room) -> Sequence[Card]:
        """For the next hand, whose number from 0 is `len(room.game.logs)`."""
        return fresh_deck(room.rules)

    def computer(self, room: Room) -> Chooser:
        return CHOOSERS[room.level]

    def seal(self, room: Room) -> Seal | None:
        return None

    async def add_to_panel(
        self, extras: PanelExtras, room: Room, seat: int, place: Place | None
    ) -> None:
        """`place` is where the panel is being read, if that is known."""


def fresh_deck(rules: Rules) -> Sequence[Card]:
    return shuffled_deck(rules, secrets.token_bytes(32))
