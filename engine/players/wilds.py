"""Where wilds go."""

from collections.abc import Iterator

from engine.moves import Placements
from engine.players import books, options
from engine.views import SeatView


def uses(view: SeatView) -> Iterator[Placements]:
    kept = books.kept_clean(view.rules, view.melds)
    free = [at for at, meld in enumerate(view.melds) if at not in kept and not meld.is_book]
    free.sort(key=lambda at: -view.melds[at].size)
    for at in free:
        yield options.finishing(view, at)
    if not view.in_foot and len(view.held) <= 5:
        yield from options.pairs_with_a_wild(view)
        for at in free:
            yield options.one_wild(view, at)
