"""What the opener of a table, or a moderator, can do about a pest."""

from bot.model.room import Act, Room, Status
from bot.play import endings, flow, lobby, news, presence
from bot.play.actors import Actor, require_playing
from bot.runtime.errors import Refusal


def keeps_order(room: Room, actor: Actor) -> bool:
    opener = actor.person.id == room.host and room.has_sitter(room.host)
    return room.kind.shared and (opener or actor.is_moderator_of(room))


def removable(room: Room, actor: Actor) -> list[int]:
    """The seats of everyone else, those who have left and could come back included."""
    if not keeps_order(room, actor):
        return []
    return [n for n, s in enumerate(room.seats) if s.person and s.person.id != actor.person.id]


def require_order(room: Room, actor: Actor) -> None:
    if room.status is not Status.LOBBY:
        require_playing(room)
    if not keeps_order(room, actor):
        raise Refusal(
            "Only whoever opened the table, or a member with **Manage Messages** in its channel, "
            "can do that."
        )


def seat_to_clear(room: Room, actor: Actor, user_id: int) -> int:
    require_order(room, actor)
    number = room.seat_of(user_id)
    if user_id == actor.person.id:
        raise Refusal("To give up your own seat, use `/leave`.")
    if number is None:
        raise Refusal("They are no longer at this table.")
    return number


async def remove(room: Room, actor: Actor, user_id: int) -> None:
    """For good. In a game, a computer gets their seat."""
    number = seat_to_clear(room, actor, user_id)
    seat = room.seats[number]
    room.barred.append(user_id)
    room.seen.pop(user_id, None)
    room.wait.aware = [each for each in room.wait.aware if each != user_id]
    if room.status is Status.LOBBY:
        news.record(room, actor.person, Act.REMOVED, seat.person)
        lobby.leave(room, number)
        return
    news.record(room, actor.person, Act.REPLACED, seat.person)
    presence.hand_over(room, seat)
    room.seats[number] = seat.vacated()
    left = room.people + [each.person for each in room.seats if each.person]
    if not left:
        endings.close(room, Status.ENDED, "a moderator removed its last player")
    elif room.host == user_id:
        room.host = left[0].id
    await flow.carry_on(room)


async def resume(room: Room, actor: Actor) -> None:
    """Anyone seated may, and so may a moderator."""
    if room.has_sitter(actor.person.id) or not actor.is_moderator_of(room):
        await presence.set_paused(room, actor, paused=False)
        return
    require_playing(room)
    if room.deserted:
        raise Refusal("Everyone is away. The game goes on when one of its players is back.")
    if room.paused:
        room.paused = False
        news.forget_pause(room)
        news.record(room, actor.person, Act.RESUMED)
    await flow.carry_on(room)
