"""Palette indices to PNG bytes.

Pillow's own writer deflates a row at a time, and takes over twice as long to reach the same size.
"""

import struct

from PIL import Image
from zlib_ng import zlib_ng

from renders.kit.palette import PALETTE

_LEVEL = 4
"""Level 2 makes a table a fifth larger; level 6 saves a seventh and takes twice as long."""
_ROWS_AT_ONCE = 80
"""Copies of the whole picture would each need fresh pages from the system."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED = 8, 3


def encode(image: Image.Image) -> bytes:
    """`image` is in mode P, with indices into `PALETTE`."""
    packer, packed = zlib_ng.compressobj(_LEVEL), []
    for top in range(0, image.height, _ROWS_AT_ONCE):
        # Each row must start with a zero for "no filter", and cropping past the edge adds one.
        rows = image.crop((-1, top, image.width, min(top + _ROWS_AT_ONCE, image.height)))
        packed.append(packer.compress(rows.tobytes()))
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS_A_PIXEL, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", b"".join(packed) + packer.flush()),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return len(data).to_bytes(4) + body + zlib_ng.crc32(body).to_bytes(4)
