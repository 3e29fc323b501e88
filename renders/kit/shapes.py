"""Coverage masks for the shapes that are not letters: corners and suits."""

from enum import StrEnum
from math import cos, pi, sin

from PIL import Image, ImageDraw

_FINE = 4
"""Shapes are drawn this many times too large, then reduced."""

Outline = list[tuple[float, float]]
"""Points in the unit square."""


class Shape(StrEnum):
    SPADE = "S"
    HEART = "H"
    DIAMOND = "D"
    CLUB = "C"
    DISC = "disc"
    UP = "up"
    DOWN = "down"


def _circle(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * cos(n * pi / 32), y + radius * sin(n * pi / 32)) for n in range(64)]


def _heart() -> Outline:
    return [
        (
            0.5 + 0.49 * sin(t) ** 3,
            0.42 - (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 30,
        )
        for t in (n * pi / 48 for n in range(96))
    ]


_STEM: Outline = [(0.47, 0.5), (0.53, 0.5), (0.56, 0.85), (0.68, 1), (0.32, 1), (0.44, 0.85)]
_OUTLINES: dict[Shape, list[Outline]] = {
    Shape.SPADE: [[(0.04 + 0.92 * x, 0.84 * (1 - y)) for x, y in _heart()], _STEM],
    Shape.HEART: [_heart()],
    Shape.DIAMOND: [[(0.5, 0), (0.9, 0.5), (0.5, 1), (0.1, 0.5)]],
    Shape.CLUB: [
        *(_circle(x, y, 0.23) for x, y in ((0.5, 0.24), (0.25, 0.59), (0.75, 0.59))),
        _circle(0.5, 0.52, 0.12),
        _STEM,
    ],
    Shape.DISC: [_circle(0.5, 0.5, 0.5)],
    Shape.UP: [[(0, 0.75), (0.5, 0.2), (1, 0.75)]],
    Shape.DOWN: [[(0, 0.25), (0.5, 0.8), (1, 0.25)]],
}


def shape_mask(shape: Shape, size: int) -> Image.Image:
    fine = size * _FINE
    mask = Image.new("L", (fine, fine))
    for outline in _OUTLINES[shape]:
        ImageDraw.Draw(mask).polygon([(x * (fine - 1), y * (fine - 1)) for x, y in outline], 255)
    return mask.reduce(_FINE)


def corner_mask(radius: int, right: bool, bottom: bool) -> Image.Image:
    x, y = radius * right, radius * bottom
    return shape_mask(Shape.DISC, 2 * radius).crop((x, y, x + radius, y + radius))
