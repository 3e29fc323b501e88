"""A challenge: a private game for each friend on the same cards, and one card of standings."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.challenge.cards import Cards
from bot.features.challenge.kind import ChallengeKind
from bot.features.challenge.making import Making
from bot.features.challenge.playing import Playing
from bot.model.events import GameEnded, GameOpened, HandRated, PreferencesChanged, RoomChanged


def setup(services: Services) -> list[Feature]:
    db, rooms, events = services.db, services.rooms, services.events
    kind, cards = ChallengeKind(db), Cards(db, services.sender, services.tasks, services.servers)
    rooms.add_kind(kind)
    events.store_with(GameOpened, kind.store_start)
    events.store_with(GameEnded, kind.store_result)
    events.store_with(HandRated, kind.store_change)
    events.store_with(RoomChanged, kind.store_change)
    events.listen(GameOpened, lambda event: cards.try_changed(event.room))
    events.listen(RoomChanged, cards.result_changed)
    events.listen(HandRated, cards.result_changed)
    events.listen(PreferencesChanged, cards.person_changed)
    return [cards, Making(db, rooms, cards), Playing(db, rooms, cards, kind)]
