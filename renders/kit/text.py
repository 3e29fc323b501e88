"""Letters: which the font has, how wide they are, and their coverage masks.

FreeType draws each glyph once; lines are put together from those.
"""

from functools import cache, lru_cache
from math import ceil
from threading import Lock
from typing import NamedTuple

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from renders.kit.cache import CACHE

ELLIPSIS = "…"
_CAP_HEIGHT = 0.727
_NO_SUCH_CHARACTER = "\uffff"

_FREETYPE = Lock()
"""A face has one current size and one glyph slot, so threads take turns."""


class Font(NamedTuple):
    size: int
    weight: int = 700

    @property
    def cap_height(self) -> int:
        return round(self.size * _CAP_HEIGHT)


class Lettering(NamedTuple):
    """A coverage mask, and where its corner lies from the start of the baseline."""

    mask: Image.Image
    left: int
    top: int


@lru_cache(maxsize=8)
def _face(font: Font) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(_font_file(), font.size, layout_engine=ImageFont.Layout.BASIC)
    # The smallest optical size has the open shapes and spacing that survive shrinking.
    face.set_variation_by_axes([14, font.weight])
    return face


@cache
def _font_file() -> str:
    return str(fontpkg.path("Inter"))


@CACHE.keep(lambda glyph: glyph.mask.width * glyph.mask.height)
def _glyph(character: str, font: Font) -> Lettering:
    with _FREETYPE:
        face = _face(font)
        left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, face, anchor="ls")
    return Lettering(mask, left, top)


@lru_cache(maxsize=8192)
def _advance(character: str, weight: int) -> float:
    """In ems."""
    with _FREETYPE:
        return _face(Font(1000, weight)).getlength(character) / 1000


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    """False if the font would show a box for it, or nothing at all."""
    mask, box = (_glyph(each, Font(28)).mask for each in (character, _NO_SUCH_CHARACTER))
    return mask.getbbox() is not None and mask.tobytes() != box.tobytes()


def width_of(text: str, font: Font) -> int:
    return ceil(font.size * sum(_advance(character, font.weight) for character in text))


def shortened(text: str, font: Font, room: int) -> str:
    """`text`, cut and ended with an ellipsis if it is wider than `room`."""
    if width_of(text, font) <= room:
        return text
    left = room / font.size - _advance(ELLIPSIS, font.weight)
    kept = ""
    for character in text:
        left -= _advance(character, font.weight)
        if left < 0:
            break
        kept += character
    return kept.rstrip() + ELLIPSIS


def shrunk(text: str, font: Font, room: int, smallest: int = 12) -> Font:
    """`font`, or the largest smaller one in which `text` fits `room`, down to `smallest`."""
    while font.size > smallest and width_of(text, font) > room:
        font = Font(max(font.size - 2, smallest), font.weight)
    return font


def lettering(text: str, font: Font) -> Lettering:
    placed, pen = [], 0.0
    for character in text:
        glyph = _glyph(character, font)
        placed.append((glyph.mask, round(pen) + glyph.left, glyph.top))
        pen += font.size * _advance(character, font.weight)
    left = min((x for _, x, _ in placed), default=0)
    top = min((y for _, _, y in placed), default=0)
    right = max((x + mask.width for mask, x, _ in placed), default=0)
    bottom = max((y + mask.height for mask, _, y in placed), default=0)
    line = Image.new("L", (right - left, bottom - top))
    for mask, x, y in placed:
        line.paste(255, (x - left, y - top), mask)
    return Lettering(line, left, top)
