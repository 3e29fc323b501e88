"""The score sheet of a finished hand."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.melds import MeldKind
from engine.scoring import Item, SideScore
from renders.alt import sheet_alt
from renders.felt import LEGIBLE, felt, tallest
from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font, shrunk, width_of
from renders.names import Name, drawable_names, fitted
from renders.picture import Picture
from renders.scores import Sheet
from renders.sides import partners_line
from renders.tiles import BOOK_COLOURS
from renders.wording import figure, side_names, which_hand

_MARGIN = 14
_BANNER, _BANNER_OF_ONE_HAND = 116, 70
_TOTAL_PAD = 14
_SHORT_ROW = 42
"""So that the Daily Deal's result fits a phone's screen."""
_ROOM = WIDTH - 44
_MOST_COLUMNS = 4
"""More sides than this are split between two blocks, so that the figures stay large."""

_BOOK_ROWS = {Item.CLEAN: MeldKind.CLEAN, Item.DIRTY: MeldKind.DIRTY, Item.WILD: MeldKind.WILD}
_HEADLINE = Font(36, 800)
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


class _Measures(NamedTuple):
    row: int
    type_size: int
    labels: int
    """The width of the column of row headings."""
    margin: int = 12
    """At each side of a column."""


_ROOMY = _Measures(50, 34, 252)
_THREE_ACROSS = _Measures(45, LEGIBLE, 246)
_FOUR_ACROSS = _Measures(45, LEGIBLE, 184, 8)
_LOW_ROW = 37
"""Rather than have lower rows than this, a sheet leaves out the earlier score."""


def draw_sheet(sheet: Sheet, names: Sequence[Name]) -> Picture:
    """`names` has one for each seat."""
    scores, items, shown = sheet.scores, sheet.items, drawable_names(names)
    sides = range(len(scores))
    across = len(sides) if len(sides) <= _MOST_COLUMNS else (len(sides) + 1) // 2
    blocks = [sides[at : at + across] for at in range(0, len(sides), across)]
    measures = {2: _ROOMY, 3: _THREE_ACROSS}.get(across, _FOUR_ACROSS)
    if len(blocks) > 1:
        items = [item for item in items if any(score[item] for score in scores)]

    # In a game of one hand, the total is all that the sums would say.
    only = sheet.number == 0 and bool(sheet.winners)
    banner, sums = (_BANNER_OF_ONE_HAND, []) if only else (_BANNER, ["This hand", "Earlier score"])
    if only:
        measures = measures._replace(row=min(measures.row, _SHORT_ROW))

    padding = 16 if len(blocks) == 1 else 8
    heading = padding + (measures.type_size + 4) * len(sheet.rules.seats_of(0))
    room = (tallest(WIDTH) - banner) // len(blocks) - _MARGIN - heading - _TOTAL_PAD
    if room < _LOW_ROW * (len(items) + len(sums) + 1):
        sums = sums[:1]
    measures = measures._replace(row=min(measures.row, room // (len(items) + len(sums) + 1)))
    height = heading + measures.row * (len(items) + len(sums) + 1) + _TOTAL_PAD
    canvas = felt(WIDTH, banner + len(blocks) * (height + _MARGIN))
    if only:
        _headline(canvas, banner, _verdict(sheet, shown))
    else:
        _banner(canvas, sheet, shown)
    for index, block in enumerate(blocks):
        paper = Box(_MARGIN, banner + index * (height + _MARGIN), WIDTH - 2 * _MARGIN, height)
        body = paper._replace(y=paper.y + heading, height=height - heading)
        _ruling(canvas, paper, body, [sheet.heading(item) for item in items], sums, measures)
        width = (paper.width - measures.labels - 6) // across
        called = fitted(shown, Font(LEGIBLE, 800), width - measures.margin - 8)
        for place, side in enumerate(block):
            column = body._replace(x=paper.x + measures.labels + place * width, width=width)
            _names(
                canvas,
                column._replace(y=paper.y, height=heading),
                side_names(sheet.rules, called, side),
                measures,
            )
            summed = (scores[side].total, sheet.carried[side])[: len(sums)]
            _figures(canvas, column, items, scores[side], summed, measures)
            _total(canvas, column, sheet.totals[side], measures, won=side in sheet.winners)
    return Picture(canvas.png(), sheet_alt(sheet, shown))


def _banner(canvas: Canvas, sheet: Sheet, names: Sequence[str]) -> None:
    over = which_hand(sheet)
    headline = sheet.ending(fitted(names, _HEADLINE, 520)) or "Scores"
    if sheet.winners:
        ending = sheet.ending(fitted(names, Font(LEGIBLE, 600), 220))
        if ending and width_of(f"{over} · {ending}", Font(LEGIBLE, 600)) <= _ROOM:
            over += f" · {ending}"
        headline = _verdict(sheet, names)
    canvas.text(over, WIDTH // 2, 31, Font(LEGIBLE, 600), Colour.MINT, Align.CENTRE)
    _headline(canvas, _BANNER, headline)


def _headline(canvas: Canvas, above: int, text: str) -> None:
    font = shrunk(text, Font(50, 800), _ROOM, LEGIBLE)
    canvas.text(text, WIDTH // 2, above - 35, font, Colour.GOLD, Align.CENTRE)


def _verdict(sheet: Sheet, names: Sequence[str]) -> str:
    winners = [seat for side in sheet.winners for seat in sheet.rules.seats_of(side)]
    if len(sheet.winners) == len(sheet.scores):
        return "A tie: everyone wins!"
    if len(winners) > 4:
        return f"{len(sheet.winners)} sides share the win!"
    verb = " share the win!" if len(sheet.winners) > 1 else " win!" if winners[1:] else " wins!"
    return (
        partners_line(names, winners, _HEADLINE, _ROOM - width_of(verb, _HEADLINE), LEGIBLE)[0]
        + verb
    )


def _ruling(
    canvas: Canvas,
    paper: Box,
    body: Box,
    items: Sequence[str],
    sums: Sequence[str],
    measures: _Measures,
) -> None:
    """The paper, its stripes and rules, and the row headings."""
    row, size = measures.row, measures.type_size
    canvas.rounded(paper, 18, Colour.IVORY)
    for index, label in enumerate([*items, *sums]):
        line = Box(body.x, body.y + index * row, body.width, row)
        if index % 2 == 0 and index < len(items):
            canvas.fill(line, Colour.CREAM)
        font = Font(size, 800 if index == len(items) else 600)
        text = _SHORTER.get(label, label) if measures.labels == _FOUR_ACROSS.labels else label
        canvas.text(text, body.x + 16, line.middle, font, Colour.INK, room=measures.labels - 18)
    for index in (0, len(items)):
        canvas.fill(Box(body.x, body.y + index * row - 1, body.width, 3), Colour.INK)
    foot = _foot(body, measures)
    canvas.fill(foot, Colour.PANEL)
    canvas.rounded(foot, 18, Colour.FELT, flat_top=True)
    canvas.text("Total", body.x + 16, foot.middle, Font(size + 6, 800), Colour.IVORY)


def _foot(box: Box, measures: _Measures) -> Box:
    return box._replace(y=box.bottom - measures.row - _TOTAL_PAD, height=measures.row + _TOTAL_PAD)


def _names(canvas: Canvas, box: Box, names: Sequence[str], measures: _Measures) -> None:
    step = measures.type_size + 4
    for line, name in enumerate(names):
        y = box.middle - len(names) * step // 2 + line * step + step // 2
        font = Font(measures.type_size, 800)
        canvas.text(
            name,
            box.right - measures.margin,
            y,
            font,
            Colour.PANEL,
            Align.RIGHT,
            room=box.width - measures.margin - 8,
            smallest=LEGIBLE,
        )


def _figures(
    canvas: Canvas,
    column: Box,
    items: Sequence[Item],
    score: SideScore,
    sums: Sequence[int],
    measures: _Measures,
) -> None:
    size = measures.type_size
    books = dict(zip(MeldKind, score.books, strict=True))
    canvas.fill(
        Box(column.x, column.y + 2, 2, _foot(column, measures).y - column.y - 2), Colour.STONE
    )
    for index, value in enumerate([*(score[item] for item in items), *sums]):
        if index < len(items) and not score.itemised:
            continue
        y = column.y + index * measures.row + measures.row // 2
        text = figure(value) if value or index >= len(items) else "–"
        font = Font(size, 800 if index == len(items) else 600)
        ink = Colour.RED if value < 0 else Colour.INK if value else Colour.GREY
        right, room = column.right - measures.margin, column.width - measures.margin - 4
        written = canvas.text(text, right, y, font, ink, Align.RIGHT, room=room)
        kind = _BOOK_ROWS.get(items[index]) if index < len(items) else None
        if kind and books[kind]:
            left, height = column.x + measures.margin - 2, min(LEGIBLE + 4, measures.row - 4)
            space = Box(left, y - height // 2, written.x - left - 2, height)
            _book_count(canvas, space, kind, books[kind], measures)


def _book_count(
    canvas: Canvas, space: Box, kind: MeldKind, count: int, measures: _Measures
) -> None:
    """At the left of `space`, if the points leave room for it."""
    colour, ink = BOOK_COLOURS[kind]
    label, font = f"×{count}" if measures.labels == _ROOMY.labels else str(count), Font(LEGIBLE)
    chip = space._replace(width=width_of(label, font) + measures.margin + 2)
    if chip.width <= space.width:
        canvas.rounded(chip, 7, colour)
        canvas.text(label, chip.centre, chip.middle, font, ink, Align.CENTRE)


def _total(canvas: Canvas, column: Box, total: int, measures: _Measures, *, won: bool) -> None:
    foot = _foot(column, measures)
    if won:
        canvas.rounded(foot.inset(5)._replace(x=foot.x + 2, width=foot.width - 3), 12, Colour.GOLD)
    text, room = figure(total), foot.width - measures.margin - 6
    if won and width_of(f"★ {text}", Font(LEGIBLE, 800)) <= room:
        text = f"★ {text}"
    size = measures.type_size + (2 if measures.labels == _FOUR_ACROSS.labels else 8)
    ink, right = Colour.INK if won else Colour.IVORY, foot.right - measures.margin
    canvas.text(text, right, foot.middle, Font(size, 800), ink, Align.RIGHT, room=room)
