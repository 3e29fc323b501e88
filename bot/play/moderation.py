"""What the opener of a table, or a moderator, can do about a pest."""

from bot.model.room import Act, Removal, Room, Status
from bot.play import endings, flow, lobby, news, presence
from bot.play.actors import Actor, how_to_leave, require_open, require_playing
from bot.runtime.errors import Refusal


def removable(room: Room, actor: Actor) -> list[int]:
    """The seats of everyone else, those who have left and could come back included."""
    if not actor.keeps_order_at(room):
        return []
    return [n for n, s in enumerate(room.seats) if s.person and s.person.id != actor.person.id]


def require_order(room: Room, actor: Actor) -> None:
    require_open(room)
    if not actor.keeps_order_at(room):
        raise Refusal(
            "Only whoever opened the table, or a member with **Manage Messages** in its channel, "
            "can do that."
        )


def seat_to_clear(room: Room, actor: Actor, user_id: int) -> int:
    require_order(room, actor)
    number = room.seat_of(user_id)
    if user_id == actor.person.id:
        raise Refusal(f"To give up your own seat, use {how_to_leave(room)}.")
    if number is None:
        raise Refusal("They are no longer at this table.")
    return number


async def remove(room: Room, actor: Actor, user_id: int) -> None:
    """For good. In a game, a computer gets their seat."""
    number = seat_to_clear(room, actor, user_id)
    seat = room.seats[number]
    room.barred.append(user_id)
    room.active_at = actor.now
    room.seen.pop(user_id, None)
    room.wait.aware = [each for each in room.wait.aware if each != user_id]
    if room.status is Status.LOBBY:
        news.record(room, actor.person, Act.REMOVED, seat.person)
        lobby.leave(room, number)
        return
    news.record(room, actor.person, Act.REPLACED, seat.person)
    removal = Removal(seat=number, turns=room.own_turns(number), person=seat.person)
    removal.by_moderator = actor.is_moderator_of(room)
    if not removal.by_moderator and seat.sitter and removal.turns:
        sides = (room.rules.side_of(each) for each in (number, actor.seat_in(room)))
        theirs, openers = (room.game.table.totals[side] for side in sides)
        removal.was_ahead = theirs > openers
    room.removals.append(removal)
    presence.hand_over(room, seat)
    room.seats[number] = seat.vacated()
    if not any(each.person for each in room.seats):
        endings.close(room, Status.ENDED, "{who} removed its last player", [actor.person])
    await flow.carry_on(room)


def pass_on_opening(room: Room) -> None:
    """A table always has an opener among those who sit at it, or else among those who left."""
    people = room.people or [seat.person for seat in room.seats if seat.person]
    if room.kind.multiplayer and people and room.host not in [person.id for person in people]:
        room.host = people[0].id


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
