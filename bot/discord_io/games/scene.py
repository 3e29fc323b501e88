"""What of a game its watchers are shown."""

from bot.discord_io.games.messages import Messages
from bot.model.room import Room, Status
from bot.play import limits


def scene_of(room: Room, messages: Messages) -> object:
    """Changes when others should be shown the room again: once a turn, not once a move."""
    seats = [
        (seat.sitter and seat.sitter.name, seat.presence, seat.ready, seat.votes_to_end, seat.news)
        for seat in room.seats
    ]
    access = (messages.shut_out, messages.no_pictures, room.masked)
    answered = tuple(room.wait.aware) if room.status is Status.LOBBY else ()
    clocks = (room.pace, limits.shown(room), room.starts_at, room.scheduled, answered)
    waiting = (room.paused, room.wait.overdue, room.seat_request, room.deeds, clocks)
    game = (room.status, room.rules, room.rules_name, room.host, room.hints)
    place = (room.venue, room.table_name, room.unreachable)
    return (room.cue, game, seats, access, waiting, place)
