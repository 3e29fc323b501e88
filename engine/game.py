"""A whole game: its rules, and the deck and moves of each hand so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Card
from engine.deal import Deal
from engine.errors import DealError, IllegalMove
from engine.moves import Move
from engine.rules import Rules
from engine.views import SeatView, TableView


@dataclass(frozen=True, slots=True)
class Log:
    """One hand: what it was dealt from, what was played, and where that led."""

    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    deal: Deal

    def replayed(self) -> Iterator[tuple[Deal, Move, Deal]]:
        """Each move, between the deals before and after it."""
        end = self.deal.table
        after = Deal.start(end.rules, self.deck, end.number, end.carried)
        for move in self.moves:
            before, after = after, after.play(move)
            yield before, move, after


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: dealing or playing gives a new `Game` or raises."""

    rules: Rules
    logs: tuple[Log, ...] = ()

    @property
    def table(self) -> TableView:
        """The latest hand. There must have been a deal."""
        return self.logs[-1].deal.table

    def view(self, seat: int) -> SeatView:
        return self.logs[-1].deal.view(seat)

    @property
    def in_play(self) -> bool:
        """Whether a hand is under way."""
        return bool(self.logs) and self.table.outcome is None

    @property
    def over(self) -> bool:
        return bool(self.logs) and bool(self.table.winners)

    @property
    def step(self) -> int:
        """How many deals and moves there have been. It names one moment of the game."""
        return sum(1 + len(log.moves) for log in self.logs)

    @property
    def finished(self) -> tuple[TableView, ...]:
        """Each finished hand as it ended."""
        return tuple(log.deal.table for log in self.logs if log.deal.table.outcome)

    @property
    def scores(self) -> list[list[int]]:
        """A row per finished hand and a column per side."""
        outcomes = (log.deal.table.outcome for log in self.logs)
        return [[score.total for score in outcome.scores] for outcome in outcomes if outcome]

    def deal(self, deck: Sequence[Card]) -> "Game":
        if self.in_play:
            raise DealError(f"Hand {len(self.logs)} is unfinished, so another cannot be dealt.")
        if self.over:
            raise DealError(f"Too many hands: the game is over after {len(self.logs)}.")
        carried = self.table.totals if self.logs else ()
        deal = Deal.start(self.rules, deck, len(self.logs), carried)
        return Game(self.rules, (*self.logs, Log(tuple(deck), (), deal)))

    def play(self, move: Move) -> "Game":
        if not self.logs:
            raise IllegalMove("The cards have not been dealt.")
        last = self.logs[-1]
        deal = last.deal.play(move)
        log = Log(last.deck, (*last.moves, move if move.placements else _shared(move)), deal)
        return Game(self.rules, (*self.logs[:-1], log))


@lru_cache(maxsize=512)
def _shared(move: Move) -> Move:
    """One copy for all games: most moves are draws and discards, and few of those differ."""
    return move
