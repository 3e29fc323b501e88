"""A scorepad: who plays, and what has been written down for each hand."""

import secrets
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bot.discord_io.messages import Posted
from bot.model import result
from bot.model.result import Player, Result
from bot.model.rule_sets import RuleSet
from bot.play.lobby import rules_for
from engine.rules import MAX_PLAYERS, NUMBERS, Rules, default_sides
from engine.scoring import Counts, SideScore, leaders, score_counts, winners
from renders.names import Name, told_apart
from renders.scores import Sheet

NOBODY = -1
"""Went out: the stock ran out."""


class Slip(NamedTuple):
    """Which form: one side's for a hand, or that of the totals from that side on."""

    hand: int
    side: int
    totals: int = 0


class Draft(NamedTuple):
    """A form as someone filled it in."""

    typed: dict[str, str]
    seen: int
    """The pad's revision when they opened it."""


class Entry(BaseModel):
    """One side's score for one hand."""

    score: Counts | int
    """A number is a total."""
    typed: dict[str, str] = {}
    revision: int = 0


class Hand(BaseModel):
    entries: dict[int, Entry] = {}
    """By side."""
    went_out: int | None = None
    """A seat or `NOBODY`, once someone has said."""

    @property
    def seat_out(self) -> int | None:
        return None if self.went_out == NOBODY else self.went_out

    def is_complete(self, sides: int) -> bool:
        """Totals hold the bonus for going out already, so with only those nobody need say."""
        totals = all(isinstance(entry.score, int) for entry in self.entries.values())
        return len(self.entries) == sides and (totals or self.went_out is not None)


class Pad(BaseModel):
    id: int = Field(default_factory=lambda: 10**11 + secrets.randbelow(9 * 10**11))
    guild_id: int
    keeper: int | None = Field(default=None, exclude=True)
    """Who set it up."""
    players: list[Player] = Field(default=[], exclude=True)
    """By seat."""
    sides: int = 2
    preset: str = "standard"
    settings: dict[str, Any] = {}
    rules_name: str = ""
    started: bool = False
    hands: list[Hand] = []
    stopped_after: int | None = None
    """So many hands, if it was finished early."""
    ended: float | None = None
    """When it entered the record book, if it is there."""
    revision: int = 0
    """How many forms have been entered."""
    posted: Posted | None = None

    @property
    def rules(self) -> Rules:
        return rules_for(self.preset, self.settings, (len(self.players), self.sides))

    @property
    def possible_sides(self) -> list[int]:
        count = len(self.players)
        return [n for n in NUMBERS["sides"] if n <= count <= MAX_PLAYERS and count % n == 0]

    def play_by(self, chosen: RuleSet) -> None:
        self.preset, self.settings = chosen.preset, dict(chosen.settings)
        self.rules_name = chosen.own_name
        self._take_sides(self.sides)

    def seat(self, players: list[Player]) -> None:
        """If the same people play, they keep their partners."""
        by_key = {player.key: player for player in players}
        same = by_key.keys() == {player.key for player in self.players}
        self.players = [by_key[each.key] for each in self.players] if same else [*by_key.values()]
        if not same:
            self._take_sides(default_sides(len(self.players)))

    def _take_sides(self, usual: int) -> None:
        fixed = self.settings.get("players") == len(self.players) and self.settings.get("sides")
        self.sides = fixed or usual

    @property
    def names(self) -> list[Name]:
        called = told_apart([Name(each.name or "A former player", "") for each in self.players])
        return [Name(name, "") for name in called]

    @property
    def counted(self) -> int:
        """How many hands count: those before the first that is incomplete."""
        hands = self.hands[: self.stopped_after]
        return next((n for n, h in enumerate(hands) if not h.is_complete(self.sides)), len(hands))

    @property
    def begun(self) -> int:
        """How many hands have a score on them, counted or not."""
        return max((n + 1 for n, hand in enumerate(self.hands) if hand.entries), default=0)

    def hand(self, number: int) -> Hand:
        return self.hands[number] if number < len(self.hands) else Hand()

    def to_write_on(self, number: int) -> Hand:
        if number == len(self.hands):
            self.hands.append(Hand())
        return self.hands[number]

    def has_reached(self, number: int) -> bool:
        """Whether that hand can be written on."""
        if self.winners:
            return number < self.counted
        return self.started and (number <= self.counted or number < len(self.hands))

    def score(self, number: int, side: int, entry: Entry) -> SideScore:
        if isinstance(entry.score, int):
            return SideScore.only(entry.score)
        rules, out = self.rules, self.hand(number).seat_out
        return score_counts(rules, entry.score, went_out=out in rules.seats_of(side))

    def scores(self, number: int) -> tuple[SideScore, ...]:
        entries = self.hands[number].entries
        return tuple(self.score(number, side, entries[side]) for side in range(self.sides))

    def totals(self, hands: int) -> tuple[int, ...]:
        """Each side's score after so many hands."""
        rows = [self.scores(number) for number in range(hands)]
        return tuple(sum(row[side].total for row in rows) for side in range(self.sides))

    @property
    def minimums(self) -> list[int]:
        """Each side's, for the hand that is to be entered next."""
        return [self.rules.minimum(self.counted, total) for total in self.totals(self.counted)]

    @property
    def winners(self) -> tuple[int, ...]:
        """None until the game is over."""
        if not (hands := self.counted):
            return ()
        totals = self.totals(hands)
        if hands == self.stopped_after:
            return leaders(totals)
        return winners(self.rules, hands - 1, totals)

    def sheet(self, number: int) -> Sheet:
        hand, won = self.hands[number], self.winners if number + 1 == self.counted else ()
        scores, carried = self.scores(number), self.totals(number)
        return Sheet(
            self.rules, number, scores, carried, won, hand.seat_out, hand.went_out == NOBODY
        )

    def result(self, ended: float) -> Result:
        hands = tuple(
            result.Hand(self.scores(number), self.hands[number].seat_out)
            for number in range(self.counted)
        )
        players, name = tuple(self.players), self.rules_name
        return Result(
            self.id, self.guild_id, ended, self.rules, players, hands, name, with_cards=True
        )
