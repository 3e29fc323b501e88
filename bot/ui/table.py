"""The public messages of a table: the table itself and the score sheets."""

from collections.abc import Sequence

from bot.model import names
from bot.model.parts import Button, Screen, Style, lines, row
from bot.model.room import Room, Status
from bot.ui import access, status
from bot.ui.controls import Do, control, review_button
from bot.ui.highlights import highlights
from bot.ui.lobby import lobby_screen
from bot.ui.pictures import sheet_image, table_image
from bot.ui.taps.actions import Action
from engine.views import TableView
from renders.wording import listed


def table_screen(
    room: Room, series: str = "", lacking: Sequence[str] = (), *, in_words: bool = False
) -> Screen:
    """`lacking` and `in_words` tell what the bot may not do in the channel."""
    name = room.table_name and f"**{room.table_name}**"
    scored = room.status in (Status.PLAYING, Status.OVER) and room.game.table.outcome
    # Only a table with a channel of its own leaves score sheets behind.
    sheet = _sheet(room, room.game.table) if scored and not room.has_own_channel else []
    body = _body(room, series, lacking, in_words)
    return [name, *sheet, *body] if name and room.status is not Status.LOBBY else [*sheet, *body]


def dated(screen: Screen, moment: int, *, stale: bool) -> Screen:
    """For a table that the bot cannot edit at will. This stays true if it is never edited again."""
    if stale:
        return [f"**Stopped updating <t:{moment}:R>.** Press a button to catch up.", *screen]
    return [f"-# As it stood <t:{moment}:R>. Any button brings it up to date.", *screen]


def _body(room: Room, series: str, lacking: Sequence[str], in_words: bool) -> Screen:
    if room.status is Status.LOBBY:
        return [
            *lobby_screen(room, series),
            status.deeds(room),
            status.votes(room),
            access.advice(lacking),
        ]
    if room.status is Status.OVER:
        buttons = row(status.rematch(room), status.new_partners(room), status.more(room))
        return [f"## {status.winners(room)}", series, *buttons]
    if room.status is not Status.PLAYING:
        return status.closed(room)

    table = room.game.table
    others = (
        Button("Take a seat", control(Do.SEATS, room.id))
        if len(room.people) < len(room.seats)
        else None,
        status.more(room),
    )
    notices = [*status.notices(room, aside=access.NO_PICTURES * in_words), access.advice(lacking)]
    resume = None if room.deserted else status.resume(room)
    paused = status.DESERTED if room.deserted else status.PAUSED
    if table.outcome:
        ready = [names.name(room, n) for n, seat in enumerate(room.seats) if seat.ready]
        return [
            lines(
                f"### {status.waiting_for(room)}",
                paused if room.paused else "Press **Next hand** when you are ready.",
                status.deadline(room),
                f"-# Ready: {listed(ready)}" if ready else "",
            ),
            *notices,
            *row(
                resume if room.paused else status.next_hand(room),
                status.my_hand(room, main=room.deserted),
                *others,
            ),
        ]

    asking = table.unanswered and not room.paused and not room.open_request

    def answer(action: Action, style: Style) -> Button | None:
        if not asking:
            return None
        turn = control(Do.TURN, room.id, room.game.step, table.to_act, action)
        return Button(action.title(), turn, style)

    return [
        table_image(room),
        lines(
            highlights(room),
            f"### {status.waiting_for(room)}",
            paused if room.deserted else status.deadline(room),
        ),
        *row(answer(Action.YES, Style.GO), answer(Action.NO, Style.PLAIN)),
        *notices,
        *row(resume, status.my_hand(room, main=not resume and not asking), *others),
    ]


def sheet_screen(room: Room, number: int) -> Screen:
    """The score sheet of hand `number`, which stays in the channel."""
    return [*_sheet(room, room.game.finished[number]), *row(review_button(room, number))]


def _sheet(room: Room, table: TableView) -> Screen:
    return [f"### {status.hand_ending(room, table)}", sheet_image(room, table)]
