"""Plays that are plain from the cards. The panel's shortcuts and the computers both use them.

These find sound melds; whether the whole move is legal now is still for the judge.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from engine import legality
from engine.cards import NATURALS, RANK_OF, WILD_CARDS, Card, by_rank, without
from engine.melds import Melds, fits, may_start, room_for_wilds
from engine.moves import Move, Placement, Placements, Verb, cards_of
from engine.rules import BOOK_SIZE, Rules
from engine.views import SeatView


def wilds_in(cards: Sequence[Card]) -> list[Card]:
    """The wilds among sorted `cards`, jokers first."""
    return [card for card in reversed(cards) if card in WILD_CARDS]


def lay_rank(
    rules: Rules, melds: Melds, cards: Sequence[Card], *, start: bool = True
) -> Placements:
    """Lay naturals of one rank: fill its fullest open melds, then start new ones if `start`.

    Where books keep growing, what is too little for a new meld goes on a book.
    """
    rank, left, laid = RANK_OF[cards[0]], list(cards), []
    mine = [at for at, meld in enumerate(melds) if meld.rank == rank]
    if not mine and len(left) < 3:
        return ()

    def lay(target: int | None, count: int) -> None:
        laid.append(Placement(target, tuple(left[:count])))
        del left[:count]

    for at in sorted(mine, key=lambda at: (-melds[at].size, melds[at].wilds)):
        if left and not melds[at].is_book:
            lay(at, BOOK_SIZE - melds[at].size)
    while start and len(left) >= 3:
        lay(None, BOOK_SIZE)
    if left and not rules.meld_limit:
        if laid:
            last = laid.pop()
            laid.append(Placement(last.target, (*last.cards, *left)))
        elif mine:
            lay(mine[0], len(left))
    return tuple(laid)


def lay_naturals(
    rules: Rules, melds: Melds, held: Sequence[Card], *, start: bool = True
) -> Placements:
    """Every natural that fits a meld, and with `start` every three or more of a kind."""
    melded = {meld.rank for meld in melds}
    laid: Placements = ()
    for rank, cards in by_rank(held).items():
        if rank in melded or (start and len(cards) >= 3 and rank in NATURALS):
            laid += lay_rank(rules, melds, cards, start=start)
    return laid


def pile_places(view: SeatView) -> list[Placement]:
    """Each sound place for the pile's top card, with the fewest cards, the obvious one first."""
    if legality.pile_obstacle(view):
        return []
    rules, melds, top = view.rules, view.melds, view.table.pile[-1]
    pair = tuple(by_rank(view.held).get(RANK_OF[top], ())[:2])
    joining = pair if legality.needs_a_pair(view) else ()
    rank = None if top in WILD_CARDS else RANK_OF[top]
    room = [at for at, meld in enumerate(melds) if fits(rules, meld, (*joining, top))]
    room.sort(key=lambda at: -melds[at].size)
    first = [at for at in room if melds[at].rank == rank and not melds[at].is_book]
    # A lone card that matches needs a wild beside it; a 2 is the cheaper.
    starting = (*pair, *reversed(wilds_in(view.held)))[:2]
    starts = may_start(rules, melds, rank) and fits(rules, None, (*starting, top))
    new = [Placement(None, starting)] if starts else []
    rest = [Placement(at, joining) for at in room if at not in first]
    places = [Placement(at, joining) for at in first] + (new + rest if pair[1:] else rest + new)
    return places or list(_with_naturals(view, pair))[:1]


def _with_naturals(view: SeatView, pair: tuple[Card, ...]) -> Iterator[Placement]:
    """For a wild on the pile that no meld has room for as it stands."""
    rules, melds, top = view.rules, view.melds, view.table.pile[-1]
    for rank, cards in by_rank(view.held).items():
        targets = [*range(len(melds)), *[None] * may_start(rules, melds, rank)]
        for at, count in product(targets if rank in NATURALS else (), range(len(cards))):
            laid = (*cards[: count + 1], *pair)
            if fits(rules, None if at is None else melds[at], (*laid, top)):
                yield Placement(at, laid)


def openings(view: SeatView, *, taking: bool = False) -> Iterator[Placements]:
    """Legal first melds: every natural set, plus as few wilds as reach the minimum.

    Those with fewer wilds come first. With `taking` they are for taking the pile. If there is
    none, no first meld is possible, short of rare ones, such as must hold cards back in the foot.
    """
    if view.melds or (taking and legality.pile_obstacle(view)):
        return
    rules, top = view.rules, view.table.pile[-1:] if taking else ()
    held, short, head = view.held, view.minimum, tuple(pile_places(view)[:1] if taking else ())
    if head and not WILD_CARDS.isdisjoint(head[0].cards):
        held, short = without(held, head[0].cards), short - rules.points(head[0].cards + top)
        top = ()
    else:
        head = ()
    groups = [
        [*cards, *(card for card in top if RANK_OF[card] == rank)]
        for rank, cards in by_rank(held).items()
        if rank in NATURALS and len(cards) >= 2
    ]
    groups.sort(key=lambda cards: not top or RANK_OF[cards[0]] != RANK_OF[top[0]])
    sets = [meld for cards in groups if len(cards) > 2 for meld in _split(rules, cards)]
    pairs = sorted((cards for cards in groups if len(cards) == 2), key=rules.points, reverse=True)
    wilds = wilds_in(held)

    if top and top[0] not in sets[0]:  # It must be in the first meld, and the split put it last.
        return
    room = sum(room_for_wilds(rules, len(meld)) for meld in sets)
    short -= sum(map(rules.points, sets))
    worth = {cards[0]: rules.points(cards) for cards in pairs}

    for count in range(len(wilds) + 1):
        needed = short - rules.points(wilds[:count])
        for paired in range(min(count, len(pairs)), -1, -1):
            wild_meld = rules.wild_melds and count - paired >= 3
            fitting = wild_meld or count <= room + paired * room_for_wilds(rules, 2)
            if not fitting or sum(worth[cards[0]] for cards in pairs[:paired]) < needed:
                continue
            for chosen in combinations(pairs, paired):
                if sum(worth[cards[0]] for cards in chosen) < needed:
                    continue
                melds = _with_wilds(rules, sets, chosen, wilds[:count])
                if not melds and not head:
                    break
                melds[:1] = [without(meld, top) for meld in melds[:1]]
                placements = head + tuple(Placement(None, meld) for meld in melds)
                if not legality.is_legal(view, melding(view, placements, taking=taking)):
                    break  # Other pairs would leave as few cards.
                yield placements


def melding(view: SeatView, placements: Placements, *, taking: bool = False) -> Move:
    return Move(view.seat, Verb.TAKE if taking else Verb.MELD, placements)


def left_after(view: SeatView, placements: Placements) -> tuple[Card, ...]:
    return without(view.held, cards_of(placements))


def _split(rules: Rules, cards: list[Card]) -> list[list[Card]]:
    """Three or more of a rank as melds that use them all, or all that one open meld allows."""
    if not rules.meld_limit or len(cards) <= BOOK_SIZE:
        return [cards]
    if rules.one_open_meld and len(cards) < BOOK_SIZE + 3:
        return [cards[-BOOK_SIZE:]]
    first = min(BOOK_SIZE, len(cards) - 3)
    return [cards[:first], *_split(rules, cards[first:])]


def _with_wilds(
    rules: Rules, sets: Sequence[list[Card]], pairs: Sequence[list[Card]], wilds: list[Card]
) -> list[tuple[Card, ...]]:
    """New melds that use all of `wilds`, one for each pair to begin with. They must fit."""
    melds = [tuple(cards) for cards in sets]
    melds += [(*pair, wild) for pair, wild in zip(pairs, wilds, strict=False)]
    spare = wilds[len(pairs) :]
    if rules.wild_melds and len(spare) >= 3:
        return melds + [tuple(meld) for meld in _split(rules, spare)]
    room = [room_for_wilds(rules, len(cards)) for cards in sets]
    room += [room_for_wilds(rules, 2) - 1] * len(pairs)
    for wild in spare:
        # Spare the clean melds, the long ones most.
        at = min(
            (at for at, free in enumerate(room) if free),
            key=lambda at: (melds[at][-1] not in WILD_CARDS, len(melds[at])),
        )
        melds[at] += (wild,)
        room[at] -= 1
    return melds
