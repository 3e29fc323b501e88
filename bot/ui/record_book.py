"""The ways between the record book and the games in it."""

from bot.model.parts import Button, Screen, row
from bot.ui.controls import control

GAMES, EVERYONE = "record", "all"
"""The word of the book's list of games, and what stands there in place of a person's key."""
RECORD_BOOK = Button("Record book", control(GAMES, 0, EVERYONE))
"""Under a finished game, for those who may have no commands."""

SHEET = "recordsheet"
CORRECT_PAD, REDATE_PAD, THROW_PAD_AWAY = "padcorrect", "paddate", "padthrow"
"""A game that has a scorepad is changed only by the scorepad, which these words lead to."""


def back_to_sheet(result_id: int, hand: int = 0) -> Button:
    return Button("Back to the game", control(SHEET, result_id, hand, 0, EVERYONE))


def redated_screen(result_id: int, ended: float, *, crossed: bool) -> Screen:
    """`crossed` if the date is not theirs, since someone else's came first."""
    day = f"<t:{int(ended)}:D>"
    theirs = f"Someone has just dated this game {day}, and that stands. If it is wrong, change it."
    return [theirs if crossed else f"The game is now dated {day}.", *row(back_to_sheet(result_id))]
