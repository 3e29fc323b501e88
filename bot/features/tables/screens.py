"""Small private questions: resume, take a seat, end the game."""

from bot.features.tables.controls import TableDo
from bot.model import names
from bot.model.parts import Beside, Button, Menu, Option, Screen, Style, lines, row
from bot.model.room import Room, Status
from bot.play import endings
from bot.ui.controls import Do, control, menu_control
from bot.ui.status import standing

NEVER_MIND = Button("Never mind", control(Do.DISMISS))
REQUEST_WITHDRAWN = "Your request for a seat is withdrawn."


def shelf_screen(shelved: list[Room]) -> Screen:
    return [
        "### Or carry on where you left off",
        *(
            Beside(standing(room), Button("Resume", control(TableDo.RESUME, room.id)))
            for room in shelved
        ),
    ]


def seats_screen(room: Room, seats: list[int]) -> Screen:
    options = tuple(Option(f"{names.label_name(room, n)}’s seat", str(n)) for n in seats)
    return [
        "Which computer would you like to take over from? Someone at the table has to agree.",
        Menu("Choose a seat…", menu_control(TableDo.SIT, room.id), options),
    ]


def asked_screen(room: Room) -> Screen:
    return [
        "I have asked the table. Your cards appear here when someone agrees.",
        *row(Button("Withdraw my request", control(TableDo.UNSIT, room.id))),
    ]


def may_leave(room: Room, seat: int | None) -> bool:
    """Whether the page that ends a game is also their way to leave it."""
    return room.without_bot and seat is not None and room.status is Status.PLAYING


def leaving_screen(room: Room) -> Screen:
    return ["Too few players are left to vote on ending this game.", _leave(room), *row(NEVER_MIND)]


def _leave(room: Room) -> Beside:
    told = lines("### Leave this game?", "A computer takes your seat, and you can come back.")
    return Beside(told, Button("Leave", control(Do.LEAVE, room.id)))


def ending_screen(room: Room, seat: int | None, *, moderator: bool) -> Screen:
    """`seat` is the one they vote with, if any."""
    cast, needed = endings.votes_to_end(room)
    voted = seat is not None and room.seats[seat].votes_to_end
    decisive = moderator or cast + (seat is not None and not voted) >= needed
    started = room.status is not Status.LOBBY
    what = "game" if started else "table"
    return [
        _leave(room) if may_leave(room, seat) else "",
        lines(
            f"### End this {what} for everyone?",
            "It cannot be resumed, and nobody wins." if started else "No cards have been dealt.",
            "" if decisive else f"It ends when {needed} of the people at the table agree.",
            "You have voted to end it." if voted else "",
            "-# To stop playing yourself, use `/leave`: a computer takes your seat."
            if seat is not None and not room.without_bot
            else "",
        ),
        *row(
            Button(
                f"End the {what}" if decisive else "Vote to end it",
                control(TableDo.END_VOTE, room.id),
                Style.DANGER,
            ),
            _unvote(room) if voted else None,
            NEVER_MIND,
        ),
    ]


def vote_screen(room: Room) -> Screen:
    if not room.open:
        return ["The game is ended." if room.game.logs else "The table is closed."]
    cast, needed = endings.votes_to_end(room)
    return [
        f"Your vote is in: {cast} of the {needed} needed. It stands until the next deal.",
        *row(_unvote(room)),
    ]


def _unvote(room: Room) -> Button:
    return Button("Withdraw my vote", control(TableDo.UNVOTE, room.id))
