"""A finished game, as the record book keeps it."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from engine.rules import Rules
from engine.scoring import SideScore
from renders.names import tidy


@dataclass(frozen=True, slots=True)
class Player:
    """A member, a computer, or someone known only by a typed name. With no name, nobody known."""

    name: str = ""
    member: int | None = None
    computer: bool = False

    @property
    def key(self) -> str | None:
        """The same for one person from game to game. A typed name is never an id."""
        if self.member is not None:
            return str(self.member)
        if self.computer or not self.name:
            return None
        folded = unicodedata.normalize("NFKC", tidy(self.name)).casefold()
        return "=" + "".join(unicodedata.normalize("NFKC", folded).split())


class Hand(NamedTuple):
    scores: tuple[SideScore | int, ...]
    """For each side, the rows of the score sheet or only their total."""
    went_out: int | None = None
    """The seat that did, if that is known."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(each if isinstance(each, int) else each.total for each in self.scores)


@dataclass(frozen=True, slots=True)
class Result:
    id: int
    """Its table's or its scorepad's. Both are random, between 10**11 and 10**12."""
    guild_id: int
    ended: float
    """Seconds since 1970."""
    rules: Rules
    players: tuple[Player, ...]
    """By seat, so `rules.seats_of` gives the sides."""
    hands: tuple[Hand, ...]
    """At least one."""
    rules_name: str = ""
    """The saved rule set that it was played by, if it was."""
    with_cards: bool = False

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(hand.totals for hand in self.hands), strict=True)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides with the highest total."""
        totals = self.totals
        return tuple(side for side, total in enumerate(totals) if total == max(totals))

    @property
    def with_computers(self) -> bool:
        return any(player.computer for player in self.players)

    def side(self, side: int) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in self.rules.seats_of(side))

    def team(self, side: int) -> str | None:
        """The same for the same people in any seats; None unless each is a known person."""
        keys = [player.key for player in self.side(side)]
        return " ".join(sorted(filter(None, keys))) if all(keys) else None
