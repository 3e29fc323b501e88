"""The private pages for the pace, a start time, and removing someone."""

from bot.features.tables.controls import TableDo
from bot.model import names
from bot.model.parts import Beside, Button, Screen, Style, capitalised, lines, row, rows
from bot.model.room import Holder, Person, Room, Status
from bot.play import moderation, schedule
from bot.play.actors import Actor
from bot.play.limits import HOUR, MINUTE
from bot.ui.controls import Do, control
from bot.ui.status import PACES

_STEPS = {"1 day": 24 * HOUR, "4 hours": 4 * HOUR, "1 hour": HOUR, "15 min": 15 * MINUTE}


def lobby_more(room: Room, actor: Actor) -> Screen:
    when = f"<t:{room.starts_at}:F>" if room.scheduled else "none"
    remove = Button("Remove a player", control(Do.REMOVE, room.id))
    return [
        Beside(f"**Start time:** {when}", Button("Set time", control(TableDo.START_TIME, room.id))),
        Beside(f"**Pace:** {room.pace}", Button("Change pace", control(Do.PACE, room.id))),
        *row(remove if moderation.removable(room, actor) else None),
    ]


def paces(room: Room) -> Screen:
    return [
        "### When someone is slow",
        *(
            Beside(
                f"{capitalised(meaning)}." + " **This is the pace now.**" * (pace is room.pace),
                Button(
                    pace.title(),
                    control(TableDo.SET_PACE, room.id, pace),
                    Style.MAIN,
                    disabled=pace is room.pace,
                ),
            )
            for pace, meaning in PACES.items()
        ),
        *row(_back(room)),
    ]


def start_time(room: Room, moment: int, wall: float) -> Screen:
    """Only as a timestamp is a time in the reader's own zone, so it is chosen by steps."""

    def is_open(moment: int) -> bool:
        return wall < moment <= wall + schedule.FURTHEST

    def step(label: str, to: int) -> Button:
        return Button(label, control(TableDo.START_TIME, room.id, to), disabled=not is_open(to))

    if not is_open(moment):
        moment = int(wall // HOUR + 1) * HOUR
    screen: Screen = [
        lines(
            f"### Start <t:{moment}:F>",
            "-# By your own clock. The table stays open until then, and calls those who joined.",
        )
    ]
    for words, seconds in _STEPS.items():
        screen += row(
            step(f"{words} earlier", moment - seconds), step(f"{words} later", moment + seconds)
        )
    clear = Button("No start time", control(TableDo.SET_START, room.id, 0))
    return [
        *screen,
        *row(
            Button("Set this time", control(TableDo.SET_START, room.id, moment), Style.GO),
            clear if room.scheduled else _back(room),
        ),
    ]


def people(room: Room, seats: list[int]) -> Screen:
    buttons = (
        Button(names.label_name(room, n, Holder.PERSON), control(Do.REMOVE, room.id, person.id))
        for n in seats
        if (person := room.seats[n].person)
    )
    return ["### Remove whom?", *rows(buttons, 3), *row(_back(room))]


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


def _back(room: Room) -> Button:
    more = Do.LOBBY_MORE if room.status is Status.LOBBY else Do.MORE
    return Button("Back", control(more, room.id))
