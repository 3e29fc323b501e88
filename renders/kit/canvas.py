"""A surface to draw on. Each mark blends into the one colour it finds beneath it."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from typing import Any, NamedTuple

from PIL import Image

from renders.kit.cache import CACHE
from renders.kit.palette import Colour, ramp
from renders.kit.png import Effort, Strip, joined, packed
from renders.kit.shapes import Shape, corner_mask, shape_mask
from renders.kit.text import Font, Pixels, lettering, shortened, shrunk, width_of

_TOUCHED = [0] + [255] * 255

WIDTH = 810
"""Of every picture but the table. A phone shows it 302 pixels wide."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Align(IntEnum):
    """How many halves of a line's width lie left of its anchor."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class _Stamp(NamedTuple):
    indices: Pixels
    stencil: Pixels
    box: Box


class Canvas:
    def __init__(self, width: int, height: int, ground: "Colour | Canvas") -> None:
        """`ground` may be a canvas of the same size, to copy."""
        self.width, self.height = width, height
        # The pixels lie as a PNG has them, each row behind a zero, so packing needs no copy.
        if isinstance(ground, Canvas):
            self._rows: bytearray = ground._rows.copy()
        else:
            self._rows = bytearray(1).join([b"", *[bytes([ground]) * width] * height, b""])
        after_zero: Any = memoryview(self._rows)[1:]
        image = Image.frombuffer("L", (width, height), after_zero, "raw", "L", width + 1, 1)
        self._pixels: Pixels = image.im

    def fill(self, box: Box, colour: Colour) -> None:
        self._pixels.paste(colour, (box.x, box.y, box.right, box.bottom))

    def rounded(self, box: Box, radius: int, colour: Colour, *, flat_top: bool = False) -> None:
        for bottom in (True,) if flat_top else (False, True):
            for right in (False, True):
                ground = self._at(
                    box.right - 1 if right else box.x, box.bottom - 1 if bottom else box.y
                )
                x = box.right - radius if right else box.x
                y = box.bottom - radius if bottom else box.y
                self._stamp(_corner(radius, right, bottom, colour, ground), x, y)
        top = 0 if flat_top else radius
        across = box.width - 2 * radius
        self.fill(Box(box.x + radius, box.y, across, top), colour)
        self.fill(Box(box.x, box.y + top, box.width, box.height - top - radius), colour)
        self.fill(Box(box.x + radius, box.bottom - radius, across, radius), colour)

    def framed(self, box: Box, radius: int, line: int, edge: Colour, inside: Colour) -> None:
        self.rounded(box, radius, edge)
        self.rounded(box.inset(line), radius - line, inside)

    def shape(self, shape: Shape, x: int, y: int, size: int, colour: Colour) -> None:
        """Centred on (x, y)."""
        self._stamp(_shape(shape, size, colour, self._at(x, y)), x - size // 2, y - size // 2)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        font: Font,
        colour: Colour,
        align: Align = Align.LEFT,
        *,
        room: int | None = None,
        smallest: int = 12,
    ) -> Box:
        """Write a line with its capitals centred on `y`, and return the box they take.

        One wider than `room` is set smaller, down to the size `smallest`, and then shortened.
        """
        if room is not None:
            font = shrunk(text, font, room, smallest)
            text = shortened(text, font, room)
        width, height = width_of(text, font), font.cap_height
        box = Box(x - width * align // 2, y - height // 2, width, height)
        self._stamp(_line(text, font, colour, self._at(box.centre, y)), box.x, box.bottom)
        return box

    def paste(self, sprite: "Canvas", x: int, y: int) -> None:
        self._pixels.paste(sprite._pixels, (x, y, x + sprite.width, y + sprite.height))

    def copy(self) -> "Canvas":
        return Canvas(self.width, self.height, self)

    def strip(self, effort: Effort, cuts: Sequence[int] = (), before: Strip | None = None) -> Strip:
        """Packed in bands that part at `cuts`. Those that are as they were `before` cost little."""
        rows, earlier = memoryview(self._rows), iter(before.bands if before else ())
        edges = [y * (self.width + 1) for y in (0, *cuts, self.height)]
        bands = [packed(rows[top:end], effort, next(earlier, None)) for top, end in pairwise(edges)]
        return Strip(self.width, self.height, tuple(bands))

    def png(self) -> bytes:
        return joined([self.strip(Effort.THOROUGH)])

    def _at(self, x: int, y: int) -> int:
        if not (0 <= x < self.width and 0 <= y < self.height):
            x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
        return self._rows[y * (self.width + 1) + 1 + x]

    def _stamp(self, stamp: _Stamp, x: int, y: int) -> None:
        left, top, width, height = stamp.box
        x, y = x + left, y + top
        self._pixels.paste(stamp.indices, (x, y, x + width, y + height), stamp.stencil)


def _inked(mask: Pixels, ink: Colour, ground: int, left: int = 0, top: int = 0) -> _Stamp:
    indices, stencil = mask.point(ramp(ink, ground), None), mask.point(_TOUCHED, "1")
    return _Stamp(indices, stencil, Box(left, top, *mask.size))


@CACHE.keep(2000)
def _line(text: str, font: Font, ink: Colour, ground: int) -> _Stamp:
    mask, left, top = lettering(text, font)
    return _inked(mask, ink, ground, left, top)


@CACHE.keep(200)
def _shape(shape: Shape, size: int, ink: Colour, ground: int) -> _Stamp:
    return _inked(shape_mask(shape, size).im, ink, ground)


@CACHE.keep(600)
def _corner(radius: int, right: bool, bottom: bool, ink: Colour, ground: int) -> _Stamp:
    return _inked(corner_mask(radius, right, bottom).im, ink, ground)
