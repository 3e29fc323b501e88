"""Erase my data: what goes, and what is kept."""

from bot.model.parts import Button, Screen, Style, lines, row
from bot.ui.controls import Do, control

ERASE_NOW_CONTROL = "erasenow"

_KEPT = (
    "-# **Hide from leaderboards** stays on if you turned it on. Messages already posted stay, "
    "and the bot’s backups keep your data a while longer, usually a week."
)


def erase_screen() -> Screen:
    return [
        lines(
            "### Erase your data?",
            "This deletes your Daily Deal scores and streaks everywhere, your private games "
            "and your settings, and takes your name off past tables, challenges and record books. "
            "It cannot be undone, and gives no second try at today’s deal or a challenge.",
            _KEPT,
        ),
        *row(
            Button("Erase everything", control(ERASE_NOW_CONTROL), Style.DANGER),
            Button("Keep my data", control(Do.SETTINGS)),
        ),
    ]


def erased_screen(still_seated: int) -> Screen:
    return [
        lines(
            "Your data is erased.",
            "You still have a seat at a table, and that game keeps your name. "
            "Leave it and erase again to remove that."
            if still_seated
            else "",
            _KEPT,
        )
    ]
