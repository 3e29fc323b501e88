"""Palette indices to PNG bytes."""

from io import BytesIO

from PIL import Image

from renders.kit.palette import PALETTE

_LEVEL = 3
"""Flat colour packs well even at a low level; higher ones cost more time than they save bytes."""


def encode(image: Image.Image) -> bytes:
    """`image` is in mode P, and is given the palette."""
    image.putpalette(PALETTE)
    file = BytesIO()
    image.save(file, "PNG", compress_level=_LEVEL)
    return file.getvalue()
