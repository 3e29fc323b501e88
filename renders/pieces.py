"""The words and cards that the table's picture is laid out from. Each is drawn once and cached."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from engine.cards import BLACK_THREE, JOKER, RED_THREE, WILDS, Rank, rank_symbol
from engine.melds import MeldKind
from engine.rules import BOOK_SIZE
from renders.drawing import Colour, font, in_palette
from renders.paper import Paper

_LINE = 30
MELD_WIDTH = 70
_MELD_HEIGHT = 118
_TAG = 26
"""The height of the word that marks a change."""
_KIND_COLOURS = {
    MeldKind.CLEAN: (Colour.RED, Colour.IVORY),
    MeldKind.DIRTY: (Colour.INK, Colour.IVORY),
    MeldKind.WILD: (Colour.GOLD, Colour.INK),
}
"""The ground and the ink. At a real table a clean book is topped with red, a dirty with black."""


class Piece(NamedTuple):
    image: Image.Image
    words: str
    """All that is written on it."""

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height


def _piece(paper: Paper) -> Piece:
    return Piece(in_palette(paper.image), " ".join(each.text for each in paper.written))


@lru_cache(maxsize=16)
def band(colour: Colour, width: int, height: int) -> Image.Image:
    return _piece(Paper(width, height, colour)).image


def gap(width: int) -> Piece:
    return Piece(band(Colour.FELT, width, 1), "")


@lru_cache(maxsize=2048)
def text(
    words: str,
    ink: Colour = Colour.IVORY,
    ground: Colour = Colour.FELT,
    size: int = 24,
    *,
    bold: bool = False,
) -> Piece:
    paper = Paper(font(size, bold=bold).getlength(words) + 2, size + 5, ground)
    paper.write(words, paper.image.height / 2 - 1, ink, size, bold=bold)
    return _piece(paper)


@lru_cache(maxsize=1024)
def pill(words: str, colour: Colour, size: int = 24, width: int = 0) -> Piece:
    """Dark words on a light label."""
    paper = Paper(width or font(size, bold=True).getlength(words) + 16, size + 6, Colour.FELT)
    paper.card(colour)
    paper.write(words, paper.image.height / 2 - 1, Colour.INK, size, bold=True)
    return _piece(paper)


@lru_cache(maxsize=512)
def meld_card(rank: Rank | None, size: int, kind: MeldKind, change: str) -> Piece:
    """An open meld, with a word above it if it has changed."""
    paper = Paper(MELD_WIDTH, _MELD_HEIGHT, Colour.FELT)
    paper.card(Colour.IVORY if rank else Colour.GOLD, (0, _TAG - 2, MELD_WIDTH, _MELD_HEIGHT))
    if change:
        paper.card(Colour.SKY, (2, 0, MELD_WIDTH - 2, _TAG))
        paper.write(change, _TAG / 2 - 3, Colour.INK, bold=True)
    ink = Colour.RED if kind is MeldKind.CLEAN else Colour.INK
    paper.write(_symbol(rank), 44, ink, 36 if rank else 26, bold=True)
    paper.write(f"{size}\u2009of\u2009{BOOK_SIZE}", 75, Colour.INK)
    if kind is MeldKind.DIRTY:
        ground, ink = _KIND_COLOURS[kind]
        paper.card(ground, (2, 90, MELD_WIDTH - 2, _MELD_HEIGHT - 1))
    paper.write(kind if rank else "cards", 102, ink)
    return _piece(paper)


@lru_cache(maxsize=512)
def small_card(rank: Rank | None, book: MeldKind | None = None, change: str = "") -> Piece:
    """The rank of a meld, or a book as a closed stack."""
    ground, ink = _KIND_COLOURS[book] if book else (Colour.IVORY, Colour.INK)
    width = max(32, ceil(font(26, bold=True).getlength(_symbol(rank))) + 6)
    tag = ceil(font(bold=True).getlength(change)) + 10 if change else 0
    paper = Paper(width + tag, 40 if book else _LINE, Colour.FELT)
    if change:
        paper.card(Colour.SKY, (0, 2, width + tag, 4 + _TAG))
    if book:
        paper.card(Colour.IVORY, (0, 0, width, 40))
    paper.card(ground, (1, 1, width - 1, 34) if book else (0, 0, width, _LINE))
    paper.write(_symbol(rank), 17 if book else 15, ink, 26, bold=True, x=width / 2)
    if change:
        paper.write(change, 15, Colour.INK, bold=True, x=width + tag / 2 - 1)
    return _piece(paper)


@lru_cache(maxsize=32)
def deck(rank: Rank | None, *, empty: bool) -> Piece:
    """The pile with that rank on top, or with None the stock."""
    paper = Paper(76 if rank == JOKER else 48, 60, Colour.SHADE)
    paper.card(Colour.MINT if empty else Colour.GOLD if rank in WILDS else Colour.IVORY)
    if empty:
        paper.card(Colour.SHADE, (3, 3, 45, 57))
    elif rank is None:
        paper.card(Colour.BLUE, (3, 3, 45, 57))
        paper.pen.polygon([(24, 16), (34, 30), (24, 44), (14, 30)], Colour.IVORY.value)
    elif rank == JOKER:
        paper.write("Joker", 30, Colour.INK, bold=True)
    elif rank == RED_THREE:
        paper.write("red", 14, Colour.RED)
        paper.write("3", 41, Colour.RED, 30, bold=True)
    else:
        paper.write("3" if rank == BLACK_THREE else _symbol(rank), 30, Colour.INK, 34, bold=True)
    return _piece(paper)


def _symbol(rank: Rank | None) -> str:
    return rank_symbol(rank) if rank else "Wild"
