"""What the Daily Deal and challenges have in common: many people, each alone on the same cards."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

from engine.cards import Card
from engine.rules import Rules
from engine.shuffle import shuffled_deck

SEATED_LEVEL = "normal"
"""Its play is pinned by a test: a change would alter a deal under its players."""
MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}


@dataclass(frozen=True)
class Secret:
    """Gives the same deck or mark for the same label. Without it neither can be worked out."""

    hex: str = field(repr=False)

    @classmethod
    def fresh(cls) -> Self:
        return cls(secrets.token_hex(32))

    def deck(self, rules: Rules, label: object) -> Sequence[Card]:
        return shuffled_deck(rules, self._keyed(f"deck {label}"))

    def mark(self, label: str) -> str:
        """Stands for something of a person's once they have erased it, without naming them."""
        return self._keyed(label).hex()

    def _keyed(self, text: str) -> bytes:
        assert self.hex
        return hmac.digest(bytes.fromhex(self.hex), text.encode(), "sha256")


def places(ordered: Sequence[object]) -> list[int]:
    """For values in order, best first. Equal ones share a place: 1, 1, 3."""
    found = [1] if ordered else []
    for at, (before, value) in enumerate(pairwise(ordered), 2):
        found.append(found[-1] if value == before else at)
    return found
