"""Chooses a turn's melds and its discard, a placement at a time, by what each leads to.

training/ plays the same way, so the network has judged such positions before.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from engine.cards import WILDS, Rank
from engine.players.expert import steps
from engine.players.expert.features import loose_cards
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position, Step
from engine.rules import Rules

_OPENING_URGE = 10
"""What each point toward the minimum counts for while it looks for a first meld."""


class Plan(NamedTuple):
    position: Position
    margin: int
    goes_out: bool = False


def best(plans: Iterable[Plan]) -> Plan:
    """The first of those with the highest margin."""
    return max(plans, key=lambda plan: plan.margin)


def _margin(plan: Plan) -> tuple[int, int]:
    return 0, plan.margin


def books_then_margin(plan: Plan) -> tuple[int, int]:
    """A clean or wild book that can be finished is never put off."""
    return plan.position.books.clean + plan.position.books.wild, plan.margin


def playing_on(outlook: Outlook, start: Position) -> Plan:
    """The best of melding what helps, waiting to open, and clearing the hand for the foot."""
    plans = []
    if opened := opening(outlook, start):
        plans.append(_improved(outlook, opened))
    if start.owed:
        plans.append(Plan(start, outlook.expected(start)))
    if not outlook.view.in_foot and (cleared := emptied(outlook, start)):
        plans.append(Plan(cleared, outlook.expected(cleared)))
    return best(plans)


def opening(outlook: Outlook, position: Position) -> Position | None:
    """The position once the minimum is reached, with naturals first; None if it cannot be."""
    rules = outlook.rules
    while position.owed:
        most = _spare(outlook, position)
        choices = [*steps.naturals(rules, position, most, sparing=False)] or [
            *steps.pairs(rules, position, most),
            *steps.wilds(rules, position, most, careful=False),
        ]
        if not choices:
            return None
        merits = []
        for step in choices:
            after = position.after(rules, step)
            urge = _OPENING_URGE * (position.owed - after.owed) // max(step.wilds, 1)
            merits.append(Plan(after, outlook.expected(after) + urge))
        position = best(merits).position
    return position


def emptied(outlook: Outlook, position: Position) -> Position | None:
    """The position with every card melded that can be, if that leaves no more than a discard."""
    rules, in_foot = outlook.rules, outlook.view.in_foot
    odd, pairs = loose_cards(rules, position)
    if odd > 1 or pairs > position.wilds:
        return None
    careful = not (in_foot or outlook.last_turn or position.owed)
    while True:
        most = position.cards - (in_foot and rules.final_discard)
        choices = (
            [*steps.naturals(rules, position, most, sparing=False)]
            or [*steps.pairs(rules, position, most)]
            or [*steps.wilds(rules, position, most, careful=careful)]
        )
        if not choices:
            return position if position.cards <= 1 and not position.owed else None
        if in_foot:
            position = _richest(rules, position, choices)
        else:
            position = best(_tried(outlook, position, choices)).position


def discards(outlook: Outlook, position: Position) -> dict[Rank, int]:
    """The margin after each discard it would consider.

    A costly 3 goes first. A card that fits the side's melds goes only when nothing else can, and
    a wild only after that. When the hand ends with this turn, any card may go.
    """
    three = position.costly_three(outlook.rules)

    def reluctance(rank: Rank) -> tuple[bool, bool, bool]:
        return rank in WILDS, position.collects(rank), rank != three

    held = {rank: reluctance(rank) for rank, count in position.held.items() if count}
    least = min(held.values())
    return {
        rank: outlook.expected(position.discarding(rank))
        for rank in held
        if held[rank] == least or outlook.last_turn
    }


def _improved(outlook: Outlook, position: Position) -> Plan:
    """Melds for as long as that helps, naturals before wilds."""
    rules, plan = outlook.rules, Plan(position, outlook.expected(position))
    merit = _margin if outlook.last_turn else books_then_margin
    while True:
        position, most = plan.position, _spare(outlook, plan.position)
        naturals = steps.naturals(rules, position, most, sparing=True)
        wilds = steps.wilds(rules, position, most, careful=not outlook.last_turn)
        for choices in (naturals, chain(steps.pairs(rules, position, most), wilds)):
            better = max([plan, *_tried(outlook, position, choices)], key=merit)
            if better is not plan:
                plan = better
                break
        else:
            return plan


def _tried(outlook: Outlook, position: Position, choices: Iterable[Step]) -> list[Plan]:
    afters = (position.after(outlook.rules, step) for step in choices)
    return [Plan(after, outlook.expected(after)) for after in afters]


def _richest(rules: Rules, position: Position, choices: Iterable[Step]) -> Position:
    """After the step that scores most for each card it uses."""
    afters = (position.after(rules, step) for step in choices)
    return max(afters, key=lambda p: (p.points - position.points) // (position.cards - p.cards))


def _spare(outlook: Outlook, position: Position) -> int:
    """How many cards may be melded without having to go out."""
    return position.cards - 2 * outlook.view.in_foot
