"""A review's pages. Each position is a question first, and then its answer."""

from dataclasses import replace

from bot.features.coaching.choices import Candidate
from bot.features.coaching.coach import Finding, Review
from bot.features.coaching.controls import CoachingDo
from bot.model.parts import (
    LABEL_FITS,
    Beside,
    Button,
    Screen,
    Style,
    capitalised,
    lines,
    row,
)
from bot.model.room import Room
from bot.ui.cardwords import moves_spoken
from bot.ui.controls import Do, control, earlier_review_button, review_button
from bot.ui.pictures import as_seen
from engine import events
from engine.moves import Move
from engine.players.expert.turn_played import TurnPlayed
from renders.wording import counted, which_hand

WORKING: Screen = ["Looking back over your hand. This takes a few seconds…"]


def stuck_screen(room: Room, hand: int) -> Screen:
    return [
        "I got stuck looking back over that hand. Your game is not affected.",
        *row(replace(review_button(room, hand), label="Try again")),
    ]


def nothing_found(room: Room, hand: int, review: Review, *, hinted: bool) -> Screen:
    some = "some of " if review.sampled else ""
    verdict = (
        f"I went through {some}your {counted(review.decisions, 'decision')}, and found no "
        "clear mistake."
        if review.decisions
        else "You made no decisions of your own in this hand, so there is nothing to review."
    )
    left_out = "-# Hinted moves are left out." if hinted else ""
    return [lines(_title(room, hand), verdict, left_out), *_way_out(room, hand)]


def question(room: Room, hand: int, review: Review, page: int) -> Screen:
    finding, show = review.findings[page], control(CoachingDo.ANSWER, room.id, hand, page)
    return [
        *_position(room, hand, review, page),
        *asked(finding, show),
        *row(Button("Show the answer", show), earlier_review_button(room, hand)),
    ]


def asked(finding: Finding, answer_id: str) -> Screen:
    """Each choice's control is `answer_id` followed by the choice's key."""
    buttons = [
        Button(capitalised(_spoken(finding, choice.move)), f"{answer_id}:{choice.key}")
        for choice in finding.choices
    ]
    offered: Screen = [*row(*buttons)]
    if any(len(button.label) > LABEL_FITS for button in buttons):
        offered = [Beside(each.label, replace(each, label="This one")) for each in buttons]
    return ["**What would you do?**", *offered]


def answer(room: Room, hand: int, review: Review, page: int, choice: Candidate | None) -> Screen:
    finding = review.findings[page]
    told = [*_position(room, hand, review, page), explained(finding, choice)]
    if not review.findings[page + 1 :]:
        return [*told, "**That is the end of this review.**", *_way_out(room, hand)]
    onward = Button("Next decision", control(Do.REVIEW_PAGE, room.id, hand, page + 1), Style.MAIN)
    return [*told, *row(onward, earlier_review_button(room, hand))]


def _way_out(room: Room, hand: int) -> Screen:
    back = Button("Back to the game", control(Do.HAND, room.id), Style.MAIN)
    return [*row(back, earlier_review_button(room, hand))]


def explained(finding: Finding, choice: Candidate | None) -> str:
    found = finding.difference
    played = _turn_spoken(finding, found.played + finding.unjudged)
    expert = _turn_spoken(finding, found.better + found.after_yes)
    return lines(
        _verdict(finding, choice) if choice else "",
        f"**In the game:** {played}. {_what_it_cost(finding)}",
        f"💡 {found.reason}",
        f"**The expert:** {expert}.",
        "-# This is an estimate, made only from what you could know then.",
    )


def _what_it_cost(finding: Finding) -> str:
    found = finding.difference
    chances = next(each.chances for each in finding.choices if each.move == found.played[0])
    if chances and chances.best <= chances.left:
        return "That ended the game when you were likely to lose it."
    if chances:
        best, left = map(_chance, chances)
        return f"That took your chance of winning the game from {best} to {left}."
    apart, turn = "", found.played + finding.unjudged
    if any(move.placements for move in finding.unjudged):
        apart = ", not counting the later moves"
    elif turn[1:] and turn[-1].card:  # It is priced as a decision of its own, or not at all.
        apart = ", not counting the discard"
    return f"That cost about {found.cost:,} points{apart}."


def _chance(percent: int) -> str:
    return {0: "almost none", 100: "almost certain"}.get(percent, f"about {percent}%")


def _verdict(finding: Finding, choice: Candidate) -> str:
    if choice.move == finding.difference.better[0]:
        verdict = "✅ The best move"
    elif choice.chances:
        verdict = "Not the best chance of winning the game"
    elif choice.cost:
        verdict = f"About {choice.cost:,} points worse than the best"
    else:
        verdict = "✅ About as good as the best"
    if choice.move == finding.difference.played[0]:
        return lines(f"### {verdict}", "You chose the same as in the game.")
    return lines(f"### {verdict}", f"**You chose:** {_spoken(finding, choice.move)}.")


def _spoken(finding: Finding, move: Move) -> str:
    return moves_spoken(finding.view, [move], exact=_sound_alike(finding))


def _turn_spoken(finding: Finding, moves: tuple[Move, ...]) -> str:
    words = moves_spoken(finding.view, moves, exact=_sound_alike(finding))
    turn = TurnPlayed.of(finding.view, moves)
    if turn.goes_out:
        return f"{words}, and go out"
    return f"{words}, and reach your foot" if turn.reaches_foot else words


def _sound_alike(finding: Finding) -> bool:
    """Two choices can differ only in which meld of a rank they go on."""
    said = {moves_spoken(finding.view, [choice.move]) for choice in finding.choices}
    return len(said) < len(finding.choices)


def _title(room: Room, hand: int) -> str:
    if len(room.rules.minimums) == 1 and not room.rules.target_score:
        return "## Review"
    return f"## Review: {which_hand(room.game.finished[hand]).lower()}"


def _position(room: Room, hand: int, review: Review, page: int) -> Screen:
    view = review.findings[page].view
    turn = sum(isinstance(e, events.Discarded) and e.seat == view.seat for e in view.table.events)
    which = f"**Decision {page + 1} of {len(review.findings)}**, on your turn {turn + 1}."
    return [lines(_title(room, hand), which, _selection(review)), *as_seen(room, view)]


def _selection(review: Review) -> str:
    shown = len(review.findings)
    if review.mistakes > shown:
        return f"-# The {shown} costliest of {review.mistakes:,} mistakes I found, worst first."
    return "-# Worst first." if shown > 1 else ""
