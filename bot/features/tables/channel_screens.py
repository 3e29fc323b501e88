"""The private pages about the tables that a channel has."""

from collections.abc import Sequence

from bot.features.tables.controls import TableDo
from bot.model import names
from bot.model.parts import Button, Menu, Option, Screen, Style, lines, row
from bot.model.room import Room, Status
from bot.ui.controls import control, menu_control
from renders.wording import listed


def taken(tables: Sequence[Room], user_id: int, another: str) -> Screen:
    """The answer to /play. `another` is the control that opens the table they asked for."""
    for room in tables:
        if room.has_sitter(user_id):
            return [
                "This channel already has a table with you at it. Another can be opened by "
                "someone who has no seat, or by you after `/leave`.",
                *row(_show(room, Style.MAIN)),
            ]
    offer = Button("Another table", another, Style.MAIN)
    if len(tables) == 1:
        told = lines("This channel already has a table.", f"-# {_state(tables[0])}")
        return [told, *row(offer, _show(tables[0]))]
    return [*listing(tables, user_id), *row(offer)]


def listing(tables: Sequence[Room], user_id: int) -> Screen:
    told = (
        f"**Table {room.number}**{' (yours)' * room.has_sitter(user_id)} · {_state(room)}"
        for room in tables
    )
    options = tuple(Option(f"Table {room.number}", str(room.id)) for room in tables)
    return [
        lines("### Tables in this channel", *told),
        Menu("Show a table…", menu_control(TableDo.SHOW), options),
    ]


def rematch_is_open(room: Room) -> Screen:
    return ["The rematch is already open.", *row(_show(room, Style.MAIN))]


def _show(room: Room, style: Style = Style.PLAIN) -> Button:
    return Button("Show the table", control(TableDo.SHOW, room.id), style)


def _state(room: Room) -> str:
    """It names three people at most, so that eight full tables fit one message."""
    people = [names.of_person(room, person) for person in room.people]
    if people[3:]:
        people[2:] = [f"{len(people) - 2} others"]
    doing = "Filling up" if room.status is Status.LOBBY else "In play"
    return f"{doing}, with {listed(people)}" if people else "Everyone has left"
