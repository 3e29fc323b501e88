"""The table, as everyone may see it."""

from collections.abc import Sequence

from engine.views import TableView
from renders.alt import table_alt
from renders.felt import SMALL, TABLE_WIDTH, TOP, table_felt, tallest
from renders.kit.cache import STRIPS
from renders.kit.canvas import Align, Canvas
from renders.kit.palette import Colour
from renders.kit.png import Effort, Strip, joined
from renders.kit.text import Font
from renders.last_moves import LastMoves, last_moves
from renders.names import Name, drawable_names
from renders.picture import Picture
from renders.roster import roster_strips
from renders.seats import draw_seats, seats_height
from renders.sides import Scale, side_strip
from renders.standing import Standing
from renders.tiles import DECK_WIDTH, pile_tile, stock_tile
from renders.wording import which_hand

_TALLEST = tallest(TABLE_WIDTH)
_MOST_SIDES = 4
"""More than this leave no room to name each player twice."""
_ABOVE, _BELOW = 2, 4
"""The gaps between the name plates and the sides."""
_BAND = 31
_DECKS = 180
"""The height of the stock and the pile with all their words."""


def draw_table(table: TableView, names: Sequence[Name], moves: LastMoves | None = None) -> Picture:
    """`names` has one for each seat. Given the `moves`, the table needs none of its events."""
    shown, moves = drawable_names(names), moves or last_moves(table)
    lay_out = roster_strips if len(table.sides) > _MOST_SIDES else _around_the_stock
    return Picture(joined(lay_out(table, shown, moves)), table_alt(table, shown, moves))


def _around_the_stock(table: TableView, names: tuple[str, ...], moves: LastMoves) -> list[Strip]:
    standings = [Standing.of(table, side, names) for side in range(len(table.sides))]
    # Two sides face each other across the stock, the first seat's nearer.
    far = [standings.pop()] if len(standings) == 2 else []
    middle = _middle(table, names, moves, first=not far)
    # Each scale but the smallest is passed over if it makes the picture too tall.
    for scale in list(Scale)[0 if far else 1 :]:
        strips = [
            *(side_strip(each, scale, first=True, last=False) for each in far),
            middle,
            *(side_strip(e, scale, first=False, last=e is standings[-1]) for e in standings),
        ]
        if sum(strip.height for strip in strips) <= _TALLEST:
            break
    return strips


def _middle(table: TableView, names: tuple[str, ...], moves: LastMoves, *, first: bool) -> Strip:
    top, height = _ABOVE + TOP * first, seats_height(len(names))
    canvas = table_felt(top + height + _BELOW, top=first, bottom=False)
    draw_seats(canvas, top, table, names, moves)
    _decks(canvas, top + (height - _DECKS) // 2, table)
    # Within a turn only a count or two change, so each line of the plates has a band of its own.
    latest = _latest_middle(names)
    strip = canvas.strip(Effort.QUICK, range(top + _BAND - 1, canvas.height - 20, _BAND), latest[0])
    latest[0] = strip
    return strip


@STRIPS.keep(200)
def _latest_middle(names: tuple[str, ...]) -> list[Strip | None]:
    """It is of use only until the turn is over, so fewer are kept than of the sides."""
    return [None]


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
