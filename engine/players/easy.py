"""The `easy` player: a keen beginner.

It plays wilds as soon as it has them and dirties any clean meld beyond those that going out
needs. It overlooks the pile until its side has melded, and a short pile after that. It throws its
lowest card even from a pair, and goes out, or agrees to, without looking at the score.
"""

from collections.abc import Iterator
from itertools import islice

from engine import plays
from engine.melds import MeldKind, books_missing
from engine.moves import Move, Placement, Placements, Verb
from engine.players import books, options
from engine.views import Phase, SeatView

_PILE_IT_NOTICES = 4
_MELD_THAT_TEMPTS_IT = 4


def choose(view: SeatView) -> Move:
    if view.table.unanswered:
        return Move(view.seat, Verb.YES)
    if view.table.phase is Phase.DRAW:
        return _take(view) or Move(view.seat, Verb.DRAW)
    way_out = options.way_out(view)
    return (
        (None if way_out is None else options.leaving(view, way_out))
        or options.first_legal(view, _melds(view))
        or Move(view.seat, Verb.DISCARD, card=view.held[0])
    )


def _take(view: SeatView) -> Move | None:
    if not view.melds or len(view.table.pile) < _PILE_IT_NOTICES:
        return None
    return options.first_legal(view, [(pair,) for pair in plays.pile_places(view)[:1]], taking=True)


def _melds(view: SeatView) -> Iterator[Placements]:
    rules, melds = view.rules, view.melds
    if not melds:
        yield from islice(plays.openings(view), 1)
        return
    yield from options.naturals(view)

    kept = books.kept_clean(rules, melds)
    free = [at for at in books.unfinished(melds) if at not in kept]
    wilds = tuple(plays.wilds_in(view.held))
    nearly_empty = len(view.held) <= len(wilds) + 1
    if MeldKind.WILD in books_missing(rules, melds):
        started = [at for at in free if melds[at].kind is MeldKind.WILD]
        yield from (options.one_wild(view, at) for at in started)
        if not started and len(wilds) >= 3:
            yield (Placement(None, wilds[:3]),)
        if view.in_foot or not nearly_empty:
            return
    yield from (options.finishing(view, at) for at in free)
    for at in free:
        if nearly_empty or melds[at].size >= _MELD_THAT_TEMPTS_IT:
            yield options.one_wild(view, at)
    yield from options.pairs_with_a_wild(view)
