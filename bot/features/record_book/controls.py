from enum import StrEnum

from bot.ui import record_book


class BookDo(StrEnum):
    GAMES = record_book.GAMES
    SHEET = "recordsheet"
    CHOSEN = "recordgame"
    WINS = "recordwins"
    RIVALS = "recordrivals"
    EXPORT = "recordexport"


class Tally(StrEnum):
    PEOPLE = "people"
    PARTNERS = "partners"
    BEST = "best"


EVERYONE = record_book.EVERYONE
"""In place of a person's key."""
