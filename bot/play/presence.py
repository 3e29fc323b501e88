"""People coming and going once a game has started."""

from bot.runtime.errors import Refusal
from bot.play import news
from bot.play import flow
from bot.model.room import Handover
from bot.model.room import Holder
from bot.model.room import Kind
from bot.model.room import News
from bot.model.room import Person
from bot.discord_io.messages import Posted
from bot.model.room import Presence
from bot.model.room import Room
from bot.model.room import Seat
from bot.model.room import SeatRequest
from bot.model.room import Status
from bot.model.room import Wait

MISSES_BEFORE_AWAY = 2


def greet(room: Room, person: Person, now: float) -> None:
    """Any click shows that a seated person is here."""
    number = room.seat_of(person.id)
    if number is None or room.seats[number].presence is Presence.LEFT or not room.open:
        return
    seat = room.seats[number]
    if not any(other.here for other in room.seats):
        room.paused = False
        news.forget_pause(room)
    arriving = not seat.here
    if arriving:
        news.announce(room, number, News.BACK)
    seat.person, seat.presence, seat.missed = person, Presence.HERE, 0
    room.active_at = now
    if person.id == room.host and room.status is Status.LOBBY:
        room.host_active_at = now
    if room.game.in_play:
        if room.awaited == [number]:
            room.wait = Wait(cue=room.cue, since=now, answered=True)
    elif arriving:
        _wait_afresh_for(room, person, now)
    elif person.id not in room.wait.aware and any(p.user_id == person.id for p in room.pings):
        room.wait.aware.append(person.id)


def _wait_afresh_for(room: Room, person: Person, now: float) -> None:
    """Someone who sits down between hands gets the whole wait for Next hand."""
    room.wait.since, room.wait.overdue = now, False
    room.wait.aware.append(person.id)


async def cover(room: Room) -> None:
    """Do for the awaited people what they have not: this turn, this answer, or Next hand."""
    late = room.awaited
    if room.game.in_play:
        await flow.stand_in(room, late[0])
    else:
        for number in late:
            room.seats[number].ready = True
    for number in late:
        seat = room.seats[number]
        seat.missed += 1
        if seat.missed >= MISSES_BEFORE_AWAY:
            seat.presence = Presence.AWAY
    await flow.carry_on(room)


async def leave(room: Room, number: int) -> None:
    seat = room.seats[number]
    _hand_over(room, seat)
    seat.presence, seat.votes_to_end, seat.ready = Presence.LEFT, False, False
    news.announce(room, number, News.LEFT)
    await flow.carry_on(room)


async def set_paused(room: Room, number: int, *, paused: bool) -> None:
    if room.paused != paused:
        room.paused = paused
        news.announce(room, number, News.PAUSED if paused else News.RESUMED)
    await flow.carry_on(room)


def come_back(room: Room, person: Person, now: float) -> None:
    number = room.seat_of(person.id)
    if number is None:
        raise Refusal("Someone else has that seat now. You can watch, or press **Take a seat**.")
    if room.seats[number].presence is Presence.LEFT:
        _hand_over(room, room.seats[number])
        room.seats[number].presence = Presence.AWAY
        room.seen[person.id] = number
    greet(room, person, now)


def seats_on_offer(room: Room, user_id: int) -> list[int]:
    """The computers' seats this person could take without knowing two seats' cards."""
    seen = room.seen.get(user_id) if room.game.in_play else None
    return [n for n, seat in enumerate(room.seats) if not seat.sitter and seen in (None, n)]


def check_may_sit(room: Room, user_id: int) -> None:
    if room.kind is not Kind.TABLE:
        raise Refusal("That is a private game, with no seat to take.")
    if any(person.id == user_id for person in room.people):
        raise Refusal("You already have a seat at this table. Press **My hand**.")
    if all(seat.sitter for seat in room.seats):
        raise Refusal("People are sitting in every seat. You are welcome to watch.")
    if not seats_on_offer(room, user_id):
        raise Refusal("You have seen another seat's cards in this hand. Ask again when it is over.")
    if not room.people:
        raise Refusal("Nobody is left at this table to let you in. Use `/play` to open a new one.")


def ask_for_seat(room: Room, person: Person, number: int, panel: Posted) -> None:
    _check_seat(room, person.id, number)
    if (asked := open_request(room)) and asked.person.id != person.id:
        raise Refusal("Someone else has just asked for a seat. Try again once the table answers.")
    room.seat_request = SeatRequest(person=person, seat=number, panel=panel)


def request_of(room: Room, user_id: int) -> SeatRequest | None:
    asked = open_request(room)
    return asked if asked and asked.person.id == user_id else None


def open_request(room: Room) -> SeatRequest | None:
    """The request for a seat, unless the seat's owner or the asker has since sat down again."""
    asked = room.seat_request
    if asked and room.open and not room.seats[asked.seat].sitter:
        return None if any(person.id == asked.person.id for person in room.people) else asked
    return None


def admit(room: Room, request: SeatRequest, now: float) -> None:
    person = request.person
    _check_seat(room, person.id, request.seat)
    if (former := room.seat_of(person.id)) is not None:
        room.seats[former] = _vacated(room.seats[former])
    seat = room.seats[request.seat] = _vacated(room.seats[request.seat])
    _hand_over(room, seat)
    seat.person, seat.panel = person, request.panel
    news.announce(room, request.seat, News.SAT)
    room.seen[person.id] = request.seat
    if not room.game.in_play:
        _wait_afresh_for(room, person, now)


def _hand_over(room: Room, seat: Seat) -> None:
    """Before a seat changes hands: what has been played in it stays its present holder's."""
    hand, events = room.game.table.number, len(room.game.table.events)
    if not any((each.hand, each.events) == (hand, events) for each in seat.handovers):
        seat.handovers.append(Handover(hand=hand, events=events, holder=seat.holder))


def _vacated(seat: Seat) -> Seat:
    """A computer's seat, without the person who left it."""
    handovers = [
        each.model_copy(update={"holder": Holder.FORMER}) if each.holder is Holder.PERSON else each
        for each in seat.handovers
    ]
    return Seat(computer=seat.computer, handovers=handovers)


def _check_seat(room: Room, user_id: int, number: int) -> None:
    check_may_sit(room, user_id)
    if number not in seats_on_offer(room, user_id):
        raise Refusal("That seat is not free to take any more.")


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


def lose_channel(room: Room, because: str) -> None:
    if room.open:
        close(room, Status.SHELVED, because)
    room.table, room.pings = None, []
    room.shut_out = ["the channel"]


def resume(room: Room, channel_id: int) -> None:
    """Take a shelved game to a channel."""
    room.status, room.channel_id, room.closed_because = Status.PLAYING, channel_id, ""
    room.table, room.seat_request, room.paused = None, None, False
    news.forget_pause(room)
    for ping in room.pings:
        ping.cue = ""
    room.shut_out, room.refused_at, room.wait = [], None, Wait()
    for seat in room.seats:
        seat.panel, seat.votes_to_end = None, False
