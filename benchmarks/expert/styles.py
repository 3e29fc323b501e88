"""Ways of playing that the expert never met in training."""

from collections import Counter
from collections.abc import Iterator

from engine import plays
from engine.cards import NATURALS, RANK_OF, THREES, WILDS, Card, by_rank
from engine.moves import Move, Placements, Verb
from engine.players import books, discarding, ending, melding, normal, options, wilds
from engine.rules import BOOK_SIZE
from engine.views import Phase, SeatView

_CLEAN_MELDS = 4
_CARDS_TO_RACE = 5


def counter(view: SeatView) -> Move:
    """Keeps four melds clean, saves wilds for six-card melds, and discards ranks much seen."""
    if view.table.unanswered or view.table.phase is Phase.DRAW or not view.melds:
        return normal.choose(view)
    return (
        ending.go_out(view)
        or options.first_legal(view, _counter_melds(view))
        or _discard_most_seen(view)
    )


def hoarder(view: SeatView) -> Move:
    """Keeps its pairs for the pile until its hand is nearly empty or a book is in reach."""
    if view.table.unanswered or view.table.phase is Phase.DRAW or not view.melds:
        return normal.choose(view)
    if len(view.held) <= _CARDS_TO_RACE:
        return normal.choose(view)
    return (
        ending.go_out(view)
        or options.first_legal(view, _hoarder_melds(view))
        or discarding.discard(view)
    )


def stayer(view: SeatView) -> Move:
    """Plays as `normal` does, but goes out only while its side has more books than any other."""
    totals = [side.books.total for side in view.table.sides]
    if view.table.unanswered or view.table.phase is Phase.DRAW or len(view.held) == 1:
        return normal.choose(view)
    ahead = totals.pop(view.side) > max(totals)
    return normal.choose(view) if ahead else melding.meld(view) or discarding.discard(view)


def _counter_melds(view: SeatView) -> Iterator[Placements]:
    yield from options.naturals(view)
    kept = books.kept_clean(view.rules, view.melds, spare=_CLEAN_MELDS - view.rules.need_clean)
    for at in books.unfinished(view.melds):
        if at not in kept and view.melds[at].size == BOOK_SIZE - 1:
            yield options.finishing(view, at)
    if len(view.held) - len(plays.wilds_in(view.held)) <= _CARDS_TO_RACE:
        yield from wilds.uses(view)


def _discard_most_seen(view: SeatView) -> Move:
    melded = (card for side in view.table.sides for meld in side.melds for card in meld.cards)
    seen = Counter(RANK_OF[card] for card in (*melded, *view.table.pile))

    def use(cards: list[Card]) -> tuple[bool, bool, int, int]:
        rank = RANK_OF[cards[0]]
        return rank not in THREES, rank in WILDS, len(cards), -seen[rank]

    return Move(view.seat, Verb.DISCARD, card=min(by_rank(view.held).values(), key=use)[0])


def _hoarder_melds(view: SeatView) -> Iterator[Placements]:
    for rank, cards in by_rank(view.held).items():
        finishes = options.longest_open(view, cards[0]) + len(cards) >= BOOK_SIZE
        if rank in NATURALS and (len(cards) != 2 or finishes):
            yield plays.lay_rank(view.rules, view.melds, cards)
    yield from wilds.uses(view)
