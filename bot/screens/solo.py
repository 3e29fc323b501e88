"""The choice between a saved solo game and a new one."""

from bot.rooms.room import Room
from bot.screens.controls import Do, control
from bot.screens.offers import standing
from bot.screens.parts import Button, Screen, Style, lines, row


def saved_game_screen(saved: Room, new: Room) -> Screen:
    return [
        lines("### You have a game going", standing(saved)),
        *row(
            Button("Continue", control(Do.HAND, saved.id), Style.GO),
            Button("Start anew", control(Do.ANEW, new.id), Style.DANGER),
        ),
        "-# Starting anew ends the saved game.",
    ]
