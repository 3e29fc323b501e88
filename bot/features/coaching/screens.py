"""Hints and reviews in words, and the lines of play that a Daily Deal is compared with."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from bot.features.coaching.coach import Review
from bot.ui.taps.play import Play
from bot.model.room import Room
from bot.model import names
from bot.ui import story
from bot.ui.cardwords import cards_spoken
from bot.ui.cardwords import play_effect
from bot.ui.cardwords import play_spoken
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.model.parts import Beside
from bot.model.parts import Button
from bot.model.parts import Download
from bot.model.parts import Image
from bot.model.parts import Screen
from bot.model.parts import Style
from bot.model.parts import capitalised
from bot.model.parts import lines
from bot.model.parts import row
from bot.ui.pictures import hand_title
from bot.ui.pictures import hand_words
from bot.ui.pictures import table_words
from engine import events, judge, plays, records
from engine.moves import Move, Verb
from engine.players import Advice
from engine.views import SeatView, TableView
from renders.hand import draw_hand
from renders.table import draw_table
from renders.wording import counted, figure

WORKING: Screen = ["Looking back over your hand. This takes a few seconds…"]
_LONGEST_EFFECT = 300


class Whose(StrEnum):
    """These words are in the ids of buttons already posted, so they never change."""

    OWN = "own"
    PAR = "par"
    BEST = "best"


_TITLES = {Whose.OWN: "Your line", Whose.PAR: "The par line", Whose.BEST: "The day’s best line"}
_PLAIN = {
    Verb.DRAW: "draw",
    Verb.ASK: "ask “May I go out?”",
    Verb.YES: "say yes",
    Verb.NO: "say no",
}


def hint_button(room: Room) -> Button:
    return Button("Hint", control(Do.HINT, room.id, room.game.step))


def play_hint_button(room: Room, seat: int) -> Button:
    return Button("Play the hint", control(Do.PLAY_HINT, room.id, room.game.step, seat), Style.GO)


def review_button(room: Room, hand: int) -> Button:
    return Button("Review", control(Do.REVIEW, room.id, hand))


def earlier_review_button(room: Room, hand: int) -> Button | None:
    """For the hand before `hand`, if there was one."""
    return replace(review_button(room, hand - 1), label=f"Review hand {hand}") if hand else None


def export_button(room: Room) -> Button:
    return Button("Export", control(Do.EXPORT, room.id))


def hint_words(view: SeatView, advice: Advice) -> str:
    """The move, exactly, and then the reason."""
    move = capitalised(_moves(view, [advice.move]))
    if not advice.move.placements and advice.reason.startswith(move):
        return f"💡 **{move}**{advice.reason.removeprefix(move)}"
    return lines(f"💡 **{move}**", advice.reason, _small_print(view, advice.move))


def stuck_screen(room: Room, hand: int) -> Screen:
    return [
        "I got stuck looking back over that hand. Your game is not affected.",
        *row(replace(review_button(room, hand), label="Try again")),
    ]


def review_screen(
    room: Room, hand: int, review: Review, page: int, compared: dict[Whose, TableView]
) -> Screen:
    findings, title = review.findings, f"## Review: {hand_title(room.game.finished[hand]).lower()}"
    others: Screen = ["### Lines of play"] if compared else []
    others += [
        Beside(
            lines(f"**{_TITLES[whose]}: {figure(_score(table))}**", f"-# {_outline(table)}"),
            Button("Turn by turn", control(Do.LINE, room.id, whose)),
        )
        for whose, table in compared.items()
    ]
    others += row(earlier_review_button(room, hand))
    if not findings:
        some = f"{review.examined:,} of " if review.examined < review.decisions else ""
        verdict = (
            f"I went through {some}your {counted(review.decisions, 'move')}. I found none that "
            "clearly cost points against the expert’s choice."
            if review.decisions
            else "You made no move of your own in this hand."
        )
        return [lines(title, verdict), *others]

    page = min(page, len(findings) - 1)
    view, found = findings[page]
    turn = sum(isinstance(e, events.Discarded) and e.seat == view.seat for e in view.table.events)
    pages = [
        Button(
            f"{at + 1}: about {_rounded(each.cost):,} points",
            control(Do.REVIEW_PAGE, room.id, hand, at),
            Style.MAIN if at == page else Style.PLAIN,
        )
        for at, (_, each) in enumerate(findings)
    ]
    return [
        lines(title, f"**Decision {page + 1} of {len(findings)}**, on your turn {turn + 1}."),
        *_as_seen(room, view),
        lines(
            f"**You:** {_moves(view, found.played)}.",
            f"**The expert:** {_moves(view, found.better)}.",
            f"💡 {found.reason}",
            f"### Estimated cost: about {_rounded(found.cost):,} points",
            f"-# Give or take {_rounded(found.noise):,}, judged only on what you could know then.",
        ),
        *(row(*pages) if len(pages) > 1 else []),
        *others,
    ]


def line_screen(room: Room, whose: Whose, table: TableView) -> Screen:
    """What seat 0 did on each of its turns."""
    turns: list[list[events.Event]] = []
    for event in (each for each in table.events if each.seat == 0):
        if isinstance(event, events.Drew | events.TookPile):
            turns.append([])
        if turns:
            turns[-1].append(event)
    return [
        lines(f"## {_TITLES[whose]}: {figure(_score(table))}", f"-# {_outline(table)}"),
        lines(*(f"{n}. {story.deeds(turn)}" for n, turn in enumerate(turns, 1))),
        *row(Button("Back", control(Do.REVIEW_PAGE, room.id, 0, 0), Style.MAIN)),
    ]


def export_screen(room: Room) -> Screen:
    filename = f"handfoot-{room.id}.jsonl"
    return [
        lines(
            "Here is the whole game: its rules, decks and moves, and no names.",
            f"-# `handfoot replay {filename}` checks it and prints the scores.",
        ),
        Download(filename, (records.dumps(room.game) + "\n").encode()),
    ]


def _as_seen(room: Room, view: SeatView) -> Screen:
    table, who = view.table, names.picture_names(room, view.table)
    moment = (room.id, table.number, len(table.events))
    return [
        Image.of(
            "then",
            (moment, who),
            partial(draw_table, table, who),
            partial(table_words, room, table),
        ),
        Image.of(
            "held",
            (moment, view.seat),
            partial(draw_hand, view.held, view.fresh),
            partial(hand_words, view),
        ),
    ]


def _moves(view: SeatView, moves: Sequence[Move]) -> str:
    """As in "meld 3 kings, a 2 on 9s, then discard a 4". They are played in turn from `view`."""
    said, laid = [], Play(())
    for move in moves:
        if move.placements:
            taking = laid.taking or move.verb is Verb.TAKE
            laid = Play(move.placements, laid.after + laid.placements, taking)
            verb = "take the pile with" if move.verb is Verb.TAKE else "meld"
            said.append(f"{verb} {play_spoken(view, laid)}")
        else:
            said.append(f"discard {cards_spoken([move.card])}" if move.card else _PLAIN[move.verb])
    return ", then ".join(said)


def _small_print(view: SeatView, move: Move) -> str:
    """Which meld is meant where there are several of a rank, and what going out still takes."""
    taking = move.verb is Verb.TAKE
    melds = judge.melds_after(view, move.placements, taking=taking)
    ranks = [meld.rank for meld in melds]
    changed = (meld for at, meld in enumerate(melds) if view.melds[at : at + 1] != (meld,))
    notes = []
    if any(ranks.count(meld.rank) > 1 for meld in changed):
        effect = play_effect(view, Play(move.placements, taking=taking))
        notes.append(f"-# {capitalised(textwrap.shorten(effect, _LONGEST_EFFECT))}.")
    left = plays.left_after(view, move.placements)
    if move.verb is Verb.MELD and view.in_foot and len(left) == 1:
        notes.append(f"-# You then go out by discarding {cards_spoken(left)}.")
    return lines(*notes)


def _rounded(points: int) -> int:
    return max(round(points, -1), 10)


def _score(table: TableView) -> int:
    return table.totals[0]


def _outline(table: TableView) -> str:
    assert table.outcome
    mine = [event for event in table.events if event.seat == 0]
    kinds = [type(event) for event in mine]
    books = table.outcome.scores[0].books
    foot = "never reached the foot"
    if events.PickedUpFoot in kinds:
        before = kinds[: kinds.index(events.PickedUpFoot)]
        foot = f"foot on turn {before.count(events.Drew) + before.count(events.TookPile)}"
    out = table.outcome.went_out
    ending = "stock ran out" if out is None else "opponents went out" if out % 2 else "went out"
    takes = counted(kinds.count(events.TookPile), "pile take")
    return capitalised(f"{foot} · {takes} · {books.clean} clean, {books.dirty} dirty · {ending}")
