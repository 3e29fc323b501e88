"""Puts pieces side by side in rows of the picture's width."""

from collections.abc import Iterable
from typing import NamedTuple

from renders.drawing import WIDTH
from renders.pieces import Piece

MARGIN = 10
ROOM = WIDTH - 2 * MARGIN
_GAP = 5
_APART = 16

Run = list[Piece]
"""Pieces that stay on one row."""


class Placed(NamedTuple):
    x: int
    piece: Piece


Row = list[Placed]


def flow(runs: Iterable[Run], gap: int = _GAP) -> list[Row]:
    """A blank piece only parts its neighbours, and takes no room at the end of a row."""
    rows: list[Row] = []
    x = WIDTH
    for run in runs:
        if (width := width_of(run, gap)) and x + width > MARGIN + ROOM:
            rows.append([])
            x = MARGIN
        for piece in run:
            if piece.words:
                rows[-1].append(Placed(x, piece))
            x += piece.width + gap
    return rows


def tuck(rows: list[Row], piece: Piece, first: int = 0) -> None:
    """Put it at the right end of a row that has room, from the `first` on, or else of a new one."""
    x = MARGIN + ROOM - piece.width
    free = (row for row in rows[first:] + rows[:first] if _end(row) + _APART <= x)
    if (row := next(free, None)) is None:
        rows.append(row := [])
    row.append(Placed(x, piece))


def width_of(run: Run, gap: int = _GAP) -> int:
    """Without the blank pieces at its end."""
    last = max((at for at, piece in enumerate(run) if piece.words), default=-1)
    return sum(piece.width for piece in run[: last + 1]) + gap * max(last, 0)


def height_of(row: Row) -> int:
    return max(each.piece.height for each in row)


def _end(row: Row) -> int:
    return row[-1].x + row[-1].piece.width
