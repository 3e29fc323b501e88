"""What a play does with wilds, which cannot be taken back."""

from typing import NamedTuple

from bot.ui.taps.play import Play
from engine import legality, plays
from engine.cards import Card, in_order
from engine.melds import SEVENS, Meld, MeldKind, books_missing
from engine.moves import cards_of
from engine.views import SeatView


class WildUse(NamedTuple):
    spent: list[Card]
    """The wilds that leave the player's hand."""
    dirtied: list[Meld]
    """The clean melds that get one."""


def wild_use(view: SeatView, play: Play) -> WildUse:
    """For the play and the waiting melds that go down with it. The play must be sound."""
    whole = play.after + play.placements
    after = legality.melds_after(view, whole, taking=play.taking)
    return WildUse(
        plays.wilds_in(in_order(cards_of(whole))),
        [old for old, new in zip(view.melds, after, strict=False) if new.wilds and not old.wilds],
    )


def needs_a_clean_book(view: SeatView) -> bool:
    return not books_missing(view.rules, view.melds).keys().isdisjoint((MeldKind.CLEAN, SEVENS))
