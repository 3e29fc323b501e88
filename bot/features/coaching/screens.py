"""Hints and reviews in words."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.features.coaching.coach import Review
from bot.features.coaching.controls import CoachingDo
from bot.model import names
from bot.model.parts import Button, Download, Image, Screen, Style, capitalised, lines, row
from bot.model.room import Room
from bot.ui.cardwords import cards_spoken, play_effect, play_spoken
from bot.ui.controls import Do, control, earlier_review_button, review_button
from bot.ui.pictures import hand_title, hand_words, table_words
from bot.ui.taps.play import Play
from engine import events, judge, plays, records
from engine.moves import Move, Verb
from engine.players import Advice
from engine.views import SeatView
from renders.hand import draw_hand
from renders.table import draw_table
from renders.wording import counted

WORKING: Screen = ["Looking back over your hand. This takes a few seconds…"]
_LONGEST_EFFECT = 300


_PLAIN = {
    Verb.DRAW: "draw",
    Verb.ASK: "ask “May I go out?”",
    Verb.YES: "say yes",
    Verb.NO: "say no",
}


def hint_button(room: Room) -> Button:
    return Button("Hint", control(CoachingDo.HINT, room.id, room.game.step))


def play_hint_button(room: Room, seat: int) -> Button:
    return Button(
        "Play the hint", control(CoachingDo.PLAY_HINT, room.id, room.game.step, seat), Style.GO
    )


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


def review_screen(room: Room, hand: int, review: Review, page: int, added: Screen) -> Screen:
    findings, title = review.findings, f"## Review: {hand_title(room.game.finished[hand]).lower()}"
    others = [*added, *row(earlier_review_button(room, hand))]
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
