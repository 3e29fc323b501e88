"""The placements worth considering from a position, and how they become a move's cards."""

from collections.abc import Iterator, Sequence

from engine.cards import NATURALS, RANK_OF, WILDS, Card, Rank, by_rank
from engine.moves import Placement, Placements
from engine.players.expert.position import Position, Shape, Step
from engine.players.expert.progress import lacks_sevens
from engine.plays import wilds_in
from engine.rules import BOOK_SIZE, Rules
from engine.views import SeatView


def naturals(rules: Rules, position: Position, most: int, *, sparing: bool) -> Iterator[Step]:
    """No more than `most` at once: all that fit, and if `sparing`, all but a pair for the pile."""
    for rank in NATURALS:
        held = position.held[rank]
        if not held:
            continue
        places: list[tuple[int | None, int, int]] = [
            (nth, 1, BOOK_SIZE - size if size < BOOK_SIZE else held)
            for nth, size in enumerate(map(sum, position.melds[rank]))
            if size < BOOK_SIZE or not rules.meld_limit
        ]
        if held >= 3 and position.may_start(rules, rank):
            places.append((None, 3, BOOK_SIZE))
        for nth, fewest, room in places:
            count = min(held, most, room)
            if count >= fewest:
                yield Step(rank, nth, count, 0)
            if sparing and fewest <= held - 2 < count:
                yield Step(rank, nth, held - 2, 0)


def pairs(rules: Rules, position: Position, most: int) -> Iterator[Step]:
    """Each pair as a new meld with a wild."""
    if position.wilds and most >= 3:
        for rank in NATURALS:
            if position.held[rank] == 2 and position.may_start(rules, rank):
                yield Step(rank, None, 2, 1)


def wilds(rules: Rules, position: Position, most: int, *, careful: bool) -> Iterator[Step]:
    """No more than `most` at once: one on a meld, enough to finish it, or a meld of their own.

    If `careful`, none on a clean meld that the side needs.
    """
    held = min(position.wilds, most)
    if held < 1:
        return
    for rank, shapes in position.melds.items():
        for nth, shape in enumerate(shapes):
            lack = BOOK_SIZE - sum(shape)
            room = min(held, rules.wilds_allowed(shape[0]) - shape[1]) if rank else held
            closed = lack < 1 and (rules.meld_limit or not shape[1])
            if room < 1 or closed or (careful and needed_clean(rules, position, rank, shape)):
                continue
            yield Step(rank, nth, 0, 1)
            if 1 < lack <= room:
                yield Step(rank, nth, 0, lack)
    if rules.wild_melds and held >= 3 and position.may_start(rules, None):
        yield Step(None, None, 0, min(held, BOOK_SIZE))


def for_the_top(rules: Rules, position: Position, top: Rank) -> Iterator[Step]:
    """Each place for the pile's top card, which `position` holds, with the fewest other cards."""
    rank, held = None if top in WILDS else top, position.held[top]
    count = 1 if rank and rules.pile_needs == "meld" else 3
    for nth, shape in enumerate(position.melds[rank]):
        if sum(shape) + count <= BOOK_SIZE or not rules.meld_limit:
            yield Step(top, nth, count, 0)
    if position.may_start(rules, rank):
        if held >= 3:
            yield Step(top, None, 3, 0)
        elif held == 2 and position.wilds:
            yield Step(top, None, 2, 1)


def needed_clean(rules: Rules, position: Position, rank: Rank | None, shape: Shape) -> bool:
    """Whether going out needs that unfinished meld clean, because too few others are as long."""
    if shape[1]:
        return False
    apart = ["7"] if lacks_sevens(rules, position.melds) else []
    if rank in apart:
        return True
    lacking = rules.need_clean + rules.need_sevens - len(apart) - position.books.clean
    melds = (other for of, shapes in position.melds.items() if of not in apart for other in shapes)
    return sum(not wild and shape[0] <= size < BOOK_SIZE for size, wild in melds) <= lacking


def placements(view: SeatView, steps: Sequence[Step], *, taking: bool = False) -> Placements:
    """The steps in real cards, one placement a meld. If `taking`, the first has the pile's top."""
    groups, wild_cards = by_rank(view.held), wilds_in(view.held)
    ranks = [meld.rank for meld in view.melds]
    laid: dict[int, list[Card]] = {}
    for number, step in enumerate(steps):
        rank, nth = step.meld_rank, step.nth
        if nth is None:
            ranks.append(rank)
        at = [at for at, other in enumerate(ranks) if other == rank][-1 if nth is None else nth]
        cards = laid.setdefault(at, [])
        for _ in range(step.naturals - (taking and not number)):
            assert step.rank
            cards.append(groups[step.rank].pop())
            if RANK_OF[cards[-1]] in WILDS:
                wild_cards.remove(cards[-1])
        cards += (wild_cards.pop(0) for _ in range(step.wilds))
    return tuple(
        Placement(at if at < len(view.melds) else None, tuple(cards)) for at, cards in laid.items()
    )
