"""A scorepad: who plays, and what has been written down for each hand."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bot.discord_io.wire.posted import Posted
from bot.model import result
from bot.model.names import escaped, isolated
from bot.model.result import Player, Result
from bot.model.rights import Ownership
from bot.model.room import new_id
from bot.model.rule_sets import RuleSet
from bot.play.lobby import rules_for
from engine.rules import MAX_PLAYERS, NUMBERS, Rules, default_sides
from engine.scoring import Counts, SideScore, leaders, score_counts, winners
from renders.names import Name
from renders.scores import Sheet
from renders.wording import listed

NOBODY = -1
"""Went out: the stock ran out."""


class Slip(NamedTuple):
    """Which form: one side's for a hand, or that of the totals from that side on."""

    hand: int
    side: int
    totals: int = 0


class SlipDraft(NamedTuple):
    """A form as someone filled it in."""

    typed: dict[str, str]
    seen: int
    """The latest revision of its scores that was on the page they opened it from."""


class Entry(BaseModel):
    """One side's score for one hand."""

    score: Counts | int
    """A number is a total."""
    typed: dict[str, str] = {}
    read_as: str = ""
    """How the sums in it were understood, if it had any."""
    revision: int = 0


class PadHand(BaseModel):
    entries: dict[int, Entry] = {}
    """By side."""
    went_out: int | None = None
    """A seat or `NOBODY`, once someone has said."""
    corrected: bool = False
    """Whether it was written on when complete. It then stays complete."""

    @property
    def seat_out(self) -> int | None:
        return None if self.went_out == NOBODY else self.went_out

    @property
    def lacks_ending(self) -> bool:
        """Totals hold the bonus for going out already, so with only those nobody need say."""
        itemised = any(isinstance(entry.score, Counts) for entry in self.entries.values())
        return itemised and self.went_out is None

    def is_complete(self, sides: int) -> bool:
        return len(self.entries) == sides and (self.corrected or not self.lacks_ending)


class Pad(BaseModel):
    id: int = Field(default_factory=new_id)
    guild_id: int
    """A `Place.group_id`, under the name that it is stored by."""
    keeper: int | None = Field(default=None, exclude=True)
    """Who set it up."""
    players: list[Player] = Field(default=[], exclude=True)
    """By seat."""
    sides: int = 2
    former_sides: list[int | None] = []
    """By seat, who had which side, while a change of players leaves nobody a partner."""
    preset: str = "standard"
    settings: dict[str, Any] = {}
    rules_name: str = ""
    started: bool = False
    hands: list[PadHand] = []
    stopped_after: int | None = None
    """So many hands, if it was finished early."""
    ended: float | None = None
    """Its date in the record book, if it is there."""
    ended_before: float | None = None
    """The date that it had when it was carried on, and has again once it is finished."""
    revision: int = 0
    """How many forms have been entered."""
    posted: Posted | None = None
    ended_in: int | None = None
    """The channel that the game was finished in, if the pad has been moved since."""

    @property
    def channel_id(self) -> int | None:
        return self.posted.channel_id if self.posted else None

    @property
    def ownership(self) -> Ownership:
        return Ownership(self.channel_id, [each.member for each in self.players], self.keeper)

    @property
    def rules(self) -> Rules:
        return rules_for(self.preset, self.settings, (len(self.players), self.sides))

    @property
    def possible_sides(self) -> list[int]:
        count = len(self.players)
        return [n for n in NUMBERS["sides"] if n <= count <= MAX_PLAYERS and count % n == 0]

    @property
    def has_partners(self) -> bool:
        return self.sides in self.possible_sides and self.sides < len(self.players)

    def play_by(self, chosen: RuleSet) -> None:
        self.preset, self.settings = chosen.preset, dict(chosen.settings)
        self.rules_name = chosen.own_name
        self._take_sides(self.sides)

    def seat(self, players: list[Player]) -> None:
        """Those who stay keep their partners, as far as the new sides allow."""
        keys, before = [each.key for each in self.players], self.former_sides
        if self.has_partners:
            before = [seat % self.sides for seat in range(len(keys))]
        side_of, by_key = dict(zip(keys, before, strict=False)), {p.key: p for p in players}
        self.players = [by_key[key] for key in dict.fromkeys([*keys, *by_key]) if key in by_key]
        if (count := len(self.players)) != len(keys):
            sides = len(set(before) - {None})
            fits = sides in self.possible_sides and sides < count
            self._take_sides(sides if fits else default_sides(count))
        former = {player: side_of.get(player.key) for player in self.players}
        if self.has_partners:
            self.players = _seated(former, self.sides)
        self.former_sides = [] if self.has_partners else [*former.values()]

    def _take_sides(self, usual: int) -> None:
        fixed = self.settings.get("players") == len(self.players) and self.settings.get("sides")
        self.sides = fixed or usual

    @property
    def names(self) -> list[Name]:
        return [Name(name, "") for name in result.names_of(self.players)]

    def side_label(self, side: int) -> str:
        """For a button, a menu or a form, which show text as it is."""
        return listed([isolated(name.display) for name in self.names[side :: self.sides]], "&")

    def side_name(self, side: int) -> str:
        """For Markdown."""
        return listed([escaped(name.display) for name in self.names[side :: self.sides]], "&")

    @property
    def rules_title(self) -> str:
        """For Markdown."""
        return escaped(self.rules_name) or f"{self.preset.title()} rules"

    @property
    def counted(self) -> int:
        """How many hands count: those before the first that is incomplete."""
        hands = self.hands[: self.stopped_after]
        return next((n for n, h in enumerate(hands) if not h.is_complete(self.sides)), len(hands))

    @property
    def begun(self) -> int:
        """How many hands have a score on them, counted or not."""
        return max((n + 1 for n, hand in enumerate(self.hands) if hand.entries), default=0)

    def hand(self, number: int) -> PadHand:
        return self.hands[number] if number < len(self.hands) else PadHand()

    def write(self, number: int, entries: Mapping[int, Entry]) -> None:
        self.revision += 1
        with self._writing_on(number) as hand:
            for side, entry in entries.items():
                hand.entries[side] = entry.model_copy(update={"revision": self.revision})

    def write_ending(self, number: int, went_out: int) -> None:
        with self._writing_on(number) as hand:
            hand.went_out = went_out

    @contextmanager
    def _writing_on(self, number: int) -> Iterator[PadHand]:
        """A hand that counted still counts afterwards, and a finished game is still finished."""
        if number == len(self.hands):
            self.hands.append(PadHand())
        hand, finished = self.hands[number], bool(self.winners)
        hand.corrected = hand.is_complete(self.sides)
        yield hand
        if finished and not self.winners:
            self.stopped_after = self.counted

    @property
    def reached(self) -> range:
        """The hands that can be written on."""
        if self.winners:
            return range(self.counted)
        return range(max(self.counted + 1, len(self.hands)) if self.started else 0)

    @property
    def can_carry_on(self) -> bool:
        """Whether it was finished before its rules would have ended it."""
        playing = self.model_copy(update={"stopped_after": None})
        return bool(self.stopped_after) and not playing.winners

    def score(self, number: int, side: int, entry: Entry) -> SideScore:
        return _score(self.rules, self.hand(number), side, entry)

    def scores(self, hands: int) -> list[tuple[SideScore, ...]]:
        """Each side's score in each of the first so many hands."""
        rules, sides = self.rules, range(self.sides)
        return [
            tuple(_score(rules, hand, side, hand.entries[side]) for side in sides)
            for hand in self.hands[:hands]
        ]

    def totals(self, hands: int) -> tuple[int, ...]:
        """Each side's score after so many hands."""
        rows = self.scores(hands)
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
        scores, carried = self.scores(number + 1)[number], self.totals(number)
        return Sheet(
            self.rules, number, scores, carried, won, hand.seat_out, hand.went_out == NOBODY
        )

    def result(self, ended: float) -> Result:
        hands = tuple(
            result.Hand(scores, self.hands[number].seat_out)
            for number, scores in enumerate(self.scores(self.counted))
        )
        played = (self.rules, tuple(self.players), hands, self.rules_name)
        where = self.ended_in or self.channel_id
        return Result(self.id, self.guild_id, ended, *played, with_cards=True, channel_id=where)


def _score(rules: Rules, hand: PadHand, side: int, entry: Entry) -> SideScore:
    if isinstance(entry.score, int):
        return SideScore.only(entry.score)
    return score_counts(rules, entry.score, went_out=hand.seat_out in rules.seats_of(side))


def _seated(former_sides: Mapping[Player, int | None], sides: int) -> list[Player]:
    """By seat. Newcomers, who have no former side, fill the places that are left."""
    size = len(former_sides) // sides
    groups = [
        [player for player, side in former_sides.items() if side == number]
        for number in sorted({side for side in former_sides.values() if side is not None})
    ]
    while len(groups) > sides:
        groups.remove(min(groups, key=len))
    teams = [group[:size] for group in groups] + [[] for _ in range(sides - len(groups))]
    spare = (player for player in former_sides if not any(player in team for team in teams))
    return [team[n] if n < len(team) else next(spare) for n in range(size) for team in teams]
