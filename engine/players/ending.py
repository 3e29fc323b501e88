"""Going out, and answering a partner who asks to."""

from engine import legality, plays
from engine.cards import RANK_OF, RED_THREE
from engine.melds import Books
from engine.moves import Move, Verb
from engine.players import options, standing
from engine.views import SeatView


def go_out(view: SeatView) -> Move | None:
    """The next step of going out, if that can be done and would not lose the game."""
    placements = options.way_out(view)
    if placements is None:
        return None
    # With the stock empty the hand ends anyway, so the bonus is all there is to gain.
    if not view.table.last_turn and standing.going_out_loses(view, placements):
        return None
    return options.leaving(view, placements)


def answer(view: SeatView) -> Move:
    """Yes, unless it would lose the game, or there is time for one more turn that is worth it."""
    if view.table.last_turn:
        return Move(view.seat, Verb.YES)
    wait = standing.going_out_loses(view) or (
        not standing.end_is_near(view) and _wants_a_turn(view)
    )
    return Move(view.seat, Verb.NO if wait else Verb.YES)


def _wants_a_turn(view: SeatView) -> bool:
    """Whether this seat holds a red 3 to be rid of, or the naturals to finish a book."""
    if any(RANK_OF[card] == RED_THREE for card in view.held):
        return True
    after = legality.melds_after(view, plays.lay_naturals(view.rules, view.melds, view.held))
    return Books.among(after).total > Books.among(view.melds).total
