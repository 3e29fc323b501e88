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
from renders.tiles import RADIUS, STAR, stack
from renders.wording import counted

_COLUMNS, _WIDTH, _HEIGHT, _GAP = 8, 93, 130, 6
_TITLE, _TAB = 48, 30
_LEFT = (WIDTH + _GAP - _COLUMNS * (_WIDTH + _GAP)) // 2


def draw_hand(held: tuple[Card, ...], fresh: tuple[Card, ...]) -> Picture:
    """`fresh` are those of the held cards to mark as new."""
    if not held:
        canvas = Canvas(WIDTH, 96, Colour.FELT)
        canvas.text("You hold no cards", WIDTH // 2, 48, Font(36), Colour.MINT, Align.CENTRE)
        return Picture(canvas.png(), hand_alt(held, fresh))

    groups = by_rank(held)
    new = Counter(RANK_OF[card] for card in fresh)
    ranks = list(groups)
    across = len(ranks) if len(ranks) <= _COLUMNS else (len(ranks) + 1) // 2
    rows = [ranks[at : at + across] for at in range(0, len(ranks), across)]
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
            tile = _tile(rank, len(groups[rank]), new[rank])
            canvas.paste(tile, _LEFT + column * (_WIDTH + _GAP), bottom - tile.height)
    return Picture(canvas.png(), hand_alt(held, fresh))


@CACHE.keep(area)
def _tile(rank: Rank, count: int, new: int) -> Canvas:
    top = _TAB if new else 0
    tile = Canvas(_WIDTH, top + _HEIGHT, Colour.FELT)
    face = Box(0, top, _WIDTH, _HEIGHT)
    if new:
        tile.rounded(Box(0, 0, _WIDTH, _TAB + 2 * RADIUS), RADIUS, Colour.BLUE)
        label = "new" if new == count else f"{new} new"
        tile.text(
            label, face.centre, _TAB // 2, Font(27), Colour.IVORY, Align.CENTRE, room=_WIDTH - 6
        )
    colour = Colour.GOLD if rank in WILDS else Colour.IVORY
    if count > 1:
        stack(tile, face, colour)
    else:
        tile.rounded(face._replace(height=_HEIGHT - 8), RADIUS, colour)
    _rank(tile, rank, top + 29)
    tile.text(f"×{count}", face.centre, top + 72, Font(34), Colour.INK, Align.CENTRE)
    worth = "red 3" if rank == RED_THREE else f"{RANK_VALUE[rank]} pts"
    soft = Colour.INK if rank in WILDS else Colour.GREY
    tile.text(worth, face.centre, top + 103, Font(26, 600), soft, Align.CENTRE)
    return tile


def _rank(tile: Canvas, rank: Rank, y: int) -> None:
    big, centre = Font(54, 800), _WIDTH // 2
    if rank == JOKER:
        tile.text(STAR, centre, y - 13, Font(24), Colour.INK, Align.CENTRE)
        tile.text("Joker", centre, y + 11, Font(30, 800), Colour.INK, Align.CENTRE)
    elif rank in WILDS:
        tile.text("2", centre - 17, y, big, Colour.INK, Align.CENTRE)
        tile.text(STAR, centre + 20, y, Font(32), Colour.INK, Align.CENTRE)
    elif rank in (BLACK_THREE, RED_THREE):
        suit, ink = (Shape.HEART, Colour.RED) if rank == RED_THREE else (Shape.SPADE, Colour.INK)
        tile.text("3", centre - 17, y, big, ink, Align.CENTRE)
        tile.shape(suit, centre + 20, y, 30, ink)
    else:
        tile.text(rank_symbol(rank), centre, y, big, Colour.INK, Align.CENTRE)
