"""Choosing a table's pace, and a lobby's start time."""

from bot.model.room import Act, Pace, Room, Status
from bot.model.wait import Wait
from bot.play import limits, moderation, news
from bot.play.actors import Actor, require_lobby
from bot.play.limits import HOUR
from bot.runtime.errors import Refusal

MOST_DAYS_AHEAD = 14
FURTHEST = MOST_DAYS_AHEAD * 24 * HOUR


def require_say_in_pace(room: Room, actor: Actor) -> None:
    """In a game anyone seated has one, as with Pause."""
    if not room.kind.multiplayer:
        raise Refusal("A private game has no clock.")
    if room.status is Status.PLAYING and not actor.is_moderator_of(room):
        actor.playing_seat(room)
    else:
        moderation.require_order(room, actor)


def set_pace(room: Room, actor: Actor, pace: Pace) -> None:
    """Whoever is awaited gets the new pace's whole wait once, or keeps a relaxed deadline."""
    require_say_in_pace(room, actor)
    if pace is room.pace:
        return
    if room.status is Status.PLAYING:
        news.record(room, actor.person, Act.PACED)
        limits.carry_over(room, actor.now)
        room.wait.overdue = False
    room.pace, room.active_at = pace, actor.now


def set_start(room: Room, actor: Actor, moment: int, wall: float) -> None:
    """A `moment` of 0 takes the start time away."""
    require_lobby(room)
    moderation.require_order(room, actor)
    if moment and moment <= wall:
        raise Refusal(f"<t:{min(moment, int(wall))}:t> has passed. Choose a later time.")
    if moment > wall + FURTHEST:
        raise Refusal(f"A start time can be at most {MOST_DAYS_AHEAD} days away.")
    room.starts_at, room.wait, room.active_at = moment, Wait(), actor.now
