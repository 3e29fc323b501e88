"""The public messages of a table: the table itself, score sheets and turn pings."""

from bot.ui.taps.actions import Action
from bot.model.room import Room
from bot.model.room import Status
from bot.ui import access
from bot.model import names
from bot.features.coaching import screens
from bot.ui import status
from bot.ui import story
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.ui.lobby import lobby_screen
from bot.model.parts import Button
from bot.model.parts import Notification
from bot.model.parts import Screen
from bot.model.parts import Style
from bot.model.parts import lines
from bot.model.parts import row
from bot.ui.pictures import sheet_image
from bot.ui.pictures import table_image
from renders.wording import listed


def table_screen(room: Room) -> Screen:
    if room.status is Status.LOBBY:
        return [*lobby_screen(room), status.votes(room), access.advice(room.shut_out)]
    if room.status is Status.OVER:
        return [
            f"## {status.winners(room)}",
            *row(status.rematch(room), screens.export_button(room)),
        ]
    if room.status is not Status.PLAYING:
        return [status.closed(room)]

    table = room.game.table
    upkeep = row(
        status.pause_or_resume(room),
        Button("Take a seat", control(Do.SEATS, room.id))
        if len(room.people) < len(room.seats)
        else None,
        Button("End game", control(Do.END, room.id)),
    )
    if table.outcome:
        ready = [names.name(room, n) for n, seat in enumerate(room.seats) if seat.ready]
        return [
            lines(
                f"### {status.waiting_for(room)}",
                status.PAUSED if room.paused else "Press **Next hand** when you are ready.",
                f"-# Ready: {listed(ready)}" if ready else "",
            ),
            *row(None if room.paused else status.next_hand(room), status.my_hand(room)),
            *status.notices(room),
            access.advice(room.shut_out),
            *upkeep,
        ]

    def answer(action: Action, style: Style) -> Button | None:
        if not table.unanswered or room.paused:
            return None
        turn = control(Do.TURN, room.id, room.game.step, table.to_act, action)
        return Button(action.title(), turn, style)

    return [
        table_image(room),
        lines(f"### {status.waiting_for(room)}", story.last_round(room)),
        *row(answer(Action.YES, Style.GO), answer(Action.NO, Style.DANGER), status.my_hand(room)),
        *status.notices(room),
        access.advice(room.shut_out),
        *upkeep,
    ]


def sheet_screen(room: Room, number: int) -> Screen:
    """The score sheet of hand `number`, which stays in the channel."""
    hands = room.game.finished[: number + 1]
    return [
        f"### {status.hand_ending(room, hands[-1])}",
        sheet_image(room, hands),
        *row(screens.review_button(room, number)),
    ]


def ping(room: Room, user_id: int) -> Notification:
    table = room.game.table
    if table.outcome:
        why = "it’s time for the next hand"
    else:
        why = "your partner asks to go out" if table.unanswered else "it’s your turn"
    return Notification(user_id, f"{why}.", status.my_hand(room))
