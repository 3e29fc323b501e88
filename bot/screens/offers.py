"""Small private questions: continue or start anew, resume, take a seat, end the game."""

from bot.rooms import presence
from bot.rooms.room import Room
from bot.screens import names
from bot.screens.controls import Do, control
from bot.screens.parts import Beside, Button, Screen, Style, lines, row, rows
from bot.screens.pictures import hand_title

NEVER_MIND = Button("Never mind", control(Do.DISMISS))


def saved_game_screen(saved: Room, new: Room) -> Screen:
    return [
        lines("### You have a game going", _standing(saved)),
        *row(
            Button("Continue", control(Do.HAND, saved.id), Style.GO),
            Button("Start anew", control(Do.ANEW, new.id), Style.DANGER),
        ),
        "-# Starting anew ends the saved game.",
    ]


def shelf_screen(shelved: list[Room]) -> Screen:
    return [
        "### Or carry on where you left off",
        *(
            Beside(_standing(room), Button("Resume", control(Do.RESUME, room.id), Style.GO))
            for room in shelved
        ),
    ]


def seats_screen(room: Room, seats: list[int]) -> Screen:
    return [
        "Which computer would you like to take over from? Someone at the table has to agree.",
        *rows(
            (
                Button(
                    f"{names.label_name(room, n)}’s seat", control(Do.SIT, room.id, n), Style.MAIN
                )
                for n in seats
            ),
            3,
        ),
    ]


def ending_screen(room: Room, *, seated: bool, moderator: bool) -> Screen:
    cast, needed = presence.votes_to_end(room)
    decisive = moderator or (seated and cast + 1 >= needed)
    return [
        lines(
            "### End this game for everyone?",
            "It cannot be resumed, and nobody wins.",
            "" if decisive else f"It ends when {needed} of the people at the table agree.",
            "-# To stop playing yourself, use `/leave`: a computer takes your seat."
            if seated
            else "",
        ),
        *row(
            Button(
                "End the game" if decisive else "Vote to end it",
                control(Do.END_VOTE, room.id),
                Style.DANGER,
            ),
            NEVER_MIND,
        ),
    ]


def _standing(room: Room) -> str:
    table = room.game.table
    scores = (
        f"{names.side_name(room, side)}: {total:,}" for side, total in enumerate(table.totals)
    )
    return lines(f"**{hand_title(table)}**, {room.rules.preset} rules", " · ".join(scores))
