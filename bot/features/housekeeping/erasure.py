"""Erasing a person's data."""

from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Seat
from bot.model.room import Status
from bot.discord_io.services import Services
from bot.storage import games, people
from bot.storage.preferences import Preferences


async def erase(services: Services, user_id: int) -> int:
    """Returns how many tables they are still sitting at. Those go on, and keep their name."""
    db, rooms, seated = services.db, services.rooms, 0

    def withdraw(room: Room) -> bool:
        nonlocal seated
        sitting = room.open and any(person.id == user_id for person in room.people)
        if room.kind is Kind.TABLE and sitting:
            seated += 1
        else:
            _forget(room, user_id)
        return any(seat.person for seat in room.seats)

    async with rooms.person_locks[user_id]:
        for game_id in await games.of_person(db, user_id):
            await rooms.edit_or_delete(game_id, withdraw)
        today = services.calendar.today()
        marks = {number: services.deals.mark(number, user_id) for number in (today, today + 1)}
        await people.erase(db, user_id, marks)
        # Otherwise their next /daily would put someone who chose to hide back on the boards.
        hidden = (await services.preferences.of(user_id)).hidden
        await services.preferences.set(user_id, Preferences(hidden=hidden))
    await services.housekeeping.empty_journal()
    return seated


def _forget(room: Room, user_id: int) -> None:
    """The others keep their game, with a computer's name in that seat."""
    if (number := room.seat_of(user_id)) is not None:
        room.seats[number] = Seat(computer=room.seats[number].computer)
    if room.status in (Status.OVER, Status.ENDED):
        # Otherwise the next deal does this. Until then they must not get to see a second seat.
        room.seen.pop(user_id, None)
    for ping in room.pings:
        if ping.user_id == user_id:
            ping.user_id = 0
    room.wait.aware = [each for each in room.wait.aware if each != user_id]
    if room.host == user_id:
        room.host = 0
