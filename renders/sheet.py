"""The score sheet of a finished hand."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.scoring import Item
from renders.alt import sheet_alt
from renders.drawing import MAX_HEIGHT, SMALLEST_TYPE, WIDTH, Colour, font, png, size_to_fit
from renders.names import Name, drawable_names, fitted
from renders.paper import Paper
from renders.picture import Picture
from renders.scores import Sheet
from renders.wording import figure, listed, side_names, which_hand

_MARGIN, _PAD = 10, 8
_ROOM = WIDTH - 2 * _MARGIN
_HEADLINE, _CAPTION = 56, 32
"""The heights of the two lines above the sheet."""
_NOTE = 24
"""The height of the line under the sheet."""
_TALLEST_ROW, _LOWEST_ROW = 38, 27
_MOST_COLUMNS = 4
"""More sides than this are split between two blocks, so that the figures stay large."""
_SHORTER = {
    Item.CLEAN: "Clean",
    Item.DIRTY: "Dirty",
    Item.WILD: "Wild",
    Item.MELDED: "Melded",
    Item.OTHER: "Other",
    "Clean and 7s": "Clean, 7s",
    "Earlier score": "Earlier",
}
"""Row headings beside four columns."""


class _Line(NamedTuple):
    heading: str
    figures: Sequence[int | None]
    """One for each side. None is a row that a side's score was not broken down into."""
    is_item: bool = True


def draw_sheet(sheet: Sheet, names: Sequence[Name]) -> Picture:
    """`names` has one for each seat."""
    shown = drawable_names(names)
    return Picture(png(write_sheet(sheet, shown).image), sheet_alt(sheet, shown))


def write_sheet(sheet: Sheet, names: Sequence[str]) -> Paper:
    sides = range(len(sheet.scores))
    across = len(sides) if len(sides) <= _MOST_COLUMNS else (len(sides) + 1) // 2
    blocks = [sides[at : at + across] for at in range(0, len(sides), across)]
    top = _HEADLINE + (0 if _is_whole_game(sheet) else _CAPTION)
    heading = len(sheet.rules.seats_of(0)) * (_type_size(across) + 4) + _PAD
    foot = _NOTE if sheet.red_threes_note else 0
    room = (MAX_HEIGHT - top - foot) // len(blocks) - _MARGIN - heading - _PAD

    lines = _lines(sheet)
    if room < _LOWEST_ROW * (len(lines) + 1):
        lines = [line for line in lines if line.heading != "Earlier score"]
    row = min(_TALLEST_ROW, room // (len(lines) + 1))
    height = heading + row * (len(lines) + 1) + _PAD + _MARGIN
    paper = Paper(WIDTH, top + len(blocks) * height + foot, Colour.FELT)
    _banner(paper, sheet, names, top)
    for at, block in enumerate(blocks):
        grid = _Grid(paper, top + at * height, heading, row, across)
        grid.rule(lines)
        called = fitted(names, font(bold=True), grid.room)
        for place, side in enumerate(block):
            grid.column(place, side_names(sheet.rules, called, side), lines, side)
            grid.total(place, len(lines), sheet.totals[side], won=side in sheet.winners)
    if foot:
        paper.write(sheet.red_threes_note, paper.image.height - foot / 2 - 5, Colour.MINT)
    return paper


def _is_whole_game(sheet: Sheet) -> bool:
    return sheet.number == 0 and bool(sheet.winners)


def _type_size(across: int) -> int:
    return 28 if across == 2 else SMALLEST_TYPE


def _lines(sheet: Sheet) -> list[_Line]:
    """The rows above the total. One in which nobody scored is left out."""
    lines = [
        _Line(sheet.heading(item), [s[item] if s.itemised else None for s in sheet.scores])
        for item in sheet.items
        if any(score[item] for score in sheet.scores)
    ]
    if sheet.number:
        lines.append(_Line("This hand", [score.total for score in sheet.scores], is_item=False))
        lines.append(_Line("Earlier score", sheet.carried, is_item=False))
    return lines


def _banner(paper: Paper, sheet: Sheet, names: Sequence[str], bottom: int) -> None:
    caption = which_hand(sheet)
    headline = sheet.ending(fitted(names, font(bold=True), 400)) or "Scores"
    if sheet.winners:
        headline = _verdict(sheet, names)
        ending = sheet.ending(fitted(names, font(), 160))
        if ending and font().getlength(f"{caption} · {ending}") <= _ROOM:
            caption += f" · {ending}"
    if not _is_whole_game(sheet):
        paper.write(caption, _CAPTION - 10, Colour.MINT)
    size = size_to_fit(headline, 36, _ROOM)
    paper.write(headline, bottom - _HEADLINE / 2, Colour.GOLD, size, bold=True)


def _verdict(sheet: Sheet, names: Sequence[str]) -> str:
    winners = [seat for side in sheet.winners for seat in sheet.rules.seats_of(side)]
    if len(sheet.winners) == len(sheet.scores):
        return "A tie: everyone wins!"
    if len(winners) > 4:
        return f"{len(sheet.winners)} sides share the win!"
    verb = " share the win!" if len(sheet.winners) > 1 else " win!" if winners[1:] else " wins!"
    around = font(bold=True).getlength(listed(["."] * len(winners), "&") + verb)
    called = fitted(names, font(bold=True), int(_ROOM - around) // len(winners))
    return listed([called[seat] for seat in winners], "&") + verb


class _Grid:
    """One block of the sheet: a column for each side, under its names."""

    def __init__(self, paper: Paper, top: int, heading: int, row: int, across: int) -> None:
        self._paper, self._top, self._row = paper, top, row
        self._first = top + heading
        self._size = _type_size(across)
        self._narrow = across == _MOST_COLUMNS
        self._labels = 132 if self._narrow else 210
        self._width = (_ROOM - self._labels) // across
        self.room = self._width - _PAD - 4

    def rule(self, lines: Sequence[_Line]) -> None:
        paper, right = self._paper, WIDTH - _MARGIN
        paper.card(Colour.IVORY, (_MARGIN, self._top, right, self._y(len(lines) + 1) + _PAD))
        for at, line in enumerate(lines):
            if at % 2 == 0:
                paper.fill(Colour.CREAM, (_MARGIN, self._y(at), right, self._y(at + 1)))
            self._label(
                _SHORTER.get(line.heading, line.heading) if self._narrow else line.heading, at
            )
        for at in {0, sum(line.is_item for line in lines), len(lines)}:
            paper.fill(Colour.INK, (_MARGIN, self._y(at) - 1, right, self._y(at) + 1))
        self._label("Total", len(lines) + _PAD / 2 / self._row, bold=True)

    def column(self, place: int, names: Sequence[str], lines: Sequence[_Line], side: int) -> None:
        for at, name in enumerate(names):
            y = self._top + _PAD / 2 + (at + 0.5) * (self._size + 4)
            self._cell(name, place, y, bold=True)
        for at, line in enumerate(lines):
            if (value := line.figures[side]) is not None:
                text = figure(value) if value or not line.is_item else "–"
                self._cell(text, place, self._y(at + 0.5), Colour.RED if value < 0 else Colour.INK)

    def total(self, place: int, at: int, total: int, *, won: bool) -> None:
        top, bottom, right = self._y(at), self._y(at + 1) + _PAD, self._right(place)
        if won:
            self._paper.card(Colour.GOLD, (right - self._width + 2, top + 3, right - 2, bottom - 3))
        self._cell(figure(total), place, (top + bottom) / 2, bold=True)

    def _label(self, text: str, at: float, *, bold: bool = False) -> None:
        y = self._y(at + 0.5)
        self._paper.write(
            text, y, Colour.INK, self._size, bold=bold, x=_MARGIN + _PAD, align="left"
        )

    def _cell(
        self, text: str, place: int, y: float, ink: Colour = Colour.INK, *, bold: bool = False
    ) -> None:
        size, x = size_to_fit(text, self._size, self.room), self._right(place) - _PAD
        self._paper.write(text, y, ink, size, bold=bold, x=x, align="right")

    def _y(self, rows: float) -> int:
        return self._first + round(rows * self._row)

    def _right(self, place: int) -> int:
        return _MARGIN + self._labels + (place + 1) * self._width
