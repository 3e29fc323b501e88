"""The card that shows off a Daily Deal's score. It holds no playing card and no rank."""

from dataclasses import dataclass

from engine.melds import Kind
from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font, width_of
from renders.names import Name, drawable_names
from renders.picture import Picture
from renders.tiles import BOOK_COLOURS
from renders.wording import against_par, figure

_HEIGHT = 560
_BOOK = (48, 70)
_CHIP = Font(32, 700)


@dataclass(frozen=True, slots=True)
class Brag:
    number: int
    day: str
    score: int
    par: int
    clean: int
    dirty: int
    went_out: int | None
    """The seat that did. The player's is 0 and their partner's 2."""
    streak: int

    @property
    def books(self) -> str:
        kinds = [f"{n} {kind}" for n, kind in ((self.clean, "clean"), (self.dirty, "dirty")) if n]
        last = self.dirty or self.clean
        return f"{' + '.join(kinds)} book{'s' * (last > 1)}" if kinds else "no books"

    @property
    def ending(self) -> str:
        if self.went_out == 0:
            return "went out"
        return "partner went out" if self.went_out == 2 else "did not go out"

    @property
    def run(self) -> str:
        return f"{self.streak}-day streak"

    def __str__(self) -> str:
        return (
            f"Hand and Foot Daily Deal #{self.number}: {figure(self.score)} "
            f"({against_par(self.score, self.par)}) · {self.books} · {self.ending} · {self.run}"
        )


def draw_card(brag: Brag, name: Name) -> Picture:
    (who,) = drawable_names([name])
    canvas = Canvas(WIDTH, _HEIGHT, Colour.FELT)
    face = Box(14, 14, WIDTH - 28, _HEIGHT - 28)
    canvas.framed(face, 30, 4, Colour.GOLD, Colour.PANEL)
    centre, room = face.centre, face.width - 60

    title = canvas.text(
        f"Daily Deal #{brag.number}", centre, 62, Font(42, 800), Colour.GOLD, Align.CENTRE
    )
    left, right = title.x - 44, title.right + 44
    suits = (Shape.SPADE, Shape.HEART, Shape.DIAMOND, Shape.CLUB)
    for suit, x in zip(suits, (left - 48, left, right, right + 48), strict=True):
        canvas.shape(suit, x, 62, 32, Colour.MINT)
    subtitle = f"Hand and Foot · {brag.day}"
    canvas.text(subtitle, centre, 108, Font(28, 600), Colour.MINT, Align.CENTRE, room=room)

    paper = Box(face.x + 26, 140, face.width - 52, 314)
    canvas.rounded(paper, 22, Colour.IVORY)
    canvas.text(
        who, centre, 182, Font(42, 800), Colour.PANEL, Align.CENTRE, room=room - 40, smallest=30
    )
    _score(canvas, paper, brag)
    _books(canvas, paper, brag)
    _chips(canvas, centre, 497, [brag.ending.capitalize(), brag.run])
    return Picture(canvas.png(), f"{who}’s score. {brag}.")


def _score(canvas: Canvas, paper: Box, brag: Brag) -> None:
    score, large = figure(brag.score), Font(124, 800)
    gap = brag.score - brag.par
    lines = (
        [figure(abs(gap)), "above par" if gap > 0 else "below par"]
        if gap
        else ["Level", "with par"]
    )
    pill = Box(0, 220, 200, 108)
    x = paper.centre - (width_of(score, large) + 28 + pill.width) // 2
    pill = pill._replace(x=canvas.text(score, x, pill.middle, large, Colour.INK).right + 28)
    canvas.rounded(pill, 18, Colour.GOLD if gap >= 0 else Colour.CREAM)
    canvas.text(lines[0], pill.centre, pill.y + 36, Font(48, 800), Colour.INK, Align.CENTRE)
    canvas.text(lines[1], pill.centre, pill.y + 80, Font(32, 600), Colour.INK, Align.CENTRE)


def _books(canvas: Canvas, paper: Box, brag: Brag) -> None:
    """A small face-down pile for each book, overlapping if there are many."""
    kinds = [Kind.CLEAN] * brag.clean + [Kind.DIRTY] * brag.dirty
    label, font, (width, height) = brag.books.capitalize(), Font(32, 700), _BOOK
    room = paper.width - 80 - width_of(label, font) - width
    step = min(width, room // max(len(kinds) - 1, 1))
    row = step * (len(kinds) - 1) + width + 20 if kinds else 0
    x = paper.centre - (row + width_of(label, font)) // 2
    for at, kind in enumerate(kinds):
        colour, ink = BOOK_COLOURS[kind]
        book = Box(x + at * step, 364, width, height)
        canvas.framed(book, 11, 3, Colour.IVORY, colour)
        if step >= width - 6:
            suit = Shape.HEART if kind is Kind.CLEAN else Shape.SPADE
            canvas.shape(suit, book.centre, book.middle, 24, ink)
    canvas.text(label, x + row, 364 + height // 2, font, Colour.INK)


def _chips(canvas: Canvas, centre: int, y: int, labels: list[str]) -> None:
    widths = [width_of(label, _CHIP) + 48 for label in labels]
    x = centre - (sum(widths) + 16 * (len(labels) - 1)) // 2
    for label, width in zip(labels, widths, strict=True):
        canvas.rounded(Box(x, y - 27, width, 54), 26, Colour.FELT)
        canvas.text(label, x + width // 2, y, _CHIP, Colour.IVORY, Align.CENTRE)
        x += width + 16
