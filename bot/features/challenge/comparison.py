"""Two finished tries side by side: where each hand parted, and how it ended."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.features.challenge.challenge import SEAT, Standings, Try, margin
from bot.features.challenge.controls import ChallengeDo
from bot.features.challenge.screens import signed
from bot.model import names
from bot.model.parts import Button, Screen, Style, lines, row
from bot.model.room import Room
from bot.ui.cardwords import moves_spoken
from bot.ui.controls import control
from bot.ui.paging import Page
from bot.ui.pictures import as_seen
from engine.cards import RANK_OF
from engine.deal import Deal
from engine.game import Game, Log
from engine.moves import Move, Verb
from engine.views import SeatView, TableView
from renders.scores import stock_ending
from renders.wording import clipped, figure

_LONGEST_TURN = 400
"""Characters in which one turn is told."""

_Step = tuple[Deal, Move, Deal]


class Parting(NamedTuple):
    turn: int
    """Of the person's own, from 1. In another seat's turn, how many they had played."""
    view: SeatView
    """As both saw it, after any draw that both made."""
    mine: str
    theirs: str
    """Like `mine`, it is empty if the computers were the first to play differently."""


def parting(mine: Log, theirs: Log) -> Parting | None:
    """The first turn that left the two tables different, suits and the order of melds aside."""
    turn = 0
    for first, second in zip(_turns(mine), _turns(theirs), strict=False):
        turn += first[0][0].table.turn == SEAT
        if _position(first[-1][2]) == _position(second[-1][2]):
            continue
        own = [[step for step in steps if step[1].seat == SEAT] for steps in (first, second)]
        if not all(own):
            return Parting(turn, first[0][0].view(SEAT), "", "")
        if all(steps[0][1].verb is Verb.DRAW and steps[1:] for steps in own):
            own = [steps[1:] for steps in own]
        alike = _spoken(own[0]) == _spoken(own[1])
        return Parting(turn, own[0][0][0].view(SEAT), *(_spoken(s, exact=alike) for s in own))
    return None


def page(
    standings: Standings, other: Try, room: Room, theirs: Game, hand: int, parted: Parting | None
) -> Screen:
    """One hand. `room` is the reader's own."""
    name, hands = names.escaped(standings.name_of(other)), len(theirs.logs)
    challenge_id = standings.challenge.id
    ends = (room.game.finished[hand], theirs.finished[hand])
    turning = Page.within(hand, hands, 1).turning(
        lambda to: control(ChallengeDo.COMPARE, challenge_id, other.number, to),
        "Previous hand",
        "Next hand",
    )
    return [
        lines(f"## You and {name}", f"-# Hand {hand + 1} of {hands}" if hands > 1 else ""),
        *_parted(room, name, parted, same_scores=ends[0].carried == ends[1].carried),
        lines(
            "### How it ended",
            f"**You:** {_ending(room, ends[0], 'you')}",
            f"**{name}:** {_ending(room, ends[1], 'they')}",
        ),
        *row(*turning),
        *row(Button("Back", control(ChallengeDo.STANDINGS, challenge_id), Style.MAIN)),
    ]


def _parted(room: Room, name: str, parted: Parting | None, *, same_scores: bool) -> Screen:
    if parted is None:
        return ["You both played this hand the same way."]
    if not parted.mine:
        when = f"after your turn {parted.turn}" if parted.turn else "before your first turn"
        why = "" if same_scores else " Your games began this hand on different scores."
        return [f"The computers were the first to play differently, {when}.{why}"]
    own_turn = parted.view.table.turn == SEAT
    when = f"on your turn {parted.turn}" if own_turn else "at “May I go out?”"
    return [
        f"You first parted **{when}**.",
        *as_seen(room, parted.view),
        lines(f"**You:** {parted.mine}.", f"**{name}:** {parted.theirs}."),
    ]


def _ending(room: Room, table: TableView, player: str) -> str:
    assert table.outcome
    out, scores = table.outcome.went_out, [score.total for score in table.outcome.scores]
    if out is None:
        how = stock_ending(table.rules)
    else:
        how = f"{player if out == SEAT else names.name(room, out)} went out"
    against = figure(max(scores[SEAT + 1 :]))
    return f"**{signed(margin(scores))}**, {figure(scores[SEAT])} to {against}; {how}."


def _turns(log: Log) -> Iterator[list[_Step]]:
    for _, steps in groupby(log.replayed(), lambda step: step[0].table.turn):
        yield list(steps)


def _position(deal: Deal) -> object:
    table = deal.table
    melds = [
        sorted(sorted(RANK_OF[c] for c in m.cards) for m in side.melds) for side in table.sides
    ]
    return melds, [[RANK_OF[card] for card in cards] for cards in (*deal.held, table.pile)]


def _spoken(steps: list[_Step], *, exact: bool = False) -> str:
    said = (moves_spoken(before.view(SEAT), [move], exact=exact) for before, move, _ in steps)
    return clipped(", then ".join(said), _LONGEST_TURN)
