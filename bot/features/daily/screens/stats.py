"""A person's figures."""

from functools import partial
from statistics import fmean

from bot.features.daily.results import Stats
from bot.features.daily.screens.boards import PRIZES
from bot.features.daily.standing import By, spelled_period
from bot.model import names
from bot.model.parts import Button, Image, Screen, Style, lines, row
from bot.ui.controls import Do, control
from engine.analysis.rating import HABIT_WORDS
from renders.daily_charts import draw_skill, skill_words
from renders.wording import counted, figure

_TITLES_NAMED = 4


def stats_screen(
    name: str,
    stats: Stats | None,
    games: dict[str, tuple[int, int]],
    *,
    practice_opens: int | None = None,
) -> Screen:
    """With no `stats`, the person's Daily Deals are not this group's to see."""
    played = [
        f"{title}: **{count:,}** finished, **{won:,}** won" for title, (count, won) in games.items()
    ]
    told: Screen = ["They are not on the Daily Deal’s leaderboards here."]
    if stats:
        told = [_dailies(stats), *_skill(stats, practice_opens)]
    return [
        f"## {names.escaped(name)}",
        *told,
        lines(*played),
        _titles(stats.titles) if stats else "",
    ]


def _dailies(stats: Stats) -> str:
    if not stats.begun:
        return "No Daily Deals yet. `/daily` has today’s."
    unfinished = stats.begun - len(stats.finished)
    number, best = max(stats.finished, key=lambda result: result[1], default=(0, 0))
    return lines(
        f"Daily Deals: **{len(stats.finished):,}** finished"
        + (f", {unfinished:,} unfinished" if unfinished else ""),
        f"Streak: **{counted(stats.streak, 'day')}** · longest {counted(stats.longest, 'day')}",
        f"Best score: **{figure(best)}**, on deal #{number}" if number else "",
    )


def _titles(titles: list[str]) -> str:
    named = []
    for title in titles[:_TITLES_NAMED]:
        by = By.SKILL if title.startswith(By.SKILL) else By.SCORE
        named.append(f"{PRIZES[by]} of {spelled_period(title.removeprefix(by))}")
    more = len(titles) - len(named)
    earlier = f"…and {counted(more, 'earlier title')}" if more else ""
    return lines("**Titles**", *named, earlier) if titles else ""


def _skill(stats: Stats, practice_opens: int | None) -> Screen:
    if not stats.skills:
        return []
    skills, habit, button = tuple(stats.skills), "", None
    if stats.habit and (points := round(stats.habit[1], -1)):
        per = "a hand" if len(skills) > 1 else "over that whole hand"
        habit = (
            f"What costs you most is {HABIT_WORDS[stats.habit[0]]}: about {points:,} points {per}."
        )
        if practice_opens:
            habit += f"\n-# You can practise this when the deal closes, <t:{practice_opens}:R>."
        elif practice_opens == 0:
            button = Button("Practise this", control(Do.PRACTISE_HABIT, stats.habit[0]), Style.MAIN)
    mean = round(fmean(skill for skill, _ in skills))
    over = f"on average in the last {len(skills)} hands" if len(skills) > 1 else "in one hand"
    older = counted(stats.rated_otherwise, "hand")
    mixed = f"-# This includes {older} rated an earlier way, which may not compare."
    return [
        lines(
            f"Skill: **{mean}** out of 100, {over}",
            mixed if stats.rated_otherwise else "",
            habit,
        ),
        *row(button),
        Image.of("skill", skills, partial(draw_skill, skills), partial(skill_words, skills)),
    ]
