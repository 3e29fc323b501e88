"""A player's private panel: all that is needed to play."""

from collections.abc import Sequence

from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.parts import MOST_COMPONENTS, Button, Screen, Style, components, lines, row
from bot.model.room import Presence, Room, Status
from bot.play.actors import why_closed
from bot.ui import access, status, story
from bot.ui.controls import Do, control, earlier_review_button
from bot.ui.pictures import hand_image, sheet_image, table_image
from bot.ui.turn import Turn


def panel_screen(
    room: Room,
    seat: int,
    extras: PanelExtras,
    notice: str = "",
    *,
    stale: bool = False,
    lacking: Sequence[str] = (),
) -> Screen:
    if room.seats[seat].presence is Presence.LEFT and room.status is Status.PLAYING:
        return left_screen(room, seat)
    if room.status not in (Status.PLAYING, Status.OVER):
        return [why_closed(room)]

    shared = room.kind.shared
    warning = f"⚠️ **{notice.replace('**', '')}**" if notice else ""
    above: Screen = [extras.advice, *row(extras.follow), warning]
    acting = room.game.in_play and room.awaited == [seat]
    notices = status.notices(room, seat) if room.open else []
    bottom: Screen = [
        access.on_a_panel(lacking),
        "**This panel has stopped updating: tap to refresh.**" if stale else "",
        *row(
            Button("Refresh", control(Do.HAND, room.id), Style.MAIN if stale else Style.PLAIN)
            if shared and room.open and (stale or not acting)
            else None,
            Button("History", control(Do.HISTORY, room.id)) if room.game.in_play else None,
            *extras.buttons,
            status.pause_or_resume(room) if shared and room.open and not acting else None,
        ),
    ]
    footer = notices + bottom
    if not room.game.in_play:
        return [extras.heading, *_between_hands(room, seat, extras, above), *footer]

    view = room.game.view(seat)
    top: Screen = [
        extras.heading,
        table_image(room),
        story.last_round(room, seat),
        hand_image(room, view) if view.held else "",
        *above,
    ]
    if not acting:
        return [*top, lines(f"### {status.waiting_for(room)}", _off_turn(room, seat)), *footer]
    stem, asker = control(Do.TURN, room.id, room.game.step, seat), names.name(room, view.table.turn)
    # What gives way when there is no room: the shortcuts, then notices that the table shows too.
    for lean, below in ((False, footer), (True, footer), (True, bottom)):
        screen = [*top, *Turn(view, room.seats[seat].draft, stem, lean=lean).screen(asker), *below]
        if components(screen) <= MOST_COMPONENTS:
            break
    return screen


def left_screen(room: Room, seat: int) -> Screen:
    return [
        f"You have left this game, and {names.bold(room, seat)} is playing your seat.",
        *row(Button("Come back", control(Do.COME_BACK, room.id), Style.GO)),
    ]


def history_screen(room: Room) -> Screen:
    return [
        lines("## This hand so far", story.history(room)),
        *row(
            Button("Back", control(Do.HAND, room.id), Style.MAIN),
            earlier_review_button(room, len(room.game.finished)),
        ),
    ]


def _between_hands(room: Room, seat: int, extras: PanelExtras, above: Screen) -> Screen:
    screen: Screen = [
        story.last_round(room, seat),
        f"### {status.hand_ending(room, room.game.table)}",
        sheet_image(room, room.game.finished),
        *extras.verdict,
        *above,
    ]
    if room.status is Status.OVER:
        finale = extras.finale or [f"## {status.winners(room)}", *row(status.rematch(room))]
        return screen + finale
    if seat in room.awaited:
        return [*screen, *row(status.next_hand(room))]
    return [*screen, f"### {status.waiting_for(room)}"]


def _off_turn(room: Room, seat: int) -> str:
    if room.paused:
        return status.PAUSED
    if not room.game.view(seat).held:
        return "You pick up your foot as your next turn begins."
    return ""
