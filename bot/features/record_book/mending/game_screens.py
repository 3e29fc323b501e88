"""The pages and forms on which a game is put right."""

from collections.abc import Sequence
from datetime import date

from bot.features.record_book.controls import BookDo
from bot.features.record_book.mending.corrections import Correction
from bot.features.record_book.screens import side_name, summary
from bot.model.forms import MOST_FIELDS, Form, Line
from bot.model.names import isolated
from bot.model.parts import Button, Screen, Style, lines, row, rows
from bot.model.place import Place
from bot.model.result import Result
from bot.model.rights import Ownership, Viewer
from bot.model.sums import TWO_SCORES
from bot.ui.controls import control
from bot.ui.record_book import CORRECT_PAD, RECORD_BOOK, THROW_PAD_AWAY, back_to_sheet
from renders.wording import figure

FOR_MANAGERS = "Only a member with **Manage Server** can change an imported game."
FOR_NOBODY = "That game was played online, so its result never changes."
THROWN_AWAY: Screen = ["That game was thrown away.", *row(RECORD_BOOK)]


def offer(
    result: Result,
    hand: int,
    pad: Ownership | None,
    viewer: Viewer,
    place: Place,
    page: int,
    who: str,
) -> Screen:
    """Only what this person may do has a button."""
    label = f"Correct hand {hand + 1}" if result.hands[1:] else "Correct scores"
    if pad:
        correct = [Button(label, control(CORRECT_PAD, result.id, hand))]
        why_not, throw = _why_not(pad, viewer, place), THROW_PAD_AWAY
    else:
        sides = result.rules.sides
        some = (f"Correct the first {MOST_FIELDS}", "Correct the others")
        correct = [
            Button(
                label if sides <= MOST_FIELDS else some[bool(first)],
                control(BookDo.ASK_SCORES, result.id, hand, first),
            )
            for first in range(0, sides, MOST_FIELDS)
        ]
        why_not, throw = "" if viewer.keeps_book(place) else FOR_MANAGERS, BookDo.THROW_AWAY
    why_not = why_not if result.with_cards else FOR_NOBODY
    may_throw = not why_not and (pad is None or viewer.may_throw_away(pad, place))
    redate = Button("Change date", control(BookDo.ASK_DATE, result.id))
    return [
        lines("### Put this game right", summary(result), why_not),
        *rows([] if why_not else [*correct, redate]),
        *row(Button("Two names, one person", control(BookDo.NAMES, result.id))),
        *row(
            Button("Throw it away", control(throw, result.id), Style.DANGER) if may_throw else None,
            Button("Back", control(BookDo.SHEET, result.id, hand + 1, page, who)),
        ),
    ]


def scores_form(result: Result, blank: Correction) -> Form:
    totals = result.hands[blank.hand].totals
    fields = tuple(
        Line(
            str(side),
            side_name(result, side, isolated),
            hint=f"Leave it empty to keep {figure(totals[side])}",
            required=False,
        )
        for side in blank.sides
    )
    title = f"Hand {blank.hand + 1}: totals" if result.hands[1:] else "Totals"
    return Form(title, _about(BookDo.SCORES, result, blank, blank.seen), fields)


def unreadable(result: Result, blank: Correction, faults: str) -> Screen:
    again = Button("Try again", _about(BookDo.ASK_SCORES, result, blank), Style.MAIN)
    return [lines("### Nothing has changed", faults), *row(again, back_to_sheet(result.id))]


def question(result: Result, correction: Correction, *, crossed: bool, doubted: bool) -> Screen:
    totals = result.hands[correction.hand].totals
    told = (
        f"**{side_name(result, side)}**: the book has {figure(totals[side])}, "
        f"and yours makes {figure(score)}."
        for side, score in correction.scores.items()
    )
    seen = Correction.of(result, correction.hand, correction.sides.start).seen
    use = _about(BookDo.USE_SCORES, result, correction, seen, correction.packed)
    again = Button("Try again", _about(BookDo.ASK_SCORES, result, correction), Style.MAIN)
    keep = Button("Keep the book’s", back_to_sheet(result.id, correction.hand + 1).id)
    title = "### The book has a newer score" if crossed else "### Is this right?"
    return [
        lines(title, "Yours is not in the book yet.", *told, f"⚠️ {TWO_SCORES}." * doubted),
        *row(again if doubted else None, Button("Use mine", use), keep),
    ]


def date_form(result: Result, day: date) -> Form:
    line = Line("date", "When was it played?", hint=f"It is dated {_spelled(day)}")
    return Form("Change date", control(BookDo.DATE, result.id, int(result.ended)), (line,))


def which_day(result_id: int, seen: str, days: Sequence[date]) -> Screen:
    each = (
        Button(_spelled(day), control(BookDo.USE_DATE, result_id, seen, day.toordinal()))
        for day in days
    )
    return ["### Which day do you mean?", *rows(each, 2), *row(back_to_sheet(result_id))]


def throw_away(result: Result) -> Screen:
    return [
        lines("### Throw this game away?", summary(result), "Its scores are deleted for good."),
        *row(
            Button("Throw it away", control(BookDo.THROW_AWAY_NOW, result.id), Style.DANGER),
            Button("Keep it", back_to_sheet(result.id).id),
        ),
    ]


def _why_not(pad: Ownership, viewer: Viewer, place: Place) -> str:
    if not viewer.may_write_on(pad, place):
        others = ", or a member with **Manage Messages** in its channel" * place.has_moderators
        return f"To change it, ask one of its players or whoever started its scorepad{others}."
    if not place.bot_can_post and pad.channel_id != place.channel_id:
        return f"To change it, open the record book in <#{pad.channel_id}>, where its scorepad is."
    return ""


def _about(word: str, result: Result, correction: Correction, *more: str) -> str:
    return control(word, result.id, correction.hand, correction.sides.start, *more)


def _spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
