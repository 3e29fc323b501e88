"""Palette indices to PNG bytes.

Packing is most of a picture's cost, so a picture can be joined from strips that were packed apart,
and a strip that has not changed can be used again. Pillow's own writer cannot do that.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image
from zlib_ng import zlib_ng

from renders.kit.palette import PALETTE

_LEVEL = 4
"""Level 2 makes a table a fifth larger; level 6 saves a seventh and takes twice as long."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_ADLER = 65521


class Strip(NamedTuple):
    """Some rows of a picture, as deflate blocks that refer to nothing outside them."""

    width: int
    height: int
    blocks: bytes
    checksum: int


def packed(image: Image.Image) -> Strip:
    """`image` is in mode P, with indices into `PALETTE`."""
    # Each row must start with a zero for "no filter", and cropping past the edge adds one.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    packer = zlib_ng.compressobj(_LEVEL, wbits=-zlib_ng.MAX_WBITS)
    blocks = packer.compress(rows) + packer.flush(zlib_ng.Z_SYNC_FLUSH)
    return Strip(*image.size, blocks, zlib_ng.adler32(rows))


def joined(strips: Sequence[Strip]) -> bytes:
    """The PNG of strips of one width, from the top down."""
    size = strips[0].width, sum(strip.height for strip in strips)
    stream = [_ZLIB_HEADER, *(strip.blocks for strip in strips), _LAST_BLOCK, _checksum(strips)]
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", *size, _BITS_A_PIXEL, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", b"".join(stream)),
            _chunk(b"IEND", b""),
        )
    )


def _checksum(strips: Sequence[Strip]) -> bytes:
    """As zlib's `adler32_combine`, which Python does not offer."""
    low, high = 1, 0
    for strip in strips:
        high += (strip.checksum >> 16) + (strip.width + 1) * strip.height * (low - 1)
        low += (strip.checksum & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER, low % _ADLER)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return len(data).to_bytes(4) + body + zlib_ng.crc32(body).to_bytes(4)
