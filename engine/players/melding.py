"""What to meld: the first meld, the run for the foot, then naturals and wilds."""

from collections.abc import Iterator
from itertools import islice

from engine import plays
from engine.moves import Move, Placements
from engine.players import options, wilds
from engine.views import SeatView


def meld(view: SeatView) -> Move | None:
    """The next melding move of this turn, or None when it is time to discard."""
    return options.first_legal(view, _wanted(view))


def _wanted(view: SeatView) -> Iterator[Placements]:
    if not view.melds:
        yield from islice(plays.openings(view), 1)
        return
    yield from options.naturals(view)
    yield from wilds.uses(view)
