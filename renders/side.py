"""One side's part of the table: its players, books and melds, and what it needs."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain

from engine.cards import NATURALS
from engine.melds import Meld, MeldKind
from engine.rules import BOOK_SIZE
from engine.views import SeatStatus, TableView
from renders import pieces
from renders.changes import changes
from renders.drawing import Colour, size_to_fit
from renders.pieces import MELD_WIDTH, Piece, gap, pill, text
from renders.rows import ROOM, Row, Run, flow, tuck, width_of
from renders.wording import counted, figure, goal, holding, listed, who_can_go_out

_BANNER_TYPE, _SMALLEST_BANNER_TYPE = 34, 32
_APART = 8


class Detail(IntEnum):
    """How much of a side is drawn. A crowded table gives up detail, and never the size of type."""

    CARDS = 4
    SIZES = 3
    """Each meld is a small card with its size beside it."""
    RANKS = 2
    COUNTS = 1
    PLAYERS = 0
    """Only who plays, their score, and whether they can go out."""


def side_rows(table: TableView, number: int, names: Sequence[str], detail: Detail) -> list[Row]:
    side, changed = table.sides[number], changes(table, number)
    ordered = sorted(enumerate(side.melds), key=lambda each: _order(each[1]))
    books = [(meld, changed.get(at, "")) for at, meld in ordered if meld.is_book]
    melds = [(meld, changed.get(at, "")) for at, meld in ordered if not meld.is_book]
    players = [_player(table.players[seat], names[seat]) for seat in table.rules.seats_of(number)]

    if detail is Detail.PLAYERS:
        rows = flow(players)
    elif detail is Detail.COUNTS:
        rows = flow([*players, *_counts(side.books.total, len(melds))])
    elif detail is Detail.RANKS:
        rows = flow([*players, *_books(books)]) + flow(_labelled("Meld", _ranks(melds)))
    else:
        rows = flow(players) + flow(_books(books))
        rows += _cards(melds) if detail is Detail.CARDS else flow(_sizes(melds))
    if not table.outcome:
        if seats := who_can_go_out(table, number):
            rows += flow([[_banner([names[seat] for seat in seats])]])
        elif detail > Detail.PLAYERS:
            rows += _sentence(goal(table, number))
    if table.number or table.outcome:
        tuck(rows, text(f"Score {figure(table.totals[number])}", Colour.MINT))
    if side.red_threes and detail >= Detail.SIZES:
        tuck(rows, text(counted(side.red_threes, "red 3"), Colour.MINT), first=1)
    return rows


def _player(player: SeatStatus, name: str) -> Run:
    held = (
        pill(holding(player), Colour.MINT) if player.in_foot else text(holding(player), Colour.MINT)
    )
    return [text(name, size=26, bold=True), held, gap(_APART)]


def _books(books: Sequence[tuple[Meld, str]]) -> list[Run]:
    runs = []
    for kind in MeldKind:
        cards = [
            [pieces.small_card(meld.rank, kind, change), *[gap(_APART)] * bool(change)]
            for meld, change in books
            if meld.kind is kind
        ]
        runs += _labelled(f"{kind.title()} book", cards)
    return runs


def _cards(melds: Sequence[tuple[Meld, str]]) -> list[Row]:
    cards = [[pieces.meld_card(meld.rank, meld.size, meld.kind, change)] for meld, change in melds]
    return flow(cards, gap=10 if len(cards) * (MELD_WIDTH + 10) <= ROOM else 3)


def _sizes(melds: Sequence[tuple[Meld, str]]) -> list[Run]:
    runs = []
    for kind in MeldKind:
        sized = [
            [
                pieces.small_card(meld.rank, None, change),
                text(f"{meld.size} of {BOOK_SIZE}"),
                gap(_APART),
            ]
            for meld, change in melds
            if meld.kind is kind
        ]
        runs += _labelled(f"{kind.title()} meld", sized)
    return runs


def _ranks(melds: Sequence[tuple[Meld, str]]) -> list[Run]:
    return [[pieces.small_card(meld.rank, None, change)] for meld, change in melds]


def _counts(books: int, melds: int) -> list[Run]:
    told = [counted(count, thing) for count, thing in ((books, "book"), (melds, "meld")) if count]
    return [[text(", ".join(told))]] if told else []


def _labelled(thing: str, runs: Iterable[Run]) -> list[Run]:
    """As few runs as will each fit a row, so that every row of them begins with the label."""

    def joined(group: list[Run]) -> Run:
        label = text(thing + "s" * (len(group) > 1), Colour.MINT)
        return [label, *chain.from_iterable(group), gap(_APART)]

    groups: list[list[Run]] = []
    for run in runs:
        if groups and width_of(joined([*groups[-1], run])) <= ROOM:
            groups[-1].append(run)
        else:
            groups.append([run])
    return [joined(group) for group in groups]


def _sentence(words: str) -> list[Row]:
    whole = text(words)
    return flow([[whole]] if whole.width <= ROOM else [[text(word)] for word in words.split()])


def _banner(names: Sequence[str]) -> Piece:
    words = f"{listed(names, '&')} can go out"
    size = size_to_fit(words, _BANNER_TYPE, ROOM - 16)
    if size < _SMALLEST_BANNER_TYPE:
        words, size = "Can go out", _BANNER_TYPE
    return pill(words, Colour.GOLD, size, ROOM)


def _order(meld: Meld) -> int:
    return NATURALS.index(meld.rank) if meld.rank else len(NATURALS)
