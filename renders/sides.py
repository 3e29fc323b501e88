"""One side's part of the table: its names and score, a row of books, and a row of melds."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from engine.cards import RANKS
from engine.melds import Meld, MeldKind, books_missing
from engine.views import Side
from renders.felt import BOLD, BOTTOM, LEFT, RIGHT, SMALL, TOP, table_felt
from renders.kit.canvas import Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.png import Effort, Strip
from renders.kit.text import Font, shrunk, width_of
from renders.names import fitted
from renders.standing import Standing
from renders.tiles import (
    LINE,
    Cut,
    book_tile,
    books_tile,
    meld_tile,
    meld_width,
    need_tile,
    slot_tile,
    threes_tile,
)
from renders.wording import figure, listed

_HEADING, _GAP = 31, 4
_ROOM = RIGHT - LEFT
_NAMES, _TOTAL = Font(26, 800), Font(28, 800)
_KINDS = tuple(MeldKind)
_MOST_SLOTS = 7
_MOST_OVERLAPPED = 14
_CUTS = (Cut(72, 86, 6), Cut(70, 86, 3), Cut(58, 86, 3), Cut(48, 86, 3), Cut(48, 86, 0))
"""Roomiest first."""


class Scale(Enum):
    """How large the pieces are drawn, largest first."""

    CARDS = auto()
    """A row of books, and a row of melds."""
    SHORT = auto()
    """Small cards, run together."""
    LINES = auto()
    """Lines of type."""
    TERSE = auto()
    """The same, but a side may tell only how many books it needs, and not their kinds."""

    @property
    def height(self) -> int:
        return {Scale.CARDS: 60, Scale.SHORT: 58}.get(self, LINE)


class _Spread(NamedTuple):
    """A side laid out. Heights are from its top."""

    pieces: list[tuple[Canvas, int, int]]
    notice: Box | None
    height: int


def side_strip(standing: Standing, scale: Scale, *, first: bool, last: bool) -> Strip:
    return standing.kept((scale, first, last), partial(_strip, standing, scale, first, last))


def _strip(
    standing: Standing, scale: Scale, first: bool, last: bool, before: Strip | None
) -> Strip:
    spread, top = _lay_out(standing, scale), TOP * first
    canvas = table_felt(top + spread.height + BOTTOM * last, top=first, bottom=last)
    _heading(canvas, top + 14, standing)
    for tile, x, y in spread.pieces:
        canvas.paste(tile, x, top + y)
    if box := spread.notice:
        font = Font(28, 600) if scale is Scale.CARDS else SMALL
        canvas.text(
            _notice(standing), box.centre, top + box.middle, font, Colour.IVORY, Align.CENTRE
        )
    # The books change less often than the heading above them and the melds below.
    cuts = (top + _HEADING, top + _HEADING + scale.height) if scale is Scale.CARDS else ()
    return canvas.strip(Effort.THOROUGH, cuts, before)


def _notice(standing: Standing) -> str:
    if standing.side.melds or standing.over:
        return ""
    return f"First meld needs {standing.minimum:,} points"


def _lay_out(standing: Standing, scale: Scale) -> _Spread:
    side = standing.side
    books, melds = books_and_melds(side)
    threes = [threes_tile(side.red_threes, scale.height)] if side.red_threes else []
    if scale is Scale.CARDS:
        return _in_two_rows(standing, books, melds, threes)

    rest = [meld_tile(m, Cut(76 if m.wilds else 50, scale.height, 0)) for m in melds] + threes
    shelves = list(_shelves(standing, books, scale))
    if _notice(standing):  # It needs the room.
        shelves = shelves[-1:] if scale is Scale.SHORT else [[]]
    rows = min((wrapped(shelf + rest) for shelf in shelves), key=len)
    pieces, bottom = placed(rows, _HEADING - 3 * (scale.height == LINE))
    if not _notice(standing):
        return _Spread(pieces, None, bottom)
    left = pieces[-1][1] + pieces[-1][0].width + _GAP if pieces else LEFT
    notice = Box(left, pieces[-1][2] if pieces else bottom, RIGHT - left, scale.height)
    if notice.width < width_of(_notice(standing), SMALL) + 16:
        notice = Box(LEFT, bottom, _ROOM, LINE)
    return _Spread(pieces, notice, notice.bottom + _GAP)


def _in_two_rows(
    standing: Standing, books: list[Meld], melds: list[Meld], threes: list[Canvas]
) -> _Spread:
    """Pieces close up before they take another row, so the table keeps its height."""
    for shelf in _shelves(standing, books, Scale.CARDS):
        if len(upper := wrapped(shelf + threes)) <= 1:
            break
    for cut in _CUTS:
        if sum(meld_width(meld, cut) + _GAP for meld in melds) <= _ROOM + _GAP:
            break
    lower = [meld_tile(meld, cut) for meld in melds]
    pieces, bottom = placed(upper, _HEADING)
    if threes:
        pieces[-1] = (threes[0], RIGHT - threes[0].width, pieces[-1][2])
    row = Box(LEFT, max(bottom, _HEADING + Scale.CARDS.height + _GAP), _ROOM, cut.height)
    cascades, bottom = placed(wrapped(lower), row.y, gap=12)
    notice = row if _notice(standing) else None
    return _Spread(pieces + cascades, notice, max(bottom, row.bottom + _GAP))


def _shelves(standing: Standing, books: list[Meld], scale: Scale) -> Iterator[list[Canvas]]:
    """Ways to show the books and the slots for those still needed, roomiest first."""
    height, missing = scale.height, books_missing(standing.rules, standing.side.melds).items()
    needed = sum(count for _, count in missing)
    if height > LINE and needed <= _MOST_SLOTS:
        slots = [slot_tile(kind, 1, height) for kind, count in missing for _ in range(count)]
        yield [book_tile(b, height, grows=not standing.rules.meld_limit) for b in books] + slots
    kinds = [list(alike) for _, alike in groupby(books, attrgetter("kind"))]
    runs = [
        alike[at : at + _MOST_OVERLAPPED]
        for alike in kinds
        for at in range(0, len(alike), _MOST_OVERLAPPED)
    ]
    slots = [slot_tile(kind, count, height) for kind, count in missing]
    for tight in (False, True):
        yield [books_tile(run, height, tight=tight) for run in runs] + slots
    if scale is Scale.TERSE and needed:
        yield [*(books_tile(run, height) for run in runs), need_tile(f"{needed:,}")]


def wrapped(tiles: Sequence[Canvas], room: int = _ROOM, gap: int = _GAP) -> list[list[Canvas]]:
    rows: list[list[Canvas]] = []
    left = 0
    for tile in tiles:
        if tile.width > left:
            rows.append([])
            left = room
        rows[-1].append(tile)
        left -= tile.width + gap
    return rows


def placed(
    rows: Sequence[Sequence[Canvas]], y: int, *, left: int = LEFT, gap: int = _GAP + 2
) -> tuple[list[tuple[Canvas, int, int]], int]:
    """Where each piece goes, and where another row would start. `gap` is the widest."""
    pieces = []
    for row in rows:
        spare = RIGHT - left - sum(tile.width for tile in row)
        x, apart = left, min(spare // max(len(row) - 1, 1), gap)
        for tile in row:
            pieces.append((tile, x, y))
            x += tile.width + apart
        y += row[0].height + min(gap, _GAP)
    return pieces, y


def books_and_melds(side: Side) -> tuple[list[Meld], list[Meld]]:
    melds = sorted(side.melds, key=_place)
    return [m for m in melds if m.is_book], [m for m in melds if not m.is_book]


def _place(meld: Meld) -> tuple[int, int]:
    """Books by kind and then open melds, each by rank."""
    group = _KINDS.index(meld.kind) if meld.is_book else len(_KINDS)
    return group, RANKS.index(meld.rank) if meld.rank else len(RANKS)


def _heading(canvas: Canvas, y: int, standing: Standing) -> None:
    total, gain = figure(standing.total), figure(standing.gain, signed=True)
    room = _ROOM - width_of(total, _TOTAL) - 14
    if standing.over or gain != "0":
        named = f"this hand {gain}" if standing.over else f"{gain} on table"
        names = listed([standing.names[seat] for seat in standing.seats], "&")
        if len(standing.seats) < 3 or width_of(names, BOLD) + width_of(named, SMALL) + 14 <= room:
            gain = named  # Otherwise three or four names have more need of the room.
        room -= canvas.text(gain, RIGHT - 2, y, SMALL, Colour.GOLD, Align.RIGHT).width + 14
    title, font = partners_line(standing.names, standing.seats, _NAMES, room, SMALL.size)
    written = canvas.text(title, LEFT + 2, y, font, Colour.IVORY)
    canvas.text(total, written.right + 10, y, _TOTAL, Colour.MINT)


def partners_line(
    everyone: Sequence[str], seats: Sequence[int], font: Font, room: int, smallest: int
) -> tuple[str, Font]:
    """Those seats' names in a line within `room`: smaller if need be, then the longest cut."""
    names = [everyone[seat] for seat in seats]
    font = shrunk(listed(names, "&"), font, room, smallest)
    if width_of(listed(names, "&"), font) <= room:
        return listed(names, "&"), font
    left = room - width_of(", " * (len(names) - 2) + " & " * (len(names) > 1), font)
    short = list(names)
    for done, at in enumerate(sorted(range(len(names)), key=lambda n: width_of(names[n], font))):
        short[at] = fitted(everyone, font, left // (len(names) - done))[seats[at]]
        left -= width_of(short[at], font)
    return listed(short, "&"), font
