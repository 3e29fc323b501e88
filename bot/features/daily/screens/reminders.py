"""Choosing a reminder's hour, and the reminder itself."""

from enum import StrEnum

from bot.features.daily.screens.deal import PLAY_TODAY
from bot.model.parts import Beside, Button, DirectMessage, Screen, Style, lines, row
from bot.ui.controls import Do, control


class ReminderDo(StrEnum):
    OFFER = "remindme"
    CHOOSE = "reminder"
    SET = "remindat"
    STOP = "remindoff"


REMIND_ME = Button("Remind me", control(ReminderDo.OFFER))
_STEPS = {1: "1 hour", 4: "4 hours"}
_SETTINGS = Button("Settings", control(Do.SETTINGS))
_TURN_OFF = Button("Turn off", control(ReminderDo.STOP))


def setting(due: int | None) -> Screen:
    """`due` is the moment of the next one, or None if it is off."""
    text = lines(f"**{_state(due)}**", "-# A DM if you have not finished the Daily Deal.")
    choose = control(ReminderDo.CHOOSE)
    return [Beside(text, Button("Change" if due else "Set up", choose))]


def chooser(hour: int, zone: str, moment: int, *, on: bool) -> Screen:
    """`moment` is the next of that hour. Only as a timestamp is it in the reader's own time."""
    screen: Screen = [
        lines(
            f"## Remind me at <t:{moment}:t>",
            "-# By your own clock, on days when you have not finished the Daily Deal.",
        )
    ]
    for step, words in _STEPS.items():
        screen += row(
            Button(f"{words} earlier", control(ReminderDo.CHOOSE, (hour - step) % 24)),
            Button(f"{words} later", control(ReminderDo.CHOOSE, (hour + step) % 24)),
        )
    save = Button("Set reminder", control(ReminderDo.SET, hour, zone), Style.GO)
    return [*screen, *row(save, _TURN_OFF if on else _SETTINGS)]


def stopped() -> Screen:
    return [*setting(None), *row(_SETTINGS)]


def confirmation(due: int | None, *, has_zone: bool) -> Screen:
    no_zone = Beside(
        "Tell me where you are, or it may move by an hour when your clocks change.",
        Button("Set time zone", control(Do.ZONE), Style.MAIN),
    )
    return [
        lines(
            f"### {_state(due)}",
            f"I will send you a DM on <t:{due}:f>, your time, and each day after, unless you have "
            "finished that day’s deal.",
            "-# If your DMs are closed to me, the reminder turns itself off.",
        ),
        "" if has_zone else no_zone,
        *row(Button("Change", control(ReminderDo.CHOOSE)), _TURN_OFF, _SETTINGS),
    ]


def reminder(number: int, *, begun: bool) -> DirectMessage:
    """It has no markup, which a phone's notification would show as typed."""
    return DirectMessage(
        f"You have not finished Hand and Foot’s Daily Deal #{number}. There is still time."
        if begun
        else f"Hand and Foot’s Daily Deal #{number} is waiting for you.",
        (PLAY_TODAY, Button("Stop reminders", control(ReminderDo.STOP))),
    )


def _state(due: int | None) -> str:
    return f"Daily reminder: {f'<t:{due}:t>' if due else 'off'}"
