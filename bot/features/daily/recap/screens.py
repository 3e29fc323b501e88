"""A server's post for a day: an invitation, then the standings, and in the end the results."""

from bot.features.daily import standing
from bot.features.daily.boards import Board
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import date_of, spelled
from bot.features.daily.recap.news import Pair, Recap
from bot.features.daily.screens.boards import PRIZES, entry_line, winners_line
from bot.features.daily.screens.deal import PLAY_TODAY
from bot.model.parts import Button, Screen, lines, row
from bot.ui.controls import control
from renders.wording import counted

_PODIUM_LINES = 5


def bulletin_screen(news: Recap) -> Screen:
    number, score = news.number, news.day[0]
    title = f"## Daily Deal #{number}" + (": the results" if news.over else "")
    reviewed, label = (number, "Review") if news.over else (number - 1, "Review yesterday")
    review = Button(label, control(DailyDo.REVIEW_DAY, reviewed))
    played_yesterday = news.before and news.before[0].number == number - 1
    return [
        lines(title, f"-# {spelled(date_of(number))}"),
        *(_standings(news) if score.winners else [_nobody(news)]),
        _before(news, news.before) if news.before else "",
        *(_champions(news, pair) for pair in news.champions),
        *row(PLAY_TODAY),
        *row(
            Button("Leaderboard", control(DailyDo.DAY_BOARD, number)),
            review if (score.winners if news.over else played_yesterday) else None,
        ),
    ]


def _nobody(news: Recap) -> str:
    if news.open_until:
        return f"Nobody here has finished. An open try counts until <t:{news.open_until}:t>."
    if news.over:
        return "Nobody here finished this one."
    return "One hand, the same cards for all. Nobody here has finished it yet."


def _standings(news: Recap) -> Screen:
    score, skill = news.day
    podium = [entry for entry in score.entries if entry.place <= 3 and entry.value is not None]
    more, finished = len(podium) - _PODIUM_LINES, sum(entry.aside for entry in score.entries)
    told = f"{finished:,} finished here" + ("." if news.over else " so far.")
    if news.open_until:
        told += f" An open try counts until <t:{news.open_until}:t>."
    return [
        lines(
            f"**{PRIZES[score.by]}**",
            *(entry_line(score, entry) for entry in podium[:_PODIUM_LINES]),
            f"…and {more:,} more in the top three." if more > 0 else "",
            winners_line(skill.by, skill.winners, of_a_day=True),
        ),
        lines(
            f"-# {told}",
            f"-# This server’s streak: **{counted(news.streak, 'day')}**." if news.streak else "",
        ),
    ]


def _before(news: Recap, pair: Pair) -> str:
    number = pair[0].number
    assert number
    if number < news.number - 1:
        return _winners(spelled(date_of(number)), pair)
    return _winners("Yesterday" + ", so far" * _may_change(pair[0], news), pair)


def _may_change(board: Board, news: Recap) -> bool:
    return news.provisional and not all(entry.aside for entry in board.entries)


def _champions(news: Recap, pair: Pair) -> str:
    period = pair[0].period
    so_far = news.provisional and period in standing.periods_of(news.number - 1)
    return _winners(f"Champions of {standing.spelled_period(period)}{', so far' * so_far}", pair)


def _winners(title: str, pair: Pair) -> str:
    told = [winners_line(each.by, each.winners, of_a_day=bool(each.number)) for each in pair]
    return lines(f"**{title}**", *told) if any(told) else ""
