"""The choice between a saved solo game and a new one."""

from bot.model.room import Room
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.ui.status import standing
from bot.model.parts import Button
from bot.model.parts import Screen
from bot.model.parts import Style
from bot.model.parts import lines
from bot.model.parts import row


def saved_game_screen(saved: Room, new: Room, source: str) -> Screen:
    """`new` is not stored, so its button says how to make it. `source` leads to its rules."""
    anew = control(Do.ANEW, new.id, saved.id, source, new.level, new.rules.players, new.rules.sides)
    return [
        lines("### You have a game going", standing(saved)),
        *row(
            Button("Continue", control(Do.HAND, saved.id), Style.GO),
            Button("Start anew", anew, Style.DANGER),
        ),
        "-# Starting anew ends the saved game.",
    ]
