"""The private pages for the pace, a start time, and removing someone."""

from bot.features.tables.controls import TableDo
from bot.model import names
from bot.model.parts import Beside, Button, Menu, Option, Screen, Style, capitalised, lines, row
from bot.model.room import Holder, Pace, Person, Room, Status
from bot.play import moderation, schedule
from bot.play.actors import Actor
from bot.play.limits import HOUR, MINUTE
from bot.ui.controls import Do, control, menu_control
from bot.ui.status import pace_meaning

_STEPS = {
    "15 minutes": 15 * MINUTE,
    "30 minutes": 30 * MINUTE,
    "1 hour": HOUR,
    "2 hours": 2 * HOUR,
    "4 hours": 4 * HOUR,
    "1 day": 24 * HOUR,
    "2 days": 48 * HOUR,
}


def lobby_more(room: Room, actor: Actor) -> Screen:
    """Each person gets the controls that they may use."""
    when = f"<t:{room.starts_at}:F>" if room.scheduled else "none"
    time = Button("Set time", control(TableDo.START_TIME, room.id))
    pace = Button("Change pace", control(Do.PACE, room.id))
    hints = Button(
        "No hints" if room.hints else "Allow hints",
        control(Do.ALLOW_HINTS, room.id, int(not room.hints)),
    )
    in_charge, host = actor.keeps_order_at(room), actor.person.id == room.host
    meaning = pace_meaning(room.pace, without_bot=room.without_bot)
    settings = (
        (f"**Start time:** {when}", time, in_charge),
        (f"**When someone is slow:** {meaning}", pace, in_charge),
        (f"**Hints:** {'allowed' if room.hints else 'off'}", hints, host),
    )
    return [
        *(Beside(text, button) if theirs else text for text, button, theirs in settings),
        *row(
            Button("Rules", control(Do.RULES, room.id)),
            _remove(room, actor),
            Button("End table", control(Do.END, room.id)) if actor.has_a_say_in(room) else None,
        ),
    ]


def paces(room: Room, actor: Actor) -> Screen:
    return [
        "### When someone is slow",
        *(
            Beside(
                f"{capitalised(pace_meaning(pace, without_bot=room.without_bot))}."
                + " **This is the pace now.**" * (pace is room.pace),
                Button(
                    pace.title(),
                    control(TableDo.SET_PACE, room.id, pace),
                    disabled=pace is room.pace,
                ),
            )
            for pace in Pace
        ),
        *row(None if room.status is Status.LOBBY else _remove(room, actor), _back(room)),
    ]


def start_time(room: Room, moment: int, wall: float) -> Screen:
    """Only as a timestamp is a time in the reader's own zone, so it is chosen by steps."""

    def is_open(moment: int) -> bool:
        return wall < moment <= wall + schedule.FURTHEST

    if not is_open(moment):
        moment = int(wall // HOUR + 1) * HOUR
    steps = tuple(
        Option(f"{words} {way}", str(moment + sign * seconds))
        for way, sign in (("later", 1), ("earlier", -1))
        for words, seconds in _STEPS.items()
        if is_open(moment + sign * seconds)
    )
    whom = "I can message" if room.without_bot else "who joined"
    clear = Button("No start time", control(TableDo.SET_START, room.id, 0))
    return [
        lines(
            f"### Start <t:{moment}:F>",
            f"-# By your own clock. The table stays open until then, and calls those {whom}.",
        ),
        Menu("Later or earlier…", menu_control(TableDo.START_TIME, room.id), steps),
        *row(
            Button("Set this time", control(TableDo.SET_START, room.id, moment), Style.GO),
            clear if room.scheduled else _back(room),
        ),
    ]


def people(room: Room, seats: list[int]) -> Screen:
    options = tuple(
        Option(names.label_name(room, n, Holder.PERSON), str(person.id))
        for n in seats
        if (person := room.seats[n].person)
    )
    menu = Menu("Choose a player…", menu_control(Do.REMOVE, room.id), options)
    return ["### Remove whom?", menu, *row(_back(room))]


def removal(room: Room, number: int, user_id: int) -> Screen:
    return [
        lines(
            f"### Remove {names.holder_name(room, number, Holder.PERSON)} for good?",
            "They cannot join this table again, or a rematch."
            if room.status is Status.LOBBY
            else "A computer gets their seat, and they cannot come back, even for a rematch.",
            "-# The table will say that you did it.",
        ),
        *row(
            Button("Remove them", control(TableDo.REMOVE_NOW, room.id, user_id), Style.DANGER),
            _back(room),
        ),
    ]


def removed(room: Room, by: Person) -> Screen:
    """In place of their panel."""
    return [f"{names.of_person(room, by)} handed your seat to a computer. You can still watch."]


def _remove(room: Room, actor: Actor) -> Button | None:
    button = Button("Remove a player", control(Do.REMOVE, room.id))
    return button if moderation.removable(room, actor) else None


def _back(room: Room) -> Button:
    more = Do.LOBBY_MORE if room.status is Status.LOBBY else Do.MORE
    return Button("Back", control(more, room.id))
