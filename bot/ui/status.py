"""The lines and buttons about the state of a room that the table and the panels share."""

from bot.play import news
from bot.play import presence
from bot.model.room import Holder
from bot.model.room import News
from bot.model.room import Presence
from bot.model.room import Room
from bot.model.room import Status
from bot.model import names
from bot.ui.controls import Do
from bot.ui.controls import control
from bot.model.parts import Button
from bot.model.parts import Row
from bot.model.parts import Screen
from bot.model.parts import Style
from bot.model.parts import lines
from bot.model.parts import row
from bot.ui.pictures import hand_title
from engine.views import TableView
from renders.wording import listed

PAUSED = "Press **Resume** when everyone is back."

_NEWS_LIMIT = 160
"""Characters, which is about what the fullest table has to spare."""
_NEWS = {
    News.LEFT: "{person} left, and {computer} took over.",
    News.BACK: "{person} came back.",
    News.SAT: "{person} sat down in place of {computer}.",
    News.PAUSED: "{person} paused the game.",
    News.RESUMED: "{person} resumed the game.",
}


def my_hand(room: Room) -> Button:
    return Button("My hand", control(Do.HAND, room.id), Style.MAIN)


def next_hand(room: Room) -> Button:
    return Button("Next hand", control(Do.NEXT, room.id, len(room.game.logs)), Style.GO)


def rematch(room: Room) -> Button:
    return Button("Rematch", control(Do.REMATCH, room.id), Style.GO)


def pause_or_resume(room: Room) -> Button:
    if room.paused:
        return Button("Resume", control(Do.UNPAUSE, room.id), Style.GO)
    return Button("Pause", control(Do.PAUSE, room.id))


def waiting_for(room: Room) -> str:
    """Whose move it is, as a headline."""
    table = room.game.table
    if room.paused:
        return "Paused" if any(seat.here for seat in room.seats) else "Paused: everyone is away"
    if table.outcome:
        return f"Waiting for {listed([names.name(room, n) for n in room.awaited])}"
    if table.unanswered:
        return (
            f'{names.name(room, table.turn)} asks {names.name(room, table.to_act)}: "May I go out?"'
        )
    return f"{names.name(room, table.turn)}’s turn"


def hand_ending(room: Room, table: TableView) -> str:
    assert table.outcome
    out = table.outcome.went_out
    how = "the stock ran out" if out is None else f"{names.name(room, out, table)} went out"
    return f"{hand_title(table)}: {how}"


def winners(room: Room) -> str:
    table = room.game.table
    who = listed([names.side_name(room, side) for side in table.winners])
    score = f"{max(table.totals):,} points"
    if len(table.winners) > 1:
        return f"🏆 {who} share the win with {score}"
    return f"🏆 {who} {'win' if room.rules.partners_of(0) else 'wins'} with {score}"


def closed(room: Room) -> str:
    if room.status is Status.SHELVED:
        return (
            f"This game is shelved: {room.closed_because}. Nothing is lost. Its players can use "
            "`/play` in any free channel of this server and press **Resume**."
        )
    what = "game was ended" if room.game.logs else "table is closed"
    return f"This {what}: {room.closed_because}. Use `/play` or `/solo` for a new one."


def notices(room: Room, viewer: int | None = None) -> Screen:
    """Comings and goings, and whatever waits for a seated person's say. No viewer is the table."""
    away = [names.name(room, n) for n, s in enumerate(room.seats) if s.presence is Presence.AWAY]
    screen: Screen = [
        lines(
            _news(room, viewer),
            f"-# A computer is playing for {listed(away)} until they press any button."
            if away and not room.paused
            else "",
            votes(room, viewer),
            _plainer(room, viewer),
        ),
        *_cover(room, viewer),
    ]
    if request := presence.open_request(room):
        screen += [
            f"{names.asker(room)} would like to take over from {names.bold(room, request.seat)}.",
            "-# Whoever asked can withdraw with **Take a seat**." if viewer is None else "",
            *row(
                Button("Let them in", control(Do.ADMIT, room.id, request.person.id, 1), Style.GO),
                Button("Not now", control(Do.ADMIT, room.id, request.person.id, 0)),
            ),
        ]
    return screen


def votes(room: Room, viewer: int | None = None) -> str:
    cast, needed = presence.votes_to_end(room)
    button = "**End table**" if room.status is Status.LOBBY else "**End game**"
    if cast >= needed:
        return f"-# Most of those still here have voted to end the game. {button} confirms it."
    if not cast:
        return ""
    tally = f"-# Votes to end the game: {cast} of the {needed} needed."
    if viewer is None:
        return f"{tally} Press {button} to vote or to withdraw your vote."
    voted = room.seats[viewer].votes_to_end
    return f"{tally} To withdraw yours, press {button} on the table." if voted else tally


def _news(room: Room, viewer: int | None) -> str:
    """Nobody is told what they did themselves."""
    told = [
        _NEWS[what].format(
            person=names.holder_name(room, number, Holder.PERSON),
            computer=names.holder_name(room, number, Holder.COMPUTER),
        )
        for number, what in news.recent(room)
        if number != viewer
    ]
    while sum(map(len, told)) > _NEWS_LIMIT:
        del told[0]
    return f"-# {' '.join(told)}" if told else ""


def _plainer(room: Room, viewer: int | None) -> str:
    """Why pictures or names are missing."""
    you = "" if viewer is None else f" You are {names.bold(room, viewer)}."
    return lines(
        "-# This is in words because I do not have **Attach Files** in this channel."
        if room.no_pictures and viewer is None
        else "",
        f"-# AutoMod refused a message, so people go by numbers.{you}" if room.masked else "",
    )


def _cover(room: Room, viewer: int | None) -> list[Row]:
    if not room.wait.overdue or not room.awaited or viewer in room.awaited:
        return []
    who = names.label_name(room, room.awaited[0]) if len(room.awaited) == 1 else "the others"
    if not room.game.in_play:
        label = f"Deal without waiting for {who}"
    else:
        label = f"Answer for {who}" if room.game.table.unanswered else f"Play this turn for {who}"
    return row(Button(label, control(Do.COVER, room.id, room.game.step)))
