"""A player's private panel: all that is needed to play."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.parts import (
    MOST_BUTTONS,
    MOST_COMPONENTS,
    Button,
    Row,
    Screen,
    Style,
    components,
    lines,
    row,
)
from bot.model.room import Presence, Room, Status
from bot.play import moderation
from bot.play.actors import Actor
from bot.ui import access, cardwords, status, story
from bot.ui.controls import Do, control, earlier_review_button
from bot.ui.highlights import highlights
from bot.ui.own_turn.turn import Turn
from bot.ui.pictures import sheet_image, table_image
from engine.cards import RED_THREE, WILDS, by_rank, spoken
from engine.events import Melded
from engine.views import SeatView
from renders.wording import counted

_HISTORY_FITS = 3950
"""Characters: what a message holds, less a heading and line breaks."""


def panel_screen(
    room: Room,
    seat: int,
    extras: PanelExtras,
    notice: str = "",
    *,
    stale: bool = False,
    lacking: Sequence[str] = (),
    standing_alone: bool = False,
) -> Screen:
    """`standing_alone` is for a reader who has no public table above it, or cannot see that."""
    if room.table_name:
        extras = replace(extras, heading=lines(f"-# {room.table_name}", extras.heading))
    if room.seats[seat].presence is Presence.LEFT and room.status is Status.PLAYING:
        return [
            f"You have left this game, and {names.bold(room, seat)} is playing your seat.",
            *row(Button("Come back", control(Do.COME_BACK, room.id), Style.GO)),
        ]
    if room.status not in (Status.PLAYING, Status.OVER):
        return status.closed(room)

    warning = f"⚠️ **{notice.replace('**', '')}**" if notice else ""
    above: Screen = [extras.advice, *row(extras.follow), warning]
    notices = status.notices(room, seat) if room.open else []
    trouble: Screen = [
        access.on_a_panel(lacking),
        _stopped(room) if stale else "",
    ]
    style = Style.MAIN if stale and not room.paused and seat not in room.awaited else Style.PLAIN
    refresh = Button("Refresh", control(Do.HAND, room.id), style)
    if room.game.in_play and room.awaited == [seat]:
        top: Screen = [extras.heading, table_image(room), _last_round(room, seat)]
        if stale:  # Refresh takes the place of Play the hint.
            above = [extras.advice, warning]
            extras = replace(extras, follow=None, offer=None)
        above += [*trouble, *row(refresh if stale else None)]
        clock = status.own_deadline(room, seat)
        return _own_turn(room, seat, extras, [*top, clock, *notices, *above], [*top, *above])

    live = room.kind.multiplayer and room.open
    buttons = [status.resume(room), refresh, *extras.buttons, status.more(room)]
    if not live:
        buttons = [*extras.buttons, status.more(room) if extras.rare and not room.open else None]
    footer = [*notices, *trouble, *row(*buttons)]
    if not room.game.in_play:
        clock = "" if room.has_own_channel else status.deadline(room)
        between = _between_hands(room, seat, extras, [*above, clock] if clock else above)
        return [extras.heading, *between, *footer]
    if lacking or standing_alone:
        waiting = lines(
            f"### {status.waiting_for(room)}", status.deadline(room), status.untold(room)
        )
        name = [extras.heading] if room.table_name else []
        above = [*name, table_image(room), highlights(room), waiting, *above]
    return [*above, *_off_turn(room, seat), *footer]


def more_screen(room: Room, seat: int | None, rare: Sequence[Button], actor: Actor) -> Screen:
    """The rare controls. With no seat, it is for someone who is watching."""
    playing = seat is not None and room.game.in_play
    live = room.kind.multiplayer and room.open
    has_a_say = live and actor.has_a_say_in(room)
    pace = "Pace and players" if moderation.removable(room, actor) else "Change pace"
    end = status.end_label(room, seated=seat is not None)
    back = Button("Back", control(Do.HAND, room.id), Style.MAIN)
    return [
        status.standing(room),
        _card_values(room.game.view(seat)) if seat is not None and playing else "",
        *row(
            Button("History", control(Do.HISTORY, room.id)) if playing else None,
            Button("Rules", control(Do.RULES, room.id)),
            *rare,
        ),
        *row(
            Button("Pause", control(Do.PAUSE, room.id))
            if live and seat is not None and not room.paused
            else None,
            Button(pace, control(Do.PACE, room.id)) if has_a_say else None,
            Button(end, control(Do.END, room.id)) if has_a_say else None,
        ),
        *row(None if seat is None else back),
    ]


def history_screen(room: Room, seat: int) -> Screen:
    history = story.history(room)
    recent = story.last_round(room, seat, spare=_HISTORY_FITS - len(history))
    return [
        lines("## This hand so far", "### The last round" * bool(recent), recent, history),
        *row(
            Button("Back", control(Do.HAND, room.id), Style.MAIN),
            earlier_review_button(room, len(room.game.finished)),
        ),
    ]


def _stopped(room: Room) -> str:
    way_back = f"-# If it is gone, press **My hand** on the table in {room.location}."
    return lines("**This panel has stopped updating. Press Refresh.**", way_back * room.without_bot)


def _between_hands(room: Room, seat: int, extras: PanelExtras, above: Screen) -> Screen:
    screen: Screen = [
        story.ending(room, seat),
        f"### {status.hand_ending(room, room.game.table)}",
        sheet_image(room, room.game.table),
        *extras.verdict,
        *above,
    ]
    if room.status is Status.OVER:
        again = row(status.rematch(room), status.new_partners(room))
        return screen + (extras.finale or [f"## {status.winners(room)}", extras.series, *again])
    if seat in room.awaited:
        return [*screen, *row(status.next_hand(room))]
    return [*screen, f"### {status.waiting_for(room)}"]


def _own_turn(room: Room, seat: int, extras: PanelExtras, top: Screen, least: Screen) -> Screen:
    """`least` is `top` without the notices that the table shows too."""
    view, draft = room.game.view(seat), room.seats[seat].draft
    stem, asker = control(Do.TURN, room.id, room.game.step, seat), names.name(room, view.table.turn)
    last = [*extras.buttons, status.more(room)]
    # What gives way when there is no room: the short rows of cards, then the notices.
    for lean, above in ((False, top), (True, top), (False, least), (True, least)):
        turn = Turn(view, draft, stem, lean=lean)
        screen = [*above, *turn.screen(asker, last, extras.offer, hinted=bool(extras.follow))]
        if components(screen) <= MOST_COMPONENTS and _buttons(screen) <= MOST_BUTTONS:
            break
    return screen


def _buttons(screen: Screen) -> int:
    """Besides the cards in hand."""
    rows = (part.buttons for part in screen if isinstance(part, Row))
    return sum(not button.face for buttons in rows for button in buttons)


def _last_round(room: Room, seat: int) -> str:
    """It gives up its room once the player has begun to meld."""
    table = room.game.table
    this_turn = takewhile(lambda event: event.seat == seat, reversed(table.events))
    if room.seats[seat].draft.waiting or any(isinstance(event, Melded) for event in this_turn):
        return ""
    return lines(*(f"-# {line}" for line in highlights(room, seat).splitlines()))


def _off_turn(room: Room, seat: int) -> Screen:
    """Nothing in it changes as the others take their turns, so it is seldom edited."""
    held = room.game.view(seat).held
    theirs = room.game.table.turn == seat
    told = lines(
        "" if theirs else story.own_last(room, seat),
        f"**Paused.** {status.PAUSED}" if room.paused else "",
        f"**Your {counted(len(held), 'card')}.** {_next_up(room, seat)}"
        if held
        else "You pick up your foot as your next turn begins.",
    )
    return [told, cardwords.faces(held)] if held else [told]


def _next_up(room: Room, seat: int) -> str:
    table = room.game.table
    if seat == table.turn and table.unanswered:
        return f'Waiting for {names.name(room, table.to_act)} to answer "May I go out?"'
    if seat == table.turn:
        return "It is still your turn."
    if seat == table.to_act:
        return f"{names.name(room, table.turn)} is waiting for your answer."
    return f"You play after {names.name(room, (seat - 1) % room.rules.players)}."


def _card_values(view: SeatView) -> str:
    def worth(rank: str) -> str:
        if rank == RED_THREE:
            return f"costs {view.rules.red_three_points}"
        return f"{'wild, ' if rank in WILDS else ''}{view.rules.values[rank]}"

    groups = [f"{spoken(r, len(cards))} ({worth(r)})" for r, cards in by_rank(view.held).items()]
    return f"**Your cards**, with the points for each: {', '.join(groups) or 'none'}."
