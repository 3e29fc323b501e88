"""A player's own cards, one tile a rank."""

from collections import Counter

from engine.cards import (
    BLACK_THREE,
    JOKER,
    RANK_OF,
    RANK_VALUE,
    RED_THREE,
    WILDS,
    Card,
    Rank,
    by_rank,
    points,
    rank_symbol,
)
from renders.alt import hand_alt
from renders.kit.cache import CACHE
from renders.kit.canvas import WIDTH, Align, Box, Canvas, area
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font
from renders.picture import Picture
from renders.tiles import EDGES, RADIUS, STAR, stack
from renders.wording import counted

_ONE_ROW = 10
"""The most ranks that share a single row."""

_WIDEST, _HEIGHT, _GAP = 124, 130, 5
_TITLE, _TAB, _LEFT = 48, 30, 10


def draw_hand(held: tuple[Card, ...], fresh: tuple[Card, ...]) -> Picture:
    """`fresh` are those of the held cards to mark as new."""
    if not held:
        canvas = Canvas(WIDTH, 96, Colour.FELT)
        canvas.text("You hold no cards", WIDTH // 2, 48, Font(36), Colour.MINT, Align.CENTRE)
        return Picture(canvas.png(), hand_alt(held, fresh))

    groups = by_rank(held)
    new = Counter(RANK_OF[card] for card in fresh)
    ranks = list(groups)
    across = len(ranks) if len(ranks) <= _ONE_ROW else (len(ranks) + 1) // 2
    rows = [ranks[at : at + across] for at in range(0, len(ranks), across)]
    width = min((WIDTH - 2 * _LEFT + _GAP) // across - _GAP, _WIDEST)
    heights = [_HEIGHT + (_TAB if any(new[rank] for rank in row) else 0) + 10 for row in rows]

    canvas = Canvas(WIDTH, _TITLE + sum(heights) + 2, Colour.FELT)
    title = canvas.text(f"Your {counted(len(held), 'card')}", _LEFT + 4, 25, Font(32), Colour.IVORY)
    canvas.text(f"{points(held):,} points", title.right + 20, 26, Font(28, 600), Colour.MINT)
    if any(rank in groups for rank in WILDS):
        canvas.text(f"{STAR} wild", WIDTH - _LEFT - 4, 26, Font(28), Colour.GOLD, Align.RIGHT)
    bottom = _TITLE - 10
    for row, height in zip(rows, heights, strict=True):
        bottom += height
        for column, rank in enumerate(row):
            tile = _tile(rank, len(groups[rank]), new[rank], width)
            canvas.paste(tile, _LEFT + column * (width + _GAP), bottom - tile.height)
    return Picture(canvas.png(), hand_alt(held, fresh))


@CACHE.keep(area)
def _tile(rank: Rank, count: int, new: int, width: int) -> Canvas:
    top = _TAB if new else 0
    tile = Canvas(width, top + _HEIGHT, Colour.FELT)
    face, room = Box(0, top, width, _HEIGHT), width - 4
    if new:
        tile.rounded(Box(0, 0, width, _TAB + 2 * RADIUS), RADIUS, Colour.BLUE)
        label = "new" if new == count else f"{new} new"
        tile.text(label, face.centre, _TAB // 2, Font(27), Colour.IVORY, Align.CENTRE, room=room)
    colour = Colour.GOLD if rank in WILDS else Colour.IVORY
    if count > 1:
        stack(tile, face, colour)
    else:
        tile.rounded(face._replace(height=_HEIGHT - EDGES), RADIUS, colour)
    _rank(tile, rank, top + 30)
    # Lone cards are lighter, so that pairs and better stand out.
    soft = Colour.INK if rank in WILDS else Colour.GREY
    font, ink = (Font(36, 800), Colour.INK) if count > 1 else (Font(32, 600), soft)
    tile.text(f"×{count}", face.centre, top + 73, font, ink, Align.CENTRE, room=room)
    unit = "pts" if width > 88 else "pt"
    worth = "red 3" if rank == RED_THREE else f"{RANK_VALUE[rank]} {unit}"
    tile.text(worth, face.centre, top + 104, Font(26, 600), soft, Align.CENTRE, room=room)
    return tile


def _rank(tile: Canvas, rank: Rank, y: int) -> None:
    big, centre, room = Font(54, 800), tile.width // 2, tile.width - 4
    mark = min(30, tile.width - 47)
    figure_at, mark_at = centre - mark // 2 - 1, centre + 19
    if rank == JOKER:
        tile.text(STAR, centre, y - 14, Font(24), Colour.INK, Align.CENTRE)
        tile.text("Joker", centre, y + 11, Font(30, 800), Colour.INK, Align.CENTRE, room=room)
    elif rank in WILDS:
        tile.text("2", figure_at, y, big, Colour.INK, Align.CENTRE)
        tile.text(STAR, mark_at, y, Font(mark), Colour.INK, Align.CENTRE)
    elif rank in (BLACK_THREE, RED_THREE):
        suit, ink = (Shape.HEART, Colour.RED) if rank == RED_THREE else (Shape.SPADE, Colour.INK)
        tile.text("3", figure_at, y, big, ink, Align.CENTRE)
        tile.shape(suit, mark_at, y, mark, ink)
    else:
        tile.text(rank_symbol(rank), centre, y, big, Colour.INK, Align.CENTRE)
