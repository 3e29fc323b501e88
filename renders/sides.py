"""One side's part of the table: its names, score, progress, books and melds."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import RANKS
from engine.melds import Kind, Meld
from engine.views import TableView
from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font, shrunk, width_of
from renders.names import fitted
from renders.seats import draw_seat
from renders.tiles import TileSize, meld_tile
from renders.wording import books_wanted, figure, listed

MARGIN = 8
"""Between a panel and the picture's edge, or the next panel."""

_PAD = 12
_LEFT, _RIGHT = MARGIN + _PAD, WIDTH - MARGIN - _PAD
_HEADING, _NOTE_LINE = 56, 38
_NOTE = Font(28, 600)
_KINDS = tuple(Kind)


@dataclass(frozen=True, slots=True)
class Note:
    """Where a side stands, in two parts that make one line or two."""

    lead: str
    rest: str
    good: bool = False


@dataclass(frozen=True, slots=True)
class Panel:
    """A side laid out. Heights are from the panel's top."""

    side: int
    size: TileSize
    tiles: tuple[tuple[Meld, int, int], ...]
    note: Note
    note_beside: int | None
    """The height of the note if it shares the last row of tiles, to save a line."""
    height: int


def lay_out(table: TableView, side: int, size: TileSize, *, tight: bool) -> Panel:
    melds = sorted(table.sides[side].melds, key=_place)
    books = table.sides[side].books.total
    rows = _rows(len(melds), size)
    # Open melds start a row of their own when that costs no height.
    skip = (
        -books % size.columns if _rows(books, size) + _rows(len(melds) - books, size) == rows else 0
    )
    spare = _RIGHT - _LEFT + size.gap - size.columns * (size.width + size.gap)
    spots = []
    for index in range(len(melds)):
        row, column = divmod(index + (skip if index >= books else 0), size.columns)
        follows_book = index >= books > index - column and not skip
        x = _LEFT + column * (size.width + size.gap) + (spare if follows_book else 0)
        spots.append((x, row * (size.height + size.gap)))

    note = _note(table, side)
    room = _RIGHT - spots[-1][0] - size.width - 16 if spots else 0
    beside = tight and max(width_of(note.lead, _NOTE), width_of(note.rest, _NOTE)) <= room
    top = _HEADING + (0 if beside else _NOTE_LINE)
    tiles = tuple((meld, x, top + y) for meld, (x, y) in zip(melds, spots, strict=True))
    height = tiles[-1][2] + size.height + (8 if tight else _PAD) if tiles else top + 4
    return Panel(
        side, size, tiles, note, tiles[-1][2] + size.height // 2 if beside else None, height
    )


def draw_panel(
    canvas: Canvas, top: int, panel: Panel, table: TableView, names: Sequence[str]
) -> None:
    canvas.rounded(Box(MARGIN, top, WIDTH - 2 * MARGIN, panel.height), 18, Colour.PANEL)
    _heading(canvas, top + _HEADING // 2, panel.side, table, names)
    note = panel.note
    soft, ink = (Colour.GOLD, Colour.GOLD) if note.good else (Colour.MINT, Colour.IVORY)
    if panel.note_beside is None:
        y = top + _HEADING + 14
        lead = canvas.text(note.lead, _LEFT + 2, y, _NOTE, soft)
        canvas.text(note.rest, lead.right + 8, y, _NOTE, ink, room=_RIGHT - lead.right - 8)
    else:
        y = top + panel.note_beside
        canvas.text(note.lead, _RIGHT, y - 17, _NOTE, soft, Align.RIGHT)
        canvas.text(note.rest, _RIGHT, y + 17, _NOTE, ink, Align.RIGHT)
    for meld, x, y in panel.tiles:
        canvas.paste(meld_tile(meld, panel.size, books_grow=not table.rules.meld_limit), x, top + y)


def _rows(tiles: int, size: TileSize) -> int:
    return -(-tiles // size.columns)


def _place(meld: Meld) -> tuple[int, int]:
    """Books by kind and then open melds, each by rank."""
    group = _KINDS.index(meld.kind) if meld.is_book else len(_KINDS)
    return group, RANKS.index(meld.rank) if meld.rank else len(RANKS)


def _note(table: TableView, index: int) -> Note:
    side = table.sides[index]
    if table.outcome:
        return Note("This hand:", figure(table.outcome.scores[index].total, signed=True))
    if not side.melds:
        return Note("Not opened:", f"first meld needs {table.minimum:,} points")
    if wanted := books_wanted(table.rules, side.books):
        return Note("To go out, needs", wanted)
    return Note("✓ Has the books", "to go out", good=True)


def _heading(canvas: Canvas, y: int, side: int, table: TableView, names: Sequence[str]) -> None:
    score = canvas.text(
        figure(table.totals[side]), _RIGHT, y, Font(40, 800), Colour.IVORY, Align.RIGHT, room=150
    )
    right = min(score.x - 14, _RIGHT - 130)
    badge = Box(right - 140, y - 19, 140, 38)
    if threes := table.sides[side].red_threes:
        canvas.rounded(badge, 10, Colour.IVORY)
        canvas.text(
            f"Red 3 ×{threes}", badge.centre, y, Font(27), Colour.RED, Align.CENTRE, room=130
        )
    if table.rules.sides == table.rules.players:
        draw_seat(canvas, Box(_LEFT - 4, y - 22, badge.x - _LEFT - 6, 44), table, side, names)
    else:
        room = (badge.x - 12 if threes else right) - _LEFT
        title, font = partners_line(names, table.rules.seats_of(side), Font(36), room)
        canvas.text(title, _LEFT + 2, y, font, Colour.IVORY)


def partners_line(
    everyone: Sequence[str], seats: Sequence[int], font: Font, room: int
) -> tuple[str, Font]:
    """Those seats' names in a line within `room`: smaller if need be, then the longest cut."""
    names = [everyone[seat] for seat in seats]
    font = shrunk(listed(names, "&"), font, room, smallest=28)
    if width_of(listed(names, "&"), font) <= room:
        return listed(names, "&"), font
    left = room - width_of(", " * (len(names) - 2) + " & " * (len(names) > 1), font)
    short = list(names)
    for done, at in enumerate(sorted(range(len(names)), key=lambda n: width_of(names[n], font))):
        short[at] = fitted(everyone, font, left // (len(names) - done))[seats[at]]
        left -= width_of(short[at], font)
    return listed(short, "&"), font
