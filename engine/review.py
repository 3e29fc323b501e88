"""Looks back over one seat's hand for the costliest of the decisions that Skill charged."""

from dataclasses import dataclass
from itertools import pairwise

from engine.analysis.charges import Charge, charges
from engine.analysis.costs import Prices
from engine.analysis.guessing import guessed_deal
from engine.analysis.habits import Habit
from engine.analysis.stretches import LAYING, Decisions, played_by, sampled, stretches
from engine.analysis.tally import Tally, tally
from engine.moves import Move, Verb
from engine.players.expert.deciding import Decision, choose
from engine.players.expert.second_opinion import objection


@dataclass(frozen=True, slots=True)
class Difference:
    index: int
    """Which of the decisions it was."""
    played: tuple[Move, ...]
    """The moves made from there, until the turn ended or there was news."""
    better: tuple[Move, ...]
    """The expert's moves from the same view, until its turn ends or it would see a new card."""
    reason: str
    cost: int
    """In points of this hand's margin, as Skill charged it."""
    noise: int
    """Roughly how far the mean cost of such decisions, played out, may be from `cost`."""
    habit: Habit | None = None
    after_yes: tuple[Move, ...] = ()
    """How the expert's turn goes on, if `better` ends by asking to go out and the answer is yes."""


def review(decisions: Decisions, most: int = 3) -> tuple[Difference, ...]:
    """Where a seat's moves cost most against the expert's, costliest first.

    `decisions` are the seat's own in one hand: each view, and the move made from it. Melds are
    charged only with what the rest of the turn could not mend, so their order never counts.
    A move that hurt the chance of winning a game of several hands comes before any other.
    Asking and answering "May I go out?" are not judged.
    """
    return review_and_tally(decisions, most)[0]


def review_and_tally(decisions: Decisions, most: int = 3) -> tuple[tuple[Difference, ...], Tally]:
    """Both from one pricing of the hand."""
    found = list(charges(decisions))
    charged = [each for each in found if each.cost.points]
    charged.sort(key=lambda each: (-each.chance_lost, -each.cost.points))
    pairs = pairwise(stretches(decisions))
    onward = {before.indexes: after.moves for before, after in pairs if after.follows}
    told = tuple(_told(each, onward.get(each.stretch.indexes, ())) for each in charged[:most])
    return told, tally(found)


def examined(decisions: Decisions) -> list[int]:
    """Which decisions a review looks at: all, unless the hand was very long or very large."""
    skipped = {at for stretch in stretches(decisions) for at in stretch.indexes}
    skipped -= {at for stretch, _ in sampled(decisions) for at in stretch.indexes}
    return [at for at in range(len(decisions)) if at not in skipped]


def _told(charge: Charge, discard: tuple[Move, ...]) -> Difference:
    stretch, (cost, habit, _) = charge.stretch.part(_worst_move(charge)), charge.cost
    prices, played = Prices(stretch.views[0]), stretch.moves + discard
    better, after_yes = _expert_line(prices.expert)
    reason = objection(prices.expert, played, better + after_yes)
    return Difference(stretch.indexes[0], played, better, reason, cost, cost // 2, habit, after_yes)


def _worst_move(charge: Charge) -> int:
    """Which of a stretch's moves did most harm. It is never one that the expert would make."""
    stretch, prices = charge.stretch, charge.prices
    wrong = [at for at, move in enumerate(stretch.moves) if move != choose(stretch.views[at])]
    so_far = [stretch.part(0, at + 1) for at in range(len(stretch.moves))]
    if charge.cost.chances:
        return next((at for at in wrong if (c := prices.of(so_far[at])) and c.chances), wrong[-1])
    margins = [prices.expert.plan.margin, *(prices.plan_after(each).margin for each in so_far)]
    return max(wrong, key=lambda at: margins[at] - margins[at + 1])


def _expert_line(expert: Decision) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The expert's moves until it must wait for news, and those that would follow a yes."""
    line, view = [expert.move], expert.outlook.view
    deal = guessed_deal(view, expert.outlook.memory, "")
    while line[-1].verb in LAYING:
        deal = deal.play(line[-1])
        if deal.table.outcome or deal.table.players[view.seat].in_foot != view.in_foot:
            break
        line.append(choose(deal.view(view.seat)))
    if line[-1].verb is not Verb.ASK:
        return tuple(line), ()
    return tuple(line), tuple(move for _, move in played_by(choose, deal))
