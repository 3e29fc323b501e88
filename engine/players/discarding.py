"""What to discard."""

from engine.cards import BLACK_THREE, RANK_OF, THREES, WILDS, Card, by_rank
from engine.moves import Move, Verb
from engine.players import books, options, standing
from engine.views import SeatView


def discard(view: SeatView) -> Move:
    """A red 3, or a black 3 to block the pile, or the natural of least use; a wild last of all.

    Among naturals it keeps what the side is collecting, then pairs, then 7s with a bonus. It
    throws the lowest of the rest, or the highest when it may soon be caught with them.
    """
    sign = -1 if standing.end_is_near(view) else 1
    prized = "7" if books.prizes_sevens(view.rules, view.melds) else None

    def use(cards: list[Card]) -> tuple[int, ...]:
        rank = RANK_OF[cards[0]]
        if rank in THREES:
            return (0, rank == BLACK_THREE)
        if rank in WILDS:
            return (2, view.rules.values[rank])
        collected = options.longest_open(view, cards[0])
        return (1, collected, len(cards), rank == prized, sign * view.rules.values[rank])

    return Move(view.seat, Verb.DISCARD, card=min(by_rank(view.held).values(), key=use)[0])
