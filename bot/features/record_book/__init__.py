"""The record book: /record, the series under a table's winner, and the book as CSV."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.record_book.book import Books
from bot.features.record_book.catching_up import CatchingUp
from bot.features.record_book.command import RecordCommand
from bot.features.record_book.handlers import RecordBook
from bot.features.record_book.importing.handlers import Importing
from bot.features.record_book.importing.writing import Writer
from bot.features.record_book.mending.games import MendingGames
from bot.features.record_book.mending.names import JoiningNames
from bot.model.events import GameEnded
from bot.model.result import Result
from bot.runtime.clock import wall_time
from bot.runtime.transaction import Transaction
from bot.storage import record_book


def _enter(tx: Transaction, event: GameEnded) -> None:
    if event.room.place:
        record_book.save(tx, Result.of(event.room, wall_time()))


def setup(services: Services) -> list[Feature]:
    db = services.db
    zone = services.config.daily_timezone
    books = Books(db, services.preferences, zone)
    services.events.store_with(GameEnded, _enter)
    importing = Importing(db, Writer(db, services.tasks), services.preferences, zone)
    return [
        RecordCommand(importing),
        RecordBook(db, services.audiences, books),
        importing,  # After the book, whose games must be gone when it forgets a server.
        MendingGames(db, books),
        JoiningNames(db, books),
        CatchingUp(db, services.rooms.kinds, services.tasks),
    ]
