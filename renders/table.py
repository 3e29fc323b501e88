"""The table, as everyone may see it."""

from collections.abc import Sequence

from engine.views import Consent, TableView
from renders.alt import table_alt
from renders.kit.canvas import WIDTH, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font, width_of
from renders.names import Name, drawable_names, fitted
from renders.picture import Picture
from renders.seats import draw_order, order_height
from renders.sides import MARGIN, Panel, draw_panel, lay_out
from renders.tiles import DECK_HEIGHT, DECK_WIDTH, TILE_SIZES, pile_tile, stock_tile
from renders.wording import ending, which_hand

_HEADER = DECK_HEIGHT + 22
_TALLEST = 1050
"""Discord shows a picture up to about 350 pixels high; one taller than this is then narrower
than on a phone."""

_NAME = Font(36, 800)


def draw_table(table: TableView, names: Sequence[Name]) -> Picture:
    """`names` has one for each seat."""
    shown = drawable_names(names)
    # Players without partners are named on their own panels, which are in playing order.
    partnered = table.rules.sides < table.rules.players
    order = Box(MARGIN, _HEADER, WIDTH - 2 * MARGIN, order_height(len(shown)))
    top = order.bottom + MARGIN if partnered else _HEADER
    panels = _panels(table, _TALLEST - top)

    canvas = Canvas(WIDTH, top + _height(panels), Colour.FELT)
    _header(canvas, table, shown)
    if partnered:
        draw_order(canvas, order, table, shown)
    for panel in panels:
        draw_panel(canvas, top, panel, table, shown)
        top += panel.height + MARGIN
    return Picture(canvas.png(), table_alt(table, shown))


def _panels(table: TableView, room: int) -> list[Panel]:
    """The sides with the largest tiles that fit in `room`, or else the smallest there are."""
    for size in TILE_SIZES:
        for tight in (False, True):
            panels = [lay_out(table, side, size, tight=tight) for side in range(len(table.sides))]
            if _height(panels) <= room:
                return panels
    return panels


def _height(panels: Sequence[Panel]) -> int:
    return sum(panel.height + MARGIN for panel in panels)


def _header(canvas: Canvas, table: TableView, names: Sequence[str]) -> None:
    label = WIDTH - 96
    pile = label - 10 - DECK_WIDTH
    stock = pile - 14 - DECK_WIDTH
    canvas.paste(stock_tile(table.stock), stock, 12)
    canvas.paste(pile_tile(table.pile[-1] if table.pile else None), pile, 12)
    canvas.text("Pile", label, 40, Font(28), Colour.MINT)
    canvas.text(str(len(table.pile)), label, 81, Font(44, 800), Colour.IVORY, room=86)

    room = stock - 40
    headline, aside = _news(table, names, room)
    canvas.text(which_hand(table), 22, 26, Font(28, 600), Colour.MINT, room=room)
    canvas.text(headline, 22, 66, Font(44, 800), Colour.GOLD, room=room, smallest=_NAME.size)
    canvas.text(aside, 22, 107, Font(28, 600), Colour.MINT, room=room)


def _news(table: TableView, names: Sequence[str], room: int) -> tuple[str, str]:
    """What is happening, and a smaller line to go under it."""
    if table.outcome:
        short = fitted(names, _NAME, room - width_of(" went out", _NAME))
        return ending(table, short), "The game is over" if table.winners else "The hand is over"
    if table.unanswered:
        short = fitted(names, Font(28, 600), 190)
        return "“May I go out?”", f"{short[table.turn]} asks {short[table.to_act]}"
    answers = {Consent.GIVEN: "“May I go out?” Yes", Consent.REFUSED: "“May I go out?” No"}
    name = fitted(names, _NAME, room - width_of("’s turn", _NAME))[table.turn]
    return f"{name}’s turn", answers.get(table.consent, f"First meld {table.minimum:,} points")
