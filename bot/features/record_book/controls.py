from enum import StrEnum

from bot.ui import record_book


class BookDo(StrEnum):
    GAMES = record_book.GAMES
    SHEET = record_book.SHEET
    CHOSEN = "recordgame"
    WINS = "recordwins"
    RIVALS = "recordrivals"
    EXPORT = "recordexport"

    PUT_RIGHT = "recordfix"
    ASK_SCORES = "recordaskscores"
    SCORES = "recordscores"
    USE_SCORES = "recordusescores"
    ASK_DATE = "recordaskdate"
    DATE = "recorddate"
    USE_DATE = "recordusedate"
    THROW_AWAY = "recordthrow"
    THROW_AWAY_NOW = "recordthrownow"

    NAMES = "recordnames"
    ASK_WHO = "recordaskwho"
    JOIN = "joinnames"
    QUESTION = "namequestion"
    ANSWER = "nameanswer"
    PART = "recordpart"


class Tally(StrEnum):
    PEOPLE = "people"
    THIS_YEAR = "thisyear"
    LAST_YEAR = "lastyear"
    PARTNERS = "partners"
    BEST = "best"


EVERYONE = record_book.EVERYONE
"""In place of a person's key."""
