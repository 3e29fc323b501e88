"""Finds the records in a file: one a line, or pretty-printed over many."""

import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import NamedTuple

from bot.textfiles import read_lines

LONGEST = 1_000_000
"""Bytes in a line, or in a record of several lines."""

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


class Entry(NamedTuple):
    """What should be one record. It need not be JSON."""

    line: int
    """Where it starts, from 1."""
    text: str | None
    """None if it is longer than `LONGEST`."""


def read_entries(stream: BufferedIOBase, *, conversation: bool = False) -> Iterator[Entry]:
    """Each entry as soon as it is whole.

    A line that leaves brackets open is the start of a pretty-printed record, or else a broken one,
    and only the next line tells which. In a `conversation` the other side is waiting for an answer,
    so such a line counts as broken unless more has arrived with it.
    """
    unclosed: _Unclosed | None = None
    for number, text, followed in read_lines(stream, LONGEST):
        if text is None or text.strip():
            if unclosed and (text is None or not unclosed.goes_on_with(text)):
                yield unclosed.entry()
                unclosed = None
            if text is None:
                yield Entry(number, None)
            else:
                unclosed = unclosed or _Unclosed(number)
                unclosed.add(text)
        if unclosed and (unclosed.depth <= 0 or (conversation and unclosed.alone and not followed)):
            yield unclosed.entry()
            unclosed = None
    if unclosed:
        yield unclosed.entry()


class _Unclosed:
    """The lines of an entry so far."""

    def __init__(self, start: int) -> None:
        self.depth = 0
        self._start = start
        self._lines: list[str] = []
        self._size = 0
        self._last = ""

    @property
    def alone(self) -> bool:
        return len(self._lines) == 1

    def add(self, text: str) -> None:
        self.depth += _brackets_opened(text)
        self._size += len(text.encode()) + bool(self._lines)
        self._last = text.rstrip()
        if self._size <= LONGEST:
            self._lines.append(text)

    def goes_on_with(self, text: str) -> bool:
        """Whether `text` is laid out as a later line of a record, and not as a new one."""
        if re.match(r'\s*\{.*"format"', text):
            return False
        if text[0].isspace() or text[0] in "]}":
            return True
        if text.rstrip() in ("{", "["):
            return self._last.endswith(("[", ","))
        return text[0] in '"-0123456789' and self._last.endswith(("{", "[", ","))

    def entry(self) -> Entry:
        return Entry(self._start, "\n".join(self._lines) if self._size <= LONGEST else None)


def _brackets_opened(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
