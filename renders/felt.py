"""The card table that every picture lies on, and the type that a phone can show."""

from renders.kit.cache import CACHE
from renders.kit.canvas import Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font

TABLE_WIDTH = 604
"""Two pixels for each that a phone shows."""
LEFT, RIGHT = 10, TABLE_WIDTH - 10
TOP, BOTTOM = 8, 6
"""The height that the rim adds to the first strip of the table, and to the last."""
SMALL, BOLD = Font(24, 600), Font(24, 800)
"""12 pixels on a phone. Nothing on the table is written smaller."""
LEGIBLE = 33
"""The size of type that a phone shows at 12 pixels in a picture of the kit's `WIDTH`."""


def tallest(width: int) -> int:
    """A phone shows a picture 302 pixels wide, unless that makes it more than 350 high."""
    return width * 350 // 302


def felt(width: int, height: int, *, top: bool = True, bottom: bool = True) -> Canvas:
    """Green cloth inside a wooden rim. A strip of a picture may lack its `top` or `bottom`."""
    rim = width // 150
    start, end = rim if top else -3 * rim, height - rim if bottom else height + 3 * rim
    canvas = Canvas(width, height, Colour.WOOD)
    canvas.rounded(Box(rim, start, width - 2 * rim, end - start), 3 * rim, Colour.PANEL)
    return canvas


def table_felt(height: int, *, top: bool, bottom: bool) -> Canvas:
    """For a strip of the table."""
    return _bare(height, top, bottom).copy()


@CACHE.keep(8)
def _bare(height: int, top: bool, bottom: bool) -> Canvas:
    return felt(TABLE_WIDTH, height, top=top, bottom=bottom)
