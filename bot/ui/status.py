"""The lines and buttons about the state of a room that the table and the panels share."""

from bot.model import names
from bot.model.parts import Button, Row, Screen, Style, capitalised, lines, row
from bot.model.room import Act, Holder, News, Pace, Person, Presence, Room, Status
from bot.play import endings, limits, news
from bot.play.actors import resumes_by_button, why_closed
from bot.ui.controls import Do, control
from engine.views import TableView
from renders.scores import stock_ending
from renders.wording import listed, which_hand

PAUSED = "Press **Resume** when everyone is back."
DESERTED = "It goes on when one of its players comes back with **My hand**."

_NEWS_LIMIT = 160
"""Characters, which is about what the fullest table has to spare."""
_NEWS = {
    News.LEFT: "{person} left, and {computer} took over.",
    News.BACK: "{person} came back.",
    News.SAT: "{person} sat down in place of {computer}.",
    News.PAUSED: "{person} paused the game.",
    News.RESUMED: "{person} resumed the game.",
}
_DEEDS = {
    Act.REMOVED: "{by} removed {to} from the table.",
    Act.REPLACED: "{by} handed {to}’s seat to a computer for good.",
    Act.RESUMED: "{by} resumed the game.",
    Act.PACED: "{by} changed the pace to {pace}.",
}
PACES = {
    Pace.FRIENDLY: "after 3 minutes the others can have a computer play the turn",
    Pace.TIMED: "after 3 minutes a computer plays the turn",
    Pace.RELAXED: "after 24 hours a computer plays the turn",
}


def pace_meaning(pace: Pace, *, without_bot: bool) -> str:
    """Where the bot cannot post, a clock runs only against someone who has been told."""
    if not without_bot or pace is Pace.FRIENDLY:
        return PACES[pace]
    return f"{PACES[pace]}. For a player I cannot reach, someone must ask for that"


def closed(room: Room) -> Screen:
    return [why_closed(room), *row(_resume(room) if resumes_by_button(room) else None)]


def end_label(room: Room, *, seated: bool) -> str:
    """Where people may have no commands, the button that ends a game also leads to leaving it."""
    if room.status is Status.LOBBY:
        return "End table"
    return "Leave or end" if room.without_bot and seated else "End game"


def my_hand(room: Room, *, main: bool = True) -> Button:
    return Button("My hand", control(Do.HAND, room.id), Style.MAIN if main else Style.PLAIN)


def next_hand(room: Room) -> Button:
    return Button("Next hand", control(Do.NEXT, room.id, len(room.game.logs)), Style.GO)


def rematch(room: Room) -> Button:
    return Button("Rematch", control(Do.REMATCH, room.id), Style.GO)


def new_partners(room: Room) -> Button | None:
    if len(room.people) < 2 or not room.rules.partners_of(0):
        return None
    return Button("New partners", control(Do.REMATCH, room.id, 1))


def more(room: Room) -> Button:
    return Button("More", control(Do.MORE, room.id))


def resume(room: Room) -> Button | None:
    return _resume(room) if room.paused else None


def _resume(room: Room) -> Button:
    return Button("Resume", control(Do.UNPAUSE, room.id), Style.GO)


def deadline(room: Room) -> str:
    told = takeover(room)
    return told and f"-# {told}"


def untold(room: Room) -> str:
    """For the others, when the table waits for someone whom no ping can reach."""
    who = [names.name(room, number) for number in room.awaited if number in room.unreachable]
    return f"-# I cannot message {listed(who, 'or')}. Call them if they are away." if who else ""


def own_deadline(room: Room, seat: int) -> str:
    """Short enough for one line of a phone, in any month."""
    if room.pace is Pace.TIMED and not room.has_own_channel:
        return deadline(room)
    moment = limits.shown(room, seat) if room.pace is Pace.RELAXED else 0
    return f"-# Play by <t:{moment}:f>" if moment else ""


def takeover(room: Room, seat: int | None = None) -> str:
    """When a clock ends the wait for that seat, or for all. It says nothing of quiet hours."""
    if not (moment := limits.shown(room, seat)):
        return ""
    when = f"on <t:{moment}:f>" if room.pace is Pace.RELAXED else f"<t:{moment}:R>"
    if not room.game.in_play:
        return f"{'The next hand is dealt' if seat is None else 'The table stops waiting'} {when}."
    return f"A computer {'answers' if room.game.table.unanswered else 'plays the turn'} {when}."


def waiting_for(room: Room) -> str:
    """Whose move it is, as a headline."""
    table = room.game.table
    if room.paused:
        return "Paused: everyone is away" if room.deserted else "Paused"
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
    how = stock_ending(table.rules) if out is None else f"{names.name(room, out, table)} went out"
    if table.winners and not table.number:
        return capitalised(how) if out is None else how
    return f"{which_hand(table)}: {how}"


def winners(room: Room) -> str:
    table = room.game.table
    who = listed([names.of_result(room, side) for side in table.winners])
    score = f"{max(table.totals):,} points"
    if len(table.winners) > 1:
        return f"🏆 {who} share the win with {score}"
    return f"🏆 {who} {'win' if room.rules.partners_of(0) else 'wins'} with {score}"


def notices(room: Room, viewer: int | None = None, aside: str = "") -> Screen:
    """Comings and goings, and whatever waits for a seated person's say. No viewer is the table."""
    away = [names.name(room, n) for n, s in enumerate(room.seats) if s.presence is Presence.AWAY]
    screen: Screen = [
        lines(
            _news(room, viewer),
            deeds(room, viewer),
            f"-# A computer is playing for {listed(away)} until they press any button."
            if away and not room.paused
            else "",
            votes(room, viewer),
            aside,
            _masking(room, viewer),
        ),
    ]
    if request := room.open_request:
        screen += [
            f"{names.asker(room)} would like to take over from {names.bold(room, request.seat)}.",
            "-# Whoever asked can withdraw with **Take a seat**." if viewer is None else "",
            *row(
                Button("Let them in", control(Do.ADMIT, room.id, request.person.id, 1)),
                Button("Not now", control(Do.ADMIT, room.id, request.person.id, 0)),
            ),
        ]
    return screen if request else screen + _cover(room, viewer)


def votes(room: Room, viewer: int | None = None) -> str:
    cast, needed = endings.votes_to_end(room)
    button = f"**{end_label(room, seated=True)}**, under **More**,"
    if not cast:
        return ""
    who = listed(
        [names.name(room, n) for n, s in enumerate(room.seats) if s.here and s.votes_to_end]
    )
    if cast >= needed:
        return f"-# {who} voted to end the game, which is enough. {button} confirms it."
    tally = f"-# {who} voted to end the game: {cast} of the {needed} needed."
    if viewer is None:
        return f"{tally} {button} casts a vote or withdraws it."
    voted = room.seats[viewer].votes_to_end
    return f"{tally} {button} withdraws yours." if voted else tally


def deeds(room: Room, viewer: int | None = None) -> str:
    def called(person: Person | None) -> str:
        return names.of_person(room, person) if person else ""

    told = [
        _DEEDS[deed.act].format(by=called(deed.by), to=called(deed.to), pace=room.pace)
        for deed in room.deeds
        if viewer is None or room.seat_of(deed.by.id) != viewer
    ]
    while len(told) > 1 and sum(map(len, told)) > _NEWS_LIMIT:
        del told[0]
    return f"-# {' '.join(told)}" if told else ""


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


def _masking(room: Room, viewer: int | None) -> str:
    if not room.masked:
        return ""
    you = "" if viewer is None else f" You are {names.bold(room, viewer)}."
    return f"-# AutoMod refused a message, so people go by numbers.{you}"


def _cover(room: Room, viewer: int | None) -> list[Row]:
    if not room.wait.overdue or not room.awaited or viewer in room.awaited:
        return []
    who = names.label_name(room, room.awaited[0]) if len(room.awaited) == 1 else "the others"
    if not room.game.in_play:
        label = f"Deal without waiting for {who}"
    else:
        label = f"Answer for {who}" if room.game.table.unanswered else f"Play this turn for {who}"
    return row(Button(label, control(Do.COVER, room.id, room.game.step)))


def standing(room: Room) -> str:
    table = room.game.table
    scores = (
        f"{names.side_name(room, side)}: {total:,}" for side, total in enumerate(table.totals)
    )
    rules = names.escaped(room.rules_name) or f"{room.rules.preset} rules"
    return lines(f"**{which_hand(table)}**, {rules}", " · ".join(scores))
