"""The way into the record book from a finished game, for those who may have no commands."""

from bot.model.parts import Button
from bot.ui.controls import control

GAMES, EVERYONE = "record", "all"
"""The word of the book's list of games, and what stands there in place of a person's key."""
RECORD_BOOK = Button("Record book", control(GAMES, 0, EVERYONE))
