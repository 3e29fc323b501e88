"""What to discard."""

from engine.cards import BLACK_THREE, RANK_OF, RANK_VALUE, RED_THREE, WILDS, Card, by_rank
from engine.moves import Move, Verb
from engine.players import options, standing
from engine.views import SeatView


def discard(view: SeatView) -> Move:
    """A red 3, or a black 3 to block the pile, or the natural of least use; a wild last of all."""
    groups = by_rank(view.held)
    caught_soon = standing.end_is_near(view)

    def use(cards: list[Card]) -> tuple[int, ...]:
        rank = RANK_OF[cards[0]]
        if rank in (RED_THREE, BLACK_THREE):
            return (0, rank == BLACK_THREE)
        if rank in WILDS:
            return (2, RANK_VALUE[rank])
        value = -RANK_VALUE[rank] if caught_soon else RANK_VALUE[rank]
        return (1, options.longest_open(view, cards[0]), len(cards), value)

    return Move(view.seat, Verb.DISCARD, card=min(groups.values(), key=use)[0])
