"""Erasing a person's data."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.housekeeping import screens
from bot.features.housekeeping.rounds import Rounds
from bot.features.housekeeping.screens import ERASE_NOW_CONTROL
from bot.model.room import FORMER, Room, Seat, Status
from bot.play import endings
from bot.play.registry import Rooms
from bot.storage import games
from bot.storage.database import Database
from bot.storage.preferences import Preferences, PreferenceStore
from bot.ui.controls import Do


@dataclass
class Erasure(Feature):
    db: Database
    rooms: Rooms
    shown: ShownGames
    preferences: PreferenceStore
    rounds: Rounds
    features: Sequence[Feature]

    @OnClick(Do.ERASE)
    async def confirm(self, request: Request) -> None:
        await request.reply.show(screens.erase_screen())

    @OnClick(ERASE_NOW_CONTROL)
    async def erase_now(self, request: Request) -> None:
        await request.reply.show(screens.erased_screen(await self.erase(request.person.id)))

    async def erase(self, user_id: int) -> int:
        """Returns how many tables they are still sitting at. Those go on, and keep their name."""
        db, seated = self.db, 0

        def withdraw(room: Room) -> bool:
            nonlocal seated
            if room.kind.multiplayer and room.open and room.has_sitter(user_id):
                seated += 1
                return True
            had_seat = room.seat_of(user_id) is not None
            _forget(room, user_id)
            if not had_seat or any(seat.person for seat in room.seats):
                return True
            endings.close(room, Status.ENDED, "everyone left")
            return bool(room.barred)  # A removal still holds for the rematches of older games.

        async with self.rooms.person_locks[user_id]:
            theirs = await games.of_person(db, user_id) + await games.naming(db, user_id)
            for game_id in dict.fromkeys(theirs):
                await self.rooms.edit_or_delete(game_id, withdraw)
                for room in await self.rooms.readable([game_id]):
                    await (await self.shown.get(room.id)).change(
                        lambda kept: kept.askers.pop(user_id, None)
                    )
            async with db.transaction() as tx:
                for feature in self.features:
                    feature.erase_person(tx, user_id)
            # Otherwise their next /daily would put someone who chose to hide back on the boards.
            hidden = (await self.preferences.of(user_id)).hidden
            await self.preferences.set(user_id, Preferences(hidden=hidden))
        await self.rounds.empty_journal()
        return seated


def _forget(room: Room, user_id: int) -> None:
    """The others keep their game, with a computer's name in that seat."""
    if (number := room.seat_of(user_id)) is not None:
        room.seats[number] = Seat(computer=room.seats[number].computer)
    # Erasing lifts no removal, and gives no look at a second seat's cards.
    alias = {user_id: room.alias(user_id)}
    room.seen = {alias.get(who, who): seat for who, seat in room.seen.items()}
    room.barred = [alias.get(who, who) for who in room.barred]
    for removal in room.removals:
        if removal.person and removal.person.id == user_id:
            removal.person = None
    room.ended_by = [FORMER if each.id == user_id else each for each in room.ended_by]
    if room.seat_request and room.seat_request.person.id == user_id:
        room.seat_request = None
    room.wait.aware = [each for each in room.wait.aware if each != user_id]
    room.deeds = [d for d in room.deeds if user_id not in (d.by.id, d.to and d.to.id)]
    if room.host == user_id:
        room.host = 0
