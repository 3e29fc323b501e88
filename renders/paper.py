"""A surface to draw cards and write on."""

from math import ceil
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from renders.drawing import SMALLEST_TYPE, Colour, font

_SMOOTHING = 4

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Written(NamedTuple):
    text: str
    at: tuple[float, int]
    size: int
    bold: bool
    anchor: str


class Paper:
    def __init__(self, width: float, height: int, ground: Colour) -> None:
        self.image = Image.new("RGB", (ceil(width), height), ground.value)
        self.pen = ImageDraw.Draw(self.image)
        self.written: list[Written] = []

    def card(self, colour: Colour, box: Box | None = None) -> None:
        """A box with round corners, over the whole paper unless one is given."""
        left, top, right, bottom = box or (0, 0, *self.image.size)
        mask = Image.new("L", ((right - left) * _SMOOTHING, (bottom - top) * _SMOOTHING))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 7 * _SMOOTHING, 255)
        self.image.paste(colour.value, (left, top), mask.reduce(_SMOOTHING))

    def fill(self, colour: Colour, box: Box) -> None:
        self.image.paste(colour.value, box)

    def write(
        self,
        text: str,
        y: float,
        ink: Colour,
        size: int = SMALLEST_TYPE,
        *,
        bold: bool = False,
        x: float = 0,
        align: Literal["left", "middle", "right"] = "middle",
    ) -> None:
        """Centred on `y`. Without `x`, it is in the middle of the paper."""
        at, anchor = (x or self.image.width / 2, round(y + size * 0.36)), f"{align[0]}s"
        self.pen.text(at, text, ink.value, font(size, bold=bold), anchor=anchor)
        self.written.append(Written(text, at, size, bold, anchor))
