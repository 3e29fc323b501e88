"""Where some moves of one turn end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine import legality
from engine.cards import RANK_OF, Card, Rank, without
from engine.melds import Melds, books_missing
from engine.moves import Move, Placements, Verb, cards_of
from engine.players.expert.position import Position
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class TurnPlayed:
    """What some moves of one turn come to, with the cards that the seat could see."""

    melds: Melds
    laid: Counter[Rank]
    kept: Counter[Rank]
    thrown: Rank | None
    end: Position
    """After the melds, and before any discard."""
    goes_out: bool
    reaches_foot: bool

    @classmethod
    def of(cls, view: SeatView, moves: Sequence[Move]) -> "TurnPlayed":
        taking = moves[0].verb is Verb.TAKE
        held = view.held + (view.table.pile_on_offer[:-1] if taking else ())
        placements: Placements = ()
        thrown = None
        for move in moves:
            if move.verb is Verb.DRAW or (not held and placements):
                break
            placements += move.placements
            held = without(held, cards_of(move.placements))
            thrown = RANK_OF[move.card] if move.card else None
        melds = legality.melds_after(view, placements, taking=taking)
        kept = _ranks(held) - Counter([thrown] if thrown else [])
        asks = moves[0].verb is Verb.ASK
        # A foot can be melded away only by going out, but a last card can be thrown without.
        may_go_out = bool(placements) or not (
            books_missing(view.rules, melds) if asks else legality.going_out_obstacle(view, melds)
        )
        return cls(
            melds,
            _ranks(cards_of(placements)),
            kept,
            thrown,
            Position.having(view, held, melds),
            goes_out=view.in_foot and not kept and may_go_out,
            reaches_foot=not view.in_foot and not kept and not view.table.last_turn,
        )


def _ranks(cards: Iterable[Card]) -> Counter[Rank]:
    return Counter(RANK_OF[card] for card in cards)
