"""What a player has lined up but not yet played."""

from dataclasses import dataclass, replace

from engine import legality, plays
from engine.cards import NATURALS, RANK_OF, WILDS, Card, Rank, by_rank, in_order
from engine.melds import Melds
from engine.moves import Placements, cards_of
from engine.views import Phase, SeatView

WHERE = "where"
GO_OUT = "out"


@dataclass(frozen=True)
class Draft:
    """Stored with its seat: add fields with defaults, never rename one."""

    picks: tuple[Card, ...] = ()
    waiting: Placements = ()
    """Sound melds that cannot go down until more go with them."""
    taking: bool = False
    """They are for taking the pile."""
    question: str = ""
    """`WHERE` the picks should go, whether to `GO_OUT`, or the rank of a discard to confirm."""
    discarding: Rank = ""
    """The rank that is about to be discarded although a meld is picked or waiting."""

    def in_hand(self, view: SeatView) -> tuple[Card, ...]:
        return plays.left_after(view, self.waiting)

    def melds(self, view: SeatView) -> Melds:
        """The side's melds as if the waiting ones were down."""
        return legality.melds_after(view, self.waiting, taking=self.taking)

    def ahead(self, view: SeatView) -> SeatView:
        """The view as if the waiting melds were down, from which to find and judge what follows."""
        if not self.waiting:
            return view
        sides = list(view.table.sides)
        sides[view.side] = replace(sides[view.side], melds=self.melds(view))
        table = replace(view.table, sides=tuple(sides), phase=Phase.PLAY)
        return replace(view, table=table, held=self.in_hand(view))

    def short(self, view: SeatView) -> int:
        """The points that a first meld needs besides the waiting ones and the pile's top card."""
        if view.melds:
            return 0
        top = view.table.pile[-1:] if self.taking else ()
        return view.minimum - view.rules.points(cards_of(self.waiting) + top)

    def picked(self, rank: Rank) -> int:
        return sum(RANK_OF[card] == rank for card in self.picks)

    def tapped(self, view: SeatView, rank: Rank) -> "Draft":
        """A natural picks all of its rank, then gives one back each tap; wilds count up."""
        cards, count = by_rank(self.in_hand(view)).get(rank, []), self.picked(rank)
        if rank in NATURALS:
            count = count - 1 if count else len(cards)
        else:
            count = (count + 1) % (len(cards) + 1 if rank in WILDS else 2)
        others = [card for card in self.picks if RANK_OF[card] != rank]
        return replace(self, picks=in_order(others + cards[:count]))
