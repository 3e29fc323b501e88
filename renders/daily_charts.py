"""The Daily Deal's charts: the spread of a day's scores, and a person's form and Skill."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from statistics import fmean, median_low

from renders.felt import LEGIBLE, felt
from renders.kit.canvas import WIDTH, Align, Box, Canvas
from renders.kit.palette import Colour
from renders.kit.shapes import Shape
from renders.kit.text import Font, width_of
from renders.picture import Picture
from renders.wording import counted, figure

_TITLE, _LABEL, _TICK = Font(36, 800), Font(LEGIBLE, 800), Font(LEGIBLE, 600)
_MOST_BINS = 18
_MOST_DOTS = 5
"""A fuller bin than this turns the dots, one for each person, into bars."""
_MOST_HANDS = 30
_TREND = 5
"""The trend at a hand is the mean of so many hands, up to that one."""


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
    every = [score, *others]
    shown = every if par is None else [*every, par]
    low, high = min(shown), max(shown)
    size = next(size for size in count(100, 100) if high // size - low // size < _MOST_BINS - 2)
    first = (low // size + high // size + 1 - _MOST_BINS) // 2
    heights = Counter(each // size - first for each in every)
    mine, tallest = score // size - first, max(heights.values())

    canvas = felt(WIDTH, 390 if par is None else 440)
    title = f"The day’s {counted(len(every), 'score')}" if others else "The first score of the day"
    canvas.text(title, WIDTH // 2, 36, _TITLE, Colour.IVORY, Align.CENTRE)
    plot = Box(81, 140, 648, 190)
    step = plot.width // _MOST_BINS
    for at, people in heights.items():
        x = plot.x + at * step + step // 2
        if tallest <= _MOST_DOTS:
            top = plot.bottom - people * 38
            for dot in range(people):
                yours = at == mine and dot == people - 1
                y = plot.bottom - 21 - dot * 38
                canvas.shape(Shape.DISC, x, y, 34, Colour.GOLD if yours else Colour.SKY)
        else:
            top = plot.bottom - max(plot.height * people // tallest, 6)
            bar = Box(x - step // 2 + 2, top, step - 4, plot.bottom - top)
            canvas.fill(bar, Colour.GOLD if at == mine else Colour.SKY)
        if at == mine:
            canvas.fill(Box(x - 2, 120, 4, max(top - 126, 0)), Colour.GOLD)
            _flag(canvas, x, 98, f"You {figure(score)}", Colour.GOLD)

    canvas.fill(Box(plot.x, plot.bottom, plot.width, 3), Colour.MINT)
    at_par = None
    if par is not None:
        at_par = plot.x + (par - first * size) * step // size
        canvas.fill(Box(at_par - 2, plot.bottom, 4, 56), Colour.IVORY)
        _flag(canvas, at_par, plot.bottom + 76, f"Par {figure(par)}", Colour.IVORY)
    for at in range(_MOST_BINS + 1):
        if (first + at) % 5 == 0:
            x, label = plot.x + at * step, figure((first + at) * size)
            canvas.fill(Box(x - 1, plot.bottom, 3, 10), Colour.MINT)
            if at_par is None or abs(x - at_par) > width_of(label, _TICK) // 2 + 8:
                canvas.text(label, x, plot.bottom + 30, _TICK, Colour.MINT, Align.CENTRE)
    return Picture(canvas.png(), spread_words(score, others, par))


def form_words(gaps: Sequence[int]) -> str:
    listed = ", ".join(figure(gap, signed=True) for gap in gaps)
    return f"Against par, oldest first: {listed}."


def draw_form(gaps: Sequence[int]) -> Picture:
    """`gaps` are scores less par, oldest first. About 20 fit."""
    canvas = felt(WIDTH, 340)
    title = f"Against par, last {counted(len(gaps), 'deal')}"
    canvas.text(title, WIDTH // 2, 36, _TITLE, Colour.IVORY, Align.CENTRE)
    plot = Box(160, 88, 626, 222)
    above, below = (-(-max(*reach, 500) // 100) * 100 for reach in (gaps, [-gap for gap in gaps]))
    scale = plot.height / (above + below)
    par = plot.y + round(above * scale)
    step = min(plot.width // len(gaps), 64)
    for at, gap in enumerate(gaps):
        height = max(round(abs(gap) * scale), 4)
        bar = Box(plot.x + at * step + 4, par - height if gap >= 0 else par, step - 8, height)
        canvas.fill(bar, Colour.GOLD if gap >= 0 else Colour.SKY)
    canvas.fill(Box(plot.x, par - 1, plot.width, 3), Colour.IVORY)
    canvas.text("Par", plot.x - 12, par, _LABEL, Colour.IVORY, Align.RIGHT)
    for gap, y in ((above, plot.y), (-below, plot.bottom)):
        if abs(y - par) > 32:
            canvas.text(figure(gap, signed=True), plot.x - 12, y, _TICK, Colour.MINT, Align.RIGHT)
    return Picture(canvas.png(), form_words(gaps))


def skill_words(points: Sequence[tuple[int, bool]]) -> str:
    points = points[-_MOST_HANDS:]
    hands = ", ".join(f"{skill}{' (daily)' * daily}" for skill, daily in points)
    if len(points) == 1:
        return f"Skill in the one hand rated so far: {hands}."
    trend = [round(mean) for mean in _trend(points)]
    words = f"Skill in the last {len(points)} hands, oldest first: {hands}."
    if len(points) < 2 * _TREND:
        return f"{words} The average is {round(fmean(skill for skill, _ in points))}."
    return f"{words} The first {_TREND} average {trend[_TREND - 1]}, and the last {trend[-1]}."


def draw_skill(points: Sequence[tuple[int, bool]]) -> Picture:
    """Each is a hand's Skill and whether it was a Daily Deal, oldest first. There must be one."""
    points = points[-_MOST_HANDS:]
    canvas = felt(WIDTH, 330)
    title = f"Skill, last {len(points)} hands" if len(points) > 1 else "Skill, first hand"
    canvas.text(title, WIDTH // 2, 34, _TITLE, Colour.IVORY, Align.CENTRE)
    plot = Box(90, 78, 636, 180)
    floor = min(min(skill for skill, _ in points) // 20 * 20, 60)

    def height(skill: float) -> int:
        return plot.bottom - round((skill - floor) * plot.height / (100 - floor))

    for tick in (floor, (floor + 100) // 2, 100):
        canvas.fill(Box(plot.x, height(tick) - 1, plot.width, 2), Colour.SAGE)
        canvas.text(str(tick), plot.x - 14, height(tick), _TICK, Colour.MINT, Align.RIGHT)
    step = plot.width / len(points)
    places = [plot.x + round((at + 0.5) * step) for at in range(len(points))]
    for (start, low), (end, high) in pairwise(zip(places, _trend(points), strict=True)):
        for x in range(start, end):
            y = height(low + (high - low) * (x - start) / (end - start))
            canvas.fill(Box(x - 2, y - 3, 5, 6), Colour.SKY)
    for x, (skill, daily) in zip(places, points, strict=True):
        _hand(canvas, x, height(skill), daily=daily)
    latest = points[-1][0]
    canvas.text(str(latest), places[-1] + 18, height(latest), _TICK, Colour.IVORY)
    _key(canvas, 299, trend=len(points) > 1)
    return Picture(canvas.png(), skill_words(points))


def _trend(points: Sequence[tuple[int, bool]]) -> list[float]:
    skills = [skill for skill, _ in points]
    return [fmean(skills[: at + 1][-_TREND:]) for at in range(len(skills))]


def _hand(canvas: Canvas, x: int, y: int, *, daily: bool) -> None:
    if daily:
        canvas.shape(Shape.DIAMOND, x, y, 30, Colour.GOLD)
    else:
        canvas.shape(Shape.DISC, x, y, 22, Colour.IVORY)
        canvas.shape(Shape.DISC, x, y, 12, Colour.PANEL)


def _key(canvas: Canvas, y: int, *, trend: bool) -> None:
    x = 80 if trend else 180
    for label, daily in (("Daily Deal", True), ("Other games", False)):
        _hand(canvas, x, y, daily=daily)
        x = canvas.text(label, x + 24, y, _TICK, Colour.MINT).right + 52
    if trend:
        canvas.fill(Box(x - 14, y - 3, 36, 6), Colour.SKY)
        canvas.text("Trend", x + 34, y, _TICK, Colour.MINT)


def _flag(canvas: Canvas, x: int, y: int, label: str, colour: Colour) -> None:
    width = width_of(label, _LABEL) + 28
    box = Box(min(max(x - width // 2, 12), WIDTH - width - 12), y - 24, width, 48)
    canvas.rounded(box, 12, colour)
    canvas.text(label, box.centre, y, _LABEL, Colour.INK, Align.CENTRE)
