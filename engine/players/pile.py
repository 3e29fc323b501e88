"""Whether to take the pile, and with what."""

from itertools import islice

from engine import legality, plays
from engine.cards import RANK_OF, RED_THREE, THREES
from engine.moves import Move
from engine.players import options, standing
from engine.views import SeatView

_COSTLY = 100


def take(view: SeatView) -> Move | None:
    """The move that takes the pile, if it can be taken and is worth having."""
    if legality.pile_obstacle(view) or not _worth_taking(view):
        return None
    if view.melds:
        return options.first_legal(
            view, [(place,) for place in plays.pile_places(view)[:1]], taking=True
        )
    return options.first_legal(view, islice(plays.openings(view, taking=True), 1), taking=True)


def _worth_taking(view: SeatView) -> bool:
    """Nearly always, but each 3 in it takes a turn to be rid of, and some may cost dearly."""
    ranks = [RANK_OF[card] for card in view.table.pile_on_offer[:-1]]
    costly = THREES if view.rules.black_three_points >= _COSTLY else (RED_THREE,)
    if count := sum(rank in costly for rank in ranks):
        count += sum(RANK_OF[card] in costly for card in view.held)
        if count > standing.turns_left(view) or (count > 1 and standing.end_is_near(view)):
            return False
    return 3 * sum(rank in THREES for rank in ranks) <= len(ranks)
