"""The card that shows off a Daily Deal's score. It holds no playing card and no rank."""

from dataclasses import dataclass

from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font, shrunk, width_of
from renders.names import Name, drawable_names, tidy
from renders.picture import Picture
from renders.wording import against_par, figure

_HEIGHT = 206
"""With its button, a posted card then takes under a fifth of a phone's screen."""
_FIGURE, _LABEL, _CAPTION, _STREAK = Font(84, 800), Font(56, 800), Font(36, 700), Font(34, 600)


@dataclass(frozen=True, slots=True)
class Brag:
    number: int
    score: int
    par: int | None
    """None until it is known."""
    clean: int
    dirty: int
    went_out: int | None
    """The seat that did. The player's is 0 and their partner's 2."""
    streak: int
    skill: int | None = None
    luck: str = ""
    """A few words, such as "a little unlucky"."""

    @property
    def rating(self) -> str:
        skill = "" if self.skill is None else f"Skill {self.skill}"
        return ", ".join(filter(None, (skill, self.luck)))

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
        par = "" if self.par is None else f" ({against_par(self.score, self.par)})"
        facts = (f"{figure(self.score)}{par}", self.rating, self.books, self.ending, self.run)
        return f"Hand and Foot Daily Deal #{self.number}: {' · '.join(filter(None, facts))}"


def card_words(brag: Brag, who: str) -> str:
    return f"{who}’s score. {brag}."


def draw_card(brag: Brag, name: Name) -> Picture:
    (who,) = drawable_names([name])
    canvas = Canvas(WIDTH, _HEIGHT, Colour.PANEL)
    _heading(canvas, brag, who)
    width = WIDTH // 2 - 12
    left, right = (Box(x, 60, width, _HEIGHT - 68) for x in (8, WIDTH // 2 + 4))

    canvas.rounded(left, 18, Colour.IVORY)
    under = "points" if brag.par is None else against_par(brag.score, brag.par)
    _headline(canvas, left, "", figure(brag.score), under)
    if brag.skill is None:
        canvas.rounded(right, 18, Colour.CREAM)
        _caption(canvas, right, right.middle - 26, brag.books)
        _caption(canvas, right, right.middle + 26, brag.ending)
    else:
        canvas.rounded(right, 18, Colour.GOLD)
        _headline(canvas, right, "Skill", str(brag.skill), brag.luck or "out of 100")
    return Picture(canvas.png(), card_words(brag, tidy(name.display) or who))


def _heading(canvas: Canvas, brag: Brag, who: str) -> None:
    """The streak is there if the name leaves room for it."""
    y, title = 31, f"Daily Deal #{brag.number}"
    end = canvas.text(title, WIDTH - 22, y, _CAPTION, Colour.GOLD, Align.RIGHT).x - 22
    name = canvas.text(who, 22, y, Font(40, 800), Colour.IVORY, room=end - 22, smallest=32)
    if brag.streak > 1 and name.right + 22 + width_of(brag.run, _STREAK) <= end:
        canvas.text(brag.run, name.right + 22, y + 2, _STREAK, Colour.MINT)


def _headline(canvas: Canvas, tile: Box, label: str, number: str, caption: str) -> None:
    lead = width_of(label, _LABEL) + 16 if label else 0
    font = shrunk(number, _FIGURE, tile.width - 32 - lead)
    x, y = tile.centre - (lead + width_of(number, font)) // 2, tile.y + 45
    if label:
        canvas.text(label, x, y + (font.cap_height - _LABEL.cap_height) // 2, _LABEL, Colour.INK)
    canvas.text(number, x + lead, y, font, Colour.INK)
    _caption(canvas, tile, tile.bottom - 27, caption)


def _caption(canvas: Canvas, tile: Box, y: int, text: str) -> None:
    canvas.text(text, tile.centre, y, _CAPTION, Colour.INK, Align.CENTRE, room=tile.width - 20)
