from enum import StrEnum


class BookDo(StrEnum):
    GAMES = "record"
    SHEET = "recordsheet"
    CHOSEN = "recordgame"
    WINS = "recordwins"
    RIVALS = "recordrivals"
    EXPORT = "recordexport"


class Tally(StrEnum):
    PEOPLE = "people"
    PARTNERS = "partners"
    BEST = "best"


EVERYONE = "all"
"""In place of a person's key."""
