"""The score sheet of a finished hand."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.melds import Kind
from engine.scoring import Item, SideScore
from renders.alt import sheet_alt
from renders.felt import LEGIBLE, felt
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

_BOOK_ROWS = {Item.CLEAN: Kind.CLEAN, Item.DIRTY: Kind.DIRTY, Item.WILD: Kind.WILD}
_HEADLINE = Font(36, 800)


class _Measures(NamedTuple):
    row: int
    type_size: int
    labels: int
    """The width of the column of row headings."""

    @property
    def smallest(self) -> int:
        """Four columns cannot all be legible on a phone without a taller sheet."""
        return LEGIBLE if self.type_size >= LEGIBLE else 26


_ROOMY = _Measures(50, 34, 252)
_THREE_ACROSS = _Measures(45, LEGIBLE, 246)
_NARROW = _Measures(46, 30, 222)
_LOW = _Measures(37, 28, 210)


def draw_sheet(sheet: Sheet, names: Sequence[Name]) -> Picture:
    """`names` has one for each seat."""
    scores, items, shown = sheet.scores, sheet.items, drawable_names(names)
    sides = range(len(scores))
    across = len(sides) if len(sides) <= _MOST_COLUMNS else (len(sides) + 1) // 2
    blocks = [sides[at : at + across] for at in range(0, len(sides), across)]
    measures = _LOW if len(blocks) > 1 else {2: _ROOMY, 3: _THREE_ACROSS}.get(across, _NARROW)

    # In a game of one hand, the total is all that the sums would say.
    only = sheet.number == 0 and bool(sheet.winners)
    banner, sums = (_BANNER_OF_ONE_HAND, ()) if only else (_BANNER, ("This hand", "Earlier score"))
    if only:
        measures = measures._replace(row=min(measures.row, _SHORT_ROW))

    heading = 16 + (measures.type_size + 4) * len(sheet.rules.seats_of(0))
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
        called = fitted(shown, Font(measures.smallest, 800), width - 20)
        for place, side in enumerate(block):
            column = body._replace(x=paper.x + measures.labels + place * width, width=width)
            _names(
                canvas,
                column._replace(y=paper.y, height=heading),
                side_names(sheet.rules, called, side),
                measures,
            )
            summed = () if only else (scores[side].total, sheet.carried[side])
            _figures(canvas, column, items, scores[side], summed, measures)
            _total(canvas, column, sheet.totals[side], measures, won=side in sheet.winners)
    return Picture(canvas.png(), sheet_alt(sheet, shown))


def _banner(canvas: Canvas, sheet: Sheet, names: Sequence[str]) -> None:
    over = which_hand(sheet)
    headline = sheet.ending(fitted(names, _HEADLINE, 520)) or "Scores"
    if sheet.winners:
        if ending := sheet.ending(fitted(names, Font(LEGIBLE, 600), 220)):
            over += f" · {ending}"
        headline = _verdict(sheet, names)
    canvas.text(over, WIDTH // 2, 31, Font(LEGIBLE, 600), Colour.MINT, Align.CENTRE, room=_ROOM)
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
        canvas.text(label, body.x + 16, line.middle, font, Colour.INK, room=measures.labels - 18)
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
        y = box.y + 8 + line * step + step // 2
        font = Font(measures.type_size, 800)
        canvas.text(
            name,
            box.right - 12,
            y,
            font,
            Colour.PANEL,
            Align.RIGHT,
            room=box.width - 20,
            smallest=measures.smallest,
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
    books = dict(zip(Kind, score.books, strict=True))
    canvas.fill(
        Box(column.x, column.y + 2, 2, _foot(column, measures).y - column.y - 2), Colour.STONE
    )
    for index, value in enumerate([*(score[item] for item in items), *sums]):
        if index < len(items) and not score.itemised:
            continue
        y, left = column.y + index * measures.row + measures.row // 2, column.x + 10
        kind = _BOOK_ROWS.get(items[index]) if index < len(items) else None
        if kind and books[kind]:
            left = _book_count(canvas, left, y, kind, books[kind], measures).right + 4
        text = figure(value) if value or index >= len(items) else "–"
        font = Font(size, 800 if index == len(items) else 600)
        ink = Colour.RED if value < 0 else Colour.INK if value else Colour.GREY
        canvas.text(
            text, column.right - 12, y, font, ink, Align.RIGHT, room=column.right - 12 - left
        )


def _book_count(canvas: Canvas, x: int, y: int, kind: Kind, count: int, measures: _Measures) -> Box:
    colour, ink = BOOK_COLOURS[kind]
    label = f"×{count}" if measures.labels == _ROOMY.labels else str(count)
    font = Font(measures.smallest)
    chip = Box(x, y - font.size // 2 - 2, width_of(label, font) + 14, font.size + 4)
    canvas.rounded(chip, 7, colour)
    canvas.text(label, chip.centre, y, font, ink, Align.CENTRE)
    return chip


def _total(canvas: Canvas, column: Box, total: int, measures: _Measures, *, won: bool) -> None:
    foot = _foot(column, measures)
    if won:
        canvas.rounded(foot.inset(5)._replace(width=foot.width - 7), 12, Colour.GOLD)
    text = f"★ {figure(total)}" if won and column.width > 170 else figure(total)
    font, ink = Font(measures.type_size + 8, 800), Colour.INK if won else Colour.IVORY
    canvas.text(text, foot.right - 12, foot.middle, font, ink, Align.RIGHT, room=foot.width - 24)
