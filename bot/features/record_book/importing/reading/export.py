"""The layout of our own export, which spreadsheet.py writes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from bot.features.record_book.importing.reading.doubts import Unusable
from bot.features.record_book.importing.reading.headings import Role
from bot.features.record_book.importing.reading.scores import Game, Reader, Side
from bot.features.record_book.importing.reading.sheets import Row
from bot.features.record_book.importing.reading.tables import Column, Table, is_total
from bot.model.result import HIDDEN, Player
from bot.model.room import FORMER
from renders.names import LONGEST, tidy
from renders.wording import clipped

_ENDED = re.compile(r"Ended \((.+)\)", re.IGNORECASE)
_APOSTROPHES = re.compile(r"""^'|(?<=;)'(?=[\s"]*['=+@-])""")
_NUMBERED = re.compile(r" \(\d\)$")
_COMPUTER = " (computer)"


def zone_of(table: Table) -> str:
    """Empty unless it is an export."""
    headings = {text.casefold() for text in table.header.cells}
    ended = next(filter(None, map(_ENDED.fullmatch, table.header.cells)), None)
    return ended[1] if ended and {"game", "side", "player 1", "total"} <= headings else ""


def games_in(table: Table, reader: Reader) -> Iterator[Game]:
    named = {column.heading.text.casefold(): column for column in table.columns}
    seats, hands, zone = table.having(Role.PLAYER), table.having(Role.ONE_HAND), zone_of(table)
    seats.sort(key=lambda column: column.heading.whose)
    ended = [column for name, column in named.items() if _ENDED.fullmatch(name)]

    def cell(row: Row, name: str) -> str:
        return named[name].of(row) if name in named else ""

    def which(row: Row) -> tuple[str, str]:
        return "".join(column.of(row) for column in ended), cell(row, "game")

    games: dict[tuple[str, str], list[Row]] = {}  # The rows may have been sorted since.
    for key, some in groupby((row for row in table.rows if not is_total(row)), which):
        games.setdefault(key, []).extend(some)
    for (date, _), rows in games.items():
        game = Game(table.sheet, [row.number for row in rows], date, zone=zone)
        game.rules = _unescaped(cell(rows[0], "rules"))
        game.with_cards = cell(rows[0], "played").casefold() != "online"
        try:
            for row in sorted(rows, key=lambda row: cell(row, "side")):
                computers = cell(row, "with computers").casefold() != "no"
                side = Side(
                    _players(row, seats, computers), total=reader.numbers.score(cell(row, "total"))
                )
                side.hands = [reader.numbers.score(column.of(row)) for column in hands]
                side.said_to_win = cell(row, "result").casefold() in ("won", "tied")
                game.sides.append(side)
        except Unusable as error:
            game.fault = str(error)
        yield game


def _players(row: Row, seats: list[Column], computers: bool) -> tuple[Player, ...]:
    return tuple(_player(text, computers) for column in seats if (text := column.of(row)))


@lru_cache(maxsize=1024)
def _player(text: str, computers: bool) -> Player:
    name = _unescaped(text)
    if computers and name.endswith(_COMPUTER):
        return Player(clipped(name.removesuffix(_COMPUTER), LONGEST), computer=True)
    unnumbered = _NUMBERED.sub("", name)
    if unnumbered in (HIDDEN, FORMER.name):
        return Player(HIDDEN if unnumbered == HIDDEN else "")
    return Player(clipped(unnumbered, LONGEST) + name.removeprefix(unnumbered))


def _unescaped(text: str) -> str:
    return tidy(_APOSTROPHES.sub("", text))
