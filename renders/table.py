"""The table, as everyone may see it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.cards import RANK_OF
from engine.views import TableView
from renders import pieces
from renders.alt import table_alt
from renders.drawing import MAX_HEIGHT, WIDTH, Colour, font, png, shortened, size_to_fit
from renders.names import Name, drawable_names, fitted
from renders.picture import Picture
from renders.pieces import Piece, text
from renders.rows import MARGIN, Row, height_of
from renders.side import Detail, side_rows
from renders.wording import happening, which_hand

_NAME_ROOM = 190
_STRIP = 70
"""The height of the band that holds the stock and the pile."""
_PAD, _ROW_GAP, _RULE = 5, 3, 3
_TURN_ROOM = 300

Layout = list[tuple[int, int, Piece]]
"""Each piece with its left and top edges."""


def draw_table(table: TableView, names: Sequence[Name], *, paused: bool = False) -> Picture:
    """`names` has one for each seat. Of the table's events, it needs only `changes.last_round`."""
    shown = drawable_names(names)
    layout, height = lay_out(table, shown, paused=paused)
    image = pieces.band(Colour.FELT, WIDTH, MAX_HEIGHT).resize((WIDTH, height))
    for x, y, piece in layout:
        image.paste(piece.image, (x, y))
    return Picture(png(image), table_alt(table, shown, paused=paused))


def lay_out(
    table: TableView, names: tuple[str, ...], *, paused: bool = False
) -> tuple[Layout, int]:
    """With its height. Two sides face each other across the stock; more are listed under it."""
    names, sides = _fitted(names), range(len(table.sides))
    playing = table.rules.side_of(table.turn)
    for own, others in _details(len(sides)):
        blocks = [side_rows(table, n, names, own if n == playing else others) for n in sides]
        if _STRIP + sum(_height(rows) + _RULE for rows in blocks) <= MAX_HEIGHT:
            break
    far = blocks.pop() if len(blocks) == 2 else []
    layout, y = list(_stacked(far, 0)), _height(far)
    layout += _strip(table, names, y, paused=paused)
    y += _STRIP
    for at, rows in enumerate(blocks):
        if at:
            layout.append((0, y, Piece(pieces.band(Colour.SHADE, WIDTH, _RULE), "")))
            y += _RULE
        layout += _stacked(rows, y)
        y += _height(rows)
    return layout, y


def _details(sides: int) -> Iterator[tuple[Detail, Detail]]:
    """For the side that has the turn and for the others, the fullest first."""
    yield from ((Detail.CARDS, Detail.CARDS), (Detail.CARDS, Detail.SIZES))
    if sides == 2:
        yield from ((Detail.SIZES, Detail.SIZES), (Detail.SIZES, Detail.RANKS))
    yield from ((Detail.CARDS, Detail.RANKS), (Detail.CARDS, Detail.COUNTS))
    yield Detail.SIZES, Detail.COUNTS
    yield from ((own, Detail.PLAYERS) for own in Detail)


@lru_cache(maxsize=1024)
def _fitted(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(fitted(names, font(26, bold=True), _NAME_ROOM))


def _height(rows: list[Row]) -> int:
    return sum(height_of(row) + _ROW_GAP for row in rows) - _ROW_GAP + 2 * _PAD if rows else 0


def _stacked(rows: list[Row], top: int) -> Iterator[tuple[int, int, Piece]]:
    y = top + _PAD
    for row in rows:
        height = height_of(row)
        yield from ((x, y + (height - piece.height) // 2, piece) for x, piece in row)
        y += height + _ROW_GAP


def _strip(table: TableView, names: Sequence[str], top: int, *, paused: bool) -> Layout:
    layout: Layout = [(0, top, Piece(pieces.band(Colour.SHADE, WIDTH, _STRIP), ""))]
    on_top, x = RANK_OF[table.pile[-1]] if table.pile else None, MARGIN
    for label, rank, count in (("Stock", None, table.stock), ("Pile", on_top, len(table.pile))):
        card = pieces.deck(rank, empty=not count)
        beside = x + card.width + 6
        layout += [
            (x, top + 5, card),
            (beside, top + 3, text(label, Colour.MINT, Colour.SHADE)),
            (beside, top + 35, text(str(count), ground=Colour.SHADE, size=26, bold=True)),
        ]
        x += 136
    now = happening(table, names, paused=paused)
    size = size_to_fit(now, 30, _TURN_ROOM)
    now = shortened(now, font(size, bold=True), _TURN_ROOM)
    for y, piece in (
        (2, text(now, ground=Colour.SHADE, size=size, bold=True)),
        (38, text(which_hand(table), Colour.MINT, Colour.SHADE)),
    ):
        layout.append((WIDTH - MARGIN - piece.width, top + y, piece))
    return layout
