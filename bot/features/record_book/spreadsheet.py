"""The book as CSV: a row for each side of each game."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.model.imported import has_only_totals
from bot.model.result import Result, names_of
from engine.rules import MAX_PLAYERS
from renders.names import tidy

Row = list[str | int]

_LARGEST_SIDE = MAX_PLAYERS // 2
_HEADINGS = (
    *("Game", "Ended ({zone})", "Played", "With computers", "Rules", "Side"),
    *(f"Player {number + 1}" for number in range(_LARGEST_SIDE)),
    *("Result", "Total"),
)
_AFTER_A_SEMICOLON = re.compile(r"""(?<=;)(?=[\s"]*['=+@-])""")
_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def rows_of(result: Result, number: int, zone: ZoneInfo) -> Iterator[Row]:
    called, winners = names_of(result.players), result.winners
    game: Row = [
        number,
        f"{datetime.fromtimestamp(result.ended, zone):%Y-%m-%d %H:%M}",
        "with cards" if result.with_cards else "online",
        "yes" if result.with_computers else "no",
        as_text(result.rules_title),
    ]
    hands = () if has_only_totals(result) else result.hands
    for side, total in enumerate(result.totals):
        players = [
            as_text(called[seat] + " (computer)" * result.players[seat].computer)
            for seat in result.rules.seats_of(side)
        ]
        players += [""] * (_LARGEST_SIDE - len(players))
        outcome = "lost" if side not in winners else "tied" if winners[1:] else "won"
        yield [*game, side + 1, *players, outcome, total, *(h.totals[side] for h in hands)]


def as_text(text: str) -> str:
    """An apostrophe goes before what a spreadsheet could take for a formula, number or date."""
    # A spreadsheet that splits on semicolons honours no quotes in the middle of its cell.
    text = _AFTER_A_SEMICOLON.sub("'", tidy(text))
    return text if text[:1].isalpha() and not _A_VALUE.match(text) else f"'{text}"


def as_csv(rows: Sequence[Row], zone: ZoneInfo) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    width = max(map(len, rows), default=len(_HEADINGS))
    hands = (f"Hand {number + 1}" for number in range(width - len(_HEADINGS)))
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*(each.format(zone=zone) for each in _HEADINGS), *hands])
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")
