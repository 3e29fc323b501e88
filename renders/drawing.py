"""The colours and type of every picture, and the saving of one as a small PNG."""

from enum import Enum
from functools import cache, lru_cache
from io import BytesIO

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageFont

WIDTH = 604
"""Two pixels for each that a phone shows."""
MAX_HEIGHT = 700
"""A phone shrinks a picture that is taller."""
SMALLEST_TYPE = 24
"""It is 12 pixels on a phone."""
ELLIPSIS = "…"

_BLEND_STEPS = 3
"""Between two colours that meet at an edge. More is smoother, and makes a larger file."""


class Colour(tuple[int, int, int], Enum):
    FELT = (20, 96, 68)
    SHADE = (12, 52, 40)
    MINT = (212, 240, 224)
    IVORY = (252, 252, 244)
    CREAM = (240, 232, 212)
    INK = (24, 28, 32)
    RED = (184, 32, 36)
    GOLD = (252, 208, 100)
    BLUE = (28, 84, 176)
    SKY = (168, 208, 252)


_MEETINGS = {
    Colour.FELT: "MINT IVORY INK RED GOLD SKY",
    Colour.SHADE: "MINT IVORY GOLD BLUE",
    Colour.INK: "IVORY CREAM GOLD SKY",
    Colour.IVORY: "RED BLUE",
    Colour.CREAM: "RED",
}


@cache
def font(size: int = SMALLEST_TYPE, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """The basic layout is the same on every machine."""
    face = ImageFont.truetype(fontpkg.path("Inter"), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([14, 800 if bold else 600])
    return face


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    """False if the font would show a box for it, or nothing at all."""
    mask, box = (font().getmask(each) for each in (character, "\uffff"))
    return mask.getbbox() is not None and bytes(mask) != bytes(box)


def shortened(text: str, face: ImageFont.FreeTypeFont, room: int) -> str:
    """`text`, cut and ended with an ellipsis if it is wider than `room`."""
    cuts = (text[:end].rstrip() + ELLIPSIS for end in reversed(range(len(text))))
    if face.getlength(text) <= room:
        return text
    return next((cut for cut in cuts if face.getlength(cut) <= room), ELLIPSIS)


def size_to_fit(text: str, largest: int, room: int) -> int:
    """The size at which it fits in bold type, or else the smallest."""
    sizes = range(largest, SMALLEST_TYPE, -2)
    return next((n for n in sizes if font(n, bold=True).getlength(text) <= room), SMALLEST_TYPE)


def in_palette(image: Image.Image) -> Image.Image:
    """A byte a pixel. Any two such images can be pasted on one another."""
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    (image if image.mode == "P" else in_palette(image)).save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def _palette() -> Image.Image:
    entries: list[tuple[int, ...]] = list(Colour)
    for one, others in _MEETINGS.items():
        for other in others.split():
            pairs = list(zip(one, Colour[other], strict=True))
            entries += [
                tuple(a + (b - a) * step // _BLEND_STEPS for a, b in pairs)
                for step in range(1, _BLEND_STEPS)
            ]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for entry in entries for channel in entry])
    return palette
