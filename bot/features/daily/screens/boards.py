"""Leaderboards."""

from collections.abc import Sequence

from bot.features.daily.boards import Board, BoardRow, Period
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import date_of, spelled
from bot.features.daily.screens.deal import PLAY_TODAY
from bot.features.daily.standing import (
    FOR_FINISHING,
    FOR_PLAYING_ALONE,
    FOR_WINNING,
    By,
    spelled_period,
)
from bot.model import names
from bot.model.duplicate import MEDALS
from bot.model.parts import Button, Menu, Option, Screen, Style, capitalised, lines, row
from bot.model.place import Place
from bot.ui.controls import control
from bot.ui.paging import Page
from renders.wording import counted, figure, listed, ordinal

PAGE_SIZE = 10
PRIZES = {By.SCORE: "🏆 High score", By.SKILL: "🎯 Best played"}

_TITLES = {
    Period.TODAY: "Today",
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.YESTERDAY: "Yesterday",
    Period.LAST_WEEK: "Last week",
    Period.LAST_MONTH: "Last month",
    Period.ALL: "All time",
    Period.STREAKS: "Streaks",
}
_RUNNING = (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL, Period.STREAKS)
_PAGES = {By.SCORE: DailyDo.BOARD_PAGE, By.SKILL: DailyDo.SKILL_PAGE}
_WINNERS_NAMED = 3


def board_screen(
    board: Board, span: Period | int, page: int, asker: int, *, listed: bool, place: Place
) -> Screen:
    at = Page.within(page, len(board.entries), PAGE_SIZE)
    shown = board.entries[at.start : at.start + PAGE_SIZE]
    own = next((entry for entry in board.entries if entry.user_id == asker), None)
    told = [entry_line(board, entry, own=entry is own) for entry in shown]
    if own and own not in shown:
        mine = entry_line(board, own, own=True)
        told = [mine, "…", *told] if own.place <= shown[0].place else [*told, "…", mine]

    standing = "You are not on this leaderboard yet." if told and not own else ""
    if board.taken_off:
        standing = "A manager has taken you, or a result of yours, off this leaderboard."
    other = By.SCORE if board.by is By.SKILL else By.SKILL
    to_play = not own and not board.taken_off and span in _RUNNING
    turn = Button(
        "By Skill" if other is By.SKILL else "By score",
        control(_PAGES[other], span, 0),
        Style.PLAIN if to_play else Style.MAIN,
    )
    return [
        _heading(board, span),
        lines(*told) or f"Nobody in this {place.group_word} is on this leaderboard yet.",
        winners_line(other, board.others_winners, of_a_day=True),
        standing,
        lines(
            "-# Only you see your row: you are hidden, or have not used `/daily` here."
            if own and not listed
            else "",
            f"-# {footnote}" if (footnote := _footnote(board)) else "",
            f"-# Page {at.number + 1} of {at.last + 1}" if at.last else "",
        ),
        _periods(span, board.by),
        *row(*at.turning(lambda to: control(_PAGES[board.by], span, to))),
        *row(PLAY_TODAY if to_play else None, None if span is Period.STREAKS else turn),
    ]


def entry_line(board: Board, entry: BoardRow, *, own: bool = False) -> str:
    # Not "1.", which Discord would renumber as a list, losing the shared places.
    place = f"{MEDALS.get(entry.place, '')}{ordinal(entry.place)} · "
    if entry.value is None:
        place = "" if entry.aside else f"{ordinal(entry.place)} · "
        value = "unrated" if entry.aside else "unfinished"
    elif board.number:
        value = _day_value(board.by, entry.value)
    elif board.period:
        value = f"{entry.value:,} points in {counted(entry.aside, 'day')}"
    else:
        value = f"{counted(entry.value, 'day')} (longest {entry.aside:,})"
    text = f"{place}{names.escaped(entry.name)}{' (you)' * own} · {value}"
    return f"**{text}**" if own else text


def winners_line(by: By, winners: Sequence[BoardRow], *, of_a_day: bool) -> str:
    """Empty if there are none."""
    if not winners or (value := winners[0].value) is None:
        return ""
    named = [f"**{names.escaped(each.name)}**" for each in winners[:_WINNERS_NAMED]]
    if more := len(winners) - len(named):
        named.append(f"{more:,} more")
    won = _day_value(by, value) if of_a_day else counted(value, "leaderboard point")
    return f"{PRIZES[by]}: {listed(named)}, {won}"


def _day_value(by: By, value: int) -> str:
    return f"Skill {value}" if by is By.SKILL else figure(value)


def _heading(board: Board, span: Period | int) -> str:
    title = _TITLES[span].lower() if isinstance(span, Period) else f"deal #{span}"
    when = ""
    if board.number:
        when = f"Daily Deal #{board.number}, {spelled(date_of(board.number))}"
    elif span in (Period.LAST_WEEK, Period.LAST_MONTH):
        when = capitalised(spelled_period(board.period))
    prize = "" if span is Period.STREAKS else f"**{PRIZES[board.by]}**"
    unit = ", in leaderboard points" if board.period else ""
    return lines(f"## Leaderboard: {title}", f"-# {when}" if when else "", prize + unit)


def _periods(span: Period | int, by: By) -> Menu:
    options = (Option(title, each, chosen=each is span) for each, title in _TITLES.items())
    return Menu("Show another leaderboard…", control(_PAGES[by], span, 0, "menu"), tuple(options))


def _footnote(board: Board) -> str:
    if board.period:
        measure = "Skill" if board.by is By.SKILL else "score"
        return (
            f"Each deal you finish earns {FOR_FINISHING} to {FOR_FINISHING + FOR_WINNING} "
            f"leaderboard points, by how your {measure} ranks that day, or {FOR_PLAYING_ALONE} "
            "if nobody else played."
        )
    if not board.number:
        return "Days in a row with the deal finished."
    told = ["Skill, out of 100, rates your choices, not your cards."] * (board.by is By.SKILL)
    if board.everyone > len(board.entries):
        told.append(f"{counted(board.everyone, 'player')} in all, counting other servers.")
    return " ".join(told)
