"""The choice between a saved solo game and a new one."""

from bot.model.parts import Button, Screen, Style, lines, row
from bot.model.room import Room
from bot.ui.controls import Do, control
from bot.ui.status import standing

ANEW_CONTROL = "anew"


def saved_game_screen(saved: Room, new: Room, source: str, hands: int) -> Screen:
    """`new` is not stored, so its button says how to make it. `source` leads to its rules."""
    size = (new.rules.players, new.rules.sides)
    anew = control(ANEW_CONTROL, new.id, saved.id, source, new.level, *size, hands)
    return [
        lines("### You have a game going", standing(saved)),
        *row(
            Button("Continue", control(Do.HAND, saved.id), Style.GO),
            Button("Start anew", anew),
        ),
        "-# Starting anew ends the saved game.",
    ]
