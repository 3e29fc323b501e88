"""People coming and going once a game has started."""

from bot.model.place import Venue
from bot.model.room import (
    Handover,
    News,
    Pace,
    Person,
    Presence,
    Room,
    Seat,
    Status,
)
from bot.model.wait import Wait
from bot.play import flow, limits, lobby, news
from bot.play.actors import Actor, require_playing, require_welcome
from bot.runtime.errors import Refusal

MISSES_BEFORE_AWAY = 2


def greet(room: Room, person: Person, now: float) -> None:
    """Any click shows that a seated person is here."""
    number = room.seat_of(person.id)
    if number is None or room.seats[number].presence is Presence.LEFT or not room.open:
        return
    seat = room.seats[number]
    if room.deserted:
        room.paused = False
        news.forget_pause(room)
    arriving = not seat.here
    if arriving:
        news.announce(room, number, News.BACK)
    seat.person, seat.presence, seat.missed = person, Presence.HERE, 0
    room.active_at = now
    if person.id == room.host and room.status is Status.LOBBY:
        room.host_active_at = now
    if not room.game.in_play:
        if arriving:
            wait_afresh_for(room, person, now)
    elif room.awaited == [number]:
        if room.wait.cue != room.cue:
            room.wait = Wait(cue=room.cue, since=now)
        limits.give_grace(room, number, now)
        if room.pace is not Pace.RELAXED:  # Only a move restarts a relaxed clock.
            room.wait.restart(now, sparing=Pace.RELAXED)
            room.wait.ping_due = room.wait.overdue = False
        room.wait.answered = True
    limits.note_told(room, number, now)


def follow_venue(room: Room, venue: Venue, now: float) -> None:
    """Its server may have added or removed the bot. Whoever is awaited then starts afresh."""
    if room.open and room.guild_id and room.venue is not venue:
        room.venue, room.wait.told, room.wait.overdue = venue, {}, False
        room.wait.restart(now)


def heed_ping(room: Room, person: Person) -> None:
    """Between hands, someone who has answered a ping gets no other."""
    if room.open and not room.game.in_play and person.id not in room.wait.aware:
        room.wait.aware.append(person.id)
    if (number := room.seat_of(person.id)) in room.wait.limits:
        room.wait.limits[number].heeded = room.wait.limits[number].warned


def wait_afresh_for(room: Room, person: Person, now: float) -> None:
    """Someone who sits down between hands gets the whole wait for Next hand, but only once."""
    limits.carry_over(room, now)
    if room.seat_of(person.id) not in room.wait.seats:
        room.wait.waited, room.wait.overdue = 0, False
    room.wait.aware.append(person.id)


async def cover(room: Room, late: list[int]) -> None:
    """Do for these awaited people what they have not: this turn, this answer, or Next hand."""
    unaware = {*limits.untold(room), *room.unreachable}
    if room.game.in_play:
        await flow.stand_in(room, late[0])
    else:
        for number in late:
            room.seats[number].ready = True
    for number in late:
        seat = room.seats[number]
        seat.missed += 1
        if seat.missed >= MISSES_BEFORE_AWAY and number not in unaware:
            seat.presence = Presence.AWAY
    await flow.carry_on(room)


async def step_in(room: Room, actor: Actor, step: int) -> None:
    """Cover for whoever is overdue, at another player's wish."""
    number = actor.playing_seat(room)
    if number in room.awaited and room.game.in_play:
        raise Refusal("It is your own turn. Press **My hand** to play it.")
    if step != room.game.step or not room.wait.overdue or not room.awaited:
        raise Refusal("There is no need: the game has moved on, or they are back.")
    room.seats[number].ready = not room.game.in_play
    await cover(room, room.awaited)


async def leave(room: Room, actor: Actor) -> None:
    if room.seat_of(actor.person.id) is None:
        raise Refusal("You have no seat at this table.")
    if room.status is Status.LOBBY:
        lobby.leave(room, actor.seat_in(room))
        return
    number = actor.playing_seat(room)
    seat = room.seats[number]
    hand_over(room, seat)
    seat.presence, seat.votes_to_end, seat.ready = Presence.LEFT, False, False
    news.announce(room, number, News.LEFT)
    await flow.carry_on(room)


async def set_paused(room: Room, actor: Actor, *, paused: bool) -> None:
    number = actor.playing_seat(room)
    if room.paused != paused:
        room.paused = paused
        news.announce(room, number, News.PAUSED if paused else News.RESUMED)
    await flow.carry_on(room)


async def come_back(room: Room, actor: Actor) -> None:
    require_playing(room)
    person = actor.person
    require_welcome(room, person.id)
    number = room.seat_of(person.id)
    if number is None:
        raise Refusal("Someone else has that seat now. You can watch, or press **Take a seat**.")
    if room.seats[number].presence is Presence.LEFT:
        hand_over(room, room.seats[number])
        room.seats[number].presence = Presence.AWAY
        room.seen[person.id] = number
    greet(room, person, actor.now)
    await flow.carry_on(room)


async def resume(room: Room, actor: Actor) -> None:
    """Go on with a shelved or stranded game, which has been given its channel."""
    room.status, room.closed_because = Status.PLAYING, ""
    room.seat_request, room.paused = None, False
    limits.halt(room, actor.now)
    for seat in room.seats:
        seat.votes_to_end = False
    news.forget_pause(room)
    await come_back(room, actor)


def hand_over(room: Room, seat: Seat) -> None:
    """Before a seat changes hands: what has been played in it stays its present holder's."""
    hand, events = room.game.table.number, len(room.game.table.events)
    if not any((each.hand, each.events) == (hand, events) for each in seat.handovers):
        seat.handovers.append(Handover(hand=hand, events=events, holder=seat.holder))
    if seat.person is None:
        room.wait.forget(next(n for n, each in enumerate(room.seats) if each is seat))
