"""A melding play on offer, and what comes of choosing it."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.model.draft import Draft
from engine import legality, plays
from engine.errors import BelowMinimum, IllegalMove, MustKeepCards
from engine.melds import fits
from engine.moves import Move, Placement, Placements, Verb, cards_of
from engine.rules import BOOK_SIZE
from engine.views import SeatView

Result = Draft | tuple[Move, ...]
"""What a click comes to: a new draft, or moves to make."""


@dataclass(frozen=True, slots=True)
class Play:
    placements: Placements
    after: Placements = ()
    """The waiting melds that these go down with."""
    taking: bool = False
    then_discard: bool = False
    """Go out with the one card that is left."""
    waits: bool = field(default=False, compare=False)
    """Whether `playable` found that it is only set aside until more goes with it."""

    @property
    def alone(self) -> "Play":
        """The same play for `Draft.ahead`, where the waiting melds are down."""
        return Play(self.placements, (), self.taking and not self.after, self.then_discard)

    @property
    def key(self) -> str:
        """Names the play in a control's id, so a click does exactly what its label said."""
        words = [*self.after, "/", *self.placements, self.taking, self.then_discard]
        return f"{zlib.crc32(' '.join(map(str, words)).encode()):08x}"

    def made(self, view: SeatView) -> Result:
        """Its moves, or a draft in which it waits for more. Raises `IllegalMove`."""
        whole = self.after + self.placements
        left = plays.left_after(view, whole)
        discard = (Move(view.seat, Verb.DISCARD, card=left[0]),) if self.then_discard else ()
        if discard and not whole:
            return discard
        move = plays.melding(view, whole, taking=self.taking)
        return Draft(waiting=whole, taking=self.taking) if _waits(view, move) else (move, *discard)

    def refusal(self, view: SeatView) -> IllegalMove | None:
        """Why it can neither go down nor wait, or None."""
        try:
            self.made(view)
        except IllegalMove as error:
            return error
        return None


def playable(view: SeatView, draft: Draft, candidates: Iterable[Placements]) -> Iterator[Play]:
    """Those that can go down with the waiting melds, or wait with them."""
    ahead, short = draft.ahead(view), draft.short(view)
    taking = draft.taking and not draft.waiting
    for placements in filter(None, candidates):
        try:
            waits = _waits(ahead, plays.melding(view, placements, taking=taking))
        except IllegalMove:
            continue
        waits = waits or (short > 0 and view.rules.points(cards_of(placements)) < short)
        yield Play(placements, draft.waiting, draft.taking, waits=waits)


def affordable(most: int, cards: int) -> int:
    """How many plays of so many cards to weigh up in one click: for a huge hand, fewer."""
    return min(most, 1 + 300 // (cards + 1))


def _waits(view: SeatView, move: Move) -> bool:
    """Whether it can go down only with more. Raises `IllegalMove` if more would not help."""
    try:
        legality.check(view, move)
    except BelowMinimum:
        return True
    except MustKeepCards:
        taking = move.verb is Verb.TAKE
        buried = taking and len(view.table.pile_on_offer) > 1
        if buried or not _can_end(Draft(waiting=move.placements, taking=taking).ahead(view)):
            raise
        return True
    return False


def _can_end(view: SeatView) -> bool:
    """Whether melding the one card that is left would go out.

    It cannot as things stand, so only a card that finishes a book can change that.
    """
    targets = {
        meld.kind: at
        for at, meld in enumerate(view.melds)
        if meld.size == BOOK_SIZE - 1 and view.held and fits(view.rules, meld, view.held)
    }
    endings = ((Placement(at, view.held),) for at in targets.values())
    return any(legality.is_legal(view, plays.melding(view, ending)) for ending in endings)
