"""The Daily Deal's charts: the spread of a day's scores, and a person's Skill."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from statistics import fmean, median_low

from renders.drawing import WIDTH, Colour, font, png
from renders.paper import Paper
from renders.picture import Picture
from renders.wording import counted, figure

_MARGIN = 10
_MOST_BINS = 16
_BIN_WIDTH = 30
_ONE_PERSON = 34
"""The most height that one score adds to a bar."""
_MOST_HANDS = 30


def spread_words(score: int, others: Sequence[int], par: int | None) -> str:
    if not others:
        alone = f"Your {figure(score)} is the only score so far."
        return alone if par is None else f"{alone} Par is {figure(par)}."
    every = [score, *others]
    and_par = "" if par is None else f" and par is {figure(par)}"
    return (
        f"{len(every):,} scores, from {figure(min(every))} to {figure(max(every))}; the middle one "
        f"is {figure(median_low(every))}. Yours is {figure(score)}{and_par}."
    )


def draw_spread(score: int, others: Sequence[int], par: int | None) -> Picture:
    return Picture(png(write_spread(score, others, par).image), spread_words(score, others, par))


def write_spread(score: int, others: Sequence[int], par: int | None) -> Paper:
    every = [score, *others]
    shown = every if par is None else [*every, par]
    low, high = min(shown), max(shown)
    size = next(size for size in count(100, 100) if high // size - low // size < _MOST_BINS)
    first = (low // size + high // size + 1 - _MOST_BINS) // 2
    people = Counter(each // size - first for each in every)
    tallest = max(people.values())
    plot = min(tallest * _ONE_PERSON, 150)
    left, base = (WIDTH - _MOST_BINS * _BIN_WIDTH) // 2, 108 + plot

    title = f"The day’s {counted(len(every), 'score')}" if others else "The first score of the day"
    paper = _titled(title, base + (48 if par is None else 88))
    for at, many in people.items():
        x, top = left + at * _BIN_WIDTH, base - max(plot * many // tallest, 5)
        mine = at == score // size - first
        paper.fill(Colour.GOLD if mine else Colour.SKY, (x + 2, top, x + _BIN_WIDTH - 2, base))
        if mine:
            middle = x + _BIN_WIDTH // 2
            paper.fill(Colour.GOLD, (middle - 1, 90, middle + 2, top))
            _flag(paper, middle, 76, f"You {figure(score)}", Colour.GOLD)
    paper.fill(Colour.MINT, (left, base, WIDTH - left, base + 3))

    at_par = None
    if par is not None:
        at_par = left + (par - first * size) * _BIN_WIDTH // size
        paper.fill(Colour.IVORY, (at_par - 1, base, at_par + 2, base + 46))
        _flag(paper, at_par, base + 60, f"Par {figure(par)}", Colour.IVORY)
    for at in range(-first % 5, _MOST_BINS + 1, 5):
        x, label = left + at * _BIN_WIDTH, figure((first + at) * size)
        paper.fill(Colour.MINT, (x - 1, base, x + 1, base + 9))
        if at_par is None or abs(x - at_par) > font().getlength(label) / 2 + 6:
            paper.write(label, base + 25, Colour.MINT, x=x)
    return paper


def skill_words(points: Sequence[tuple[int, bool]]) -> str:
    skills = [skill for skill, _ in points[-_MOST_HANDS:]]
    if len(skills) == 1:
        return f"Skill in the one hand rated so far: {skills[0]}."
    return (
        f"Skill in the last {len(skills)} hands, oldest first: {', '.join(map(str, skills))}. "
        f"The average is {round(fmean(skills))}."
    )


def draw_skill(points: Sequence[tuple[int, bool]]) -> Picture:
    """Each is a hand's Skill and whether it was a Daily Deal, oldest first. There must be one."""
    return Picture(png(write_skill(points).image), skill_words(points))


def write_skill(points: Sequence[tuple[int, bool]]) -> Paper:
    skills = [skill for skill, _ in points[-_MOST_HANDS:]]
    paper = _titled(f"Skill, last {len(skills)} hands" if skills[1:] else "Skill, first hand", 270)
    left, right, top, bottom = 70, WIDTH - 64, 72, 216
    floor = min(min(skills) // 20 * 20, 60)

    def height(skill: int) -> int:
        return bottom - (skill - floor) * (bottom - top) // (100 - floor)

    for tick in (floor, (floor + 100) // 2, 100):
        y = height(tick)
        paper.fill(Colour.SHADE, (left, y - 1, right, y + 1))
        paper.write(str(tick), y, Colour.MINT, x=left - _MARGIN, align="right")
    for at, skill in enumerate(skills):
        x, y = left + (right - left) * (2 * at + 1) // (2 * len(skills)), height(skill)
        paper.card(Colour.GOLD, (x - 7, y - 7, x + 7, y + 7))
    paper.write(str(skills[-1]), y, Colour.GOLD, bold=True, x=x + 13, align="left")
    if skills[1:]:
        paper.write("Oldest", bottom + 30, Colour.MINT, x=left, align="left")
        paper.write("Latest", bottom + 30, Colour.MINT, x=right, align="right")
    return paper


def _titled(title: str, height: int) -> Paper:
    paper = Paper(WIDTH, height, Colour.FELT)
    paper.write(title, 28, Colour.IVORY, 28, bold=True)
    return paper


def _flag(paper: Paper, x: int, y: int, label: str, colour: Colour) -> None:
    half = int(font(bold=True).getlength(label)) // 2 + _MARGIN
    x = min(max(x, half + _MARGIN), WIDTH - half - _MARGIN)
    paper.card(colour, (x - half, y - 18, x + half, y + 18))
    paper.write(label, y, Colour.INK, bold=True, x=x)
