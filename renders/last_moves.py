"""What each seat did on its latest turn: all that the table's picture needs of the events."""

from collections.abc import Iterable
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from engine import events
from engine.cards import RANK_OF, Card, spoken
from engine.rules import BOOK_SIZE
from engine.views import TableView
from renders.wording import counted, listed


class LastMove(NamedTuple):
    took_pile: bool = False
    melded: int = 0
    """How many cards."""
    books: int = 0
    took_foot: bool = False
    discard: Card | None = None

    @property
    def deeds(self) -> list[str]:
        """All but the discard, the biggest news first."""
        books = "made a book" if self.books == 1 else f"made {self.books} books"
        told = (
            (self.took_pile, "took the pile"),
            (self.books, books),
            (self.took_foot, "picked up foot"),
            (self.melded, f"melded ×{self.melded}"),
        )
        return [words for done, words in told if done]

    def in_words(self, most: int | None = None) -> str:
        """As in "melded 3 cards and discarded a 4".

        Told in at `most` so many parts, the biggest news comes first and then the discard.
        """
        discard = f"discarded {spoken(RANK_OF[self.discard])}" if self.discard else ""
        if most:
            return listed([words for words in (*self.deeds[:1], discard) if words][:most])
        told = (
            (self.took_pile, "took the pile"),
            (self.melded, f"melded {counted(self.melded, 'card')}"),
            (self.books, "made a book" if self.books == 1 else f"made {self.books} books"),
            (self.took_foot, "picked up the foot"),
            (self.discard, discard),
        )
        return listed([words for done, words in told if done])


LastMoves = tuple[LastMove, ...]
"""One for each seat."""

_ASIDES = (events.LaidRedThrees, events.Answered)
"""These can happen outside a seat's own turn."""


def last_moves(table: TableView) -> LastMoves:
    """The move is empty for a seat that has had no turn, and for the one whose turn it is."""
    newest_first = (event for event in reversed(table.events) if not isinstance(event, _ASIDES))
    turns = islice(groupby(newest_first, attrgetter("seat")), table.rules.players)
    moves = {seat: _move(turn) for seat, turn in turns if table.outcome or seat != table.turn}
    return tuple(moves.get(seat, LastMove()) for seat in range(table.rules.players))


def oldest_first(table: TableView) -> list[int]:
    """The seats, in the order of their last moves."""
    players = table.rules.players
    return [(table.turn + 1 + step) % players for step in range(players)]


def _move(turn: Iterable[events.Event]) -> LastMove:
    took_pile, melded, books, took_foot, discard = LastMove()
    for event in turn:
        match event:
            case events.Discarded():
                discard = event.card
            case events.Melded(cards=cards, meld=meld):
                melded += len(cards)
                books += meld.size - len(cards) < BOOK_SIZE <= meld.size
            case events.TookPile():
                took_pile = True
            case events.PickedUpFoot():
                took_foot = True
    return LastMove(took_pile, melded, books, took_foot, discard)
