"""Ending a game early: by vote, by a moderator, or by shelving it."""

from collections.abc import Sequence

from bot.model.room import Person, Room, Status
from bot.play.actors import Actor, how_to_leave, require_open
from bot.runtime.errors import Refusal


def voter(room: Room, actor: Actor) -> int | None:
    """The seat they vote with, or None for a moderator who has none."""
    require_open(room)
    if room.has_sitter(actor.person.id):
        return actor.seat_in(room)
    if not actor.has_a_say_in(room):
        raise Refusal("Only the table’s players, or a member with **Manage Messages**, can end it.")
    return None


def vote(room: Room, actor: Actor) -> None:
    if (seat := voter(room, actor)) is not None:
        require_enough_voters(room, actor)
        room.seats[seat].votes_to_end = True
    cast, needed = votes_to_end(room)
    if seat is not None and cast >= needed:
        voters = [each.person for each in room.seats if each.person and each.votes_to_end]
        close(room, Status.ENDED, "{who} chose to stop", voters)
    elif actor.is_moderator_of(room):
        close(room, Status.ENDED, "{who}, a moderator, stopped it", [actor.person])


def can_be_ended(room: Room, actor: Actor) -> bool:
    here = sum(seat.here for seat in room.seats)
    return votes_to_end(room)[1] <= here or actor.is_moderator_of(room)


def require_enough_voters(room: Room, actor: Actor) -> None:
    if not can_be_ended(room, actor):
        leave = f"use {how_to_leave(room)}"
        ways = (
            f"{leave}, or ask a member with **Manage Messages**" if room.guild_id else f"or {leave}"
        )
        raise Refusal(
            "Ending this game takes most of its players, counting any who were removed, and too "
            f"few are left. Play it out, {ways}."
        )


def withdraw_vote(room: Room, actor: Actor) -> bool:
    """False if they had cast none."""
    require_open(room)
    seat = room.seats[actor.seat_in(room)]
    voted, seat.votes_to_end = seat.votes_to_end, False
    return voted


def votes_to_end(room: Room) -> tuple[int, int]:
    """Votes cast and votes needed: a majority of those here and those the opener removed."""
    here = [seat for seat in room.seats if seat.here]
    silenced = sum(not each.by_moderator for each in room.removals)
    return sum(seat.votes_to_end for seat in here), (len(here) + silenced) // 2 + 1


def close(room: Room, status: Status, because: str, by: Sequence[Person] = ()) -> None:
    """End or shelve a room, unless it has just finished. A lobby has nothing to shelve."""
    if room.status in (Status.OVER, Status.ENDED):
        return
    room.status = Status.ENDED if room.status is Status.LOBBY else status
    room.closed_because, room.ended_by = because, list(by)
