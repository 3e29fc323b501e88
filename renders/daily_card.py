"""The card that shows off a Daily Deal's result. It holds no playing card and no rank."""

from dataclasses import dataclass
from typing import NamedTuple

from renders.drawing import WIDTH, Colour, font, png, shortened, size_to_fit
from renders.names import Name, drawable_names, tidy
from renders.paper import Paper
from renders.picture import Picture
from renders.wording import figure, ordinal

_HEIGHT, _HEADING, _FOOTER, _MARGIN = 240, 60, 46, 10
_HEADING_TYPE = 28


class Standing(NamedTuple):
    place: int
    of: int
    shared: bool
    where: str
    """Whom the place is among, as in "in this server so far"."""

    def __str__(self) -> str:
        return f"{'joint ' * self.shared}{ordinal(self.place)} of {self.of:,}"


@dataclass(frozen=True, slots=True)
class Brag:
    number: int
    score: int
    skill: int | None
    """None until it is known."""
    standing: Standing

    def __str__(self) -> str:
        facts = [f"{figure(self.score)} points"]
        if self.skill is not None:
            facts.append(f"Skill {self.skill} out of 100")
        facts.append(f"{self.standing} {self.standing.where}")
        return f"Hand and Foot Daily Deal #{self.number}: {' · '.join(facts)}"


def card_words(brag: Brag, who: str) -> str:
    return f"{who}’s score. {brag}."


def draw_card(brag: Brag, name: Name) -> Picture:
    (who,) = drawable_names([name])
    return Picture(png(write_card(brag, who).image), card_words(brag, tidy(name.display) or who))


def write_card(brag: Brag, who: str) -> Paper:
    paper, y = Paper(WIDTH, _HEIGHT, Colour.FELT), _HEADING / 2
    title, inset = f"Daily Deal #{brag.number}", 2 * _MARGIN
    room = int(WIDTH - 3 * inset - font(_HEADING_TYPE).getlength(title))
    size = size_to_fit(who, 34, room)
    who = shortened(who, font(size, bold=True), room)
    paper.write(who, y, Colour.IVORY, size, bold=True, x=inset, align="left")
    paper.write(title, y, Colour.GOLD, _HEADING_TYPE, x=WIDTH - inset, align="right")

    tiles = [("Score", figure(brag.score), "points")]
    if brag.skill is not None:
        tiles.append(("Skill", str(brag.skill), "out of 100"))
    place, of, shared, where = brag.standing
    tiles.append(("Joint place" if shared else "Place", ordinal(place), f"of {of:,}"))
    step = (WIDTH - _MARGIN) // len(tiles)
    size = min(size_to_fit(number, 56, step - 3 * _MARGIN) for _, number, _ in tiles)
    for at, (label, number, caption) in enumerate(tiles):
        left, right = _MARGIN + at * step, (at + 1) * step
        paper.card(Colour.IVORY, (left, _HEADING, right, _HEIGHT - _FOOTER))
        middle = (left + right) / 2
        paper.write(label, _HEADING + 22, Colour.INK, x=middle)
        paper.write(number, _HEADING + 66, Colour.INK, size, bold=True, x=middle)
        paper.write(caption, _HEADING + 112, Colour.INK, x=middle)
    paper.write(f"Place {where}", _HEIGHT - _FOOTER / 2, Colour.IVORY)
    return paper
