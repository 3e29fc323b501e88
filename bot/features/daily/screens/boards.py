"""Leaderboards, a person's figures, and the daily recap."""

from functools import partial
from math import ceil

from bot.features.daily.boards import Board, Entry, Period
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import date_of, spelled
from bot.features.daily.results import Form
from bot.features.daily.screens.deal import LEADERBOARD, PLAY_TODAY
from bot.features.daily.standing import FOR_FINISHING, FOR_WINNING
from bot.model import names
from bot.model.parts import Button, Image, Screen, Style, lines, ordinal, row, rows
from bot.ui.controls import control
from renders.daily_charts import draw_form, form_words
from renders.wording import against_par, counted, figure

PAGE_SIZE = 10

_TITLES = {
    Period.TODAY: "Today",
    Period.YESTERDAY: "Yesterday",
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.ALL: "All time",
    Period.STREAKS: "Streaks",
}
_POINTS = (
    f"Each deal you finish earns {FOR_FINISHING} points, plus up to {FOR_WINNING} for the share "
    "of that day’s players you beat."
)
_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}
_PODIUM_LINES = 10
_CHARTED = 20


def board_screen(board: Board, period: Period, page: int, asker: int, *, listed: bool) -> Screen:
    pages = max(ceil(len(board.entries) / PAGE_SIZE), 1)
    page = min(page, pages - 1)
    shown = board.entries[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    own = next((entry for entry in board.entries if entry.user_id == asker), None)
    told = [_line(entry, period, own=entry is own) for entry in shown]
    if own and own not in shown:
        mine = _line(own, period, own=True)
        told = [mine, "…", *told] if own.place <= shown[0].place else [*told, "…", mine]

    def turn(label: str, to: int, *, possible: bool) -> Button:
        return Button(
            label, control(DailyDo.BOARD_PAGE, period, max(to, 0), label), disabled=not possible
        )

    day = f"Daily Deal #{board.number}, {spelled(date_of(board.number))}" if board.number else ""
    return [
        lines(f"## Leaderboard: {_TITLES[period].lower()}", f"-# {day}" if day else ""),
        lines(*told) or "Nobody in this server is on this board yet.",
        "You are not on this board yet." if told and not own else "",
        lines(
            "-# Only you see your row: you are hidden, or have not used `/daily` here."
            if own and not listed
            else "",
            f"-# {_footnote(board, period)}",
            f"-# Page {page + 1} of {pages}" if pages > 1 else "",
        ),
        *(
            row(
                turn("Previous", page - 1, possible=page > 0),
                turn("Next", page + 1, possible=page + 1 < pages),
            )
            if pages > 1
            else []
        ),
        *rows(
            (
                Button(
                    title,
                    control(DailyDo.BOARD_PAGE, each, 0),
                    Style.MAIN if each is period else Style.PLAIN,
                )
                for each, title in _TITLES.items()
            ),
            3,
        ),
        *(row(PLAY_TODAY) if not own and period is not Period.YESTERDAY else []),
    ]


def recap_screen(board: Board, par: int | None, streak: int) -> Screen:
    assert board.number
    podium = [entry for entry in board.entries if entry.place <= 3 and entry.value is not None]
    more = len(podium) - _PODIUM_LINES
    return [
        lines(
            f"## Daily Deal #{board.number}: the results",
            f"-# {spelled(date_of(board.number))}",
            *(_line(entry, Period.YESTERDAY) for entry in podium[:_PODIUM_LINES]),
            f"…and {more:,} more on the podium." if more > 0 else "",
        ),
        lines(
            f"{len(board.entries):,} played here."
            + (f" Par was {figure(par)}." if par is not None else ""),
            f"🔥 This server’s streak: **{counted(streak, 'day')}**.",
        ),
        *row(PLAY_TODAY, LEADERBOARD),
    ]


def stats_screen(name: str, form: Form | None, games: dict[str, tuple[int, int]]) -> Screen:
    """With no `form`, the person's Daily Deals are not this server's to see."""
    played = [
        f"{title}: **{count:,}** played, **{won:,}** won" for title, (count, won) in games.items()
    ]
    return [
        f"## {names.escaped(name)}",
        *(_form(form) if form else ["They have not used `/daily` in this server."]),
        lines(*played),
    ]


def _form(form: Form) -> Screen:
    if not form.begun:
        return ["No Daily Deals yet. `/daily` has today’s."]
    unfinished = form.begun - len(form.finished)
    text = lines(
        f"Daily Deals: **{len(form.finished):,}** finished"
        + (f", {unfinished:,} unfinished" if unfinished else ""),
        f"Streak: **{counted(form.streak, 'day')}** · longest {counted(form.longest, 'day')}",
    )
    if not form.finished:
        return [text]
    number, best, _ = max(form.finished, key=lambda result: result[1])
    gaps = [score - par for _, score, par in form.finished]
    recent = tuple(gaps[-_CHARTED:])
    return [
        lines(
            text,
            f"Best score: **{figure(best)}**, on deal #{number}",
            f"On average: **{against_par(round(sum(gaps) / len(gaps)), 0)}**",
        ),
        Image.of("form", recent, partial(draw_form, recent), partial(form_words, recent)),
    ]


def _line(entry: Entry, period: Period, *, own: bool = False) -> str:
    # Not "1.", which Discord would renumber as a list, losing the shared places.
    name = names.escaped(entry.name)
    if entry.value is None:
        value = "unfinished"
    elif period in (Period.TODAY, Period.YESTERDAY):
        value = figure(entry.value)
    elif period is Period.STREAKS:
        value = f"{counted(entry.value, 'day')} (longest {entry.aside:,})"
    else:
        value = f"{entry.value:,} in {counted(entry.aside, 'day')}"
    medal = "" if entry.value is None else _MEDALS.get(entry.place, "")
    text = f"{medal}{ordinal(entry.place)} · {name}{' (you)' * own} · {value}"
    return f"**{text}**" if own else text


def _footnote(board: Board, period: Period) -> str:
    if period is Period.STREAKS:
        return "Days in a row with the deal finished."
    if period not in (Period.TODAY, Period.YESTERDAY):
        return _POINTS
    return f"{len(board.entries):,} played here, and {board.everyone:,} on this bot in all."
