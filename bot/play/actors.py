"""Whoever asks for a change to a game, and the checks on whether they may."""

from dataclasses import dataclass

from bot.model import names
from bot.model.rights import Viewer
from bot.model.room import Person, Presence, Room, Status
from bot.runtime.errors import Refusal
from renders.wording import listed

BOT_REMOVED = "I was removed from the server"


@dataclass(frozen=True)
class Actor:
    person: Person
    now: float
    """A reading of the bot's `Clock`."""
    rights: Viewer

    def seat_in(self, room: Room) -> int:
        """Their seat, even one they have left."""
        number = room.seat_of(self.person.id)
        if number is not None:
            return number
        require_welcome(room, self.person.id)
        if not room.kind.multiplayer:
            raise Refusal("That is someone else’s game. Use `/solo` for one of your own.")
        if room.status is Status.LOBBY:
            raise Refusal("You are not at this table yet. Press **Join** first.")
        if not room.open:
            raise Refusal("You did not have a seat in that game. Use `/play` to open a table.")
        offer = " To play, press **Take a seat**." if len(room.people) < len(room.seats) else ""
        raise Refusal(f"You are watching this game, so that button is not yours.{offer}")

    def playing_seat(self, room: Room) -> int:
        """Their seat in a game that is being played."""
        require_playing(room)
        number = self.seat_in(room)
        if room.seats[number].presence is Presence.LEFT:
            raise Refusal("You have left this game. Press **My hand** to come back.")
        return number

    def seat_to_review(self, room: Room, hand: int) -> int:
        number = self.seat_in(room)
        if hand >= len(room.game.finished):
            raise Refusal("A hand can be reviewed once it is over.")
        require_unsealed(room, "The review")
        return number

    def require_host(self, room: Room, to_do: str, otherwise: str = "") -> None:
        require_lobby(room)
        if self.person.id != room.host:
            host = names.bold(room, room.seat_of(room.host) or 0)
            raise Refusal(f"Only {host}, who opened the table, can {to_do}.{otherwise}")

    def is_moderator_of(self, room: Room) -> bool:
        return self.rights.may_moderate(room.ownership)

    def has_a_say_in(self, room: Room) -> bool:
        return self.rights.may_change(room.ownership)

    def keeps_order_at(self, room: Room) -> bool:
        return self.rights.may_control(room.ownership)


def require_welcome(room: Room, user_id: int) -> None:
    if room.is_barred(user_id):
        raise Refusal("You were removed from this table, so you can only watch.")


def require_open(room: Room) -> None:
    if not room.open:
        raise Refusal("That game is over." if room.status is Status.OVER else why_closed(room))


def require_playing(room: Room) -> None:
    require_open(room)
    if room.status is Status.LOBBY:
        raise Refusal("The game has not started yet.")


def require_lobby(room: Room) -> None:
    require_open(room)
    if room.status is Status.PLAYING:
        raise Refusal("The game has already started. Press **My hand** on the table.")


def how_to_leave(room: Room) -> str:
    """What follows "use". Someone at a table `without_bot` may have no commands."""
    if not room.without_bot:
        return "`/leave`"
    return "**Leave**" if room.status is Status.LOBBY else "**Leave or end** under **More**"


def closed_without_bot(room: Room) -> bool:
    """Whether the people of a closed table may have no commands."""
    return room.without_bot or room.closed_because == BOT_REMOVED


def resumes_by_button(room: Room) -> bool:
    return room.status is Status.SHELVED and closed_without_bot(room)


def why_closed(room: Room) -> str:
    if room.status is Status.SHELVED:
        way = (
            "" if resumes_by_button(room) else "use `/play` in any free channel of this server and "
        )
        return (
            f"This game is shelved: {room.closed_because}. Nothing is lost. Its players can "
            f"{way}press **Resume**."
        )
    what = "game was ended" if room.game.logs else "table is closed"
    who = listed([names.of_person(room, person) for person in room.ended_by] or [""])
    anew = "Use `/play` or `/solo` for a new one."
    if closed_without_bot(room):
        anew = "Whoever added this app can open a new table."
    return f"This {what}: {room.closed_because.format(who=who)}. {anew}"


def require_unsealed(room: Room, what: str) -> None:
    if seal := room.kind.seal(room):
        raise Refusal(
            f"Others may still be playing this deal. {what} opens <t:{seal.until}:R>: "
            f"press this again then, or use `{seal.command}`."
        )
