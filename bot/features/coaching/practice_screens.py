"""Review's questions and answers, for the mistakes of one habit."""

from collections.abc import Sequence

from bot.features.coaching import review_screens
from bot.features.coaching.choices import Candidate
from bot.features.coaching.coach import Finding, Mistake
from bot.features.coaching.controls import CoachingDo, queue_word
from bot.model.parts import Button, Screen, Style, lines, row
from bot.model.room import Room
from bot.ui.controls import Do, control
from bot.ui.pictures import as_seen
from engine.analysis.rating import HABIT_WORDS, Habit
from renders.wording import counted

WORKING: Screen = ["Looking back over your hands. This takes a few seconds…"]
NOTHING_LEFT: Screen = [
    "I no longer find that habit in the hands you can review. `/stats` shows where you stand now."
]


def stuck_screen(habit: Habit) -> Screen:
    again = Button("Try again", control(Do.PRACTISE_HABIT, habit))
    return ["I got stuck looking back over your hands.", *row(again)]


def question(room: Room, habit: Habit, finding: Finding, queue: Sequence[Mistake]) -> Screen:
    show = control(CoachingDo.PRACTICE_ANSWER, habit, queue_word(queue))
    return [
        _heading(habit, queue),
        *as_seen(room, finding.view),
        *review_screens.asked(finding, show),
        *row(Button("Show the answer", show)),
    ]


def answer(
    room: Room, habit: Habit, finding: Finding, choice: Candidate | None, queue: Sequence[Mistake]
) -> Screen:
    """`queue` starts with the position answered, which goes to its end unless that was right."""
    right = choice is not None and not (choice.cost or choice.chances)
    left = [*queue[1:], *([] if right else queue[:1])]
    onward = control(CoachingDo.PRACTICE_PAGE, habit, queue_word(left))
    ending: Screen
    if not left:
        ending = ["**That was the last one.** Practising these does not change your `/stats`."]
    elif left == list(queue):
        ending = [*row(Button("Try it again", onward, Style.MAIN))]
    else:
        again = "" if right else "This one will come round again."
        ending = [again, *row(Button("Next decision", onward, Style.MAIN))]
    return [
        _heading(habit, left),
        *as_seen(room, finding.view),
        review_screens.explained(finding, choice),
        *ending,
    ]


def _heading(habit: Habit, left: Sequence[Mistake]) -> str:
    count = f"**{counted(len(left), 'decision')}** of yours to try again." if left else ""
    return lines(f"## Your habit: {HABIT_WORDS[habit]}", count)
