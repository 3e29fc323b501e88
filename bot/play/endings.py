"""Ending a game early: by vote, by a moderator, or by shelving it."""

from bot.model.room import Room, Status
from bot.play.actors import Actor, require_playing
from bot.runtime.errors import Refusal


def voter(room: Room, actor: Actor) -> int | None:
    """The seat they vote with, or None for a moderator who has none."""
    if room.status is not Status.LOBBY:
        require_playing(room)
    if room.has_sitter(actor.person.id):
        return actor.seat_in(room)
    if not actor.is_moderator_of(room):
        raise Refusal("Only the table’s players, or a member with **Manage Messages**, can end it.")
    return None


def vote(room: Room, actor: Actor) -> None:
    if (seat := voter(room, actor)) is not None:
        room.seats[seat].votes_to_end = True
    cast, needed = votes_to_end(room)
    if seat is not None and cast >= needed:
        close(room, Status.ENDED, "its players chose to stop")
    elif actor.is_moderator_of(room):
        close(room, Status.ENDED, "a moderator stopped it")


def withdraw_vote(room: Room, actor: Actor) -> bool:
    """False if they had cast none."""
    if room.status is not Status.LOBBY:
        require_playing(room)
    seat = room.seats[actor.seat_in(room)]
    voted, seat.votes_to_end = seat.votes_to_end, False
    return voted


def votes_to_end(room: Room) -> tuple[int, int]:
    """Votes cast and votes needed: a majority of the people who are here."""
    here = [seat for seat in room.seats if seat.here]
    return sum(seat.votes_to_end for seat in here), len(here) // 2 + 1


def close(room: Room, status: Status, because: str) -> None:
    """End or shelve a room, unless it has just finished. A lobby has nothing to shelve."""
    if room.status in (Status.OVER, Status.ENDED):
        return
    room.status = Status.ENDED if room.status is Status.LOBBY else status
    room.closed_because = because
