"""What can happen to a game or a person. `Services.events` tells of each."""

from dataclasses import dataclass

from bot.model.room import Room, Status
from engine.analysis.rating import Rating


@dataclass(frozen=True)
class GameOpened:
    room: Room


@dataclass(frozen=True)
class HandEnded:
    room: Room
    hand: int


@dataclass(frozen=True)
class GameEnded:
    """It was played to a winner. A game that is stopped early only changes."""

    room: Room


@dataclass(frozen=True)
class RoomChanged:
    """Follows every commit of a room, after that commit's other events."""

    room: Room


@dataclass(frozen=True)
class GameDeleted:
    game_id: int


@dataclass(frozen=True)
class HandRated:
    room: Room
    rating: Rating
    """Of one person's play."""


@dataclass(frozen=True)
class PreferencesChanged:
    user_id: int


def what_happened(before: Room | None, room: Room) -> list[object]:
    """The events of one commit."""
    events: list[object] = [GameOpened(room)]
    if before:
        hands = range(len(before.game.finished), len(room.game.finished))
        events = [HandEnded(room, hand) for hand in hands]
    if room.status is Status.OVER and not (before and before.status is Status.OVER):
        events.append(GameEnded(room))
    return [*events, RoomChanged(room)]
