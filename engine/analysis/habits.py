"""Names the kind of a costly decision, by how it differs from the expert's."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from engine.cards import BLACK_THREE, NATURALS, WILDS, Rank
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Shape
from engine.rules import Rules


class Habit(StrEnum):
    """The values are stored, so they never change."""

    PASSING_PILE = "passing_pile"
    BAD_PILE = "bad_pile"
    DIRTYING = "dirtying"
    SPENDING_WILDS = "spending_wilds"
    SPENDING_PAIRS = "spending_pairs"
    HOLDING_BACK = "holding_back"
    RISKY_DISCARD = "risky_discard"
    WASTEFUL_DISCARD = "wasteful_discard"
    STAYING_IN = "staying_in"
    OUT_TOO_SOON = "out_too_soon"


HABIT_WORDS: Mapping[Habit, str] = {
    Habit.PASSING_PILE: "passing up a good pile",
    Habit.BAD_PILE: "taking a pile better left alone",
    Habit.DIRTYING: "dirtying a meld that could stay clean",
    Habit.SPENDING_WILDS: "playing wilds too soon",
    Habit.SPENDING_PAIRS: "melding instead of keeping a pair for the pile",
    Habit.HOLDING_BACK: "holding back cards you could meld",
    Habit.RISKY_DISCARD: "discarding a card that risks the pile",
    Habit.WASTEFUL_DISCARD: "discarding a card worth keeping",
    Habit.STAYING_IN: "playing on when it is time to go out",
    Habit.OUT_TOO_SOON: "going out too soon",
}


def in_melding(rules: Rules, own: Plan, expert: Plan) -> Habit | None:
    """What is wrong with melding to `own` rather than to `expert`."""
    if own.goes_out != expert.goes_out:
        return Habit.OUT_TOO_SOON if own.goes_out else Habit.STAYING_IN
    mine, best = own.position, expert.position
    if any(_dirtied(mine.melds[rank], best.melds[rank]) for rank in NATURALS):
        return Habit.DIRTYING
    if own.goes_out:
        return None
    if mine.wilds < best.wilds:
        return Habit.SPENDING_WILDS
    spent = any(mine.held[rank] < 2 <= best.held[rank] for rank in NATURALS)
    if spent and rules.pile_needs == "pair":
        return Habit.SPENDING_PAIRS
    return None


def _dirtied(own: Sequence[Shape], expert: Sequence[Shape]) -> bool:
    """Whether wilds went on a meld of one rank that the expert has clean."""
    return any(wilds and not spared for (_, wilds), (_, spared) in zip(own, expert, strict=False))


def in_discarding(outlook: Outlook, position: Position, own: Rank, expert: Rank) -> Habit | None:
    """What is wrong with discarding `own` rather than `expert`."""

    def worth(rank: Rank, on_top: Rank) -> int:
        return outlook.expected(position.discarding(rank)._replace(thrown=on_top))

    if own in NATURALS:
        cost = worth(expert, expert) - worth(own, own)
        cost_if_blocked = worth(expert, BLACK_THREE) - worth(own, BLACK_THREE)
        if 2 * cost_if_blocked < cost:
            return Habit.RISKY_DISCARD
    if own in WILDS or (own in NATURALS and (position.held[own] > 1 or position.collects(own))):
        return Habit.WASTEFUL_DISCARD
    return None
