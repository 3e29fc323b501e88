"""A card face for each rank, which Discord shows at about 20 px on buttons and in text."""

import io
from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from engine.cards import JOKER, RANKS, RED_THREE, TWO, WILDS, Rank, rank_symbol
from renders.drawing import font

SIZE = 128
_SCALE = 3
"""Shapes are drawn this much larger and reduced, which smooths their edges."""
_SIDE = SIZE * _SCALE
_WHITE, _INK, _RED, _GOLD = "#fffdf6", "#16181d", "#c01a22", "#fad064"


@cache
def draw_faces() -> dict[Rank, bytes]:
    """A PNG for each rank. A star marks a wild and a diamond the red 3, besides their colours."""
    return {rank: _face(rank) for rank in RANKS}


def _face(rank: Rank) -> bytes:
    ground = _GOLD if rank in WILDS else _RED if rank == RED_THREE else _WHITE
    ink, edge = (_WHITE, _WHITE) if rank == RED_THREE else (_INK, "#4e5058")
    card = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(card)
    box = (7 * _SCALE, 0, _SIDE - 7 * _SCALE - 1, _SIDE - 1)
    pen.rounded_rectangle(box, 18 * _SCALE, ground, edge, 5 * _SCALE)
    if rank == JOKER:
        pen.polygon(_star(64, 69, 51), _RED)
    elif rank == TWO:
        _letter(card, "2", ink, 45, 52)
        pen.polygon(_star(92, 64, 24), _RED)
    elif rank == RED_THREE:
        _letter(card, "3", ink, 45, 52)
        pen.polygon(_star(93, 64, 27, points=2, inner=0.68), ink)
    else:
        _letter(card, rank_symbol(rank), ink, 64, 90)
    png = io.BytesIO()
    card.reduce(_SCALE).save(png, "PNG")
    return png.getvalue()


def _letter(card: Image.Image, text: str, ink: str, middle: int, most: int) -> None:
    """Centred on `middle`, and narrowed if it is wider than `most`."""
    mask = Image.new("L", (2 * _SIDE, _SIDE))
    ImageDraw.Draw(mask).text(
        (_SIDE, 108 * _SCALE), text, 255, font(124 * _SCALE, bold=True), anchor="ms"
    )
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    width = min(right - left, most * _SCALE)
    mask = mask.crop((left, 0, right, _SIDE)).resize((width, _SIDE))
    card.paste(ink, (middle * _SCALE - width // 2, 0), mask)


def _star(
    x: int, y: int, radius: int, points: int = 5, inner: float = 0.46
) -> list[tuple[float, float]]:
    corners = [(radius * (inner if n % 2 else 1), n * pi / points) for n in range(2 * points)]
    return [((x + r * sin(turn)) * _SCALE, (y - r * cos(turn)) * _SCALE) for r, turn in corners]
