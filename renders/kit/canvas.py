"""A surface to draw on. Each mark blends into the one colour it finds beneath it."""

from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from PIL import Image

from renders.kit.cache import CACHE
from renders.kit.palette import Colour, ramp
from renders.kit.png import Strip, joined, packed
from renders.kit.shapes import Shape, corner_mask, shape_mask
from renders.kit.text import Font, lettering, shortened, shrunk, width_of

Pixels: TypeAlias = Any
"""An image's `im`. Pasting on it takes a quarter of the time that `Image.paste` does."""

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


class Align(Enum):
    """How many halves of a line's width lie left of its anchor."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class _Stamp(NamedTuple):
    indices: Pixels
    stencil: Pixels
    box: Box


class Canvas:
    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.width, self.height = width, height
        self._image = Image.new("P", (width, height), ground)
        self._pixels: Pixels = self._image.im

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
        box = Box(x - width * align.value // 2, y - height // 2, width, height)
        self._stamp(_line(text, font, colour, self._at(box.centre, y)), box.x, box.bottom)
        return box

    def paste(self, sprite: "Canvas", x: int, y: int) -> None:
        self._pixels.paste(sprite._pixels, (x, y, x + sprite.width, y + sprite.height))

    def copy(self) -> "Canvas":
        twin = Canvas(self.width, self.height, Colour.FELT)
        twin._pixels.paste(self._pixels, (0, 0, self.width, self.height))
        return twin

    def strip(self) -> Strip:
        return packed(self._image)

    def png(self) -> bytes:
        return joined([self.strip()])

    def _at(self, x: int, y: int) -> int:
        inside = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
        index = self._pixels.getpixel(inside)
        assert isinstance(index, int)
        return index

    def _stamp(self, stamp: _Stamp, x: int, y: int) -> None:
        left, top, width, height = stamp.box
        x, y = x + left, y + top
        self._pixels.paste(stamp.indices, (x, y, x + width, y + height), stamp.stencil)


def area(canvas: Canvas) -> int:
    """What a canvas weighs in the cache."""
    return canvas.width * canvas.height


def _weight(stamp: _Stamp) -> int:
    return 2 * stamp.box.width * stamp.box.height


def _inked(mask: Image.Image, ink: Colour, ground: int, left: int = 0, top: int = 0) -> _Stamp:
    coverage = mask.tobytes()
    indices = Image.frombytes("P", mask.size, coverage.translate(ramp(ink, ground)))
    stencil = Image.frombytes("1", mask.size, coverage, "raw", "1;8")
    return _Stamp(indices.im, stencil.im, Box(left, top, *mask.size))


@CACHE.keep(_weight)
def _line(text: str, font: Font, ink: Colour, ground: int) -> _Stamp:
    mask, left, top = lettering(text, font)
    return _inked(mask, ink, ground, left, top)


@CACHE.keep(_weight)
def _shape(shape: Shape, size: int, ink: Colour, ground: int) -> _Stamp:
    return _inked(shape_mask(shape, size), ink, ground)


@CACHE.keep(_weight)
def _corner(radius: int, right: bool, bottom: bool, ink: Colour, ground: int) -> _Stamp:
    return _inked(corner_mask(radius, right, bottom), ink, ground)
