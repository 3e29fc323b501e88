"""The card-shaped pieces of the table: melds, books, slots, red 3s, the stock and the pile."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import JOKER, WILD_CARDS, Card, Rank, rank_symbol
from engine.melds import SEVENS, Meld, MeldKind, Wanted
from renders.felt import BOLD, SMALL
from renders.kit.cache import CACHE
from renders.kit.canvas import Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font, width_of

_STAR = "★"
"""Marks a wild, wherever it is."""

_RADIUS = 7
_EDGES = 6
"""The height of the card edges that show under a book or a stack."""
LINE = 28
"""The height of a piece that is one line of type."""
DECK_WIDTH = 64

BOOK_COLOURS = {
    MeldKind.CLEAN: (Colour.RED, Colour.IVORY),
    MeldKind.DIRTY: (Colour.INK, Colour.IVORY),
    MeldKind.WILD: (Colour.GOLD, Colour.INK),
}
"""Face and lettering. At a real table a red card tops a clean book and a black one a dirty."""

_BOOK_WIDTH = 74
_BAND = 25
_TALL = 80
"""A card at least this high has a line each for its rank, its count and its wilds."""
_WIDE = 70
"""A lower and narrower one shows that it has wilds by its gold band alone."""
_NARROW = 34
"""One narrower than this has no room for a true "×"."""
_DEEP = 60
"""A pile that is lower has its suit beside its rank."""


class Cut(NamedTuple):
    """The size of an open meld."""

    width: int
    height: int
    step: int
    """How much shows of each card behind the front one."""


def meld_width(meld: Meld, cut: Cut) -> int:
    return cut.width + cut.step * (meld.size - 1)


def meld_tile(meld: Meld, cut: Cut) -> Canvas:
    """The first natural card lies in front, so a meld keeps its look as it grows."""
    front = next((card for card in meld.cards if card not in WILD_CARDS), JOKER)
    if cut.height == LINE:
        return _meld_line(meld.rank, meld.size, meld.wilds)
    return _cascade(front, meld.size, meld.wilds, cut)


def _symbol(rank: Rank | None) -> str:
    return rank_symbol(rank) if rank else _STAR


def _ink(card: Card) -> Colour:
    return Colour.RED if card[1] in "HD" else Colour.INK


def _paper(card: Card) -> Colour:
    return Colour.GOLD if card in WILD_CARDS else Colour.IVORY


def _index(tile: Canvas, face: Box, y: int, card: Card, size: int) -> None:
    """A card's rank, with its suit beside it if there is room."""
    if card == JOKER:
        tile.text(_STAR, face.centre, y, Font(size), Colour.INK, Align.CENTRE)
        return
    rank, font = rank_symbol(card[0]), Font(size - 4 * (card[0] == "T"), 800)
    pip = min(size * 2 // 3, face.width - width_of(rank, font) - 8)
    if pip < 14 or face.width < 48:
        tile.text(rank, face.centre, y, font, _ink(card), Align.CENTRE)
        return
    left = face.centre - (width_of(rank, font) + pip + 2) // 2
    written = tile.text(rank, left, y, font, _ink(card))
    tile.shape(Shape(card[1]), written.right + 2 + pip // 2, y, pip, _ink(card))


@CACHE.keep(300)
def _cascade(front: Card, count: int, wilds: int, cut: Cut) -> Canvas:
    tile = _blank_cascade(count, wilds, cut).copy()
    face = Box(tile.width - cut.width, 0, cut.width, cut.height)
    tall = cut.height >= _TALL
    _index(
        tile, face, 20 if tall else 16, front, 38 if tall else 30 if cut.width >= _NARROW else 28
    )
    if tall and not wilds:
        tile.shape(Shape(front[1]), face.right - 13, face.bottom - 13, 16, _ink(front))
    return tile


@CACHE.keep(60)
def _blank_cascade(count: int, wilds: int, cut: Cut) -> Canvas:
    """All but the rank and suit, which is most of the work and has few variants."""
    tile = Canvas(cut.width + cut.step * (count - 1), cut.height, Colour.PANEL)
    for card in range(count):
        face = Box(card * cut.step, 0, cut.width, cut.height)
        if card and cut.step:
            tile.rounded(face._replace(x=face.x - 1), _RADIUS, Colour.GREY)
        tile.rounded(face, _RADIUS, Colour.GOLD if card < wilds else Colour.IVORY)
    band, label = Box(face.x, face.bottom - _BAND, face.width, _BAND), ""
    if 0 < wilds < count:
        tile.rounded(band, _RADIUS, Colour.GOLD, flat_top=True)
        label = f"{_STAR}{wilds}"
    if cut.height < _TALL:
        times = "×" if cut.width >= _NARROW else "x"
        label = f"{times}{count}{label if cut.width >= _WIDE else ''}"
    else:
        tile.text(f"×{count}", face.centre, 49, Font(26), Colour.INK, Align.CENTRE)
        label = f"{wilds}\u2009wild" if label and cut.width >= _WIDE else label
    if label:
        tile.text(label, face.centre, band.middle, SMALL, Colour.INK, Align.CENTRE)
    return tile


@CACHE.keep(200)
def _meld_line(rank: Rank | None, count: int, wilds: int) -> Canvas:
    """The rank is on a card of its own, so that "6" and "×6" do not run together."""
    symbol, label = _symbol(rank), f"×{count}" + (f"{_STAR}{wilds}" if rank and wilds else "")
    card = Box(0, 0, width_of(symbol, BOLD) + 8, LINE)
    tile = Canvas(card.width + width_of(label, SMALL) + 4, LINE, Colour.PANEL)
    tile.rounded(card, 5, Colour.GOLD if wilds else Colour.IVORY)
    tile.text(symbol, 4, card.middle, BOLD, Colour.INK)
    tile.text(label, card.right + 1, card.middle, SMALL, Colour.IVORY)
    return tile


def _line(label: str, paper: Colour, ink: Colour) -> Canvas:
    tile = Canvas(width_of(label, SMALL) + 8, LINE, Colour.PANEL)
    tile.rounded(Box(0, 0, tile.width, LINE), 5, paper)
    tile.text(label, 4, LINE // 2, SMALL, ink)
    return tile


def book_tile(book: Meld, height: int, *, grows: bool) -> Canvas:
    """A closed book always has seven cards and takes no more, so its make-up is not news."""
    if not grows:
        return books_tile([book], height)
    wilds = f" {_STAR}{book.wilds}" if book.rank and book.wilds else ""
    return _books((f"{_symbol(book.rank)} ×{book.size}",), book.kind, height, wilds)


def books_tile(books: Sequence[Meld], height: int, *, tight: bool = False) -> Canvas:
    """Books of one kind, overlapping so that each shows its rank."""
    # A lone "4" over "clean" would read as four clean books.
    plural = "s" * (len(books) == 1 and books[0].rank is not None)
    ranks = tuple(_symbol(book.rank) + plural for book in books)
    return _books(ranks, books[0].kind, height, tight=tight)


@CACHE.keep(120)
def _books(
    ranks: tuple[str, ...], kind: MeldKind, height: int, more: str = "", *, tight: bool = False
) -> Canvas:
    colour, ink = BOOK_COLOURS[kind]
    if height == LINE:
        return _line(f"{kind} {' '.join(ranks)}", colour, ink)
    font, margins = (BOLD, 8) if tight else (Font(30, 800), 14)
    widths = [width_of(rank, font) + margins for rank in ranks]
    label = f"{len(ranks)} {kind} books"
    if width_of(label, SMALL) + 6 > sum(widths):
        label = kind + more
    width = max(sum(widths) + 4, width_of(label, SMALL) + 10, _BOOK_WIDTH)
    tile = Canvas(width, height, Colour.PANEL)
    face = _stack(tile, Box(0, 0, width, height), Colour.IVORY)
    tile.rounded(face.inset(2), _RADIUS - 2, colour)
    x, spare = 2, (width - 4 - sum(widths)) // len(ranks)
    for at, (rank, each) in enumerate(zip(ranks, widths, strict=True)):
        if at:
            tile.fill(Box(x - 1, 2, 2, 26), Colour.IVORY)
        tile.text(rank, x + (each + spare) // 2, 17, font, ink, Align.CENTRE)
        x += each + spare
    tile.text(label, face.centre, face.bottom - 13, SMALL, ink, Align.CENTRE)
    return tile


@CACHE.keep(20)
def book_count_tile(kind: MeldKind, count: int) -> Canvas:
    return _line(f"{count} {kind}", *BOOK_COLOURS[kind])


@CACHE.keep(40)
def slot_tile(kind: Wanted, count: int, height: int) -> Canvas:
    """The empty place for so many books still needed to go out."""
    if kind == SEVENS:
        return _slot(("need clean 7s",) if height == LINE else ("need", "clean 7s"), height)
    if height == LINE:
        return _slot((f"need {count:,} {kind or 'more'}",), height)
    words = ("need", kind or "book") if count == 1 else (f"need {count:,}", kind or "more")
    return _slot(words, height)


@CACHE.keep(60)
def need_tile(words: str) -> Canvas:
    """One low slot for all the books still needed."""
    return _slot((f"need {words}",), LINE)


def _slot(words: Sequence[str], height: int) -> Canvas:
    width = max(_BOOK_WIDTH, *(width_of(each, SMALL) + 10 for each in words))
    tile = Canvas(width, height, Colour.PANEL)
    tile.framed(Box(0, 0, width, height), _RADIUS, 2, Colour.SAGE, Colour.PANEL)
    for at, each in enumerate(words):
        y = height // 2 + 24 * at - 12 * (len(words) - 1)
        tile.text(each, width // 2, y, SMALL, Colour.MINT, Align.CENTRE)
    return tile


@CACHE.keep(30)
def threes_tile(count: int, height: int) -> Canvas:
    if height == LINE:
        return _line(f"3♥×{count}", Colour.IVORY, Colour.RED)
    tile = Canvas(52, height, Colour.PANEL)
    face = Box(0, 0, tile.width, height)
    tile.rounded(face, _RADIUS, Colour.IVORY)
    _index(tile, face, 17, "3H", 30)
    tile.text(f"×{count}", face.centre, height - 14, SMALL, Colour.RED, Align.CENTRE)
    return tile


def _stack(canvas: Canvas, box: Box, colour: Colour) -> Box:
    """A squared-up pile of cards filling `box`. Returns the box of the top one."""
    face = box._replace(height=box.height - _EDGES)
    for drop in (_EDGES, _EDGES // 2):
        canvas.rounded(face._replace(y=face.y + drop), _RADIUS, Colour.IVORY)
        canvas.rounded(face._replace(y=face.y + drop - 2), _RADIUS, Colour.GREY)
    canvas.rounded(face, _RADIUS, colour)
    return face


def _empty_place(height: int) -> Canvas:
    tile = Canvas(DECK_WIDTH, height, Colour.PANEL)
    tile.framed(Box(0, 0, DECK_WIDTH, height), _RADIUS, 2, Colour.SAGE, Colour.PANEL)
    return tile


@CACHE.keep(4)
def stock_tile(height: int, *, empty: bool) -> Canvas:
    if empty:
        return _empty_place(height)
    tile = Canvas(DECK_WIDTH, height, Colour.PANEL)
    back = _stack(tile, Box(0, 0, DECK_WIDTH, height), Colour.IVORY).inset(4)
    tile.rounded(back, 4, Colour.BLUE)
    rows = (back.height - 4) // 15
    for row in range(rows):
        for column in (-1, 0, 1):
            y = back.middle + 15 * row - 15 * (rows - 1) // 2
            tile.shape(Shape.DIAMOND, back.centre + 16 * column, y, 14, Colour.SKY)
    return tile


@CACHE.keep(60)
def pile_tile(top: Card | None, height: int) -> Canvas:
    if top is None:
        return _empty_place(height)
    tile = Canvas(DECK_WIDTH, height, Colour.PANEL)
    face = _stack(tile, Box(0, 0, DECK_WIDTH, height), _paper(top))
    if height < _DEEP:
        _index(tile, face, face.middle, top, 38)
    elif top in WILD_CARDS:
        _index(tile, face, face.height // 3, top, 38)
        word = "joker" if top == JOKER else "wild"
        tile.text(word, face.centre, face.bottom - 18, SMALL, Colour.INK, Align.CENTRE)
    else:
        pip = face.height - 46
        tile.text(rank_symbol(top[0]), 5, 21, Font(40, 800), _ink(top))
        tile.shape(Shape(top[1]), face.right - 5 - pip // 2, 41 + pip // 2, pip, _ink(top))
    return tile


@CACHE.keep(54)
def discard_tile(card: Card) -> Canvas:
    """A card small enough for a line of a name plate."""
    label = _STAR if card == JOKER else rank_symbol(card[0])
    tile = Canvas(width_of(label, BOLD) + (12 if card == JOKER else 28), 25, Colour.FELT)
    tile.rounded(Box(0, 0, tile.width, tile.height), 5, _paper(card))
    tile.text(label, 6 if card == JOKER else 4, 12, BOLD, _ink(card))
    if card != JOKER:
        tile.shape(Shape(card[1]), tile.width - 13, 12, 18, _ink(card))
    return tile
