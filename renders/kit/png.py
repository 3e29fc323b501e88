"""Palette indices to PNG bytes.

Pillow's own writer deflates a row at a time, and takes over twice as long to reach the same size.
"""

import struct

from PIL import Image
from zlib_ng import zlib_ng

from renders.kit.palette import PALETTE

_LEVEL = 4
"""Level 2 makes a table a fifth larger; level 6 saves a seventh and takes twice as long."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED = 8, 3


def encode(image: Image.Image) -> bytes:
    """`image` is in mode P, with indices into `PALETTE`."""
    # Each row must start with a zero for "no filter", which the row before gives as padding.
    rows = memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    packer = zlib_ng.compressobj(_LEVEL)
    packed = packer.compress(b"\0") + packer.compress(rows) + packer.flush()
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS_A_PIXEL, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", packed),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return len(data).to_bytes(4) + body + zlib_ng.crc32(body).to_bytes(4)
