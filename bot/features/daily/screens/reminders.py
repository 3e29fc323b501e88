"""Choosing a reminder's hour, and the reminder itself."""

from datetime import datetime
from enum import StrEnum

from bot.features.daily.controls import DailyDo
from bot.model.parts import Beside, Button, DirectMessage, Menu, Option, Screen, Style, lines, row
from bot.ui.controls import Do, control


class ReminderDo(StrEnum):
    """These words are in buttons already posted."""

    OFFER = "remindme"
    CHOOSE = "reminder"
    SET = "remindat"
    STOP = "remindoff"


REMIND_ME = Button("Remind me daily", control(ReminderDo.OFFER))
HOURS = {str(hour): f"{hour % 12 or 12} {'AM' if hour < 12 else 'PM'}" for hour in range(24)} | {
    "0": "Midnight",
    "12": "Noon",
}


def setting(due: int | None) -> Screen:
    """`due` is the moment of the next one, or None if it is off."""
    text = lines(f"**{_state(due)}**", "-# A DM if you have not finished the Daily Deal.")
    choose = control(ReminderDo.CHOOSE)
    return [Beside(text, Button("Change", choose) if due else Button("Set up", choose, Style.MAIN))]


def chooser(now: datetime, hour: int | None, due: int | None) -> Screen:
    """`now` is in the bot's zone."""
    zone = str(now.tzinfo).replace("_", " ")
    clock = f"{now.hour % 12 or 12}:{now:%M} {'AM' if now.hour < 12 else 'PM'}"
    options = (Option(label, value, chosen=value == str(hour)) for value, label in HOURS.items())
    return [
        lines(
            f"### {_state(due)}",
            f"I will send you a DM on <t:{due}:f>, your time, and each day after, unless you have "
            "finished that day’s deal."
            if due
            else "Choose an hour to get a DM on days when you have not finished the Daily Deal.",
            f"-# These hours are in my time zone, {zone}, where it is now {clock}. "
            "If your DMs are closed to me, the reminder turns itself off.",
        ),
        Menu("Choose an hour…", control(ReminderDo.SET), tuple(options)),
        *row(
            Button("Turn off", control(ReminderDo.STOP)) if due else None,
            Button("Settings", control(Do.SETTINGS)),
        ),
    ]


def reminder(number: int, *, begun: bool) -> DirectMessage:
    """It has no markup, which a phone's notification would show as typed."""
    return DirectMessage(
        f"You have not finished Hand and Foot’s Daily Deal #{number}. There is still time."
        if begun
        else f"Hand and Foot’s Daily Deal #{number} is waiting for you.",
        (
            Button("Play today’s deal", control(DailyDo.DAILY), Style.GO),
            Button("Stop reminders", control(ReminderDo.STOP)),
        ),
    )


def _state(due: int | None) -> str:
    return f"Daily reminder: {f'<t:{due}:t>' if due else 'off'}"
