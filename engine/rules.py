"""The settings of a game, as one frozen value, and the presets."""

import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal

from engine.cards import BLACK_THREE, JOKER, NATURALS, ONE_DECK, RANK_OF, RED_THREE, TWO, Card, Rank
from engine.errors import RulesError

BOOK_SIZE = 7
MAX_PLAYERS = 8
MAX_HANDS = 8

NUMBERS: dict[str, range] = {
    "players": range(2, MAX_PLAYERS + 1),
    "sides": range(2, MAX_PLAYERS),
    "decks": range(1, 11),
    "hand_size": range(5, 16),
    "foot_size": range(5, 16),
    "draw": range(1, 4),
}
"""Settings with a range of their own. Any other number runs from 0 to `LARGEST`."""
LARGEST = 1_000_000

CHOICES: dict[str, tuple[int | str, ...]] = {
    "meld_limit": (BOOK_SIZE, 0),
    "wilds": ("half", "fewer", "third"),
    "red_threes": ("once_melded", "always", "penalty"),
    "foot_after_discard": ("at_once", "next_turn"),
    "tens_from": (8, 9, 10),
    "pile_needs": ("pair", "meld"),
    "short_stock": ("play", "ends"),
}


_STANDARD: dict[str, Any] = {
    "players": 4,
    "sides": None,
    "decks": None,
    "hand_size": 11,
    "foot_size": 11,
    "minimums": (50, 90, 120, 150),
    "target_score": 0,
    "draw": 2,
    "pile_take": 7,
    "open_before_taking": False,
    "meld_limit": BOOK_SIZE,
    "wilds": "half",
    "max_wilds": 0,
    "wild_melds": False,
    "need_books": 4,
    "need_clean": 2,
    "need_dirty": 0,
    "need_wild": 0,
    "partner_in_foot": False,
    "ask_partner": False,
    "final_discard": False,
    "red_threes": "once_melded",
    "red_three_points": 100,
    "sevens_bonus": 0,
    "foot_after_discard": "at_once",
    "black_three_points": 5,
    "tens_from": 8,
    "clean_bonus": 500,
    "dirty_bonus": 300,
    "wild_bonus": 1500,
    "going_out_bonus": 100,
    "minimum_steps": (),
    "pile_needs": "pair",
    "take_wilds": False,
    "one_open_meld": False,
    "short_stock": "play",
    "need_sevens": False,
}
SETTINGS = tuple(_STANDARD)

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {
        "hand_size": 13,
        "foot_size": 13,
        "wilds": "third",
        "wild_melds": True,
        "need_books": 5,
        "need_dirty": 2,
        "need_wild": 1,
        "partner_in_foot": True,
        "ask_partner": True,
        "red_threes": "always",
        "foot_after_discard": "next_turn",
    },
    "kitchen": {
        "red_threes": "penalty",
        "red_three_points": 500,
        "need_books": 2,
        "need_clean": 1,
        "need_dirty": 1,
        "wilds": "fewer",
        "meld_limit": 0,
    },
}
"""How each preset differs from standard."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Every setting, checked. Build one with `Rules.of`; docs/rules.md gives the meanings."""

    preset: str
    players: int
    sides: int
    decks: int
    hand_size: int
    foot_size: int
    minimums: tuple[int, ...]
    target_score: int
    draw: int
    pile_take: int
    open_before_taking: bool
    meld_limit: int
    wilds: Literal["half", "fewer", "third"]
    max_wilds: int
    wild_melds: bool
    need_books: int
    need_clean: int
    need_dirty: int
    need_wild: int
    partner_in_foot: bool
    ask_partner: bool
    final_discard: bool
    red_threes: Literal["once_melded", "always", "penalty"]
    red_three_points: int
    sevens_bonus: int
    foot_after_discard: Literal["at_once", "next_turn"]
    black_three_points: int
    tens_from: int
    clean_bonus: int
    dirty_bonus: int
    wild_bonus: int
    going_out_bonus: int
    minimum_steps: tuple[int, ...]
    pile_needs: Literal["pair", "meld"]
    take_wilds: bool
    one_open_meld: bool
    short_stock: Literal["play", "ends"]
    need_sevens: bool

    @classmethod
    def of(cls, preset: str = "standard", /, **settings: Any) -> "Rules":
        """A preset with some settings changed. `None` leaves a setting at its default."""
        if not isinstance(preset, str) or preset not in PRESETS:
            raise RulesError(f"There is no preset {_shown(preset)}; choose {_one_of(PRESETS)}.")
        values = _STANDARD | PRESETS[preset]
        for name, value in settings.items():
            if name not in _STANDARD:
                raise RulesError(f"There is no setting {_shown(name)}.")
            # Only a setting that can be unset takes None: one with a derived default, or a cap.
            if value is not None or name not in _OPTIONAL:
                values[name] = _checked(name, value)
        players = values["players"]
        values["sides"] = values["sides"] or default_sides(players)
        values["decks"] = values["decks"] or players + 1
        rules = cls(preset, **values)
        rules._check_together()
        return rules

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> "Rules":
        rest = dict(settings)
        return cls.of(rest.pop("preset", "standard"), **rest)

    def to_dict(self) -> dict[str, Any]:
        """Every setting spelled out, ready for JSON."""
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}

    def differences(self) -> dict[str, Any]:
        """The settings that differ from the preset's, for this number of players and sides."""
        plain = Rules.of(self.preset, players=self.players, sides=self.sides)
        return {n: getattr(self, n) for n in SETTINGS if getattr(self, n) != getattr(plain, n)}

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partners_of(self, seat: int) -> tuple[int, ...]:
        """The other seats of that side, in playing order from `seat`."""
        steps = range(self.sides, self.players, self.sides)
        return tuple((seat + step) % self.players for step in steps)

    def minimum(self, deal: int, total: int) -> int:
        """The first-meld minimum of hand number `deal`, from 0, for a side dealt it on `total`."""
        if self.minimum_steps:
            return self.minimums[sum(total >= step for step in self.minimum_steps)]
        return self.minimums[min(deal, len(self.minimums) - 1)]

    @property
    def values(self) -> Mapping[Rank, int]:
        """What a card of each rank is worth. Red 3s are scored apart."""
        return _values(self.tens_from, self.black_three_points)

    def points(self, cards: Iterable[Card]) -> int:
        return sum(map(_card_values(self.tens_from, self.black_three_points).__getitem__, cards))

    def ends_on(self, stock: int) -> bool:
        """Whether a turn that leaves so many cards in the stock ends the hand."""
        return stock < (self.draw if self.short_stock == "ends" else 1)

    def wilds_allowed(self, naturals: int) -> int:
        """The most wilds that a mixed meld with so many naturals may hold, its size aside."""
        if self.wilds == "half":
            share = naturals
        else:
            share = naturals - 1 if self.wilds == "fewer" else naturals // 2
        return min(share, self.max_wilds) if self.max_wilds else share

    def _check_together(self) -> None:
        if self.players % self.sides:
            raise RulesError(f"{self.players} players cannot make {self.sides} equal sides.")
        if self.need_wild and not self.wild_melds:
            raise RulesError("Going out needs a wild book, but wild melds are not allowed.")
        if self.take_wilds and not self.wild_melds:
            raise RulesError("A wild on the pile can be taken only where wild melds are allowed.")
        if self.minimum_steps and len(self.minimum_steps) != len(self.minimums) - 1:
            raise RulesError(
                "Each minimum but the first needs a score at which it starts: that is "
                f"{len(self.minimums) - 1} in all, not {len(self.minimum_steps)}."
            )
        kinds = self.need_clean + self.need_dirty + self.need_wild + self.need_sevens
        if kinds > self.need_books:
            sevens = ", with the book of 7s," * self.need_sevens
            raise RulesError(
                f"The clean, dirty and wild books needed{sevens} add up to {kinds}, "
                f"more than the {self.need_books} needed in all."
            )
        cards = self.decks * len(ONE_DECK)
        dealt = self.players * (self.hand_size + self.foot_size)
        if cards - dealt <= 8 * self.decks:
            raise RulesError(
                f"Too few cards: the deal takes {dealt} of {cards}, and more than "
                f"{8 * self.decks} must be left. Add a deck or deal fewer."
            )


_OPTIONAL = ("sides", "decks", "max_wilds", "target_score", "sevens_bonus")


@lru_cache(maxsize=64)
def _values(tens_from: int, black_three: int) -> Mapping[Rank, int]:
    naturals = {rank: 5 if face < tens_from else 10 for face, rank in enumerate(NATURALS, 4)}
    return naturals | {"A": 20, TWO: 20, JOKER: 50, BLACK_THREE: black_three, RED_THREE: 0}


@lru_cache(maxsize=64)
def _card_values(tens_from: int, black_three: int) -> Mapping[Card, int]:
    values = _values(tens_from, black_three)
    return {card: values[rank] for card, rank in RANK_OF.items()}


def default_sides(players: int) -> int:
    return 2 if players in (4, 6, 8) else players


def _checked(name: str, value: Any) -> Any:
    if name == "minimums":
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_HANDS:
            raise RulesError(f"minimums must be a list of 1 to {MAX_HANDS} numbers, one a hand.")
        return tuple(_number("each of minimums", each) for each in value)
    if name == "minimum_steps":
        if not isinstance(value, list | tuple) or len(value) >= MAX_HANDS:
            raise RulesError(f"minimum_steps must be a list of up to {MAX_HANDS - 1} scores.")
        steps = tuple(_number("each of minimum_steps", each) for each in value)
        if any(low >= high for low, high in pairwise(steps)):
            raise RulesError("Each score at which the minimum changes must be above the last.")
        return steps
    if name in CHOICES:
        if type(value) not in (int, str) or value not in CHOICES[name]:
            raise RulesError(f"{name} must be {_one_of(CHOICES[name])}, not {_shown(value)}.")
        return value
    if isinstance(_STANDARD[name], bool):
        if not isinstance(value, bool):
            raise RulesError(f"{name} must be true or false, not {_shown(value)}.")
        return value
    return _number(name, value)


def _number(name: str, value: Any) -> int:
    lowest = -LARGEST if name.endswith("minimum_steps") else 0  # A total can be below 0.
    allowed = NUMBERS.get(name, range(lowest, LARGEST + 1))
    if type(value) is not int or value not in allowed:
        raise RulesError(
            f"{name} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, "
            f"not {_shown(value)}."
        )
    return value


def _one_of(choices: Any) -> str:
    *first, last = map(str, choices)
    return f"{', '.join(first)} or {last}"


def _shown(value: Any) -> str:
    return reprlib.repr(value)[:40]
