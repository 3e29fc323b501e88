"""Finds the records in a file: one a line, or pretty-printed over many."""

import codecs
import json
import re
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

LONGEST = 1_000_000
"""Bytes in a line, or in a record of several lines."""
_CHUNK = 1 << 16


def read_records(stream: BufferedIOBase, *, conversation: bool) -> Iterator[tuple[int, str]]:
    """Each record's line number and text, which need not be JSON and may be cut after `LONGEST`.

    An unfinished line is the start of a pretty-printed record, or else a broken one, and only the
    next line tells which. In a `conversation` the other side is waiting for an answer, so such a
    line counts as broken unless more has arrived with it.
    """
    start, text, last, margin = 0, "", "", ""
    for number, (line, followed) in enumerate(_lines(stream), 1):
        line = line.removeprefix("\ufeff")  # Each of several joined files may bring its own mark.
        if line.strip() or len(line) > LONGEST:
            if text and not _goes_on(last, line.removeprefix(margin)):
                yield start, text
                text = ""
            if not text:
                start, text, margin = number, line, line.removesuffix(line.lstrip())
            elif len(text) <= LONGEST:
                text += "\n" + line
            last = line.rstrip()
        if text and (number == start or not followed):
            fault = _fault(text)
            broken = "\n" not in text or (last.endswith("}") and fault != len(text))
            opens = text.lstrip().startswith(("{", "["))
            if fault is None or not opens or (conversation and broken and not followed):
                yield start, text
                text = ""
    if text:
        yield start, text


def _lines(stream: BufferedIOBase) -> Iterator[tuple[str, bool]]:
    """Each line as soon as it ends, and whether more has already arrived."""
    first, rest = stream.read1(_CHUNK), ""
    chunks = chain([first], iter(partial(stream.read1, _CHUNK), b""))
    newlines = IncrementalNewlineDecoder(None, translate=True)
    for text in codecs.iterdecode(chunks, json.detect_encoding(first), "replace"):
        *lines, rest = (rest + newlines.decode(text)).split("\n")
        rest = rest[: LONGEST + 1]
        yield from ((line, at < len(lines) or rest != "") for at, line in enumerate(lines, 1))
    yield rest, False


def _goes_on(last: str, line: str) -> bool:
    """Whether `line` is laid out as a later line of a record, and not as a new one."""
    if re.match(r'\s*\{.*"format"', line):
        return False
    if line.rstrip() in ("{", "["):
        return last.endswith(("[", ","))
    return bool(re.match(r'[\s\]}]|["\d-]' if last.endswith(("{", "[", ",")) else r"[\s\]}]", line))


def _fault(text: str) -> int | None:
    """Where the text stops being JSON: at its end, if it is only unfinished."""
    try:
        json.loads(text)
    except (ValueError, RecursionError) as error:
        return getattr(error, "pos", 0) if len(text) <= LONGEST else 0
    return None
