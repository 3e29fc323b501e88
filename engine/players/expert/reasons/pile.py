"""Reasons for taking the pile, and for leaving it."""

from engine import legality, plays
from engine.cards import BLACK_THREE, RANK_OF, RED_THREE, THREES, rank_name, spoken
from engine.moves import cards_of
from engine.players.expert.deciding import Decision, rest_of_turn
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, counted
from engine.players.expert.reasons.ending import why_play_on
from engine.players.expert.reasons.meld import wilds_in_words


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
        return f"it lets you meld your {rank_name(RANK_OF[view.table.pile[-1]], plural=True)} now"
    return f"it brings you {count} cards and lets you meld {start.cards + count - end.cards}"


def why_draw(decision: Decision) -> str:
    view, take = decision.outlook.view, decision.declined
    if obstacle := legality.pile_obstacle(view):
        return obstacle[0].lower() + obstacle[1:-1]
    if take is None:
        if not plays.pile_places(view):
            return "none of your melds has room for the top card"
        if not view.melds:
            if any(plays.openings(view, taking=True)):
                return "a first meld with the pile would take too much from your hand"
            return f"even with the top card you cannot make a first meld of {view.minimum} points"
        return "taking the pile would leave you too few cards to play on"
    if take.goes_out:
        return why_play_on(decision, take)
    arriving = counted(view.table.pile_on_offer)
    worst = RED_THREE if arriving[RED_THREE] else BLACK_THREE
    if arriving[worst] and _margin_without_threes(decision, take) > decision.plan.margin:
        return f"the pile would bring you {spoken(worst, arriving[worst])} to be rid of"
    if not view.melds and (spent := sum(step.wilds for step in take.position.steps)):
        return f"a first meld with the pile would use up {wilds_in_words(spent)}"
    if take.position.cards > len(view.held):
        goal = "going out" if view.in_foot else "your foot"
        return f"the pile would put more odd cards between you and {goal}"
    if not legality.needs_a_pair(view):
        return "this pile offers less than fresh cards do"
    pair = rank_name(RANK_OF[view.table.pile[-1]], plural=True)
    return f"this pile offers less than fresh cards do, and your {pair} will keep"


def _margin_without_threes(decision: Decision, take: Plan) -> int:
    """What taking the pile would be worth if no 3s came with it."""
    outlook, own = decision.outlook.with_pile_taken(), decision.plan.position.held
    held = {**take.position.held, **{rank: own[rank] for rank in THREES}}
    return rest_of_turn(outlook, take.position._replace(held=held)).margin
