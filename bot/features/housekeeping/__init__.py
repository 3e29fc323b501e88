"""Looking after the data: backups, erasing a person, and forgetting a server."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.housekeeping.departures import Departures
from bot.features.housekeeping.erasure import Erasure
from bot.features.housekeeping.rounds import Rounds


def setup(services: Services) -> list[Feature]:
    db, rooms, features = services.db, services.rooms, services.features
    departures = Departures(db, rooms, services.servers, services.channel_events, features)
    rounds = Rounds(db, departures, services.tasks)
    return [
        departures,
        rounds,
        Erasure(db, rooms, services.shown, services.preferences, rounds, features),
    ]
