"""Turns the expert's plans into its next move."""

from dataclasses import dataclass
from itertools import takewhile

from engine import legality, plays
from engine.cards import RANK_OF, by_rank
from engine.moves import Move, Placements, Verb
from engine.players import options, standing
from engine.players.expert import planning, steps
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage, Step
from engine.players.expert.progress import cards_short, needs
from engine.players.expert.stakes import Stakes, better_to_go_out
from engine.views import Consent, Phase, SeatView


@dataclass(frozen=True, slots=True)
class Decision:
    move: Move
    outlook: Outlook
    plan: Plan
    """What the move is the start of."""
    declined: Plan | None = None
    """What it weighed and turned down: taking the pile, going out, or playing on."""


def choose(view: SeatView) -> Move:
    if (
        view.table.phase is Phase.DRAW
        and not view.table.unanswered
        and legality.pile_obstacle(view)
    ):
        return Move(view.seat, Verb.DRAW)
    return decide(view).move


def decide(view: SeatView) -> Decision:
    return decide_by(Outlook.of(view))


def decide_by(outlook: Outlook) -> Decision:
    view, start = outlook.view, Position.of(outlook.view)
    if view.table.unanswered:
        return _answer(outlook, start)
    if view.table.phase is Phase.DRAW:
        return _take_or_draw(outlook, start)
    return _play(outlook, start)


def rest_of_turn(outlook: Outlook, start: Position) -> Plan:
    """The best plan from a position that the seat is not in yet, going out included."""
    out = _quick_way_out(outlook, start)
    if out and start.cards < 2:
        return out
    stay = planning.playing_on(outlook, start)
    return out if out and better_to_go_out(outlook, out, stay) else stay


def _answer(outlook: Outlook, start: Position) -> Decision:
    """Yes, unless it would lose the game, or there is time for a turn that this seat needs."""
    view, plan = outlook.view, planning.playing_on(outlook, start)
    wants_a_turn = start.costly_three(view.rules) or plan.position.books != start.books
    wait = not view.table.last_turn and (
        standing.going_out_loses(view) or (wants_a_turn and not standing.end_is_near(view))
    )
    return Decision(Move(view.seat, Verb.NO if wait else Verb.YES), outlook, plan)


def _take_or_draw(outlook: Outlook, start: Position) -> Decision:
    view, waiting = outlook.view, start._replace(stage=Stage.TO_DRAW)
    drawing = Plan(waiting, outlook.expected(waiting))
    takes = [] if legality.pile_obstacle(view) else _takes(outlook.with_pile_taken(), start)
    take = max(takes, key=lambda take: planning.books_then_margin(take.plan), default=None)
    if take and (take.plan.margin > drawing.margin or _wins(take, drawing)):
        return take
    return Decision(Move(view.seat, Verb.DRAW), outlook, drawing, take.plan if take else None)


def _wins(take: Decision, drawing: Plan) -> bool:
    return take.plan.goes_out and better_to_go_out(take.outlook, take.plan, drawing)


def _takes(outlook: Outlook, start: Position) -> list[Decision]:
    """Taking the pile with its top card on each meld that has room, or on a new one."""
    view, rules = outlook.view, outlook.rules
    *under, top = view.table.pile_on_offer
    rank, start = RANK_OF[top], start.receiving([top])
    takes = []
    for step in steps.for_the_top(rules, start, rank):
        laid = planning.opening(outlook, start.after(rules, step))
        if laid is None:
            continue
        move = plays.melding(view, steps.placements(view, laid.steps, taking=True), taking=True)
        if legality.is_legal(view, move):
            plan = rest_of_turn(outlook, laid.receiving(under))
            forced_out = view.in_foot and laid.cards + len(under) < 2
            if not (forced_out and Stakes.of(outlook, plan).lost):
                takes.append(Decision(move, outlook, plan))
    return takes


def _play(outlook: Outlook, start: Position) -> Decision:
    view, stay = outlook.view, planning.playing_on(outlook, start)
    out = None
    if way := _way_out(outlook, start):
        placements, out = way
        wanted = start.cards < 2 or better_to_go_out(outlook, out, stay)
        if wanted and (move := options.leaving(view, placements)):
            return Decision(move, outlook, out, stay)
    if stay.position.steps:
        move = plays.melding(view, steps.placements(view, _first_steps(view, stay.position)))
    else:
        margins = planning.discards(outlook, start)
        rank = max(margins, key=margins.__getitem__)
        move = Move(view.seat, Verb.DISCARD, card=by_rank(view.held)[rank][0])
    return Decision(move, outlook, stay, out)


def _first_steps(view: SeatView, position: Position) -> tuple[Step, ...]:
    """As much of the plan as one sentence can explain: the naturals, or one use of wilds.

    A first meld is made whole, and so is a run for the foot.
    """
    if not view.melds or (position.cards <= 1 and not view.in_foot):
        return position.steps
    return tuple(takewhile(lambda step: not step.wilds, position.steps)) or position.steps[:1]


def _way_out(outlook: Outlook, start: Position) -> tuple[Placements, Plan] | None:
    """What to lay before going out: the best there is, unless the hand is too big to search."""
    view = outlook.view
    if not _may_try_going_out(outlook, start):
        return None
    if not options.searchable(view):
        plan = _quick_way_out(outlook, start)
        return plan and (steps.placements(view, plan.position.steps), plan)
    placements = options.way_out(view)
    if placements is None:
        return None
    left, melds = plays.left_after(view, placements), legality.melds_after(view, placements)
    end = Position.having(view, left, melds)
    return placements, Plan(end, outlook.going_out(end), goes_out=True)


def _quick_way_out(outlook: Outlook, start: Position) -> Plan | None:
    end = planning.emptied(outlook, start) if _may_try_going_out(outlook, start) else None
    if end is None or needs(outlook.rules, end.books, end.melds).books:
        return None
    return Plan(end, outlook.going_out(end), goes_out=True)


def _may_try_going_out(outlook: Outlook, start: Position) -> bool:
    view = outlook.view
    return (
        view.in_foot
        and legality.partners_in_foot(view)
        and view.table.consent is not Consent.REFUSED
        and cards_short(needs(view.rules, start.books, start.melds), start.melds) <= start.cards
    )
