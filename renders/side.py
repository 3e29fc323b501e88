"""One side's part of the table: its players, books and melds, and what it needs."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from engine.cards import NATURALS
from engine.melds import Meld, MeldKind
from engine.rules import BOOK_SIZE
from engine.views import SeatStatus, TableView
from renders import pieces
from renders.changes import changes
from renders.drawing import Colour, font, shortened
from renders.pieces import MELD_WIDTH, gap, pill, text
from renders.rows import ROOM, Row, Run, flow, tuck
from renders.wording import can_go_out, counted, figure, goal, holding, listed

_BANNER_TYPE = 34
_APART = 8


class Detail(IntEnum):
    """How much of a side is drawn. A crowded table gives up detail, and never the size of type."""

    CARDS = 3
    SIZES = 2
    """Each meld is a small card with its size beside it."""
    RANKS = 1
    COUNTS = 0


def side_rows(table: TableView, number: int, names: Sequence[str], detail: Detail) -> list[Row]:
    side, changed = table.sides[number], changes(table, number)
    ordered = sorted(enumerate(side.melds), key=lambda each: _order(each[1]))
    books = [(meld, changed.get(at, "")) for at, meld in ordered if meld.is_book]
    melds = [(meld, changed.get(at, "")) for at, meld in ordered if not meld.is_book]
    players = [_player(table.players[seat], names[seat]) for seat in table.rules.seats_of(number)]

    if detail is Detail.COUNTS:
        rows = flow([*players, *_counts(side.books.total, len(melds))])
    elif detail is Detail.RANKS:
        rows = flow([*players, *_books(books)]) + flow(_labelled("Melds", _ranks(melds)))
    else:
        rows = flow(players) + flow(_books(books))
        rows += _cards(melds) if detail is Detail.CARDS else flow(_sizes(melds))
    rows += _goal(table, number, names)
    if table.number:
        tuck(rows, text(f"Score {figure(table.carried[number])}", Colour.MINT))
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
        cards = [pieces.small_card(m.rank, kind, change) for m, change in books if m.kind is kind]
        runs += _labelled(f"{kind.title()} book{'s' * (len(cards) > 1)}", [[c] for c in cards])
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
        runs += _labelled(f"{kind.title()} meld{'s' * (len(sized) > 1)}", sized)
    return runs


def _ranks(melds: Sequence[tuple[Meld, str]]) -> list[Run]:
    return [[pieces.small_card(meld.rank)] for meld, _ in melds]


def _counts(books: int, melds: int) -> list[Run]:
    told = [counted(count, thing) for count, thing in ((books, "book"), (melds, "meld")) if count]
    return [[text(", ".join(told))]] if told else []


def _labelled(label: str, runs: Iterable[Run]) -> list[Run]:
    """The label stays on the row of the first."""
    first, *rest = [*runs] or [[]]
    return [[text(label, Colour.MINT), *first], *rest, [gap(_APART)]] if first else []


def _goal(table: TableView, number: int, names: Sequence[str]) -> list[Row]:
    if table.outcome:
        return []
    if not can_go_out(table, number):
        words = goal(table, number)
        whole = text(words)
        runs = [[whole]] if whole.width <= ROOM else [[text(word)] for word in words.split()]
        return flow(runs)
    who = listed([names[seat] for seat in table.rules.seats_of(number)], "&")
    banner = f"{who} can go out"
    if shortened(banner, font(_BANNER_TYPE, bold=True), ROOM - 16) != banner:
        banner = "Can go out"
    return flow([[pill(banner, Colour.GOLD, _BANNER_TYPE, ROOM)]])


def _order(meld: Meld) -> int:
    return NATURALS.index(meld.rank) if meld.rank else len(NATURALS)
