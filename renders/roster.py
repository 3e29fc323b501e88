"""A table of five or more without partners: a row for each, with their cards beside their plate."""

from functools import partial
from itertools import groupby, product
from operator import attrgetter

from engine.melds import Meld, books_missing
from engine.views import TableView
from renders.felt import BOTTOM, LEFT, RIGHT, SMALL, TOP, table_felt
from renders.kit.canvas import Canvas
from renders.kit.palette import Colour
from renders.kit.png import Effort, Strip
from renders.kit.text import Font
from renders.last_moves import LastMoves
from renders.seats import PLATE_HEIGHT, PLATE_WIDTH, Plate, draw_scored_plate
from renders.sides import books_and_melds, placed, wrapped
from renders.standing import Standing
from renders.tiles import (
    LINE,
    Cut,
    book_count_tile,
    books_tile,
    meld_tile,
    need_tile,
    pile_tile,
    stock_tile,
    threes_tile,
)
from renders.wording import by_kind, counted, which_hand

Rows = list[list[Canvas]]

_GAP, _LEAST_GAP = 3, 2
_LEFT = LEFT + PLATE_WIDTH + 6
_ROOM = RIGHT - _LEFT
_DECKS = 52
_CARD = PLATE_HEIGHT - LINE - _GAP
_WIDTHS = ((52, 76), (42, 74), (34, 74), (42, 42), (38, 38), (34, 34), (30, 30))
"""Of a meld without wilds and of one with, roomiest first."""
_COUNT = Font(30, 800)


def roster_strips(table: TableView, names: tuple[str, ...], moves: LastMoves) -> list[Strip]:
    strips = [_decks(table)]
    for seat, move in enumerate(moves):
        standing, plate = Standing.of(table, seat, names), Plate.of(table, seat, move)
        strips.append(standing.kept("row", partial(_row, standing, plate), plate))
    return strips


def _decks(table: TableView) -> Strip:
    canvas = table_felt(TOP + _DECKS + _GAP, top=True, bottom=False)
    y = TOP + _DECKS // 2
    _lines(canvas, LEFT + 7, y, which_hand(table).split(", game "))
    for x, tile, count, word in (
        (_LEFT, stock_tile(_DECKS, empty=not table.stock), table.stock, "stock"),
        (_LEFT + 184, pile_tile(next(reversed(table.pile), None), _DECKS), len(table.pile), "pile"),
    ):
        canvas.paste(tile, x, TOP)
        canvas.text(str(count), x + tile.width + 8, y - 13, _COUNT, Colour.IVORY)
        canvas.text(word, x + tile.width + 8, y + 13, SMALL, Colour.MINT)
    return canvas.strip(Effort.QUICK)


def _row(standing: Standing, plate: Plate, _before: Strip | None) -> Strip:
    upper, lower = _lay_out(standing)
    shelf, y = placed(upper, 0, left=_LEFT, gap=_GAP)
    y = max(y, LINE + _GAP)
    cards, bottom = placed(lower, y, left=_LEFT, gap=_GAP)
    last = plate.seat == len(standing.names) - 1
    height = max(bottom, y + _CARD + _GAP) + (BOTTOM - 1) * last
    canvas = table_felt(height, top=False, bottom=last)
    draw_scored_plate(canvas, plate, standing)
    for piece in shelf + cards:
        canvas.paste(*piece)
    if not standing.side.melds and not standing.over:
        x = _LEFT + 4 + sum(tile.width + 8 for tile, _, _ in cards)
        _lines(canvas, x, y + _CARD // 2, ["First meld needs", f"{standing.minimum:,} points"])
    return canvas.strip(Effort.THOROUGH)


def _lines(canvas: Canvas, x: int, middle: int, lines: list[str]) -> None:
    for at, line in enumerate(lines):
        canvas.text(line, x, middle + 26 * at - 13 * (len(lines) - 1), SMALL, Colour.IVORY)


def _lay_out(standing: Standing) -> tuple[Rows, Rows]:
    """The books, and the melds. Red 3s join the books only if the melds need the room."""
    books, melds = books_and_melds(standing.side)
    count = standing.side.red_threes
    cards = _cards(melds, [threes_tile(count, _CARD)] if count else [])
    if count and len(cards) > 1:
        return _shelf(standing, books, [threes_tile(count, LINE)]), _cards(melds, [])
    return _shelf(standing, books, []), cards


def _cards(melds: list[Meld], threes: list[Canvas]) -> Rows:
    room = _ROOM + _LEAST_GAP - sum(tile.width + _LEAST_GAP for tile in threes)
    for plain, wild in _WIDTHS:
        widths = [wild if meld.rank and meld.wilds else plain for meld in melds]
        if sum(widths) + _LEAST_GAP * len(melds) <= room:
            break
    cards = [meld_tile(m, Cut(width, _CARD, 0)) for m, width in zip(melds, widths, strict=True)]
    return wrapped(cards + threes, _ROOM, _LEAST_GAP)


def _shelf(standing: Standing, books: list[Meld], threes: list[Canvas]) -> Rows:
    """To keep to one line it gives up the books' ranks, and then the kinds still needed."""
    kinds = [list(alike) for _, alike in groupby(books, attrgetter("kind"))]
    ranks = [books_tile(alike, LINE) for alike in kinds]
    counts = [book_count_tile(alike[0].kind, len(alike)) for alike in kinds]
    missing = books_missing(standing.rules, standing.side.melds)
    needed, in_full = sum(missing.values()), ", ".join(by_kind(missing))
    terse = in_full.replace(f", {missing.get(None)} more", f" +{missing.get(None)}")
    wordings = in_full, terse, counted(needed, "book"), f"{needed:,}"
    for words, made in product(wordings, (ranks, counts)):
        tiles = made + ([need_tile(words)] if missing else []) + threes
        if sum(tile.width + _LEAST_GAP for tile in tiles) <= _ROOM + _LEAST_GAP:
            break
    return wrapped(tiles, _ROOM, _LEAST_GAP)
