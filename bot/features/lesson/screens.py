"""The lesson's words."""

from dataclasses import replace

from bot.features.lesson import guide
from bot.features.lesson.deal import RULES
from bot.features.lesson.guide import NextStep, Topic
from bot.model.draft import GO_OUT, Draft
from bot.model.parts import Button, Screen, Style, capitalised, lines, row
from bot.ui.cardwords import cards_spoken
from bot.ui.controls import Do, control
from bot.ui.taps import shortcuts
from bot.ui.taps.ways import ways_to_meld
from engine.cards import (
    BLACK_THREE,
    RANK_OF,
    RANKS,
    WILDS,
    Rank,
    by_rank,
    rank_name,
    rank_symbol,
    spoken,
)
from engine.melds import books_in_words, books_missing
from engine.moves import Verb
from engine.views import SeatView
from renders.wording import listed

LESSON_CONTROL = "lesson"

START_OVER = Button("Start over", control(LESSON_CONTROL))

_NAMES = {
    Topic.DRAWING: "drawing",
    Topic.FIRST_MELD: "the first meld",
    Topic.BOOKS: "books",
    Topic.WILDS: "wild cards",
    Topic.PILE: "the pile",
    Topic.FOOT: "your foot",
    Topic.GOING_OUT: "going out",
}
_IDEAS = {
    Topic.DRAWING: "Every turn has three parts: draw two cards, meld if you can, discard one.",
    Topic.FIRST_MELD: "A **meld** is three or more cards of one rank, laid on the table. Your "
    f"first must be worth {RULES.minimums[0]} points. Pick cards and I add them up.",
    Topic.BOOKS: "You may add to your melds. Seven cards make a **book**: "
    f"{RULES.clean_bonus} points if it is **clean**, with no wild cards, and "
    f"{RULES.dirty_bonus} if it is **dirty**, with some.",
    Topic.WILDS: "2s and jokers are **wild**: they stand for any rank. With one, a pair makes a "
    "meld. A meld with a wild in it is **dirty**.",
    Topic.PILE: "You hold a pair that matches the top of the **pile**. Instead of drawing, you "
    "can meld all three and get cards from underneath too, if there are any.",
    Topic.FOOT: "Play your last card and you pick up your **foot**: the eleven cards that have "
    "been waiting face down.",
    Topic.GOING_OUT: "Play the last of your foot and you **go out**, which ends the hand. Cards "
    "that anyone still holds count against them.",
}


def intro_screen(saved: int | None, teacher: str) -> Screen:
    """`saved` is the id of a lesson that is under way."""
    return [
        lines(
            "## Learn to play",
            "You lay down sets of matching cards and build them up to seven. Play all of your "
            "**hand**, then a second hand called your **foot**, and the most points wins.",
        ),
        f"This is one short hand against {teacher}, with a guide at every move. It takes about "
        "five minutes, only you see it, and you cannot break anything.",
        *row(
            Button("Continue", control(Do.HAND, saved), Style.GO) if saved else None,
            START_OVER if saved else Button("Start the lesson", START_OVER.id, Style.GO),
        ),
    ]


def heading(view: SeatView) -> str:
    return f"**Learn to play** · {len(guide.covered(view))} of {len(Topic)} things tried"


def advice(view: SeatView, draft: Draft) -> str:
    step = guide.next_step(view)
    covered = guide.covered(view)
    topics = (Topic.FOOT if view.in_foot else None, step.topic)
    new = next((topic for topic in topics if topic and topic not in covered), None)
    idea = _idea(view, new) if new else _reminder(view, step)
    title = f"**New: {_NAMES[new]}.** " if new else ""
    return lines(f"> {title}{idea}" if idea else "", f"> 👉 {_instruction(view, draft, step)}")


def finale(view: SeatView) -> Screen:
    missed = [topic for topic in Topic if topic not in guide.covered(view)]
    if Topic.GOING_OUT in missed:
        goal = "played from your foot" if Topic.FOOT in missed else "went out"
        return [
            lines(
                "## The lesson is not finished",
                f"The stock ran out before you {goal}. Press **Start over** and follow the "
                "guide: it takes five turns.",
            ),
            *row(replace(START_OVER, style=Style.GO)),
        ]
    return [
        lines(
            "## You went out. That is the whole game!",
            f"You did not get to try {listed([_NAMES[topic] for topic in missed])}. "
            "**Start over** to see it all."
            if missed
            else "",
        ),
        "A full game is four hands, usually with a partner who shares your melds. Going out takes "
        "four books, two of them clean. Red 3s lay themselves down for bonus points.",
        *row(Button("Choose a game", control(Do.HELP), Style.GO), START_OVER),
    ]


def _idea(view: SeatView, topic: Topic) -> str:
    if topic is Topic.FOOT and view.in_foot:
        return (
            "You played your whole hand, so these cards are your **foot**. Play them the same way."
        )
    if topic is not Topic.GOING_OUT:
        return _IDEAS[topic]
    missing = books_missing(view.rules, view.melds)
    books = f"Your cards can finish the {books_in_words(missing)} that you still need."
    return f"{books if missing else 'You have your books.'} {_IDEAS[topic]}"


def _why_discard(view: SeatView, rank: Rank) -> str:
    if rank == BLACK_THREE:
        return "A turn ends with a discard. 3s never meld, so they are the best to throw."
    if shortcuts.can_meld(view):
        return "You could meld, but those cards can wait. Throw the one you need least."
    if not view.melds:
        return f"Your cards do not make a first meld of {view.minimum} points yet."
    if view.in_foot and len(view.held) == 2:
        return "Until you can go out, you keep one card and discard the other."
    return "Nothing more to meld. Throw the card you need least."


def _reminder(view: SeatView, step: NextStep) -> str:
    if step.verb is Verb.DISCARD:
        return _why_discard(view, RANK_OF[step.cards[0]])
    if step.topic is Topic.BOOKS:
        return "You can finish another book."
    missing = books_missing(view.rules, view.melds)
    if view.in_foot and missing:
        return f"You are in your foot. To go out you still need {books_in_words(missing)}."
    return ""


def _instruction(view: SeatView, draft: Draft, step: NextStep) -> str:
    if draft.discarding:
        return "Those cards are not melded yet. Press **Back** and I will show you what to do."
    if draft.question == GO_OUT:
        return "Press **Go out**."
    if draft.question in RANKS:
        if step.verb is Verb.DISCARD and RANK_OF[step.cards[0]] == draft.question:
            return f"You have nothing better to throw. Press **Discard {spoken(draft.question)}**."
        if draft.question in WILDS:
            return "Wild cards are too useful to throw away. Press **Keep it**."
        return "That is not what I had in mind. Press **Keep it**, or do it your way."
    if draft.question:
        if step.onto and cards_spoken(draft.picks) == cards_spoken(step.cards):
            return f"Choose your **{step.onto}**."
        return "Choose where they should go."
    if draft.taking and draft.picks and not ways_to_meld(view, draft).refusal:
        return "Now press **Meld**."
    if draft.waiting and draft.picks:
        return "Press **Clear** to put back the cards you picked, or try them your way."
    if draft.waiting:
        return "That cannot go down by itself. Press **Take back** and I will show you what to do."
    if draft.taking:
        return "Press **Back** and I will show you what to do."
    if step.verb in (Verb.DRAW, Verb.TAKE):
        return f"Press **{'Draw' if step.verb is Verb.DRAW else 'Take pile'}**."
    if step.verb is Verb.DISCARD:
        if draft.picks and (
            by_rank(draft.picks).keys() != {RANK_OF[step.cards[0]]}
            or not ways_to_meld(view, draft).refusal
        ):
            return "Press **Clear** to put back the cards you picked, or try them your way."
        name = rank_name(RANK_OF[step.cards[0]])
        return f"Open **Discard** below and choose **{capitalised(name)}**."

    wanted = {} if step.topic is Topic.GOING_OUT else by_rank(step.cards)
    if any(rank not in wanted for rank in by_rank(draft.picks)):
        return "Those are not the cards I had in mind. Press **Clear**, or try them your way."
    if not wanted:
        return "Press **Go out**."
    taps = [rank for rank, cards in wanted.items() if draft.picked(rank) != len(cards)]
    if not taps:
        return "Now press **Meld**."
    worth = "" if view.melds else f" They make {view.rules.points(step.cards)} points."
    buttons = listed([f"**{rank_symbol(rank)}**" for rank in taps])
    return f"Tap {buttons} to pick {cards_spoken(step.cards)}.{worth}"
