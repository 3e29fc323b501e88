"""The moves that a review offers to choose from at a position, and what each would cost."""

import zlib
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from engine import legality, plays
from engine.analysis.costs import Chances, Cost, Prices
from engine.analysis.stretches import Stretch
from engine.cards import NATURALS, RANK_OF, RANKS, WILDS, by_rank
from engine.moves import Move, Placements, Verb, cards_of
from engine.players import choose, options
from engine.players.expert.planning import books_then_margin
from engine.review import Difference
from engine.views import Phase, SeatView

_MOST = 4
_MOST_PRICED = 6
_CLEARLY_WORSE = 60
"""A move that puts off a book is offered only if it costs so many points."""


@dataclass(frozen=True)
class Candidate:
    move: Move
    cost: int
    """In points against the expert's move. It is 0 for that, and for any that is as good."""
    chances: Chances | None = None
    """Given if the move makes winning the game less likely. They are said in place of points."""

    @property
    def key(self) -> int:
        """Names it in a button, which may outlive this list of choices."""
        return zlib.crc32(str(self.move).encode())


def choices(view: SeatView, found: Difference) -> tuple[Candidate, ...]:
    """The expert's move, the one played and a few more, in an order that tells nothing."""
    best, played, prices = found.better[0], found.played[0], Prices(view)

    def priced(move: Move) -> Candidate:
        cost = prices.of(Stretch.of(view, move)) or Cost(0)
        return Candidate(move, cost.points, cost.chances)

    # The move played stands for all the melds that were charged with it.
    offered = [Candidate(best, 0), replace(priced(played), cost=found.cost)]
    others = {_gist(view, move): move for move in _likely(view) if legality.is_legal(view, move)}
    for move in (best, played):
        others.pop(_gist(view, move), None)

    left = list(others.values())
    for _ in range(_MOST_PRICED):
        if not left or len(offered) == _MOST:
            break
        # A move that is the only one of its sort would stand out, so it gets company first.
        verbs = [choice.move.verb for choice in offered]
        move = min(left, key=lambda move: verbs.count(move.verb) != 1)
        left.remove(move)
        choice = priced(move)
        if choice.cost >= _CLEARLY_WORSE or not _puts_off_a_book(prices, Stretch.of(view, move)):
            offered.append(choice)
    return tuple(sorted(offered, key=lambda choice: _place(choice.move)))


def _likely(view: SeatView) -> Iterator[Move]:
    """Moves that a person might think of, the likelier first. Not all are legal."""
    taking = view.table.phase is Phase.DRAW
    if (usual := choose("normal", view)).verb is not Verb.ASK:
        yield usual
    yield Move(view.seat, Verb.DRAW)
    for placements in filter(None, _melds(view, taking=taking)):
        yield plays.melding(view, placements, taking=taking)
    groups = by_rank(view.held)
    for rank in sorted(groups, key=lambda rank: (rank in WILDS, len(groups[rank]))):
        yield Move(view.seat, Verb.DISCARD, card=groups[rank][0])


def _melds(view: SeatView, *, taking: bool) -> Iterator[Placements]:
    if taking and legality.pile_obstacle(view):
        return
    if not view.melds:
        yield from islice(plays.openings(view, taking=taking), 2)
    elif taking:
        yield from ((place,) for place in plays.pile_places(view))
    else:
        for rank, cards in by_rank(view.held).items():
            if rank in NATURALS:
                yield plays.lay_rank(view.rules, view.melds, cards)
        yield from options.pairs_with_a_wild(view)
        yield from (options.one_wild(view, at) for at in range(len(view.melds)))


def _puts_off_a_book(prices: Prices, stretch: Stretch) -> bool:
    """The expert never puts off a clean book, even where the network sees little harm in it."""
    books, _ = books_then_margin(prices.plan_after(stretch))
    return books < books_then_margin(prices.expert.plan)[0]


def _gist(view: SeatView, move: Move) -> Hashable:
    """The same for moves that differ only in suits or order, or between melds of one rank."""
    laid, melds = [], legality.melds_after(view, move.placements, taking=move.verb is Verb.TAKE)
    for place in move.placements:
        ranks = sorted(RANK_OF[card] for card in place.cards)
        onto = place.target if set(ranks) <= set(WILDS) else None
        laid.append(("" if onto is None else melds[onto].name, *ranks))
    return move.verb, move.card and RANK_OF[move.card], *sorted(laid)


def _place(move: Move) -> tuple[int, list[int], str]:
    cards = [move.card] if move.card else cards_of(move.placements)
    ranks = sorted(RANKS.index(RANK_OF[card]) for card in cards)
    return list(Verb).index(move.verb), ranks, str(move)
