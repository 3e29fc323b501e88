"""The colours of every picture, and the blends between them that smooth an edge."""

from enum import IntEnum
from functools import lru_cache
from math import dist

Rgb = tuple[int, ...]


class Colour(IntEnum):
    """Each is its own index in the palette."""

    FELT = 0
    PANEL = 1
    SAGE = 2
    MINT = 3
    IVORY = 4
    CREAM = 5
    STONE = 6
    GREY = 7
    INK = 8
    RED = 9
    GOLD = 10
    BLUE = 11
    SKY = 12
    WOOD = 13


_RGB: dict[Colour, Rgb] = {
    Colour.FELT: (12, 52, 40),
    Colour.PANEL: (22, 98, 68),
    Colour.SAGE: (104, 168, 136),
    Colour.MINT: (214, 240, 224),
    Colour.IVORY: (255, 253, 246),
    Colour.CREAM: (243, 236, 217),
    Colour.STONE: (203, 196, 176),
    Colour.GREY: (84, 86, 84),
    Colour.INK: (26, 28, 33),
    Colour.RED: (184, 32, 38),
    Colour.GOLD: (250, 208, 100),
    Colour.BLUE: (30, 84, 176),
    Colour.SKY: (140, 180, 240),
    Colour.WOOD: (122, 76, 40),
}

_MEETINGS = {
    "FELT": "PANEL SAGE MINT IVORY STONE GOLD BLUE",
    "PANEL": "SAGE MINT IVORY STONE GOLD RED INK GREY SKY WOOD",
    "IVORY": "STONE GREY INK RED GOLD BLUE",
    "CREAM": "GREY INK RED",
    "GOLD": "INK RED GREY",
    "BLUE": "SKY",
    "GREY": "STONE",
}
"""The pairs with blends of their own. Any other pair borrows the nearest."""

_STEPS = 3
"""From ground to ink. More is smoother, and makes a larger file."""


def _blend(ground: Rgb, ink: Rgb, step: int) -> Rgb:
    return tuple(round(g + (i - g) * step / _STEPS) for g, i in zip(ground, ink, strict=True))


_ENTRIES = [_RGB[colour] for colour in Colour] + [
    _blend(_RGB[Colour[one]], _RGB[Colour[other]], step)
    for one, others in _MEETINGS.items()
    for other in others.split()
    for step in range(1, _STEPS)
]

PALETTE = bytes(channel for entry in _ENTRIES for channel in entry)


@lru_cache(maxsize=512)
def ramp(ink: Colour, ground: int) -> list[int]:
    """The palette index for each coverage, 0 to 255, of `ink` over the index `ground`."""
    steps = [_nearest(_blend(_ENTRIES[ground], _RGB[ink], step)) for step in range(_STEPS + 1)]
    return [steps[round(coverage * _STEPS / 255)] for coverage in range(256)]


def _nearest(wanted: Rgb) -> int:
    return min(range(len(_ENTRIES)), key=lambda index: dist(_ENTRIES[index], wanted))
