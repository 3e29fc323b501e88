"""What the expert makes of a move that is not its own."""

from engine import judge, plays
from engine.cards import NATURALS, RANK_OF, WILD_CARDS, WILDS, rank_name, spoken
from engine.melds import Kind
from engine.moves import Move, Verb, cards_of
from engine.players.expert import steps
from engine.players.expert.advice import explain
from engine.players.expert.deciding import Decision, rest_of_turn
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage
from engine.players.expert.reasons.discard import why_discard
from engine.players.expert.reasons.ending import why_play_on
from engine.players.expert.reasons.meld import wilds_in_words
from engine.scoring import BOOK_BONUS, book_bonus

_USE_OF_WILDS = "wilds do most good when they finish a book or clear your hand"


def appraise(decision: Decision, move: Move) -> Plan:
    """Where `move` leads instead, if the expert plays the rest of the turn."""
    outlook = decision.outlook
    view, start = outlook.view, Position.of(outlook.view)
    if move.verb is Verb.DRAW:
        waiting = start._replace(stage=Stage.TO_DRAW)
        return Plan(waiting, outlook.expected(waiting))
    if move.card:
        end = start.discarding(RANK_OF[move.card])
        if view.in_foot and not end.cards:
            return Plan(end, outlook.going_out(end), goes_out=True)
        return Plan(end, outlook.expected(end))
    taking = move.verb is Verb.TAKE
    held = plays.left_after(view, move.placements) + (
        view.table.pile_on_offer[:-1] if taking else ()
    )
    after = Position.having(view, held, judge.melds_after(view, move.placements, taking=taking))
    return rest_of_turn(outlook.with_pile_taken() if taking else outlook, after)


def objection(decision: Decision, move: Move, plan: Plan) -> str:
    """One sentence on why the decision is better than `move`, which led to `plan`."""
    if plan.goes_out and not decision.plan.goes_out:
        return f"Stay in, because {why_play_on(decision, plan)}."
    if decision.plan.goes_out:
        return explain(decision)
    fault = _discard_fault(decision, move) if move.card else _meld_fault(decision, move)
    return fault or explain(decision)


def _discard_fault(decision: Decision, move: Move) -> str | None:
    assert move.card
    outlook, rank = decision.outlook, RANK_OF[move.card]
    start = Position.of(outlook.view)
    if rank in WILDS:
        return f"Keep your {rank_name(rank)}, because {_USE_OF_WILDS}."
    if start.collects(rank):
        return f"Do not throw {spoken(rank)}, because your side is building a book of them."
    if decision.move.card:
        own = RANK_OF[decision.move.card]
        return f"Discard {spoken(own)} instead, because {why_discard(outlook, start, own, rank)}."
    return None


def _meld_fault(decision: Decision, move: Move) -> str | None:
    view, taking = decision.outlook.view, move.verb is Verb.TAKE
    if move.verb is Verb.DRAW or decision.move.verb is Verb.DRAW:
        return None
    start, end = Position.of(view), decision.plan.position
    melds = judge.melds_after(view, move.placements, taking=taking)
    for before, after in zip(view.melds, melds, strict=False):
        spared = (size for size, wilds in end.melds[before.rank] if not wilds)
        if before.kind is not after.kind and max(spared, default=0) >= before.size:
            if steps.needed_clean(view.rules, start, (before.size, 0)):
                return f"Keep your {before.name} clean, because going out needs that clean book."
            return (
                f"Keep your {before.name} clean, because a clean book of them is worth "
                f"{book_bonus(view.rules, before):,} and a dirty one {BOOK_BONUS[Kind.DIRTY]}."
            )
    cards = cards_of(move.placements)
    extra = sum(card in WILD_CARDS for card in cards) - sum(step.wilds for step in end.steps)
    if extra > 0:
        return f"Hold {wilds_in_words(extra)} back, because {_USE_OF_WILDS}."
    for rank in NATURALS:
        laid = sum(RANK_OF[card] == rank for card in cards)
        if not taking and start.held[rank] - laid < 2 <= end.held[rank]:
            return f"Keep two {rank_name(rank, plural=True)}, because a pair can take the pile."
        if not taking and start.held[rank] == laid and end.held[rank] == 1:
            return f"Keep {spoken(rank)}, because with a second one you could take the pile."
    return None
