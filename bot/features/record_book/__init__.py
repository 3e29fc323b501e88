"""The record book: /record, the series under a table's winner, and the book as CSV."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.record_book.catching_up import CatchingUp
from bot.features.record_book.handlers import RecordBook
from bot.features.record_book.series import Series


def setup(services: Services) -> list[Feature]:
    db = services.db
    return [
        RecordBook(db, services.preferences, services.config.daily_timezone),
        Series(db, services.audiences),
        CatchingUp(db, services.rooms.kinds, services.tasks),
    ]
