"""Palette indices to PNG bytes.

Packing is most of a picture's cost, so a picture is joined from bands that were packed apart,
and a band that has not changed is used again. Pillow's own writer cannot do that.
"""

import struct
import threading
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from zlib_ng import zlib_ng

from renders.kit.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_ADLER = 65521
_SUMS = struct.Struct("3I")


class Effort(IntEnum):
    """zlib's levels."""

    QUICK = 2
    """For rows that are soon replaced: half the time, and a third more bytes."""
    THOROUGH = 5


class Band(NamedTuple):
    """Some rows of a picture, as deflate blocks that refer to nothing outside them."""

    sums: bytes
    """The rows' length, Adler-32 and CRC-32."""
    blocks: bytes


class Strip(NamedTuple):
    """Bands, from the top down."""

    width: int
    height: int
    bands: tuple[Band, ...]


class _Streams(threading.local):
    """A thread keeps its compressors, whose tables are slow to come by."""

    def __init__(self) -> None:
        self.of = {each: zlib_ng.compressobj(each, wbits=-zlib_ng.MAX_WBITS) for each in Effort}


_STREAMS = _Streams()


def packed(rows: memoryview, effort: Effort, before: Band | None = None) -> Band:
    """Each row is a zero, for "no filter", and then indices into `PALETTE`.

    `before` is used again if its length and both its checksums show that it has these rows.
    """
    sums = _SUMS.pack(len(rows), zlib_ng.adler32(rows), zlib_ng.crc32(rows))
    if before and before.sums == sums:
        return before
    stream = _STREAMS.of[effort]
    # Joining always copies. What a stream gives is cut from a large block, and would leave a hole.
    return Band(sums, b"".join((stream.compress(rows), stream.flush(zlib_ng.Z_FULL_FLUSH))))


def joined(strips: Sequence[Strip]) -> bytes:
    """The PNG of strips of one width, from the top down."""
    size = strips[0].width, sum(strip.height for strip in strips)
    bands = [band for strip in strips for band in strip.bands]
    stream = [_ZLIB_HEADER, *(band.blocks for band in bands), _LAST_BLOCK, _checksum(bands)]
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", *size, _BITS_A_PIXEL, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", b"".join(stream)),
            _chunk(b"IEND", b""),
        )
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """As zlib's `adler32_combine`, which Python does not offer."""
    low, high = 1, 0
    for band in bands:
        length, adler, _ = _SUMS.unpack(band.sums)
        high += (adler >> 16) + length * (low - 1)
        low += (adler & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER, low % _ADLER)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return len(data).to_bytes(4) + body + zlib_ng.crc32(body).to_bytes(4)
