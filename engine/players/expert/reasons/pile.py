"""Reasons for taking the pile, and for leaving it."""

from engine import legality, plays
from engine.cards import (
    BLACK_THREE,
    NATURALS,
    RANK_OF,
    RED_THREE,
    THREES,
    WILDS,
    in_words,
    rank_name,
    spoken,
)
from engine.moves import cards_of
from engine.players.expert.deciding import Decision, rest_of_turn
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, counted
from engine.players.expert.reasons.meld import needs_a_wild_to_open
from engine.views import SeatView


def why_take(decision: Decision) -> str:
    view, end = decision.outlook.view, decision.plan.position
    start, count = Position.of(view), len(view.table.pile_on_offer)
    if decision.plan.goes_out:
        return "it gives you the cards to go out"
    if end.cards <= 1 and not view.in_foot:
        return "it lets you clear your hand and reach your foot"
    if end.books != start.books:
        return "it lets you finish a book this turn"
    if not view.melds:
        return "its top card helps you make your first meld"
    if count == 1 and not cards_of(decision.move.placements):
        return "its one card goes straight on your meld"
    if count == 1:
        return f"it lets you meld {rank_name(RANK_OF[view.table.pile[-1]], plural=True)} now"
    laid = start.cards + count - end.cards
    return f"it brings you {in_words(count)} cards and lets you meld {in_words(laid)}"


def why_draw(decision: Decision) -> str:
    view, take = decision.outlook.view, decision.declined
    if obstacle := _obstacle(view):
        return obstacle
    finishes = take and take.position.books != Position.of(view).books
    return _drawback(decision) + (", although it would finish a book" if finishes else "")


def _drawback(decision: Decision) -> str:
    """Of a pile that the seat could take."""
    view, take = decision.outlook.view, decision.declined
    arriving = counted(view.table.pile_on_offer)
    worst = RED_THREE if arriving[RED_THREE] else BLACK_THREE
    if take and arriving[worst] and _threes_are_to_blame(decision, take):
        return f"the pile would bring you {spoken(worst, arriving[worst])} to be rid of"
    if needs_a_wild_to_open(view, taking=True):
        return "the pile does not look worth a wild this turn"
    start = Position.of(view)
    odd = [
        count
        for rank, count in counted(view.table.pile_on_offer[:-1]).items()
        if rank not in WILDS and not start.held[rank] and not start.melds.get(rank)
    ]
    if sum(odd) > 1 and max(odd) < 3:
        cards = f"{in_words(sum(odd))} cards"
        return f"the pile would bring you {cards} that match none in your hand or melds"
    return "fresh cards look better than this pile"


def _obstacle(view: SeatView) -> str | None:
    """What puts the pile out of the question."""
    if obstacle := legality.pile_obstacle(view):
        return obstacle[0].lower() + obstacle[1:-1]
    places = plays.pile_places(view)
    if not places:
        return "none of your melds has room for the top card"
    if view.in_foot:
        spent = min(len(place.cards) for place in places)
        if len(view.held) - spent + len(view.table.pile_on_offer) - 1 < 2:
            return "taking the pile would leave you too few cards to play on"
        return None
    natural = RANK_OF[view.table.pile[-1]] in NATURALS
    # `openings` never splits a rank into two melds to make room for more wilds.
    start = Position.of(view)
    may_split = start.wilds > 1 and any(start.held[rank] > 3 for rank in NATURALS)
    if natural and not view.melds and not may_split and not any(plays.openings(view, taking=True)):
        return f"even with the top card you cannot make a first meld of {view.minimum:,} points"
    return None


def _threes_are_to_blame(decision: Decision, take: Plan) -> bool:
    """Whether its 3s are most of what makes the pile look worse than drawing."""
    outlook, own = decision.outlook.with_pile_taken(), decision.plan.position.held
    held = {**take.position.held, **{rank: own[rank] for rank in THREES}}
    without = rest_of_turn(outlook, take.position._replace(held=held)).margin
    return without - take.margin > decision.plan.margin - without
