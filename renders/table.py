"""The table, as everyone may see it."""

from collections.abc import Sequence

from engine.views import TableView
from renders.alt import table_alt
from renders.felt import SMALL, TABLE_WIDTH, felt
from renders.kit.canvas import Align, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font
from renders.last_moves import LastMoves, last_moves
from renders.names import Name, drawable_names
from renders.picture import Picture
from renders.seats import draw_seats, seats_height
from renders.sides import Scale, draw_side, lay_out
from renders.tiles import DECK_WIDTH, pile_tile, stock_tile
from renders.wording import which_hand

_TALLEST = 700
"""Discord shows a picture up to about 350 pixels high, and shrinks a taller one."""
_RIM, _GAP = 6, 4
_DECKS = 180
"""The height of the stock and the pile with all their words."""


def draw_table(table: TableView, names: Sequence[Name], moves: LastMoves | None = None) -> Picture:
    """`names` has one for each seat. Given the `moves`, the table needs none of its events."""
    shown, moves = drawable_names(names), moves or last_moves(table)
    seats = seats_height(len(shown))
    # Each scale but the smallest is passed over if it makes the picture too tall.
    for scale in list(Scale)[len(table.sides) > 2 :]:
        spreads = [lay_out(table, side, scale) for side in range(len(table.sides))]
        height = 2 * _RIM + seats + 2 * _GAP + sum(spread.height for spread in spreads)
        if height <= _TALLEST:
            break

    canvas, top = felt(TABLE_WIDTH, height), _RIM + _GAP // 2
    if len(spreads) == 2:
        # Two sides face each other across the stock, the first seat's nearer.
        draw_side(canvas, top, spreads[1], table, shown)
        top += spreads.pop().height
    top += _GAP // 2
    draw_seats(canvas, top, table, shown, moves)
    _decks(canvas, top + (seats - _DECKS) // 2, table)
    top += seats + _GAP
    for spread in spreads:
        draw_side(canvas, top, spread, table, shown)
        top += spread.height
    return Picture(canvas.png(), table_alt(table, shown, moves))


def _decks(canvas: Canvas, top: int, table: TableView) -> None:
    centre, bottom = TABLE_WIDTH // 2, top + _DECKS
    for line in which_hand(table).split(", game "):
        canvas.text(
            line, centre, top + 12, SMALL, Colour.IVORY, Align.CENTRE, room=142, smallest=24
        )
        top += 26
    height = bottom - top - 62
    for x, tile, count, word in (
        (centre - 35, stock_tile(height, empty=not table.stock), table.stock, "stock"),
        (centre + 35, pile_tile(next(reversed(table.pile), None), height), len(table.pile), "pile"),
    ):
        canvas.paste(tile, x - DECK_WIDTH // 2, top + 3)
        canvas.text(str(count), x, bottom - 41, Font(30, 800), Colour.IVORY, Align.CENTRE)
        canvas.text(word, x, bottom - 14, SMALL, Colour.MINT, Align.CENTRE)
