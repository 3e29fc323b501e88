"""The question, the preview and the list of imports. All are private."""

from collections.abc import Sequence
from enum import StrEnum

from bot.features.record_book.importing.reading.doubts import LeftOut, Question
from bot.features.record_book.importing.reading.plan import Entry, Plan
from bot.model.names import escaped, isolated
from bot.model.parts import (
    LABEL_FITS,
    Button,
    Download,
    Menu,
    Option,
    Screen,
    Style,
    lines,
    row,
    rows,
)
from bot.model.room import FORMER
from bot.storage.imports import Import
from bot.ui.controls import control, menu_control
from bot.ui.paging import Page
from bot.ui.record_book import RECORD_BOOK
from renders.wording import clipped, counted, figure, listed


class ImportDo(StrEnum):
    ANSWER = "importanswer"
    ASK_AGAIN = "importagain"
    LEFT_OUT = "importleft"
    CONFIRM = "importnow"
    CANCEL = "importcancel"
    LIST = "imports"
    ASK_TAKE_BACK = "unimport"
    TAKE_BACK = "unimportnow"


IMPORTS_A_PAGE = 10
_MOST_BUTTONS, _MOST_PEOPLE, _MOST_LEFT_OUT = 3, 16, 3
_LAYOUTS = (
    "Put headings above the scores, such as **Date, Ann, Bob** with a row for each game, or "
    "**Game, Round, Player, Score**."
)


def question(draft_id: int, filename: str, asked: Question) -> Screen:
    options = [clipped(option, LABEL_FITS) for option in asked.options]
    text = lines(_title(filename), asked.text, "-# Your answer holds for the whole file.")
    cancel = row(Button("Cancel", control(ImportDo.CANCEL, draft_id)))
    if len(options) > _MOST_BUTTONS:
        choices = tuple(Option(label, f"{draft_id}:{n}") for n, label in enumerate(options))
        return [text, Menu("Choose…", menu_control(ImportDo.ANSWER), choices), *cancel]
    buttons = (
        Button(label, control(ImportDo.ANSWER, draft_id, n)) for n, label in enumerate(options)
    )
    return [text, *rows(buttons), *cancel]


def preview(draft_id: int, filename: str, plan: Plan, audience: str, *, answered: bool) -> Screen:
    new, left_out = plan.new, plan.left_out
    known = f"{counted(plan.known, 'game')} already in the book." if plan.known else ""
    reasons = [f"- {_left_out(each)}" for each in left_out[:_MOST_LEFT_OUT]]
    count = sum(len(each.rows) for each in left_out)
    heading = f"**{counted(count, 'row')} left out**" if count else "**Left out**"
    more = len(left_out) > _MOST_LEFT_OUT
    others = (
        Button("All left out", control(ImportDo.LEFT_OUT, draft_id)) if more else None,
        Button("Change answers", control(ImportDo.ASK_AGAIN, draft_id)) if answered else None,
    )
    skipped = lines(heading, *reasons) if left_out else ""
    if not new:
        found = f"Nothing new: {known}" if known else f"I found no games. {_LAYOUTS}"
        earlier = Button("Earlier imports", control(ImportDo.LIST, 0)) if known else None
        return [lines(_title(filename), found, skipped), *row(*others, earlier)]
    first, last = (f"<t:{int(each.ended)}:D>" for each in (new[0], new[-1]))
    one_day = new[-1].ended - new[0].ended < 60
    people = [escaped(name) for name in plan.people[:_MOST_PEOPLE]]
    people += [f"{rest:,} more"] if (rest := len(plan.people) - len(people)) else []
    sample = [new[at] for at in sorted({0, len(new) // 2, len(new) - 1})]
    return [
        lines(
            _title(filename),
            f"**{counted(len(new), 'game')}**, {first if one_day else f'{first} to {last}'}",
            f"Played by {listed(people)}." if people else "",
            known,
        ),
        lines("**For example**", *map(_game, sample)),
        skipped,
        lines(audience, "-# Nothing changes until you press Import."),
        *row(
            Button("Import", control(ImportDo.CONFIRM, draft_id), Style.GO),
            Button("Cancel", control(ImportDo.CANCEL, draft_id)),
        ),
        *row(*others),
    ]


def all_left_out(left_out: Sequence[LeftOut]) -> Screen:
    text = "\n".join(_left_out(each).replace("\\", "") for each in left_out)
    return [
        "The rows that are left out, and why.",
        Download("left-out.txt", text.encode("utf-8-sig")),
    ]


def under_way(games: int) -> Screen:
    return [f"Importing {counted(games, 'game')}. They will appear together when it is done."]


def imported(new: Import, games: int) -> Screen:
    take_back = Button("Take back", control(ImportDo.ASK_TAKE_BACK, new.id))
    return [
        lines(
            f"Imported **{counted(games, 'game')}** from {escaped(new.filename)}.",
            "To give a name’s games to someone here, open one and press **Put right**.",
            "-# To take them back later, use `/record imports`.",
        ),
        *row(RECORD_BOOK, take_back),
    ]


def listing(shown: Sequence[Import], at: Page) -> Screen:
    if not shown:
        return ["There is no import here that you can take back. `/record file` brings one in."]
    told = (
        f"**{escaped(_name(each))}**: {counted(each.games, 'game')}, <t:{int(each.made)}:d>"
        for each in shown
    )
    options = tuple(
        Option(isolated(_name(each)), str(each.id), counted(each.games, "game")) for each in shown
    )
    return [
        lines("## Imports", *told),
        Menu("Take one back…", menu_control(ImportDo.ASK_TAKE_BACK), options),
        *row(*at.turning(lambda to: control(ImportDo.LIST, to), "Newer", "Older"), RECORD_BOOK),
    ]


def take_back(old: Import) -> Screen:
    return [
        f"Take the {counted(old.games, 'game')} of **{escaped(_name(old))}** out of the book? "
        "Any corrections to them go too.",
        *row(
            Button("Take them back", control(ImportDo.TAKE_BACK, old.id), Style.DANGER),
            Button("Keep them", control(ImportDo.LIST, 0)),
        ),
    ]


def taken_back(old: Import) -> Screen:
    return [f"Took {counted(old.games, 'game')} out of the book.", *row(RECORD_BOOK)]


def _title(filename: str) -> str:
    return f"## Import {escaped(filename)}"


def _name(each: Import) -> str:
    return each.filename or "A file"


def _game(entry: Entry) -> str:
    ranked = sorted(zip(entry.totals, entry.sides, strict=True), key=lambda each: -each[0])
    told = []
    for total, side in ranked[:4]:
        bold = "**" * (total == ranked[0][0])
        names = listed([escaped(player.name or FORMER.name) for player in side], "&")
        told.append(f"{bold}{names}{bold} {figure(total)}")
    return f"- <t:{int(entry.ended)}:d> {', '.join(told)}{', …' * (len(ranked) > 4)}"


def _left_out(each: LeftOut) -> str:
    numbers = each.rows
    if not numbers:
        which = "" if each.sheet else "The file"
    elif numbers[1:]:
        which = f"Rows {numbers[0]} to {numbers[-1]}"
    else:
        which = f"Row {numbers[0]}"
    return f"{', '.join(filter(None, (escaped(clipped(each.sheet, 31)), which)))}: {each.reason}."
