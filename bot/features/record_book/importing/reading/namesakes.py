"""Players whose names are also headings, such as Max. Their scores must not be passed over."""

from collections.abc import Sequence
from statistics import mean, median

from bot.features.record_book.importing.reading.headings import Heading, Role
from bot.features.record_book.importing.reading.scores import Reader
from bot.features.record_book.importing.reading.tables import Column, Table, is_summary, is_total
from bot.model.result import FIRST_YEAR

_SMALLEST_USUAL_SCORE = 100
_YEARS = range(FIRST_YEAR, 2100)


def ask_about(table: Table, reader: Reader) -> None:
    """For a table headed by its players: each column of scores that seems to be nobody's."""
    rows = [row for row in table.rows if not is_total(row) and not is_summary(row)]
    numeric = [column for column in table.columns if column.numeric and column.heading.text]
    players = [column for column in numeric if _names_a_player(column)]
    figures = {column.at: [reader.total(column.of(row)) for row in rows] for column in numeric}
    scores = [[n for c in players if (n := figures[c.at][at])] for at in range(len(rows))]
    for column in (each for each in numeric if each not in players):
        own = [(n, row) for n, row in zip(figures[column.at], scores, strict=True) if n]
        if not _could_be_scores(table, column, [n for n, _ in own]):
            continue
        if all(_is_made_of(row, n) for n, row in own):
            continue
        text = column.heading.text
        if reader.doubts.is_a_side(text):
            table.relabel(column, Heading(text, Role.UNKNOWN, text))


def _names_a_player(column: Column) -> bool:
    roles = (Role.UNKNOWN, Role.SCORE, Role.TOTAL, Role.ONE_HAND, Role.TEAM, Role.PLAYER)
    return column.role in roles and bool(column.heading.whose)


def _could_be_scores(table: Table, column: Column, figures: Sequence[int]) -> bool:
    """Dates, years and games' numbers are figures too."""
    if not figures or median(map(abs, figures)) < _SMALLEST_USUAL_SCORE:
        return False
    if column.role is Role.DATE:
        return column != table.having(Role.DATE)[0]
    if column.role is Role.GAME:
        return len(table.having(Role.GAME)) > 1 or _is_unordered(figures)
    return not all(n in _YEARS for n in figures) or column.role is not Role.YEAR


def _is_unordered(figures: Sequence[int]) -> bool:
    return list(figures) not in (sorted(figures), sorted(figures, reverse=True))


def _is_made_of(scores: Sequence[int], figure: int) -> bool:
    """Whether it is their sum, mean or a difference. The highest may be a partner's own score."""
    if not scores[1:]:
        return False
    made = {sum(scores), *(a - b for a in scores for b in scores)}
    return figure in made or abs(figure - mean(scores)) < 1
