"""A try at a challenge as a kind of game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.challenge import queries, screens
from bot.features.challenge.challenge import Attempt, Challenge, margin
from bot.model.duplicate import SEATED_LEVEL
from bot.model.events import GameEnded, GameOpened, HandRated, RoomChanged
from bot.model.kinds import GameKind, PanelExtras
from bot.model.place import Place
from bot.model.room import Person, Room, Status
from bot.play import lobby
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine.cards import Card


@dataclass(eq=False)
class ChallengeKind(GameKind):
    """It needs no seal: a review shows only a hand that was played, and Export a finished try."""

    db: Database

    name = "challenge"
    why_no_hints = "A challenge has no hints. You can review each hand once it is over."
    reminder = "Your try at a challenge is saved as you go; **Play** on its card brings it back."
    details = Attempt

    def room_for(self, person: Person, challenge: Challenge) -> Room:
        """A room that is not yet opened. Opening it begins the try."""
        room = lobby.private_room(self, person, challenge.rules)
        room.level, room.rules_name = SEATED_LEVEL, challenge.rules_name
        room.details = Attempt(challenge.id, challenge.secret)
        return room

    def title(self, room: Room) -> str:
        return "Your challenge"

    async def deck(self, room: Room) -> Sequence[Card]:
        return Attempt.of(room).secret.deck(room.rules, len(room.game.logs))

    def store_start(self, tx: Transaction, event: GameOpened) -> None:
        if (room := event.room).kind is self:
            attempt = Attempt.of(room)
            queries.begin(tx, attempt.challenge_id, attempt.secret, room.people[0], room.id)

    def store_result(self, tx: Transaction, event: GameEnded) -> None:
        if (room := event.room).kind is self:
            challenge_id = Attempt.of(room).challenge_id
            queries.finish(tx, challenge_id, room.id, margin(room.game.table.totals))

    def store_change(self, tx: Transaction, event: HandRated | RoomChanged) -> None:
        if (room := event.room).kind is self and not room.open:
            queries.note_change(tx, Attempt.of(room).challenge_id)

    async def add_to_panel(
        self, extras: PanelExtras, room: Room, seat: int, place: Place | None
    ) -> None:
        challenge_id = Attempt.of(room).challenge_id
        if room.status is Status.OVER:
            standings = await queries.standings(self.db, challenge_id, room.host)
            extras.finale = screens.result(margin(room.game.table.totals), standings)
        else:
            extras.heading = screens.heading(await queries.get(self.db, challenge_id))
