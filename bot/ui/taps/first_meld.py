"""How near a hand comes to the first-meld minimum."""

from functools import lru_cache

from engine import plays
from engine.cards import NATURALS, RANK_OF, by_rank, in_order
from engine.melds import fits, room_for_wilds
from engine.moves import Placement, Placements, cards_of
from engine.rules import BOOK_SIZE, Rules
from engine.views import SeatView


def most_points(view: SeatView, *, taking: bool = False) -> int:
    """The most that one move could put down for a side with no melds.

    With `taking`, the pile must be free to take, and its top card counts. It can be too
    high with a wild on top, or with over seven of a rank and one open meld.
    """
    rules, top = view.rules, view.table.pile[-1:] if taking else ()
    wilds, on_top = plays.wilds_in(in_order(view.held + top)), top and RANK_OF[top[0]]
    groups = {rank: cards for rank, cards in by_rank(view.held + top).items() if rank in NATURALS}
    sets = [cards for cards in groups.values() if len(cards) > 2]
    pairs = [cards for cards in groups.values() if len(cards) == 2]
    pairs.sort(key=lambda cards: (RANK_OF[cards[0]] == on_top, rules.points(cards)), reverse=True)
    with_top = 3 if rules.pile_needs == "pair" else 2
    room = sum(
        _room_in_all(rules, len(cards), with_top if RANK_OF[cards[0]] == on_top else 2)
        for cards in sets
    )
    fewest = int(bool(pairs and wilds) and RANK_OF[pairs[0][0]] == on_top)

    def worth(paired: int) -> int:
        """With so many of the pairs, each of which needs a wild."""
        wild_meld = rules.wild_melds and len(wilds) - paired >= 3
        used = wilds if wild_meld else wilds[: room + paired * _room_in_all(rules, 2)]
        return sum(map(rules.points, (*sets, *pairs[:paired], used)))

    return max(map(worth, range(fewest, min(len(pairs), len(wilds)) + 1)))


def completion(ahead: SeatView, short: int) -> Placements:
    """Every natural that fits, then wilds until they make `short` points or have nowhere to go.

    `ahead` has the waiting melds down.
    """
    rules, wilds = ahead.rules, plays.wilds_in(ahead.held)
    laid = list(plays.lay_naturals(rules, ahead.melds, ahead.held))
    left = by_rank(plays.left_after(ahead, tuple(laid)))
    short -= rules.points(cards_of(tuple(laid)))
    pairs = [cards for rank, cards in left.items() if rank in NATURALS and len(cards) == 2]
    while short > 0 and wilds and pairs:
        laid.append(Placement(None, (*pairs.pop(), wilds.pop(0))))
        short -= rules.points(laid[-1].cards)

    added = {place.target for place in laid}
    laid += [Placement(at, ()) for at in range(len(ahead.melds)) if at not in added]
    for at, place in enumerate(laid):
        meld, cards = None if place.target is None else ahead.melds[place.target], place.cards
        while short > 0 and wilds and fits(rules, meld, (*cards, wilds[0])):
            cards += (wilds.pop(0),)
            short -= rules.points(cards[-1:])
        laid[at] = Placement(place.target, cards)
    if short > 0 and fits(rules, None, wilds[:BOOK_SIZE]):
        laid.append(Placement(None, tuple(wilds[:BOOK_SIZE])))
    return tuple(place for place in laid if place.cards)


@lru_cache(maxsize=1024)
def _room_in_all(rules: Rules, naturals: int, first: int = 2) -> int:
    """The most wilds for new melds of so many naturals, with at least `first` in one of them."""
    best = {0: 0}
    for total in range(2, naturals + 1):
        sizes = range(first if total == naturals else 2, min(total, rules.meld_limit or total) + 1)
        best[total] = max(
            room_for_wilds(rules, size) + best[total - size]
            for size in sizes
            if total - size in best
        )
    return best[naturals]
