"""The `easy` player: a keen beginner.

It plays wilds as soon as it has them, dirties any clean meld beyond those that going out needs,
notices the pile only for a rank already on its table, throws its lowest card even from a pair,
and goes out, or agrees to, without looking at the score.
"""

from collections.abc import Iterator
from itertools import islice

from engine import plays
from engine.cards import RANK_OF
from engine.melds import Kind
from engine.moves import Move, Placement, Placements, Verb
from engine.players import books, options
from engine.views import Phase, SeatView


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
    pairs = plays.pile_pairs(view)
    if pairs and any(meld.rank == RANK_OF[view.table.pile[-1]] for meld in view.melds):
        return options.first_legal(view, [(pairs[0],)], taking=True)
    return None


def _melds(view: SeatView) -> Iterator[Placements]:
    rules, melds = view.rules, view.melds
    if not melds:
        yield from islice(plays.openings(view), 1)
        return
    yield from options.naturals(view)

    kept = books.kept_clean(rules, melds)
    free = [at for at, meld in enumerate(melds) if at not in kept and not meld.is_book]
    free.sort(key=lambda at: (melds[at].kind is not Kind.WILD, -melds[at].size))
    if Kind.WILD in view.table.sides[view.side].books.missing(rules):
        wilds = tuple(plays.wilds_in(view.held)[:3])
        if not free or melds[free[0]].kind is not Kind.WILD:
            yield (Placement(None, wilds),) if len(wilds) == 3 else ()
            if len(view.held) > len(wilds) + 1 or view.in_foot:
                return
    yield from (options.finishing(view, at) for at in free)
    yield from (options.one_wild(view, at) for at in free)
    yield from options.pairs_with_a_wild(view)
