"""Who has lately come, gone, paused or changed something. It is news for a round of turns."""

from bot.model.room import Act, Deed, News, Person, Room, Status

_ABOUT_A_PAUSE = (News.PAUSED, News.RESUMED)
_MOST_DEEDS = 3


def announce(room: Room, number: int, news: News) -> None:
    """It replaces what it outdates: the last word on that seat, or on the pause."""
    seat = room.seats[number]
    if news in _ABOUT_A_PAUSE:
        forget_pause(room)
    else:
        seat.news = {old: turn for old, turn in seat.news.items() if old in _ABOUT_A_PAUSE}
    seat.news[news] = _turns(room)


def record(room: Room, by: Person, act: Act, to: Person | None = None) -> None:
    standing = [deed for deed in room.deeds if (deed.act, deed.to) != (act, to)]
    room.deeds = [*standing, Deed(act=act, by=by, to=to, turn=_turns(room))][-_MOST_DEEDS:]


def forget_old(room: Room) -> None:
    """Of people without a seat, a room keeps no more than it has a use for."""
    if room.deeds:
        since = _turns(room) - len(room.seats)
        room.deeds = [deed for deed in room.deeds if room.open and deed.turn > since]
    if room.status in (Status.OVER, Status.ENDED):
        room.seen = {}
    for removal in room.removals:  # A seat's turns only grow, so a lost claim never comes back.
        if room.status is Status.ENDED or room.played_by(removal.seat) != removal.person:
            removal.person = None


def forget_pause(room: Room) -> None:
    room.deeds = [deed for deed in room.deeds if deed.act is not Act.RESUMED]
    for seat in room.seats:
        seat.news = {old: turn for old, turn in seat.news.items() if old not in _ABOUT_A_PAUSE}


def recent(room: Room) -> list[tuple[int, News]]:
    """The seats and their news, oldest first."""
    since = _turns(room) - len(room.seats)
    told = [
        (turn, news in _ABOUT_A_PAUSE, number, news)
        for number, seat in enumerate(room.seats)
        for news, turn in seat.news.items()
        if turn > since and not (room.paused and news is News.RESUMED)
    ]
    return [(number, news) for _, _, number, news in sorted(told)]


def _turns(room: Room) -> int:
    return sum(log.deal.table.turns_played for log in room.game.logs)
