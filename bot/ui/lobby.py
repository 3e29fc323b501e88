"""The table before its game starts."""

from bot.model import names
from bot.model.parts import Button, Screen, Style, lines, row
from bot.model.room import Pace, Room
from bot.ui import rule_summary
from bot.ui.controls import Do, control
from bot.ui.status import pace_meaning
from renders.wording import listed


def lobby_screen(room: Room, series: str = "") -> Screen:
    rules = room.rules

    def seat(number: int) -> str:
        if room.seats[number].person:
            return names.bold(room, number)
        return "*free seat*"

    if rules.partners_of(0):
        seating = [
            f"Side {side + 1}: " + " & ".join(map(seat, rules.seats_of(side)))
            for side in range(rules.sides)
        ]
    else:
        seating = [f"Seat {number + 1}: {seat(number)}" for number in range(rules.players)]

    host = names.bold(room, room.seat_of(room.host) or 0)
    meaning = pace_meaning(room.pace, without_bot=room.without_bot)
    free = len(room.people) < rules.players
    grows = room.sizes[-1][0] > rules.players
    return [
        lines(
            f"## {room.table_name or 'Hand and Foot'}",
            _start_time(room),
            rule_summary.in_a_line(room),
            rule_summary.house_rules(rules),
            "" if room.pace is Pace.FRIENDLY else f"{room.pace.title()}: {meaning}.",
            "Hints are allowed." if room.hints else "",
        ),
        lines(*seating, series, _answered(room), _unreachable(room)),
        lines(
            f"Press **Join** to play. {host} presses **Start** when everyone is in."
            if free or grows
            else f"The table is full. {host} presses **Start**.",
            f"-# Computers ({room.level}) take the free seats." if free else "",
            f"-# The table grows as people join, up to {room.sizes[-1][0]}." if grows else "",
        ),
        *row(
            Button("Join", control(Do.JOIN, room.id), Style.MAIN if free or grows else Style.PLAIN),
            Button("Start", control(Do.START, room.id), Style.PLAIN if free or grows else Style.GO),
            Button("Leave", control(Do.LEAVE, room.id)),
        ),
        *row(
            Button("Switch side", control(Do.SWITCH, room.id)) if rules.partners_of(0) else None,
            Button("House rules", control(Do.HOUSE, room.id)),
            Button("More", control(Do.LOBBY_MORE, room.id)),
        ),
    ]


def _start_time(room: Room) -> str:
    if not room.scheduled:
        return "**It’s time to play.**" if room.starts_at else ""
    who = "Those I can message" if room.without_bot else "Those who join"
    return f"**Starts <t:{room.starts_at}:F>**, your time. {who} are called then."


def _unreachable(room: Room) -> str:
    if not room.unreachable:
        return ""
    who = listed([names.name(room, number) for number in room.unreachable], "or")
    return f"-# I cannot message {who}, so tell them here when they are wanted."


def _answered(room: Room) -> str:
    """Who has shown up since the call at the start time."""
    seats = (room.seat_of(user_id) for user_id in dict.fromkeys(room.wait.aware))
    here = [names.name(room, number) for number in seats if number is not None]
    return f"✅ Here: {listed(here)}" if here and room.wait.ping_due else ""
