"""The players: who holds how many cards, whose turn it is, and who follows whom."""

from collections.abc import Sequence

from engine.views import TableView
from renders.kit.canvas import Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font
from renders.names import fitted
from renders.wording import holding

_HEIGHT, _GAP, _ARROW = 76, 6, 22
_COUNT = Font(28, 600)


def order_height(players: int) -> int:
    return _HEIGHT if players <= 4 else 2 * _HEIGHT + _GAP


def draw_order(canvas: Canvas, box: Box, table: TableView, names: Sequence[str]) -> None:
    """Every seat in playing order, with an arrow from each to the next."""
    across = len(names) if len(names) <= 4 else (len(names) + 1) // 2
    step = (box.width + (_ARROW if across == len(names) else 0)) // across
    room = step - _ARROW - 14
    for seat, name in enumerate(fitted(names, Font(28), room)):
        row, column = divmod(seat, across)
        plate = Box(box.x + column * step, box.y + row * (_HEIGHT + _GAP), step - _ARROW, _HEIGHT)
        ink, soft = _plate(canvas, plate, table, seat, Colour.PANEL)
        canvas.text(
            name, plate.centre, plate.y + 23, Font(32), ink, Align.CENTRE, room=room, smallest=28
        )
        canvas.text(
            holding(table.players[seat]),
            plate.centre,
            plate.y + 56,
            _COUNT,
            soft,
            Align.CENTRE,
            room=room,
        )
        if seat + 1 < len(names):
            canvas.shape(Shape.ARROW, plate.right + _ARROW // 2, plate.middle, 20, Colour.MINT)


def draw_seat(canvas: Canvas, box: Box, table: TableView, seat: int, names: Sequence[str]) -> None:
    """One line for a player with no partner, numbered in playing order."""
    ink, soft = _plate(canvas, box, table, seat, Colour.FELT)
    canvas.shape(Shape.DISC, box.x + 23, box.middle, 32, soft)
    number = Colour.GOLD if soft is Colour.INK else Colour.FELT
    canvas.text(str(seat + 1), box.x + 23, box.middle, Font(26, 800), number, Align.CENTRE)
    count = canvas.text(
        holding(table.players[seat]), box.right - 14, box.middle, _COUNT, soft, Align.RIGHT
    )
    left = box.x + 48
    room = count.x - left - 14
    name = fitted(names, Font(28), room)[seat]
    canvas.text(name, left, box.middle, Font(32), ink, room=room, smallest=28)


def _plate(
    canvas: Canvas, box: Box, table: TableView, seat: int, resting: Colour
) -> tuple[Colour, Colour]:
    """Light for the seat whose turn it is, framed for one being asked. Returns its two inks."""
    if not table.outcome and seat == table.turn:
        canvas.rounded(box, 14, Colour.GOLD)
        return Colour.INK, Colour.INK
    if not table.outcome and seat == table.to_act:
        canvas.framed(box, 14, 4, Colour.GOLD, resting)
    else:
        canvas.rounded(box, 14, resting)
    return Colour.IVORY, Colour.MINT
