"""Every way to meld a few cards, found by trying each placement. Slow, and plainly right."""

from itertools import product

from engine.cards import NATURALS, WILD_CARDS, by_rank, in_order, without
from engine.errors import IllegalMove
from engine.melds import placed
from engine.moves import Placement


def placements_from(rules, melds, held):
    """Each sound single placement, with the melds it leaves. Jokers are used before 2s."""
    wilds = [card for card in in_order(held)[::-1] if card in WILD_CARDS]
    groups = {rank: cards for rank, cards in by_rank(held).items() if rank in NATURALS}
    picks = [(None, [])] + [
        (rank, cards[:count])
        for rank, cards in groups.items()
        for count in range(1, len(cards) + 1)
    ]
    for (rank, naturals), count in product(picks, range(len(wilds) + 1)):
        for target in (None, *(at for at, m in enumerate(melds) if rank in (None, m.rank))):
            placement = Placement(target, (*naturals, *wilds[:count]))
            try:
                yield placement, placed(rules, melds, placement)
            except IllegalMove:
                continue


def every_ending(rules, melds, held):
    """The melds and the cards left after any run of placements, none included."""
    seen, waiting = set(), [(melds, tuple(held))]
    while waiting:
        melds, held = waiting.pop()
        shape = (tuple(sorted((m.rank or "", m.size, m.wilds) for m in melds)), in_order(held))
        if shape not in seen:
            seen.add(shape)
            yield melds, held
            for placement, after in placements_from(rules, melds, held):
                waiting.append((after, without(held, placement.cards)))
