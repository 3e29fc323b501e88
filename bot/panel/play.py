"""A melding play on offer, and what comes of choosing it."""

import zlib
from dataclasses import dataclass

from bot.panel.draft import Draft
from engine import judge, plays
from engine.errors import BelowMinimum, IllegalMove, MustKeepCards
from engine.moves import Move, Placement, Placements, Verb
from engine.views import SeatView

Result = Draft | tuple[Move, ...]
"""What a click comes to: a new draft, or moves to make."""


@dataclass(frozen=True)
class Play:
    placements: Placements
    after: Placements = ()
    """The waiting melds that these go down with."""
    taking: bool = False
    then_discard: bool = False
    """Go out with the one card that is left."""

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
        try:
            judge.check(view, move)
        except BelowMinimum:
            return Draft(waiting=whole, taking=self.taking)
        except MustKeepCards:
            targets = range(len(view.melds) + len(whole))
            endings = ((*whole, Placement(target, left)) for target in targets)
            if not any(
                judge.is_legal(view, plays.melding(view, ending, taking=self.taking))
                for ending in endings
            ):
                raise
            return Draft(waiting=whole, taking=self.taking)
        return (move, *discard)

    def refusal(self, view: SeatView) -> IllegalMove | None:
        """Why it can neither go down nor wait, or None."""
        try:
            self.made(view)
        except IllegalMove as error:
            return error
        return None
