"""The card-shaped pieces of the table: melds, books, the stock and the pile."""

from typing import NamedTuple

from engine.cards import JOKER, WILD_CARDS, Card, Rank, rank_symbol
from engine.melds import Kind, Meld
from engine.rules import BOOK_SIZE
from renders.kit.cache import CACHE
from renders.kit.canvas import Align, Box, Canvas, area
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font, shrunk

STAR = "★"
"""Marks a wild, wherever it is."""

RADIUS = 10
EDGES = 8
"""The height of the card edges that show under a book or a stack."""

BOOK_COLOURS = {
    Kind.CLEAN: (Colour.RED, Colour.IVORY),
    Kind.DIRTY: (Colour.INK, Colour.IVORY),
    Kind.WILD: (Colour.GOLD, Colour.INK),
}
"""Face and lettering. At a real table a red card tops a clean book and a black one a dirty."""


class TileSize(NamedTuple):
    columns: int
    width: int
    height: int
    gap: int
    rank: int
    """The size of the type for the rank."""
    word: int
    """And for the words under it."""


TILE_SIZES = (
    TileSize(8, 88, 112, 7, 54, 27),
    TileSize(9, 78, 102, 6, 48, 25),
    TileSize(10, 72, 94, 4, 44, 23),
)
"""Largest first."""

DECK_WIDTH, DECK_HEIGHT = 92, 112


def meld_tile(meld: Meld, size: TileSize, *, books_grow: bool) -> Canvas:
    if not meld.is_book:
        return _open_meld(meld.rank, meld.size, meld.wilds, size)
    # A closed book always has seven cards and takes no more, so its make-up is not news.
    if not books_grow:
        return _book(meld.rank, meld.kind, size)
    return _book(meld.rank, meld.kind, size, meld.size, meld.wilds if meld.rank else 0)


def _symbol(rank: Rank | None) -> str:
    return rank_symbol(rank) if rank else STAR


@CACHE.keep(area)
def _open_meld(rank: Rank | None, count: int, wilds: int, size: TileSize) -> Canvas:
    tile = Canvas(size.width, size.height, Colour.PANEL)
    band = size.word + 2
    face, foot = Box(0, 0, size.width, size.height), Box(0, size.height - band, size.width, band)
    tile.rounded(
        face._replace(height=foot.y + RADIUS if wilds else size.height), RADIUS, Colour.IVORY
    )
    tile.text(
        _symbol(rank), face.centre, size.height // 4, Font(size.rank, 800), Colour.INK, Align.CENTRE
    )
    tile.text(
        f"×{count}",
        face.centre,
        foot.y - size.word // 2 - 3,
        Font(size.word + 4),
        Colour.INK,
        Align.CENTRE,
    )
    if wilds:
        tile.rounded(foot, RADIUS, Colour.GOLD, flat_top=True)
        tile.text(
            f"{wilds} wild",
            foot.centre,
            foot.middle,
            Font(size.word),
            Colour.INK,
            Align.CENTRE,
            room=size.width - 2,
        )
    else:
        step = (size.width - 8) // BOOK_SIZE
        left = (size.width - step * BOOK_SIZE + 3) // 2
        for card in range(BOOK_SIZE):
            pip = Box(left + card * step, foot.y + 4, step - 3, band - 13)
            tile.rounded(pip, 2, Colour.PANEL if card < count else Colour.STONE)
    return tile


@CACHE.keep(area)
def _book(rank: Rank | None, kind: Kind, size: TileSize, count: int = 0, wilds: int = 0) -> Canvas:
    tile = Canvas(size.width, size.height, Colour.PANEL)
    colour, ink = BOOK_COLOURS[kind]
    face = stack(tile, Box(0, 0, size.width, size.height), Colour.IVORY)
    tile.rounded(face.inset(2), RADIUS - 2, colour)
    rank_y, count_y, kind_y = (
        face.height * n // 100 for n in ((25, 57, 81) if count else (36, 0, 77))
    )
    big, word = Font(size.rank - (10 if count else 0), 800), Font(size.word)
    tile.text(_symbol(rank), face.centre, rank_y, big, ink, Align.CENTRE)
    tile.text(kind, face.centre, kind_y, word, ink, Align.CENTRE, room=size.width - 6)
    if wilds:
        cards, stars = f"×{count}", f"{STAR}{wilds}"
        word = shrunk(cards + stars, word, size.width - 11)
        tile.text(cards, 4, count_y, word, ink)
        tile.text(stars, face.right - 5, count_y, word, Colour.GOLD, Align.RIGHT)
    elif count:
        tile.text(f"×{count}", face.centre, count_y, word, ink, Align.CENTRE)
    return tile


def stack(canvas: Canvas, box: Box, colour: Colour) -> Box:
    """A squared-up pile of cards filling `box`. Returns the box of the top one."""
    face = box._replace(height=box.height - EDGES)
    canvas.rounded(face._replace(y=face.y + EDGES), RADIUS, Colour.SAGE)
    canvas.rounded(face._replace(y=face.y + EDGES // 2), RADIUS, Colour.STONE)
    canvas.rounded(face, RADIUS, colour)
    return face


@CACHE.keep(area)
def stock_tile(count: int) -> Canvas:
    tile = Canvas(DECK_WIDTH, DECK_HEIGHT, Colour.FELT)
    face = Box(0, 0, DECK_WIDTH, DECK_HEIGHT)
    if count:
        face = stack(tile, face, Colour.IVORY)
        tile.rounded(face.inset(3), RADIUS - 3, Colour.BLUE)
    else:
        tile.framed(face, RADIUS, 3, Colour.SAGE, Colour.FELT)
    tile.text("Stock", face.centre, 28, Font(27), Colour.IVORY, Align.CENTRE)
    tile.text(
        str(count), face.centre, 69, Font(44, 800), Colour.IVORY, Align.CENTRE, room=DECK_WIDTH - 14
    )
    return tile


@CACHE.keep(area)
def pile_tile(top: Card | None) -> Canvas:
    tile = Canvas(DECK_WIDTH, DECK_HEIGHT, Colour.FELT)
    face = Box(0, 0, DECK_WIDTH, DECK_HEIGHT)
    if top is None:
        tile.framed(face, RADIUS, 3, Colour.SAGE, Colour.FELT)
        tile.text("empty", face.centre, face.middle, Font(25), Colour.MINT, Align.CENTRE)
    elif top in WILD_CARDS:
        stack(tile, face, Colour.GOLD)
        symbol, word = (STAR, "Joker") if top == JOKER else ("2", "wild")
        tile.text(symbol, face.centre, 35, Font(56, 800), Colour.INK, Align.CENTRE)
        tile.text(word, face.centre, 80, Font(28), Colour.INK, Align.CENTRE)
    else:
        stack(tile, face, Colour.IVORY)
        ink = Colour.RED if top[1] in "HD" else Colour.INK
        tile.text(rank_symbol(top[0]), face.centre, 31, Font(56, 800), ink, Align.CENTRE)
        tile.shape(Shape(top[1]), face.centre, 78, 38, ink)
    return tile
