"""Letters: which the font has, how wide they are, and their coverage masks.

FreeType draws each glyph once; lines are put together from those.
"""

from bisect import bisect
from functools import cache, lru_cache
from math import ceil, floor
from threading import Lock
from typing import Any, NamedTuple, TypeAlias

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

Pixels: TypeAlias = Any
"""An image's `im`. Pasting on it takes a quarter of the time that `Image.paste` does."""

ELLIPSIS = "…"
_CAP_HEIGHT = 0.727
_NO_SUCH_CHARACTER = "\uffff"

_OVERHANG = {"T": 0.08, "Y": 0.08, "V": 0.05, "W": 0.04, "F": 0.03}
_LOW_LETTERS = frozenset("acdegmnopqrsuy")
"""The basic layout cannot read the font's kerning, so these tuck under those capitals, in ems."""

_MASTER = 200
"""Glyphs are reduced from this one size, because a face for each size would cost a megabyte."""

_FREETYPE = Lock()
"""A face has one glyph slot and one weight, so threads take turns."""


class Font(NamedTuple):
    size: int
    weight: int = 700

    @property
    def cap_height(self) -> int:
        return round(self.size * _CAP_HEIGHT)


class Lettering(NamedTuple):
    """A coverage mask, and where its corner lies from the start of the baseline."""

    mask: Pixels
    left: int
    top: int


@cache
def _variable_face() -> ImageFont.FreeTypeFont:
    file = str(fontpkg.path("Inter"))
    return ImageFont.truetype(file, _MASTER, layout_engine=ImageFont.Layout.BASIC)


def _face(weight: int) -> ImageFont.FreeTypeFont:
    """Only for use while holding `_FREETYPE`."""
    face = _variable_face()
    # The smallest optical size has the open shapes and spacing that survive shrinking.
    face.set_variation_by_axes([14, weight])
    return face


@lru_cache(maxsize=2048)
def _glyph(character: str, font: Font) -> Lettering:
    scale = _MASTER / font.size
    with _FREETYPE:
        face = _face(font.weight)
        bounds = [edge / scale for edge in face.getbbox(character, anchor="ls")]
        left, top, right, bottom = *map(floor, bounds[:2]), *map(ceil, bounds[2:])
        size = max(right - left, 1), max(bottom - top, 1)
        large = Image.new("L", (round(size[0] * scale), round(size[1] * scale)))
        origin = round(-left * scale), round(-top * scale)
        ImageDraw.Draw(large).text(origin, character, 255, face, anchor="ls")
    return Lettering(large.resize(size, Image.Resampling.BOX).im, left, top)


@lru_cache(maxsize=4096)
def _advance(character: str, weight: int) -> float:
    """In ems."""
    with _FREETYPE:
        return _face(weight).getlength(character) / _MASTER


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    """False if the font would show a box for it, or nothing at all."""
    mask, box = (_glyph(each, Font(28)).mask for each in (character, _NO_SUCH_CHARACTER))
    return mask.getbbox() is not None and bytes(mask) != bytes(box)


def _pens(text: str, font: Font) -> list[float]:
    """Where each character starts, and then where the last one ends."""
    (size, weight), pen, pens = font, 0.0, [0.0]
    for at, character in enumerate(text, 1):
        advance = _advance(character, weight)
        if character in _OVERHANG and text[at : at + 1] in _LOW_LETTERS:
            advance -= _OVERHANG[character]
        pen += size * advance
        pens.append(pen)
    return pens


@lru_cache(maxsize=4096)
def width_of(text: str, font: Font) -> int:
    return ceil(_pens(text, font)[-1])


def shortened(text: str, font: Font, room: int) -> str:
    """`text`, cut and ended with an ellipsis if it is wider than `room`."""
    if width_of(text, font) <= room:
        return text
    kept = max(bisect(_pens(text, font), room - width_of(ELLIPSIS, font)) - 1, 0)
    while kept and width_of(text[:kept].rstrip() + ELLIPSIS, font) > room:
        kept -= 1
    return text[:kept].rstrip() + ELLIPSIS


def shrunk(text: str, font: Font, room: int, smallest: int = 12) -> Font:
    """`font`, or the largest smaller one in which `text` fits `room`, down to `smallest`."""
    while font.size > smallest and width_of(text, font) > room:
        font = Font(max(font.size - 2, smallest), font.weight)
    return font


def lettering(text: str, font: Font) -> Lettering:
    masks, boxes = [], []
    for character, pen in zip(text, _pens(text, font), strict=False):
        mask, x, y = _glyph(character, font)
        x, (width, height) = x + round(pen), mask.size
        masks.append(mask)
        boxes.append((x, y, x + width, y + height))
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    left, top = min(lefts), min(tops)
    size = max(rights) - left, max(bottoms) - top
    line = Image.new("L", size).im
    paste = line.paste
    for pixels, (x, y, right, bottom) in zip(masks, boxes, strict=True):
        paste(255, (x - left, y - top, right - left, bottom - top), pixels)
    return Lettering(line, left, top)
