"""The melding moves every level chooses among. Each is one click on the panel."""

from collections.abc import Iterable, Iterator

from engine import going_out, legality, plays
from engine.cards import NATURALS, RANK_OF, Card, by_rank
from engine.errors import BelowMinimum
from engine.melds import fits
from engine.moves import Move, Placement, Placements, Verb, cards_of
from engine.rules import BOOK_SIZE
from engine.views import SeatView

_SEARCH_CARDS = 14
_SEARCH_WILDS = 6
"""A search grows steeply with the hand. A bigger one is first played down by simpler moves."""


def first_legal(
    view: SeatView, options: Iterable[Placements], *, taking: bool = False
) -> Move | None:
    """The first of `options` that is legal and does not commit the seat to going out."""
    arriving = len(view.table.pile_on_offer) - 1 if taking else 0
    for placements in options:
        left = len(view.held) - len(cards_of(placements)) + arriving
        if placements and (left >= 2 or not view.in_foot):
            move = plays.melding(view, placements, taking=taking)
            if legality.is_legal(view, move):
                return move
    return None


def naturals(view: SeatView) -> Iterator[Placements]:
    """Every natural that can be laid; then less and less, for a foot that must keep two cards."""
    rules, melds = view.rules, view.melds
    everything = plays.lay_naturals(rules, melds, view.held)
    if not everything:
        return
    yield everything
    groups = [cards for rank, cards in by_rank(view.held).items() if rank in NATURALS]
    groups.sort(key=lambda cards: -longest_open(view, cards[0]) - len(cards))
    for cards in groups:
        for count in range(len(cards), 0, -1):
            yield plays.lay_rank(rules, melds, cards[:count])


def longest_open(view: SeatView, card: Card) -> int:
    """The size of the side's longest unfinished meld of that card's rank; 0 if it has none."""
    rank = RANK_OF[card]
    return max((m.size for m in view.melds if m.rank == rank and not m.is_book), default=0)


def finishing(view: SeatView, at: int) -> Placements:
    """The wilds that make a book of the meld at `at`; empty if the held ones cannot."""
    meld = view.melds[at]
    short = BOOK_SIZE - meld.size
    wilds = tuple(plays.wilds_in(view.held)[:short])
    if short > 0 and len(wilds) == short and fits(view.rules, meld, wilds):
        return (Placement(at, wilds),)
    return ()


def one_wild(view: SeatView, at: int) -> Placements:
    """The dearest wild on the meld at `at`; empty if there is none or it does not fit."""
    wild = tuple(plays.wilds_in(view.held)[:1])
    return (Placement(at, wild),) if wild and fits(view.rules, view.melds[at], wild) else ()


def pairs_with_a_wild(view: SeatView) -> Iterator[Placements]:
    """Each pair as a new meld with one wild, the highest rank first."""
    for wild in plays.wilds_in(view.held)[:1]:
        for rank, cards in reversed(by_rank(view.held).items()):
            if rank in NATURALS and len(cards) == 2:
                yield (Placement(None, (*cards, wild)),)


def searchable(view: SeatView) -> bool:
    return len(view.held) <= _SEARCH_CARDS and len(plays.wilds_in(view.held)) <= _SEARCH_WILDS


def way_out(view: SeatView) -> Placements | None:
    """What to lay before going out, if the cards and all but a partner's yes allow it."""
    if not (view.in_foot and legality.partners_in_foot(view) and searchable(view)):
        return None
    placements = going_out.lay_out(view.rules, view.melds, view.held)
    if placements and not view.melds:
        refusal = legality.refusal(view, plays.melding(view, placements))
        return None if isinstance(refusal, BelowMinimum) else placements
    return placements


def leaving(view: SeatView, placements: Placements) -> Move | None:
    """The next step of going out with `way_out`'s placements: ask, lay them, or discard."""
    if legality.must_ask(view):
        ask = Move(view.seat, Verb.ASK)
        return ask if legality.is_legal(view, ask) else None
    if placements:
        return plays.melding(view, placements)
    return Move(view.seat, Verb.DISCARD, card=view.held[0])
