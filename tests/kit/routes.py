"""Finds the clicks that make given engine moves, using only the controls that are on screen.

It is an A* search over (deal, draft). A route is right if it ends in the same position as the
moves do, suits and the order of the side's melds aside.
"""

import heapq
import itertools
from collections import Counter
from typing import NamedTuple

from bot.model.draft import Draft
from bot.model.parts import Menu, Row
from bot.runtime.errors import Refusal
from bot.ui.forced_draw import must_draw
from bot.ui.own_turn.turn import Turn
from bot.ui.taps.actions import Action, act
from engine.cards import JOKER, RANK_OF, RANKS, TWO, WILDS
from engine.errors import IllegalMove
from engine.moves import Verb
from engine.views import Phase

_ACTIONS = {
    Verb.DRAW: {Action.DRAW},
    Verb.TAKE: {
        Action.TAKE,
        Action.TAKE_OTHER,
        Action.PICK,
        Action.MELD,
        Action.WHERE,
        Action.PLAY,
    },
    Verb.MELD: {Action.PICK, Action.MELD, Action.WHERE, Action.PLAY},
    Verb.DISCARD: {Action.DISCARD, Action.DISCARD_WILD, Action.DISCARD_ANYWAY},
    Verb.ASK: {Action.ASK},
    Verb.YES: {Action.YES},
    Verb.NO: {Action.NO},
}
"""The controls that can be on the way to each kind of move."""


class NoRoute(Exception):
    pass


class Click(NamedTuple):
    label: str
    control: str
    """The end of the control's id, from its action on."""
    choice: str | None = None
    """The value chosen, if it is a menu."""

    @property
    def action(self):
        return Action(self.control.split(":")[1])

    @property
    def value(self):
        return self.choice or "".join(self.control.split(":")[2:])


def clicks_on(view, draft):
    """Everything the seat to act could press or choose."""
    for part in Turn(view, draft, "").screen():
        if isinstance(part, Menu):
            yield from (Click(option.label, part.id, option.value) for option in part.options)
        elif isinstance(part, Row):
            yield from (Click(each.label, each.id) for each in part.buttons if not each.disabled)


def after_click(deal, draft, click):
    result = act(deal.view(deal.table.to_act), draft, click.action, click.value)
    if isinstance(result, Draft):
        return deal, result
    return after_moves(deal, result), Draft()


def after_moves(deal, moves):
    for move in moves:
        deal = deal.play(move)
    return deal


def position(deal):
    """All that matters about a deal, up to suit."""
    table = deal.table
    return (
        tuple(tuple(sorted(map(_shape, side.melds))) for side in table.sides),
        tuple(_ranks(cards) for cards in (*deal.held, table.pile)),
        (table.players, table.stock, table.turn, table.phase, table.consent, table.unanswered),
        table.outcome,
    )


def next_moves(deal, choose):
    """What `choose` plays for the seat to act until its turn ends, it asks or it has answered."""
    moves = []
    while not deal.table.outcome and (not moves or moves[-1].verb in _WITHIN_A_TURN):
        moves.append(choose(deal.view(deal.table.to_act)))
        deal = deal.play(moves[-1])
    return moves


_WITHIN_A_TURN = (Verb.DRAW, Verb.TAKE, Verb.MELD)


def route(deal, moves, *, shortcuts=True, shortest=True, drawn_for=False):
    """The fewest clicks that make one seat's `moves`, or with `shortest=False` the first found.

    `drawn_for` is the setting Draw for me.
    """
    if (
        drawn_for
        and moves[1:]
        and moves[0].verb is Verb.DRAW
        and must_draw(deal.view(moves[0].seat))
    ):
        deal, moves = deal.play(moves[0]), moves[1:]
    goal = _Goal(deal, moves, shortcuts)
    order = itertools.count()
    frontier, best = [((), 0, deal, Draft(), ())], {}
    while frontier:
        *_, here, draft, clicks = heapq.heappop(frontier)
        if goal.is_reached(here, draft):
            return clicks
        view = here.view(goal.seat)
        for click in goal.worth_trying(view, draft):
            try:
                there, drafted = after_click(here, draft, click)
            except (Refusal, IllegalMove):
                continue
            state, cost = (position(there), drafted), len(clicks) + 1
            if best.get(state, cost + 1) <= cost or not goal.is_ahead_of(there, drafted):
                continue
            best[state] = cost
            to_lay = goal.to_lay(there.view(goal.seat), drafted).total()
            estimate = cost + goal.fewest_clicks(there, drafted)
            rank = (estimate, to_lay, -cost) if shortest else (to_lay, cost)
            heapq.heappush(frontier, (rank, next(order), there, drafted, (*clicks, click)))
    view = deal.view(goal.seat)
    raise NoRoute(
        f"{'; '.join(map(str, moves))} holding {view.held}, with melds "
        f"{[meld.cards for meld in view.melds]}, pile {deal.table.pile[-3:]}, {view.rules}"
    )


async def follow(person, clicks):
    """Make a route's clicks on a person's real panel."""
    for click in clicks:
        panel = person.panel
        controls = panel.menus if click.choice else panel.buttons
        (control,) = (each for each in controls if each["custom_id"].endswith(click.control))
        offered = control["options"] if click.choice else [control]
        assert any(
            (each["label"][:79], each.get("value")) == (click.label[:79], click.choice)
            for each in offered
        ), f"no {click} on {panel}"
        await person.send_control(panel, control["custom_id"], click.choice)


class _Goal:
    def __init__(self, deal, moves, shortcuts):
        end = after_moves(deal, moves)
        self.seat, self.shortcuts = moves[0].seat, shortcuts
        self.turns_played, self.consent = deal.table.turns_played, deal.table.consent
        self.position = position(end)
        melds = end.view(self.seat).melds
        self.shapes, self.melded = Counter(map(_shape, melds)), _melded(melds)
        self.actions = set().union(*(_ACTIONS[move.verb] for move in moves))
        self.discard = moves[-1].card and RANK_OF[moves[-1].card]
        self.goes_out = bool(end.table.outcome) and end.table.outcome.went_out is not None
        if self.goes_out:
            self.actions |= {Action.PLAY, Action.GO_OUT}

    def is_reached(self, deal, draft):
        return draft == Draft() and position(deal) == self.position

    def is_ahead_of(self, deal, draft):
        """Whether the goal may still be reached from here."""
        table = deal.table
        if table.outcome or (table.turns_played, table.consent) != (
            self.turns_played,
            self.consent,
        ):
            return self.is_reached(deal, draft)
        shapes = Counter(map(_shape, draft.melds(deal.view(self.seat))))
        return _can_grow([*(shapes - self.shapes).elements()], [*(self.shapes - shapes).elements()])

    def to_lay(self, view, draft):
        return self.melded - _melded(draft.melds(view))

    def worth_trying(self, view, draft):
        to_lay = self.to_lay(view, draft)
        # The order of taps makes no difference, so only one order is tried.
        in_order = draft.picks and (draft.waiting or not draft.taking)
        first = RANKS.index(RANK_OF[draft.picks[-1]]) if in_order else 0
        for click in clicks_on(view, draft):
            action, rank = click.action, click.value
            if action is Action.PICK:
                useful = to_lay[rank] > (draft.picked(rank) if rank in WILDS else 0)
                useful = useful and RANKS.index(rank) >= first
            elif action is Action.PLAY:
                alone = draft.taking and not draft.waiting  # The places for the top card alone.
                useful = draft.question or alone or (self.shortcuts and not draft.picks)
            elif action in _ACTIONS[Verb.DISCARD]:
                useful = rank == self.discard and not to_lay and not draft.picks
            else:
                useful = True
            if useful and action in self.actions:
                yield click

    def fewest_clicks(self, deal, draft):
        """Never more than are really needed from here."""
        if self.is_reached(deal, draft):
            return 0
        view = deal.view(self.seat)
        to_lay = self.to_lay(view, draft)
        discard = bool(self.discard) and not (self.goes_out and self.shortcuts)
        if self.shortcuts or (view.table.phase is Phase.DRAW and not draft.waiting):
            return max(bool(to_lay) + discard, 1)
        taps = sum(
            count - draft.picked(rank) if rank in WILDS else not draft.picked(rank)
            for rank, count in to_lay.items()
        )
        return taps + bool(to_lay) + discard


def _ranks(cards):
    return tuple(RANK_OF[card] for card in cards)


def _melded(melds):
    return Counter(RANK_OF[card] for meld in melds for card in meld.cards)


def _shape(meld):
    ranks = _ranks(meld.cards)
    return meld.rank or "", meld.naturals, ranks.count(TWO), ranks.count(JOKER)


def _can_grow(shapes, goals):
    """Whether each of `shapes` can become a different one of `goals` by gaining cards."""
    if not shapes:
        return True
    (rank, *counts), *rest = shapes
    return any(
        goal[0] == rank
        and all(have <= want for have, want in zip(counts, goal[1:], strict=True))
        and _can_grow(rest, goals[:at] + goals[at + 1 :])
        for at, goal in enumerate(goals)
    )
