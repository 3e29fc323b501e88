"""The Daily Deal's own screens: before the cards, after them, and the posted score."""

from functools import partial

from bot.features.daily.controls import DailyDo
from bot.features.daily.days import GRACE, Calendar, date_of, spelled
from bot.features.daily.deals import Attempt
from bot.features.daily.queries.tries import Try
from bot.features.daily.results import Field
from bot.features.daily.standing import Place
from bot.model import names
from bot.model.kinds import GameKind
from bot.model.parts import Beside, Button, Image, Screen, Style, lines, ordinal, row
from bot.model.room import Person, Room
from bot.play import lobby
from bot.ui.controls import Do, control
from engine.rules import Rules
from renders.daily_card import Brag, card_words, draw_card
from renders.daily_charts import draw_spread, spread_words
from renders.names import Name
from renders.wording import against_par, figure

PLAY_TODAY = Button("Play today’s deal", control(DailyDo.DAILY), Style.GO)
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
            f"ends, or it stands last. {next_deal(calendar)}",
        ),
        *row(Button("Start today’s deal", control(DailyDo.DAILY_START), Style.GO)),
        *_loose_end(calendar, yesterday),
        *offer,
    ]


def practice_screen(
    calendar: Calendar, person: Person, number: int, tried: Try | None, saved: Room | None
) -> Screen:
    """`saved` is their practice at this deal, if one is under way."""
    if tried:
        why = "You have had your counted try at this deal"
    elif number == calendar.today():
        why = "You used your counted try at this deal before erasing your data"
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
        ),
        f"-# {next_deal(calendar)}",
    ]


def heading(calendar: Calendar, attempt: Attempt, *, counts: bool) -> str:
    if attempt.practice:
        label = "Practice, does not count"
    elif not counts:
        label = "Practice now: too late to count"
    elif attempt.number < calendar.today() and not calendar.is_closed(attempt.number):
        label = f"Counted try, open until <t:{calendar.closes(attempt.number)}:t>"
    else:
        label = "Counted try"
    return f"**Daily Deal #{attempt.number}** · {label}"


def result(calendar: Calendar, brag: Brag, field: Field) -> Screen:
    places = [f"{_place(field.here)} in this server"] if field.here else []
    places.append(f"{_place(field.everywhere)} among everyone on this bot")
    so_far = "" if calendar.is_closed(brag.number) else " so far"
    spread = (brag.score, field.others, brag.par)
    return [
        lines(
            _score(brag.score, brag.par),
            f"You are {' and '.join(places)}{so_far}.",
            f"🔥 **{brag.run}.** {next_deal(calendar)}",
        ),
        Image.of("day", spread, partial(draw_spread, *spread), partial(spread_words, *spread)),
        lines("-# To paste elsewhere:", f"`{brag}`"),
        *row(
            Button("Post score", control(DailyDo.POST_SCORE, brag.number), Style.GO),
            LEADERBOARD if field.here else None,
        ),
    ]


def practice_result(
    calendar: Calendar, attempt: Attempt, score: int, par: int, counted: Try | None
) -> Screen:
    if not attempt.practice:
        standing = "This try was finished too late to count, so it stands last on its day."
    elif counted and counted.score is not None:
        standing = f"This was practice. Your counted score is still {figure(counted.score)}."
    else:
        standing = "This was practice, so it changes no score or streak."
    return [
        lines(_score(score, par), standing, f"-# {next_deal(calendar)}"),
        *row(PLAY_TODAY if attempt.number < calendar.today() else None),
    ]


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


def _score(score: int, par: int) -> str:
    return lines(
        f"## Your side scored {figure(score)}",
        f"That is **{against_par(score, par)}**. Par is {figure(par)}: what the computer scored "
        "in your seat.",
    )


def practice_button(number: int) -> Button:
    return Button("Practice", control(DailyDo.PRACTICE, number))


def _place(place: Place) -> str:
    return f"**{'joint ' * place.shared}{ordinal(place.place)} of {place.of:,}**"


def _loose_end(calendar: Calendar, tried: Try | None) -> Screen:
    """What there is still to do about yesterday's try."""
    if tried is None or (tried.score is None) == calendar.is_closed(tried.number):
        return []
    if tried.score is None:
        text = f"Yesterday’s try is open until <t:{calendar.closes(tried.number)}:t>."
        return [Beside(text, Button("Finish it", control(Do.HAND, tried.game_id), Style.MAIN))]
    text = f"Yesterday you scored **{figure(tried.score)}**."
    return [Beside(text, Button("Review", control(Do.REVIEW, tried.game_id, 0)))]
