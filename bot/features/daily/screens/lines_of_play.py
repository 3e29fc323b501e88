"""The lines of play that the review of a Daily Deal compares."""

from enum import StrEnum

from bot.features.daily.controls import DailyDo
from bot.model.parts import Beside, Button, Screen, Style, capitalised, lines, row
from bot.model.room import Room
from bot.ui import story
from bot.ui.controls import Do, control
from engine import events
from engine.views import TableView
from renders.wording import counted, figure


class Whose(StrEnum):
    """These words are in the ids of buttons already posted, so they never change."""

    OWN = "own"
    PAR = "par"
    BEST = "best"


_TITLES = {
    Whose.OWN: "Your line",
    Whose.PAR: "The expert’s line",
    Whose.BEST: "The day’s best line",
}


def overview(room: Room, compared: dict[Whose, TableView]) -> Screen:
    return [
        "### Lines of play\n-# One hand is mostly luck, so better play can score less.",
        *(
            Beside(
                lines(f"**{_TITLES[whose]}: {figure(_score(table))}**", f"-# {_outline(table)}"),
                Button("Turn by turn", control(DailyDo.LINE, room.id, whose)),
            )
            for whose, table in compared.items()
        ),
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
