"""A challenge, its tries, and how they stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.discord_io.wire.posted import Posted
from bot.model.duplicate import Secret, places
from bot.model.kinds import Details
from bot.model.place import Place
from bot.model.rights import Ownership
from engine.rules import Rules
from renders.names import Name, told_apart

DAYS_OPEN = 3
MOST_HANDS = 4
SEAT = 0
"""Everyone's seat, and also their side."""


@dataclass(frozen=True)
class Attempt(Details):
    """What a try's room is a game of. With the secret, it can outlive its challenge."""

    challenge_id: int
    secret: Secret


@dataclass(frozen=True)
class Challenge:
    id: int
    series: int
    number: int
    place: Place
    maker: int | None
    rules: Rules
    rules_name: str
    secret: Secret
    closes: int
    closed: bool = False
    masked: bool = False
    card: Posted | None = None
    drawn: str = ""
    changes: int = 0


class Try(NamedTuple):
    number: int
    user_id: int
    game_id: int
    name: str
    username: str
    margin: int | None
    """None until it is finished, and for good if that is too late."""
    skill: int | None
    """The mean of its hands that have one. None until all are rated."""
    in_play: bool
    hidden: bool


@dataclass(frozen=True)
class Standings:
    """As one reader sees them. Whoever hides is on no standings but their own."""

    challenge: Challenge
    tries: Sequence[Try]
    """In the order of beginning."""
    reader: int | None = None

    @property
    def ownership(self) -> Ownership:
        players = [each.user_id for each in self.tries]
        return Ownership(self.challenge.place.channel_id, players, self.challenge.maker)

    @cached_property
    def own(self) -> Try | None:
        return next((each for each in self.tries if each.user_id == self.reader), None)

    @cached_property
    def shown(self) -> list[Try]:
        return [each for each in self.tries if not each.hidden or each is self.own]

    @cached_property
    def ranked(self) -> list[tuple[int, Try]]:
        """Each finisher with their place, the best first."""
        done = [each for each in self.shown if each.margin is not None]
        done.sort(key=lambda each: -(each.margin or 0))
        return list(zip(places([each.margin for each in done]), done, strict=True))

    @property
    def unfinished(self) -> list[Try]:
        return [each for each in self.shown if each.margin is None]

    def name_of(self, tried: Try) -> str:
        """As plain text."""
        return f"Player {tried.number}" if self.challenge.masked else self._called[tried.number]

    @cached_property
    def _called(self) -> dict[int, str]:
        called = told_apart([Name(each.name, each.username) for each in self.shown])
        return dict(zip((each.number for each in self.shown), called, strict=True))


def margin(scores: Sequence[int]) -> int:
    """Of the person's side, over the best of the others."""
    return scores[SEAT] - max(scores[SEAT + 1 :])
