"""What has changed on the table since the last turn of whoever has the turn now."""

from engine.events import Discarded, Event, Melded
from engine.rules import BOOK_SIZE
from engine.views import TableView

NEW, GREW = "new", "grew"


def last_round(table: TableView) -> tuple[Event, ...]:
    """All of the events that the picture needs."""
    for at in reversed(range(len(table.events))):
        if isinstance(event := table.events[at], Discarded) and event.seat == table.turn:
            return table.events[at + 1 :]
    return table.events


def changes(table: TableView, side: int) -> dict[int, str]:
    """By a meld's place among its side's. A meld that has just become a book is a new book."""
    melds, found = table.sides[side].melds, {}
    sizes = [meld.size for meld in melds]
    for event in reversed(last_round(table)):
        if isinstance(event, Melded) and table.rules.side_of(event.seat) == side:
            cards = event.meld.cards  # Cards are only ever added to the end of a meld.
            alike = [n for n, meld in enumerate(melds) if meld.cards[: sizes[n]] == cards]
            for at in alike[-1:]:
                sizes[at] -= len(event.cards)
                was_open = melds[at].is_book and sizes[at] < BOOK_SIZE
                found[at] = NEW if was_open or not sizes[at] else GREW
    return found
