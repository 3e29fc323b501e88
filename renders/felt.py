"""The card table that every picture lies on, and the type that a phone can show."""

from renders.kit.canvas import Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font

TABLE_WIDTH = 604
"""Two pixels for each that a phone shows."""
LEFT, RIGHT = 10, TABLE_WIDTH - 10
SMALL, BOLD = Font(24, 600), Font(24, 800)
"""12 pixels on a phone. Nothing on the table is written smaller."""
LEGIBLE = 33
"""The size of type that a phone shows at 12 pixels in a picture of the kit's `WIDTH`."""


def felt(width: int, height: int) -> Canvas:
    """Green cloth inside a wooden rim."""
    rim = width // 150
    canvas = Canvas(width, height, Colour.WOOD)
    canvas.rounded(Box(0, 0, width, height).inset(rim), 3 * rim, Colour.PANEL)
    return canvas
