"""A CSV file or a workbook as rows of text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from bot.features.record_book.importing import limits
from bot.features.record_book.importing.limits import too_large
from bot.runtime.errors import Refusal

FORMULA = "=…"
"""In place of a formula whose value the workbook does not hold."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE = 8000
_LONGEST_CELL = 200
_UNREADABLE = "I cannot read that file. Save it as CSV or as an Excel workbook (.xlsx), and resend."


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """Those that are not empty."""


def sheets_in(data: bytes) -> list[Sheet]:
    try:
        return _within_limits(_workbook(data) if data.startswith(b"PK\3\4") else [("", _csv(data))])
    except Refusal:
        raise
    except Exception:  # A damaged workbook can raise nearly anything.
        raise Refusal(_UNREADABLE) from None


def _within_limits(given: Iterable[tuple[str, Iterable[Sequence[str]]]]) -> list[Sheet]:
    sheets, rows, cells = [], 0, 0
    shared: dict[str, str] = {}
    for name, lines in given:
        sheets.append(sheet := Sheet(name, []))
        for number, line in enumerate(lines, 1):
            cells += len(line) or 1
            if any(texts := [text.strip()[:_LONGEST_CELL] for text in line]):
                if any(texts[limits.MOST_COLUMNS :]):
                    raise too_large(f"has over {limits.MOST_COLUMNS} columns")
                texts = texts[: limits.MOST_COLUMNS]
                sheet.rows.append(Row(number, tuple(map(shared.setdefault, texts, texts))))
                rows += 1
            if rows > limits.MOST_ROWS:
                raise too_large("has too many rows")
            if cells > limits.MOST_CELLS:
                raise too_large(f"has over {limits.MOST_CELLS:,} cells")
    return sheets


def _csv(data: bytes) -> Iterator[list[str]]:
    from clevercsv import Detector  # Only a worker needs it.

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, enable_fallback=False)
    # Its own ranking takes UTF-8's minus sign among digits for three letters of Windows-1252.
    found = min(readings, key=lambda each: each.encoding == "cp1252", default=None)
    if found is None or "\0" in (text := str(found)):
        raise Refusal(_UNREADABLE)
    dialect = Detector().detect(text[:_SAMPLE], delimiters=list(",;\t|"))
    separator = (dialect and dialect.delimiter) or ","
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _workbook(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    from openpyxl import load_workbook  # Only a worker needs it.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:  # It never unpacks more than is declared.
        if sum(part.file_size for part in archive.infolist()) > limits.MOST_UNPACKED:
            raise too_large(f"unpacks to over {limits.MOST_UNPACKED // limits.MEGABYTE} MB")
    with (
        warnings.catch_warnings(action="ignore"),  # Of styles and extensions, which play no part.
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        for sheet in values.worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, _lines(sheet, formulas[sheet.title])


def _lines(values: Any, formulas: Any) -> Iterator[list[str]]:
    """The formulas are read only as far as the last cell that lacks a value."""
    values.reset_dimensions()  # The size that a sheet claims may be wrong either way.
    formulas.reset_dimensions()
    as_typed = enumerate(formulas.iter_rows(values_only=True))
    for number, cells in enumerate(values.iter_rows()):
        line = [_text(cell.value) for cell in cells]
        lacking = [
            at
            for at, cell in enumerate(cells)
            if cell.value is None and cell.data_type == "n" and hasattr(cell, "row")
        ]
        if lacking:
            typed = next(each for at, each in as_typed if at == number)
            for at in lacking:
                line[at] = FORMULA if typed[at] else ""
        yield line


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, float):  # With six decimals, its point is never a thousands mark.
        return f"{value:.6f}".removesuffix(".000000")
    return "" if value is None else str(value)
