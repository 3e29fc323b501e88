"""Reads text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ending."""

import codecs
import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import NamedTuple

_CHUNK = 1 << 16
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LINE_END = re.compile(rb"\r\n?|\n")


class Line(NamedTuple):
    number: int
    """From 1."""
    text: str | None
    """Without its ending. None if the line is longer than the limit."""
    followed: bool
    """Whether more text has already arrived. If not, asking for the next line may have to wait."""


def read_lines(stream: BufferedIOBase, limit: int) -> Iterator[Line]:
    """Each line as soon as its end arrives. No more than `limit` bytes of one are ever kept."""
    number, line, after_return = 1, bytearray(), False

    def finished(*, followed: bool) -> Line:
        return Line(number, None if len(line) > limit else _decoded(line), followed)

    for chunk in _narrowed(stream):
        start = int(after_return and chunk.startswith(b"\n"))
        for end in _LINE_END.finditer(chunk, start):
            line += chunk[start : end.start()]
            yield finished(followed=end.end() < len(chunk))
            number, line, start = number + 1, bytearray(), end.end()
        line += chunk[start:]
        del line[limit + 1 :]
        after_return = chunk.endswith(b"\r")
    if line:
        yield finished(followed=False)


def _narrowed(stream: BufferedIOBase) -> Iterator[bytes]:
    """The stream's bytes as they arrive, with UTF-16 and UTF-32 turned into UTF-8."""
    chunk = stream.read1(_CHUNK)
    while 0 < len(chunk) < 4 and b"\n" not in chunk and (more := stream.read1(_CHUNK)):
        chunk += more
    encoding = _wide_encoding(chunk)
    decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
    while chunk:
        if narrow := decoder.decode(chunk).encode() if decoder else chunk:
            yield narrow
        chunk = stream.read1(_CHUNK)


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a byte order mark, UTF-16 shows in the zero bytes of its first ASCII characters.
    if re.match(rb"(?:[^\0]\0){2}", start):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(?:\0[^\0]){2}", start) else None


def _decoded(line: bytearray) -> str:
    """Any line may begin with a byte order mark: files get joined end to end."""
    try:
        return line.decode().lstrip("\ufeff")
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
