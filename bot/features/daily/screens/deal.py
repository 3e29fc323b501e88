"""The Daily Deal's own screens: before the cards, after them, and the posted score."""

from collections.abc import Sequence
from functools import partial

from bot.features.daily.controls import DailyDo
from bot.features.daily.days import GRACE, Calendar, date_of, spelled
from bot.features.daily.deals import Attempt
from bot.features.daily.queries.deals import Par
from bot.features.daily.queries.tries import Try
from bot.features.daily.results import Field
from bot.features.daily.standing import Placing
from bot.model import names
from bot.model.kinds import GameKind
from bot.model.parts import Beside, Button, Image, Screen, Style, lines, row
from bot.model.room import Person, Room, Status
from bot.play import lobby
from bot.ui.controls import Do, control
from engine.rules import Rules
from renders.daily_card import Brag, card_words, draw_card
from renders.daily_charts import draw_spread, spread_words
from renders.names import Name
from renders.wording import against_par, figure, ordinal

PLAY_TODAY = Button("Play today’s deal", control(DailyDo.DAILY), Style.GO)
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
            last_practice_button(last) if last and last.status is Status.OVER else None,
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


def score_line(score: int, par: Par | None) -> str:
    if par is None:
        told = "-# Par is still being worked out. Look again in a minute."
    else:
        gap = against_par(score, par.score)
        among = _among_plays(
            score, par.plays, "but" if min(par.plays, default=0) < score < par.score else "and"
        )
        told = f"**{gap[0].upper()}{gap[1:]}**{among}. {_par_is(par)}."
    return lines(f"## Your side scored {figure(score)}", told)


def result(calendar: Calendar, brag: Brag, field: Field, par: Par | None) -> Screen:
    """With the score sheet it fills a phone's screen, so anything else belongs in `more`."""
    plays, places = par.plays if par else (), []
    if field.here and field.place and (field.here.of > 1 or not plays):
        places.append(f"{_place(field.here)} in this {field.place.group_word}")
    if (field.everywhere.of > 1 or not plays) and field.everywhere != field.here:
        places.append(f"{_place(field.everywhere)} among everyone on this bot")
    so_far = "" if calendar.is_closed(brag.number) else " so far"
    own_day = Button(LEADERBOARD.label, control(DailyDo.DAY_BOARD, brag.number))
    return [
        lines(
            f"You are {' and '.join(places)}{so_far}." if places else "",
            f"🔥 **{brag.run}.** {next_deal(calendar)}",
        ),
        *row(
            Button("Post score", control(DailyDo.POST_SCORE, brag.number), Style.GO),
            own_day if field.here else None,
            Button("More", control(DailyDo.MORE, brag.number)),
        ),
    ]


def more(done: Try, brag: Brag, field: Field, par: Par | None, *, sealed: bool) -> Screen:
    spread = (brag.score, field.others, par.score if par else None)
    chart = Image.of("day", spread, partial(draw_spread, *spread), partial(spread_words, *spread))
    source = "good computer play averages" if par and par.plays else "the computer scored"
    return [
        _title(brag.number),
        chart,
        lines(
            f"{_par_is(par)}: what {source} in your seat." if par else "",
            "Skill rates your choices, and 70 is steady play. Luck is how the cards fell.",
        ),
        lines("-# To paste elsewhere:", f"`{brag}`"),
        *row(
            Button("Back", control(Do.HAND, done.game_id), Style.MAIN),
            None if sealed else Button("Export", control(Do.EXPORT, done.game_id)),
        ),
    ]


def practice_result(calendar: Calendar, attempt: Attempt, counted: Try | None) -> Screen:
    if not attempt.practice:
        standing = "This try was finished too late to count, so it is placed last on its day."
    elif counted and counted.score is not None:
        standing = f"This was practice. Your counted score is still {figure(counted.score)}."
    else:
        standing = "This was practice, so it changes no score or streak."
    return [
        lines(standing, f"-# {next_deal(calendar)}"),
        *row(PLAY_TODAY if attempt.number < calendar.today() else None),
    ]


def nothing_to_review(number: int, *, begun: bool) -> Screen:
    play = Button(
        "Finish it" if begun else "Play it as practice", control(DailyDo.PRACTICE, number)
    )
    return [f"You have no finished try at deal #{number} to review.", *row(play)]


def posted_before(number: int, message_id: int) -> Screen:
    """Where the bot cannot see whether the card is still there."""
    again = Button("Post it again", control(DailyDo.POST_AGAIN, number, message_id))
    return [f"{ALREADY_POSTED} If it has been deleted, you can post it again.", *row(again)]


def last_practice_button(room: Room) -> Button:
    return Button("Last practice", control(Do.HAND, room.id))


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


def _par_is(par: Par) -> str:
    return f"Par is {figure(par.score)}"


def _among_plays(score: int, plays: Sequence[int], joint: str) -> str:
    beaten = sum(play < score for play in plays)
    share = max(100 * beaten // len(plays), 1) if beaten else 0
    return f", {joint} **better than {share}%** of computer plays" if plays else ""


def practice_button(number: int) -> Button:
    return Button("Practice", control(DailyDo.PRACTICE, number))


def _place(place: Placing) -> str:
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
