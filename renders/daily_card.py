"""The card that shows off a Daily Deal's score. It holds no playing card and no rank."""

from dataclasses import dataclass

from renders.felt import LEGIBLE, felt
from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.text import Font, shrunk, width_of
from renders.names import Name, drawable_names, tidy
from renders.picture import Picture
from renders.wording import against_par, figure

_HEIGHT = 206
"""With its button, a posted card then takes under a fifth of a phone's screen."""
_SKILL_WIDTH = 236
_FIGURE, _LABEL, _CAPTION, _STREAK = Font(84, 800), Font(42, 800), Font(35, 700), Font(34, 600)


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
    def about_score(self) -> list[str]:
        """Luck goes with the score, which it explains, and says nothing of Skill."""
        par = "" if self.par is None else against_par(self.score, self.par)
        return [words for words in (par, self.luck) if words]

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
        about = f" ({', '.join(self.about_score)})" if self.about_score else ""
        skill = "" if self.skill is None else f"Skill {self.skill}"
        facts = (f"{figure(self.score)}{about}", skill, self.books, self.ending, self.run)
        return f"Hand and Foot Daily Deal #{self.number}: {' · '.join(filter(None, facts))}"


def card_words(brag: Brag, who: str) -> str:
    return f"{who}’s score. {brag}."


def draw_card(brag: Brag, name: Name) -> Picture:
    (who,) = drawable_names([name])
    canvas = felt(WIDTH, _HEIGHT)
    _heading(canvas, brag, who)
    width = WIDTH // 2 + 24 if brag.skill is None else _SKILL_WIDTH
    right = Box(WIDTH - 14 - width, 60, width, _HEIGHT - 74)
    left = right._replace(x=14, width=right.x - 22)

    canvas.rounded(left, 18, Colour.IVORY)
    _score(canvas, left, brag)
    if brag.skill is None:
        canvas.rounded(right, 18, Colour.CREAM)
        _two_captions(canvas, right, brag.books, brag.ending)
    else:
        canvas.rounded(right, 18, Colour.GOLD)
        _headline(canvas, right, "Skill", str(brag.skill), "out of 100")
    return Picture(canvas.png(), card_words(brag, tidy(name.display) or who))


def _heading(canvas: Canvas, brag: Brag, who: str) -> None:
    """The streak is there if the name leaves room for it."""
    y, title = 33, f"Daily Deal #{brag.number}"
    end = canvas.text(title, WIDTH - 22, y, _CAPTION, Colour.GOLD, Align.RIGHT).x - 22
    name = canvas.text(who, 22, y, Font(40, 800), Colour.IVORY, room=end - 22, smallest=LEGIBLE)
    if brag.streak > 1 and name.right + 22 + width_of(brag.run, _STREAK) <= end:
        canvas.text(brag.run, name.right + 22, y + 2, _STREAK, Colour.MINT)


def _score(canvas: Canvas, tile: Box, brag: Brag) -> None:
    number, about = figure(brag.score), brag.about_score or ["points"]
    if len(about) == 1:
        _headline(canvas, tile, "", number, *about)
        return
    room = tile.width * 2 // 5
    canvas.text(
        number, tile.x + 16 + room // 2, tile.middle, _FIGURE, Colour.INK, Align.CENTRE, room=room
    )
    _two_captions(canvas, tile._replace(x=tile.x + room + 24, width=tile.width - room - 28), *about)


def _headline(canvas: Canvas, tile: Box, label: str, number: str, caption: str) -> None:
    lead = width_of(label, _LABEL) + 12 if label else 0
    font = shrunk(number, _FIGURE, tile.width - 24 - lead)
    x, y = tile.centre - (lead + width_of(number, font)) // 2, tile.y + 43
    if label:
        canvas.text(label, x, y + (font.cap_height - _LABEL.cap_height) // 2, _LABEL, Colour.INK)
    canvas.text(number, x + lead, y, font, Colour.INK)
    _caption(canvas, tile, tile.bottom - 26, caption)


def _two_captions(canvas: Canvas, tile: Box, upper: str, lower: str) -> None:
    _caption(canvas, tile, tile.middle - 26, upper)
    _caption(canvas, tile, tile.middle + 26, lower)


def _caption(canvas: Canvas, tile: Box, y: int, text: str) -> None:
    canvas.text(text, tile.centre, y, _CAPTION, Colour.INK, Align.CENTRE, room=tile.width - 12)
