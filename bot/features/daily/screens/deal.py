"""The Daily Deal's own screens: before the cards, after them, and the posted score."""

from functools import partial

from bot.features.daily.controls import DailyDo
from bot.features.daily.days import GRACE, Calendar, date_of, spelled
from bot.features.daily.deals import Attempt
from bot.features.daily.queries.deals import Par
from bot.features.daily.queries.tries import Try
from bot.model import names
from bot.model.kinds import GameKind
from bot.model.parts import Beside, Button, Image, Screen, Style, lines, row
from bot.model.place import Place
from bot.model.room import Person, Room, Status
from bot.play import lobby
from bot.ui.controls import Do, control, export_button, review_button
from engine.rules import Rules
from renders.daily_card import Brag, card_words, draw_card
from renders.daily_charts import draw_spread, spread_words
from renders.names import Name
from renders.wording import against_par, counted, figure

PLAY_TODAY = Button("Play today’s deal", control(Do.DAILY), Style.GO)
ALREADY_POSTED = "You have already posted this score in this channel."
LEADERBOARD = Button("Leaderboard", control(DailyDo.BOARD))


def start_screen(
    calendar: Calendar, person: Person, yesterday: Try | None, *, offer: Screen
) -> Screen:
    today = calendar.today()
    return [
        lines(_title(today), _the_game(person)),
        lines(
            "**Your first try counts.** It begins when you see the cards and cannot be restarted, "
            "but you can leave it and come back.",
            f"-# Finish by <t:{calendar.closes(today)}:f>, {GRACE // 3600} hours after the day "
            f"ends, or you are placed last. {next_deal(calendar)}",
        ),
        *row(Button("Start today’s deal", control(DailyDo.DAILY_START), Style.GO)),
        *_loose_end(calendar, yesterday),
        *offer,
    ]


def practice_screen(
    calendar: Calendar, person: Person, number: int, tried: Try | None, last: Room | None
) -> Screen:
    """`last` is their latest practice at this deal."""
    saved = last if last and last.open else None
    if tried:
        why = "You have had your first try at this deal"
    elif number == calendar.today():
        why = "You had your first try at this deal before erasing your data"
    else:
        why = "This deal’s day is over"
    scored = f"You scored **{figure(tried.score)}**." if tried and tried.score is not None else ""
    return [
        lines(_title(number), _the_game(person, saved)),
        lines(f"**Practice.** {why}, so playing it now changes no score or streak.", scored),
        *row(
            Button(
                "Continue practice" if saved else "Start practice",
                control(DailyDo.PRACTICE, number),
                Style.GO,
            ),
            Button("Your result", control(Do.HAND, tried.game_id)) if tried else None,
            Button("Review", control(Do.REVIEW, tried.game_id, 0)) if tried else None,
            Button("Last practice", control(Do.HAND, last.id))
            if last and last.status is Status.OVER
            else None,
        ),
        f"-# {next_deal(calendar)}",
    ]


def heading(calendar: Calendar, attempt: Attempt, *, counts: bool) -> str:
    if attempt.practice:
        label = "Practice, does not count"
    elif not counts:
        label = "Practice now: too late to count"
    elif attempt.number < calendar.today() and not calendar.is_closed(attempt.number):
        label = f"This try counts, open until <t:{calendar.closes(attempt.number)}:t>"
    else:
        label = "This try counts"
    return f"**Daily Deal #{attempt.number}** · {label}"


def score_line(score: int) -> str:
    return f"## Your side scored {figure(score)}"


def result(calendar: Calendar, brag: Brag, place: Place | None) -> Screen:
    """What follows the score and the Skill. Anything else belongs in `more`."""
    standing = brag.standing
    told = f"You are **{standing}** {standing.where}."
    if standing.of == 1:
        yet = "" if calendar.is_closed(brag.number) else " yet"
        told = f"You are **1st**: nobody else has played this deal{yet}."
    post = Button("Post score", control(DailyDo.POST_SCORE, brag.number), Style.GO)
    board = Button("Leaderboard", control(DailyDo.DAY_BOARD, brag.number))
    return [told, *(row(post, board) if place is None or place.group_id else [])]


def practice_result(calendar: Calendar, attempt: Attempt, tried: Try | None) -> Screen:
    if not attempt.practice:
        standing = "This try was finished too late to count, so it is placed last on its day."
    elif tried and tried.score is not None:
        standing = f"**This was practice.** Your counted score is still {figure(tried.score)}."
    else:
        standing = "**This was practice**, so it has no place and changes no score or streak."
    return [standing, *row(PLAY_TODAY if attempt.number < calendar.today() else None)]


def result_buttons(room: Room, *, sealed: bool, led: bool) -> list[Button]:
    """The result's last row. `led` means that the main action is above it."""
    again = control(DailyDo.PRACTICE, Attempt.of(room).number)
    return [
        Button("Practice", again, Style.PLAIN if led else Style.GO),
        *([] if sealed else [review_button(room, 0)]),
        Button("More", control(DailyDo.MORE, Attempt.of(room).number, room.id)),
    ]


def more(
    calendar: Calendar,
    room: Room,
    par: Par | None,
    others: tuple[int, ...],
    streak: int,
    remind: Button | None,
) -> Screen:
    """`others` are the day's other finished scores, in order. Practice has no `streak`."""
    number, score, seal = Attempt.of(room).number, room.game.table.totals[0], room.kind.seal(room)
    chart: Screen = []
    if others:
        spread = (score, others, par.score if par else None)
        draw, words = partial(draw_spread, *spread), partial(spread_words, *spread)
        chart = [Image.of("day", spread, draw, words)]
    return [
        _title(number),
        _par(score, par) if par else "Par is still being worked out. Look again in a minute.",
        *chart,
        lines(
            f"Your streak: **{counted(streak, 'day')}**." if streak else "",
            next_deal(calendar),
            f"Review and Export open <t:{seal.until}:R>, with `{seal.command}`." if seal else "",
        ),
        *row(
            Button("Back", control(Do.HAND, room.id), Style.MAIN),
            remind,
            None if seal else export_button(room),
        ),
    ]


def nothing_to_review(number: int, *, begun: bool) -> Screen:
    play = Button(
        "Finish it" if begun else "Play it as practice", control(DailyDo.PRACTICE, number), Style.GO
    )
    return [f"You have no finished try at deal #{number} to review.", *row(play)]


def posted_before(number: int, message_id: int) -> Screen:
    """Where the bot cannot see whether the card is still there."""
    again = Button("Post it again", control(DailyDo.POST_AGAIN, number, message_id), Style.GO)
    return [f"{ALREADY_POSTED} If it has been deleted, you can post it again.", *row(again)]


def card_screen(brag: Brag, name: Name) -> Screen:
    words = partial(card_words, brag, f"**{names.escaped(name.display)}**")
    return [
        Image.of("daily", (brag, name), partial(draw_card, brag, name), words),
        *row(PLAY_TODAY),
    ]


def next_deal(calendar: Calendar) -> str:
    return f"Next deal <t:{calendar.ends(calendar.today())}:R>."


def _the_game(person: Person, saved: Room | None = None) -> str:
    room = saved or lobby.private_room(GameKind(), person, Rules.of("standard"))
    left, partner, right = (names.name(room, seat) for seat in (1, 2, 3))
    return f"One hand, you and {partner} against {left} and {right}. Everyone gets the same cards."


def _title(number: int) -> str:
    return f"## Daily Deal #{number}\n-# {spelled(date_of(number))}"


def _par(score: int, par: Par) -> str:
    source = "good computer play averages" if par.plays else "the computer scored"
    told = f"You scored {figure(score)}, which is **{against_par(score, par.score)}**."
    return lines(f"**Par is {figure(par.score)}**: what {source} in your seat.", told)


def _loose_end(calendar: Calendar, tried: Try | None) -> Screen:
    """What there is still to do about yesterday's try."""
    if tried is None or (tried.score is None) == calendar.is_closed(tried.number):
        return []
    if tried.score is None:
        text = f"Yesterday’s try is open until <t:{calendar.closes(tried.number)}:t>."
        return [Beside(text, Button("Finish it", control(Do.HAND, tried.game_id)))]
    text = f"Yesterday you scored **{figure(tried.score)}**."
    return [Beside(text, Button("Review", control(Do.REVIEW, tried.game_id, 0)))]
