"""Whether to take the pile, and with what."""

from itertools import islice

from engine import judge, plays
from engine.cards import RANK_OF, RED_THREE, THREES
from engine.moves import Move
from engine.players import options, standing
from engine.views import SeatView


def take(view: SeatView) -> Move | None:
    """The move that takes the pile, if it can be taken and is worth having."""
    if judge.pile_obstacle(view) or not _worth_taking(view):
        return None
    if view.melds:
        return options.first_legal(view, [(plays.pile_pairs(view)[0],)], taking=True)
    return options.first_legal(view, islice(plays.openings(view, taking=True), 1), taking=True)


def _worth_taking(view: SeatView) -> bool:
    """Nearly always, but each 3 in it takes a turn to be rid of, and a red one may cost dearly."""
    ranks = [RANK_OF[card] for card in view.table.pile_on_offer[:-1]]
    if red := ranks.count(RED_THREE):
        red += sum(RANK_OF[card] == RED_THREE for card in view.held)
        if red > standing.turns_left(view) or (red > 1 and standing.end_is_near(view)):
            return False
    return 3 * sum(rank in THREES for rank in ranks) <= len(ranks)
