"""A game as its layout gathered it, and the checks that make a result of that."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from bot.features.record_book.importing.reading.cells import Dates, Numbers, keys_of, players_in
from bot.features.record_book.importing.reading.doubts import Doubts, Unusable, quoted
from bot.model.result import Player
from engine.rules import MAX_PLAYERS, NUMBERS
from renders.wording import figure, listed

_MOST_HANDS = 100
_RISING = 0.85
"""The share of steps that go up, from which scores may be running totals."""


class Reader(NamedTuple):
    """What holds for the whole file."""

    numbers: Numbers
    dates: Dates
    doubts: Doubts

    def total(self, text: str) -> int | None:
        """A stated total only checks the scores, so one that cannot be read is done without."""
        try:
            return self.numbers.score(text)
        except Unusable:
            return None


@dataclass(slots=True)
class Side:
    players: tuple[Player, ...]
    hands: list[int | None] = field(default_factory=list)
    """Empty if only the total is known."""
    total: int | None = None
    """As the file states it."""
    label: str = ""
    """What else a Winner column may call it."""
    said_to_win: bool = False

    @property
    def name(self) -> str:
        return listed([player.name for player in self.players], "&")

    @property
    def scores(self) -> list[int]:
        return [each for each in self.hands if each is not None]


@dataclass(slots=True)
class Game:
    sheet: str
    rows: list[int]
    date: str = ""
    year: int | None = None
    sides: list[Side] = field(default_factory=list)
    winner: str = ""
    """As the file states it."""
    rules: str = ""
    fault: str = ""
    """Why it is left out."""
    zone: str = ""
    """Only our own export says which its times are in."""
    with_cards: bool = True


def is_rising(runs: Sequence[Sequence[int]]) -> bool:
    steps = [after >= before for run in runs for before, after in pairwise(run)]
    return len(steps) > 3 and sum(steps) >= _RISING * len(steps)


def has_running_totals(games: Sequence[Game], doubts: Doubts) -> bool:
    """Of the sides with no stated total to settle it."""
    sides = [side for game in games for side in game.sides if side.scores[1:]]
    unsettled = [side for side in sides if side.total is None]
    if not is_rising([side.scores for side in unsettled]):
        return False
    scores = unsettled[0].scores
    shown = ", ".join(map(figure, scores[:8]))
    return bool(
        doubts.ask(
            "running",
            f"In one game {quoted(unsettled[0].name)} has {shown}. What is the final score?",
            f"{figure(sum(scores))}: add them up",
            f"{figure(scores[-1])}: the last one",
        )
    )


def pair_partners(games: Sequence[Game], doubts: Doubts) -> None:
    """Partners may each have a column or a row, with their side's score in both."""
    singles = [g for g in games if not g.zone and all(len(s.players) == 1 for s in g.sides)]
    crowded = [(game, _with_equal_scores(game)) for game in singles if len(game.sides) > 3]
    paired = [
        (game, groups)
        for game, groups in crowded
        if groups[1:] and all(len(group) == len(groups[0]) > 1 for group in groups)
    ]
    if not paired or 4 * len(paired) < len(crowded):
        return
    game, groups = paired[0]
    names = listed([quoted(side.name) for side in groups[0]])
    question = f"In row {game.rows[0]}, {names} have the same score. Are such players partners?"
    if not doubts.ask("equal", question, "Yes, partners", "No, they tied"):
        for game, groups in paired:
            game.sides = [
                replace(group[0], players=tuple(side.players[0] for side in group))
                for group in groups
            ]


def _with_equal_scores(game: Game) -> list[list[Side]]:
    groups: dict[object, list[Side]] = {}
    for side in game.sides:
        if side.scores or side.total is not None:
            groups.setdefault((side.total, *side.hands), []).append(side)
    return list(groups.values())


def settle(game: Game, *, running: bool) -> None:
    """Leave each side with its total, and with every hand's score or none. Raises `Unusable`."""
    if game.fault:
        raise Unusable(game.fault)
    sides = game.sides = [side for side in game.sides if side.scores or side.total is not None]
    _check_players(sides, exported=bool(game.zone))
    played = {tuple(n for n, s in enumerate(side.hands) if s is not None) for side in sides}
    if len(played) > 1 and any(side.total is None for side in sides):
        short = min(sides, key=lambda side: len(side.scores))
        raise Unusable(f"{quoted(short.name)} has no score for one of the hands")
    for side in sides:
        scores = side.scores
        ends_on_total = bool(scores) and side.total == scores[-1] != sum(scores)
        if ends_on_total or (running and side.total is None):
            scores = [after - before for before, after in pairwise([0, *scores])]
        if scores and side.total not in (None, sum(scores)):
            raise Unusable(
                f"the scores of {quoted(side.name)} add up to {figure(sum(scores))}, "
                f"not {figure(side.total or 0)}"
            )
        side.total = sum(scores) if scores else side.total
        side.hands = [*scores] if len(played) == 1 else []
    if len(sides[0].hands) > _MOST_HANDS:
        raise Unusable(f"over {_MOST_HANDS} hands in one game")
    _check_winner(game)


def _check_players(sides: Sequence[Side], *, exported: bool) -> None:
    if len(sides) < 2:
        raise Unusable("only one side has a score" if sides else "no scores")
    if not all(side.players for side in sides):
        raise Unusable("a score has no name")
    if len({len(side.players) for side in sides}) > 1:
        raise Unusable("the sides are not the same size")
    players = [player for side in sides for player in side.players]
    if len(players) > MAX_PLAYERS or len(sides) not in NUMBERS["sides"]:
        raise Unusable(f"over {MAX_PLAYERS} players or {NUMBERS['sides'][-1]} sides")
    known = tuple(player for player in players if not exported or player.key)
    if len(keys_of(known)) < len(known):
        raise Unusable("someone is named twice")


def _check_winner(game: Game) -> None:
    named = keys_of(players_in(game.winner))
    best = max(side.total or 0 for side in game.sides)
    for side in game.sides:
        by_name = named and named <= keys_of(side.players)
        by_label = game.winner and game.winner.casefold() == side.label.casefold()
        if (side.said_to_win or by_name or by_label) and side.total != best:
            raise Unusable(f"{quoted(side.name)} is the winner, but not the highest score")
