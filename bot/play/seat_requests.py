"""Taking over a computer's seat, with the leave of someone at the table."""

from bot.model.room import News, Room, SeatRequest
from bot.play import news, presence
from bot.play.actors import Actor, how_to_leave, require_playing, require_welcome
from bot.runtime.errors import Refusal


def seats_on_offer(room: Room, user_id: int) -> list[int]:
    """The computers' seats this person could take without knowing two seats' cards."""
    seen = room.seat_seen_by(user_id) if room.game.in_play else None
    return [n for n, seat in enumerate(room.seats) if not seat.sitter and seen in (None, n)]


def check_may_sit(room: Room, user_id: int) -> None:
    if not room.kind.multiplayer:
        raise Refusal("That is a private game, with no seat to take.")
    require_welcome(room, user_id)
    if room.has_sitter(user_id):
        raise Refusal("You already have a seat at this table. Press **My hand**.")
    if all(seat.sitter for seat in room.seats):
        raise Refusal("People are sitting in every seat. You are welcome to watch.")
    if not seats_on_offer(room, user_id):
        raise Refusal("You have seen another seat's cards in this hand. Ask again when it is over.")
    if not room.people:
        raise Refusal("Nobody is left at this table to let you in. Use `/play` to open a new one.")


def ask(room: Room, actor: Actor, number: int) -> None:
    require_playing(room)
    _check_seat(room, actor.person.id, number)
    if room.open_request and not request_of(room, actor.person.id):
        raise Refusal("Someone else has just asked for a seat. Try again once the table answers.")
    room.seat_request = SeatRequest(person=actor.person, seat=number)


def withdraw(room: Room, actor: Actor) -> bool:
    """False if they had made no request."""
    require_playing(room)
    if asked := request_of(room, actor.person.id):
        room.seat_request = None
    elif room.has_sitter(actor.person.id):
        raise Refusal(f"You already have a seat at this table. {how_to_leave(room)} gives it up.")
    return asked is not None


def answer(room: Room, actor: Actor, user_id: int, *, welcome: bool) -> None:
    actor.playing_seat(room)
    asked = request_of(room, user_id)
    if asked is None:
        raise Refusal("That request has been answered or withdrawn, or the seat is no longer free.")
    if welcome:
        _admit(room, asked, actor.now)
    room.seat_request = None


def request_of(room: Room, user_id: int) -> SeatRequest | None:
    asked = room.open_request
    return asked if asked and asked.person.id == user_id else None


def _admit(room: Room, request: SeatRequest, now: float) -> None:
    person = request.person
    _check_seat(room, person.id, request.seat)
    if (former := room.seat_of(person.id)) is not None:
        room.seats[former] = room.seats[former].vacated()
    seat = room.seats[request.seat] = room.seats[request.seat].vacated()
    presence.hand_over(room, seat)
    seat.person = person
    news.announce(room, request.seat, News.SAT)
    room.seen[person.id] = request.seat
    if not room.game.in_play:
        presence.wait_afresh_for(room, person, now)


def _check_seat(room: Room, user_id: int, number: int) -> None:
    check_may_sit(room, user_id)
    if number not in seats_on_offer(room, user_id):
        raise Refusal("That seat is not free to take any more.")
