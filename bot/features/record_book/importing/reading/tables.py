"""Finds the tables on a sheet: each is a row of headings, and the rows under it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.features.record_book.importing.reading.cells import NOTHING, is_date, is_number
from bot.features.record_book.importing.reading.headings import Heading, Role, heading
from bot.features.record_book.importing.reading.sheets import FORMULA, Row, Sheet

_TOTALS = re.compile(r"(?:grand |game |sub ?)?(?:totals?|final|sum)(?: scores?| points)?:?", re.I)
_SUMMARY = re.compile(r"(?:total |games )?(?:average|avg|mean|wins|won|best|high(?:est)?):?", re.I)
_A_HAND = re.compile(r"(?:round|hand|deal|rd?|h) ?#?\d+", re.IGNORECASE)
_A_GAME = re.compile(r"(?:game|match) ?#?\d+", re.IGNORECASE)
_A_BAD_NUMBER = re.compile(rf"[-+(]?\d[^:\s]*|#[A-Z/0]+[!?]?|{FORMULA}")
_NOT_A_HEADING = NOTHING | {"won", "lost", "w", "l", "?", FORMULA}
_NAMING = (Role.PLAYER, Role.TEAM)
_ALWAYS_HEADINGS = (Role.DATE, Role.GAME, Role.HAND, *_NAMING)


class Column(NamedTuple):
    at: int
    heading: Heading
    numeric: bool

    @property
    def role(self) -> Role:
        return self.heading.role

    def of(self, row: Row) -> str:
        return row.cells[self.at] if self.at < len(row.cells) else ""


@dataclass
class Table:
    sheet: str
    header: Row
    rows: list[Row]

    @cached_property
    def columns(self) -> list[Column]:
        """Those with anything in them."""
        width = max(len(row.cells) for row in (self.header, *self.rows))
        rows = [row for row in self.rows if not is_total(row) and not is_summary(row)]
        columns = []
        for at in range(width):
            column = Column(at, heading("".join(self.header.cells[at : at + 1])), False)
            cells = Counter(map(column.of, rows))
            if filled := {text: n for text, n in cells.items() if text.lower() not in NOTHING}:
                columns.append(_by_content(column, Counter(filled)))
            elif column.role in (Role.DATE, Role.WINNER, Role.TOTAL):
                columns.append(column)
        return columns

    def having(self, *roles: Role, numeric: bool | None = None) -> list[Column]:
        """From left to right, except that hands are in the order of their numbers."""
        found = [c for c in self.columns if c.role in roles and numeric in (None, c.numeric)]
        return sorted(found, key=lambda column: column.heading.hand)

    def relabel(self, column: Column, meant: Heading) -> None:
        self.columns[self.columns.index(column)] = column._replace(heading=meant)
        vars(self).pop("_first", None)

    def cell(self, row: Row, role: Role) -> str:
        return column.of(row) if (column := self._first.get(role)) else ""

    def date_in(self, row: Row) -> str:
        """It may be spread over columns for the year, the month and the day."""
        if Role.YEAR not in self._first:
            return self.cell(row, Role.DATE)
        year, month, day = (self.cell(row, role) for role in (Role.YEAR, Role.MONTH, Role.DATE))
        if is_date(day):
            return day
        return "-".join(
            filter(None, (year, month, day) if month.isdecimal() else (day, month, year))
        )

    def year_in(self, row: Row) -> int | None:
        """For a date that has none. A sheet may be named after it."""
        found = re.search(r"\b(19|20)\d\d\b", self.cell(row, Role.YEAR) or self.sheet)
        return int(found[0]) if found else None

    @cached_property
    def _first(self) -> dict[Role, Column]:
        """Of several, one that holds dates goes before one that holds days of the week."""
        dated = sorted(self.columns, key=lambda c: not any(is_date(c.of(r)) for r in self.rows[:9]))
        return {column.role: column for column in reversed(dated)}


def is_total(row: Row) -> bool:
    """Its label comes before its scores. With a date, a "Final" is a game like any other."""
    for at, text in enumerate(row.cells[:4]):
        if _TOTALS.fullmatch(text):
            is_a_game = text.lower() == "final" and any(map(is_date, row.cells))
            return not is_a_game and any(map(_is_meant_as_number, row.cells[at:]))
    return False


def is_summary(row: Row) -> bool:
    """A row with a date is a game's, even if its player is called Won."""
    named = _SUMMARY.fullmatch(next(filter(None, row.cells)))
    return bool(named) and not any(map(is_date, row.cells))


def tables_on(sheet: Sheet) -> Iterator[Table]:
    """A title may stand above the first. A later one may have other players."""
    header: Row | None = None
    rows: list[Row] = []
    scores: list[int] = []
    for row in sheet.rows:
        if not scores and _could_head(row) and (not header or _worth(row) >= _worth(header)):
            header, rows = row, []
        elif header and scores and _heads_anew(row, header, scores):
            yield Table(sheet.name, header, rows)
            header, rows, scores = row, [], []
        elif header:
            rows.append(row)
            numbers = [
                at for at, text in enumerate(row.cells) if is_number(text) or text == FORMULA
            ]
            scores = numbers if numbers and sum(map(bool, row.cells)) > 1 else scores
    if header and scores:
        yield Table(sheet.name, header, rows)


def _could_head(row: Row) -> bool:
    filled = [text for text in row.cells if text]
    numbers = [text for text in filled if is_number(text)]
    if any(heading(text).role in _NAMING and not heading(text).whose for text in filled):
        counting = numbers == [str(n + 1) for n in range(len(numbers))]
        return len(filled) > 1 and counting
    return len(filled) > 1 and not numbers and not any(map(is_date, filled))


def _worth(row: Row) -> tuple[int, int]:
    roles = [heading(text).role for text in row.cells if text]
    return sum(role in _ALWAYS_HEADINGS for role in roles), len(roles)


def _heads_anew(row: Row, header: Row, scores: list[int]) -> bool:
    if row.cells == header.cells:
        return True
    if any(map(is_number, row.cells)) or is_total(row) or is_summary(row):
        return False
    if _could_head(row) and _worth(row)[0] > _worth(header)[0]:  # That was only a title.
        return True
    words = {text for at, text in enumerate(row.cells) if at in scores}
    return len({text for text in words if text.lower() not in _NOT_A_HEADING}) > 1 and _could_head(
        row
    )


def _by_content(column: Column, cells: Counter[str]) -> Column:
    """Where the heading says nothing, what is under it may."""

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(count for text, count in cells.items() if test(text)) >= cells.total()

    role, numeric = column.role, mostly(_is_meant_as_number)
    if role in (Role.UNKNOWN, Role.GAME, Role.ONE_GAME, Role.HAND) and not numeric:
        kinds = ((Role.DATE, is_date), (Role.HAND, _A_HAND.match), (Role.GAME, _A_GAME.match))
        role = next((kind for kind, test in kinds if mostly(test)), role)
    elif role is Role.ONE_GAME and column.at == 0 and list(cells) == ["1", "2", "3", "4"]:
        role = Role.HAND  # Under a corner that says "Game 1".
    elif role is Role.WINNER and numeric and set(cells) - {"0", "1", "2", FORMULA}:
        role = Role.SCORE if column.heading.text.lower() == "result" else Role.REMARK
    return Column(column.at, column.heading._replace(role=role), numeric)


def _is_meant_as_number(text: str) -> bool:
    """A mistyped score must leave its game out, and not its player out of the game."""
    return is_number(text) or bool(_A_BAD_NUMBER.fullmatch(text) and not is_date(text))
