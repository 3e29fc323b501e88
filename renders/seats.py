"""The name plates, clockwise in playing order: who holds how many cards, and what they last did."""

from functools import lru_cache
from typing import NamedTuple

from engine.views import Consent, TableView
from renders.felt import BOLD, LEFT, RIGHT, SMALL
from renders.kit.cache import CACHE
from renders.kit.canvas import Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font, width_of
from renders.last_moves import LastMove, LastMoves
from renders.names import fitted
from renders.standing import Standing
from renders.tiles import discard_tile
from renders.wording import figure, holding

PLATE_WIDTH, PLATE_HEIGHT = 220, 87
"""A plate of three lines."""
_PAD, _GAP = 7, 6
_ROOM = PLATE_WIDTH - 2 * _PAD
_SHORT_NAME = 84
"""The widest name that can share a line with "10 in hand"."""
_TWO_LINES = 56
_ANSWERS = {
    Consent.NOT_ASKED: "Playing now",
    Consent.WAITING: "May I go out?",
    Consent.GIVEN: "May go out",
    Consent.REFUSED: "May not go out",
}
_SHORTER = {"took the pile": "took pile", "made a book": "new book", "picked up foot": "took foot"}


class Plate(NamedTuple):
    seat: int
    held: str
    move: LastMove
    news: str
    """Said in place of the move."""
    lit: bool

    @classmethod
    def of(cls, table: TableView, seat: int, move: LastMove) -> "Plate":
        news = _news(table, seat)
        lit = bool(news) and (bool(table.outcome) or seat == table.turn)
        return cls(seat, holding(table.players[seat]), move, news, lit)

    @property
    def inks(self) -> tuple[Colour, Colour]:
        """For the name, and for the count."""
        return (Colour.INK, Colour.INK) if self.lit else (Colour.IVORY, Colour.MINT)


def seats_height(players: int) -> int:
    return max((players + 1) // 2, 3) * (_TWO_LINES + _GAP) - _GAP


def draw_seats(
    canvas: Canvas, top: int, table: TableView, names: tuple[str, ...], moves: LastMoves
) -> None:
    """Up the left and down the right, from the first seat."""
    players = len(names)
    height = PLATE_HEIGHT if players <= 4 else _TWO_LINES
    middle = top + seats_height(players) // 2
    on_left = (players + 1) // 2
    for x, seats, arrow in (
        (LEFT, range(on_left)[::-1], Shape.UP),
        (RIGHT - PLATE_WIDTH, range(on_left, players), Shape.DOWN),
    ):
        first = middle - (len(seats) * (height + _GAP) - _GAP) // 2
        for row, seat in enumerate(seats):
            box = Box(x, first + row * (height + _GAP), PLATE_WIDTH, height)
            _plate(canvas, box, Plate.of(table, seat, moves[seat]), names)
            if row:
                canvas.shape(arrow, box.centre, box.y - _GAP // 2, 20, Colour.MINT)


def draw_scored_plate(canvas: Canvas, plate: Plate, standing: Standing) -> None:
    """At the top left, for a player who is a side: with the score, and under it this hand's."""
    canvas.paste(_blank(PLATE_HEIGHT, lit=plate.lit, framed=bool(plate.news)), LEFT, 0)
    left, right, (ink, soft) = LEFT + _PAD, LEFT + PLATE_WIDTH - _PAD, plate.inks
    total = canvas.text(figure(standing.total), right, 16, SMALL, soft, Align.RIGHT)
    canvas.text(_fitted(standing.names, total.x - left - 6)[plate.seat], left, 16, BOLD, ink)
    room = _ROOM
    if gain := standing.gain:
        gold = Colour.INK if plate.lit else Colour.GOLD
        written = canvas.text(figure(gain, signed=True), right, 43, SMALL, gold, Align.RIGHT)
        room -= written.width + 4
    held = plate.held if width_of(plate.held, SMALL) <= room else plate.held.replace(" in ", " ")
    canvas.text(held, left, 43, SMALL, soft, room=room, smallest=SMALL.size)
    _last_line(canvas, left, 69, plate)


def _plate(canvas: Canvas, box: Box, plate: Plate, names: tuple[str, ...]) -> None:
    seat, held, (ink, soft) = plate.seat, plate.held, plate.inks
    canvas.paste(_blank(box.height, lit=plate.lit, framed=bool(plate.news)), box.x, box.y)
    tall = box.height == PLATE_HEIGHT
    left, y = box.x + _PAD, box.y + (16 if tall else 14)

    # Long names get a line of their own, or else the room that a terser count leaves.
    long = _fitted(names, _SHORT_NAME) != names
    if long and tall:
        canvas.text(_fitted(names, _ROOM)[seat], left, y, BOLD, ink)
        y, tall = y + 27, False
        canvas.text(held, left, y, SMALL, soft)
    else:
        held = held.replace(" in ", " ") if long else held
        count = canvas.text(held, box.right - _PAD, y, SMALL, soft, Align.RIGHT)
        canvas.text(_fitted(names, count.x - left - 4)[seat], left, y, BOLD, ink)

    if not tall:
        _last_line(canvas, left, y + 26, plate)
    elif plate.news:
        _announce(canvas, left, y + 40, plate, 32)
    else:
        _move_in_two_lines(canvas, left, y + 27, plate.move)


def _last_line(canvas: Canvas, x: int, y: int, plate: Plate) -> None:
    if plate.news:
        _announce(canvas, x, y, plate, 26)
    else:
        _move_in_one_line(canvas, x, y, plate.move)


def _announce(canvas: Canvas, x: int, y: int, plate: Plate, size: int) -> None:
    ink = Colour.INK if plate.lit else Colour.GOLD
    canvas.text(plate.news, x, y, Font(size, 800), ink, room=_ROOM, smallest=SMALL.size)


@lru_cache(maxsize=2048)
def _fitted(names: tuple[str, ...], room: int) -> tuple[str, ...]:
    return tuple(fitted(names, BOLD, room))


@CACHE.keep(6)
def _blank(height: int, *, lit: bool, framed: bool) -> Canvas:
    plate, box = Canvas(PLATE_WIDTH, height, Colour.PANEL), Box(0, 0, PLATE_WIDTH, height)
    plate.rounded(box, 10, Colour.GOLD if framed else Colour.FELT)
    if framed and not lit:
        plate.rounded(box.inset(2), 8, Colour.FELT)
    return plate


def _news(table: TableView, seat: int) -> str:
    """What a plate says in place of a last move."""
    if table.outcome:
        return "Went out" if seat == table.outcome.went_out else ""
    if seat == table.turn:
        return _ANSWERS[table.consent]
    return "Yes or no?" if seat == table.to_act else ""


def _move_in_two_lines(canvas: Canvas, x: int, y: int, move: LastMove) -> None:
    if deeds := move.deeds:
        also = ["book"] * bool(move.took_pile and move.books) + ["foot"] * move.took_foot
        text = deeds[0]
        if also and text != "picked up foot":
            text = f"{_short(text)} + {also[0]}"
        canvas.text(text, x, y, SMALL, _ink(text))
    if move.discard:
        y += 27 if deeds else 13
        end = canvas.text("discarded", x, y, SMALL, Colour.MINT).right
        canvas.paste(discard_tile(move.discard), end + 8, y - 12)


def _move_in_one_line(canvas: Canvas, x: int, y: int, move: LastMove) -> None:
    """The discard keeps to the right, behind an arrow that the plain "discarded" explains."""
    if deeds := move.deeds:
        canvas.text(_short(deeds[0]), x, y, SMALL, _ink(deeds[0]))
    elif move.discard:
        canvas.text("discarded", x, y, SMALL, Colour.MINT)
    if move.discard:
        card = discard_tile(move.discard)
        canvas.text("↓", x + _ROOM - card.width - 2, y, SMALL, Colour.MINT, Align.RIGHT)
        canvas.paste(card, x + _ROOM - card.width, y - 12)


def _short(deed: str) -> str:
    return _SHORTER.get(deed, deed.removeprefix("made "))


def _ink(deed: str) -> Colour:
    return Colour.IVORY if deed.startswith("melded") else Colour.GOLD
