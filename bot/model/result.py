"""A finished game, as the record book keeps it."""

import hashlib
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.model import names
from bot.model.rights import WHOLE_SERVER, Ownership
from bot.model.room import FORMER, Room
from engine.game import Game
from engine.rules import Rules
from engine.scoring import SideScore
from renders.names import Name, tidy, told_apart

HIDDEN = "Hidden player"
FIRST_YEAR = 1971
"""A book holds no earlier game, since its times are seconds since 1970."""


@dataclass(frozen=True, slots=True)
class Player:
    """A member, a computer, or someone known only by a typed name. With no name, nobody known."""

    name: str = ""
    member: int | None = None
    computer: bool = False
    typed: str = field(default="", compare=False)
    """The name that was typed for the seat, if that has been joined to this person."""

    @property
    def as_entered(self) -> "Player":
        return Player(self.typed) if self.typed else self

    @property
    def key(self) -> str | None:
        """The same for one person from game to game. A typed name is never an id."""
        if self.member is not None:
            return str(self.member)
        if self.computer or self.name in ("", HIDDEN):
            return None
        folded = unicodedata.normalize("NFKC", tidy(self.name)).casefold()
        plain = "".join(unicodedata.normalize("NFKC", folded).split())
        return "=" + hashlib.blake2b(plain.encode(), digest_size=8).hexdigest()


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
    book_id: int
    """A `Place.group_id`."""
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
    channel_id: int | None = None
    """Where it was played. With None, the whole server may see it."""

    @classmethod
    def of(cls, room: Room, ended: float) -> "Result":
        """Of a table that was played to its end."""
        assert room.place
        assert room.place.group_id
        players = tuple(_player(room, seat) for seat in range(len(room.seats)))
        played = (room.rules, players, hands_of(room.game), room.rules_name)
        return cls(room.id, room.place.group_id, ended, *played, channel_id=room.channel_id)

    @property
    def ownership(self) -> Ownership:
        """Being joined to a typed name lets nobody see or change more than they could."""
        members = [each.as_entered.member for each in self.players]
        return Ownership(self.channel_id or WHOLE_SERVER, members)

    @property
    def rules_title(self) -> str:
        return self.rules_name or self.rules.preset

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

    def without(self, members: Container[int | None]) -> "Result":
        """The same game with nobody known in their seats."""
        players = (Player() if p.member in members else p for p in self.players)
        return replace(self, players=tuple(players))

    def side(self, side: int) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in self.rules.seats_of(side))

    def team(self, side: int) -> str | None:
        """The same for the same people in any seats; None unless each is a known person."""
        keys = [player.key for player in self.side(side)]
        return " ".join(sorted(filter(None, keys))) if all(keys) else None

    @property
    def lineup(self) -> "Lineup":
        return Lineup(tuple(map(self.side, range(self.rules.sides))))


class Lineup(NamedTuple):
    """Who plays with whom, and against whom. A computer is known by its name."""

    sides: tuple[tuple[Player, ...], ...]

    @property
    def key(self) -> str | None:
        """The same whenever the same sides meet; None if a seat has nobody known."""
        sides = [self.keys(side) for side in range(len(self.sides))]
        return "/".join(sorted(map(" ".join, sides))) if all(map(all, sides)) else None

    def keys(self, side: int) -> list[str]:
        return sorted(f"@{p.name}" if p.computer else p.key or "" for p in self.sides[side])


def masked(players: Iterable[Player], hidden: Container[str | None]) -> tuple[Player, ...]:
    """With no name for those whose keys are in `hidden`."""
    return tuple(Player(HIDDEN) if each.key in hidden else each for each in players)


def names_of(players: Iterable[Player]) -> list[str]:
    """What each is called, as plain text, with namesakes told apart."""
    return told_apart([Name(player.name or FORMER.name, "") for player in players])


def hands_of(game: Game) -> tuple[Hand, ...]:
    outcomes = filter(None, (table.outcome for table in game.finished))
    return tuple(Hand(each.scores, each.went_out) for each in outcomes)


def _player(room: Room, seat: int) -> Player:
    if person := room.played_by(seat):
        return Player(names.unmasked(room, person), person.id)
    if room.was_played_by_people(seat):
        return Player()
    return Player(room.seats[seat].computer, computer=True)
