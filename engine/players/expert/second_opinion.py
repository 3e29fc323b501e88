"""What the expert makes of a move that is not its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine import legality, plays
from engine.cards import NATURALS, RANK_OF, WILDS, Card, Rank, rank_name, spoken
from engine.melds import Melds
from engine.moves import Move, Placements, Verb, cards_of
from engine.players.expert import steps
from engine.players.expert.advice import explain
from engine.players.expert.deciding import Decision, rest_of_turn
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage, worth
from engine.players.expert.reasons.discard import why_discard
from engine.players.expert.reasons.ending import why_go_out, why_play_on
from engine.players.expert.reasons.meld import wilds_in_words
from engine.scoring import book_bonus
from engine.views import SeatView

_USE_OF_WILDS = "wilds do most good when they finish a book or clear your hand"
_WILD_CAN_WAIT = "a wild in your hand can still go wherever it is needed most"
_WORTH_MORE_HELD = "they leave you more choices in your hand than on the table"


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
    after = Position.having(view, held, legality.melds_after(view, move.placements, taking=taking))
    return rest_of_turn(outlook.with_pile_taken() if taking else outlook, after)


def objection(
    decision: Decision, plan: Plan, played: Sequence[Move], better: Sequence[Move]
) -> str | None:
    """One sentence on why the expert's moves are better than the first of those played.

    `played` runs to the end of the turn, and `plan` is the best that its first move left open.
    The sentence is checked against both lines, so it never asks for what the player did. None
    means that they went out just as well.
    """
    view, move = decision.outlook.view, played[0]
    own, expert = _TurnPlayed.of(view, played), _TurnPlayed.of(view, better)
    if move.verb is Verb.DRAW:
        return explain(decision)
    if decision.move.verb is Verb.DRAW:
        return explain(replace(decision, declined=plan))
    if own.goes_out and not expert.goes_out:
        return f"Stay in, because {why_play_on(decision, plan)}."
    if expert.goes_out and own.goes_out:
        asks = better[-1].verb is Verb.ASK  # Its melds then come after the answer.
        points = decision.plan.position.points if asks else worth(view.rules, expert.melds)
        if (more := points - worth(view.rules, own.melds)) > 0:
            return f"Go out the expert's way, because its melds and books score {more:,} more."
        return None
    if expert.goes_out:
        return f"Go out now, because {why_go_out(decision)}."
    if move.card:
        return _discard_fault(decision, RANK_OF[move.card], expert) or explain(decision)
    if fault := _meld_fault(decision, move, expert):
        return fault
    if not expert.laid:
        return f"Hold those cards for now, because {_WORTH_MORE_HELD}."
    return f"Meld the expert's way, because {_gain(view, own, expert)}."


@dataclass(frozen=True, slots=True)
class _TurnPlayed:
    """What some moves of one turn come to, with the cards that the seat could see."""

    melds: Melds
    laid: Counter[Rank]
    kept: Counter[Rank]
    thrown: Rank | None
    goes_out: bool
    """Or asks to, and has no more to show."""
    reaches_foot: bool

    @classmethod
    def of(cls, view: SeatView, moves: Sequence[Move]) -> "_TurnPlayed":
        taking = moves[0].verb is Verb.TAKE
        kept = _ranks(view.held + (view.table.pile_on_offer[:-1] if taking else ()))
        placements: Placements = ()
        thrown = None
        for move in moves:
            if move.verb is Verb.DRAW or not kept:
                break
            placements += move.placements
            kept -= _ranks((move.card,) if move.card else cards_of(move.placements))
            thrown = RANK_OF[move.card] if move.card else None
        return cls(
            legality.melds_after(view, placements, taking=taking),
            _ranks(cards_of(placements)),
            kept,
            thrown,
            view.in_foot and (not kept or moves[-1].verb is Verb.ASK),
            not view.in_foot and not kept,
        )

    @property
    def wilds(self) -> int:
        return sum(self.laid[rank] for rank in WILDS)


def _ranks(cards: Iterable[Card]) -> Counter[Rank]:
    return Counter(RANK_OF[card] for card in cards)


def _books(melds: Melds) -> int:
    return sum(meld.is_book for meld in melds)


def _gain(view: SeatView, own: _TurnPlayed, expert: _TurnPlayed) -> str:
    """What the expert's line has that the player's has not."""

    def bonuses(line: _TurnPlayed) -> int:
        return sum(book_bonus(view.rules, meld) for meld in line.melds if meld.is_book)

    if (more := bonuses(expert) - bonuses(own)) > 0:
        return f"its books are worth {more:,} points more than the ones you had"
    if expert.reaches_foot and not own.reaches_foot:
        return "it clears your hand and takes you to your foot"
    return "it leaves you better choices for the cards that remain"


def _discard_fault(decision: Decision, rank: Rank, expert: _TurnPlayed) -> str | None:
    outlook = decision.outlook
    start, name = Position.of(outlook.view), rank_name(rank)
    if rank == expert.thrown:
        return None
    if expert.laid[rank]:
        return f"Meld your {name} instead, because it scores on the table and not on the pile."
    if rank in WILDS and not outlook.last_turn:
        return f"Keep your {name}, because {_USE_OF_WILDS}."
    if start.collects(rank) and not outlook.last_turn:
        return f"Do not throw {spoken(rank)}, because you are building a book of them."
    if decision.move.card:
        own = RANK_OF[decision.move.card]
        return f"Discard {spoken(own)} instead, because {why_discard(outlook, start, own, rank)}."
    return None


def _meld_fault(decision: Decision, move: Move, expert: _TurnPlayed) -> str | None:
    view = decision.outlook.view
    start, own = Position.of(view), _TurnPlayed.of(view, [move])
    for before, after, spared in zip(view.melds, own.melds, expert.melds, strict=False):
        if before.kind is spared.kind is not after.kind:
            if steps.needed_clean(view.rules, start, before.rank, (before.size, 0)):
                return f"Keep your {before.name} clean, because going out needs that clean book."
            if (clean := book_bonus(view.rules, before)) > view.rules.dirty_bonus:
                return (
                    f"Keep your {before.name} clean, because a clean book of them is worth "
                    f"{clean:,} and a dirty one {view.rules.dirty_bonus:,}."
                )
    held_back = min(own.wilds - expert.wilds, sum(expert.kept[rank] for rank in WILDS))
    if held_back > 0 and _books(own.melds) > _books(view.melds):
        return f"Hold {wilds_in_words(held_back)} back, because {_WILD_CAN_WAIT}."
    if held_back > 0:
        return f"Hold {wilds_in_words(held_back)} back, because {_USE_OF_WILDS}."
    for rank in NATURALS if view.rules.pile_needs == "pair" else ():
        if own.kept[rank] < 2 <= expert.kept[rank]:
            return f"Keep two {rank_name(rank, plural=True)}, because a pair can take the pile."
        if own.kept[rank] < 1 == expert.kept[rank]:
            return f"Keep {spoken(rank)}, because with a second one you could take the pile."
    return None
