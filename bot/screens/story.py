"""What has happened in a hand, in plain words."""

from collections.abc import Sequence

from bot.rooms.room import Room
from bot.screens import names
from bot.screens.cardwords import cards_brief, cards_spoken, one_meld
from bot.screens.parts import clipped, counted, listed
from engine import events
from engine.cards import RANK_OF, RED_THREE, WILD_CARDS, rank_symbol, spoken
from engine.events import Event
from engine.rules import BOOK_SIZE

_ROUND_LIMIT = 1000
_HISTORY_LIMIT = 3300


def last_round(room: Room, viewer: int | None = None) -> str:
    """A line a turn: for a player, since their last discard; for the table, the last round."""
    table = room.game.table
    ends = [at for at, event in enumerate(table.events) if isinstance(event, events.Discarded)]
    if viewer is None:
        ends = ends[: -room.rules.players]
        start = ends[-1] + 1 if ends else 0
    else:
        mine = [at for at in ends if table.events[at].seat == viewer]
        start = mine[-1] if mine else 0
    told = [_line(room, run, viewer) for run in _runs(table.events[start:])]
    told = list(filter(None, told))
    return "\n".join(clipped(line, _ROUND_LIMIT // min(len(told), 4)) for line in _latest(told))


def history(room: Room) -> str:
    """Every discard and pile take of this hand, oldest first."""
    table = room.game.table
    by_seat: dict[int, list[str]] = {}
    takes = []
    for event in table.events:
        if isinstance(event, events.Discarded):
            by_seat.setdefault(event.seat, []).append(rank_symbol(RANK_OF[event.card]))
        elif isinstance(event, events.TookPile):
            takes.append(f"{names.bold(room, event.seat)} took {cards_brief(event.cards)}")
    pile = " ".join(rank_symbol(RANK_OF[card]) for card in reversed(table.pile))
    parts = [
        f"The pile began with {spoken(RANK_OF[table.first_up])}.",
        f"### The pile now, top card first\n{pile or 'Empty.'}",
        "### Discards, oldest first",
        *(f"{names.bold(room, seat)}: {' '.join(by_seat[seat])}" for seat in sorted(by_seat)),
        *([] if by_seat else ["None yet."]),
        "### Pile takes",
        *(takes or ["None yet."]),
    ]
    return clipped("\n".join(parts), _HISTORY_LIMIT)


def _latest(told: list[str]) -> list[str]:
    while len(told) > 4 and sum(map(len, told)) > _ROUND_LIMIT:
        told = told[1:]
    return told


def _runs(happened: Sequence[Event]) -> list[list[Event]]:
    """Events grouped into what one seat did without a break."""
    runs: list[list[Event]] = []
    for event in happened:
        if not runs or runs[-1][-1].seat != event.seat:
            runs.append([])
        runs[-1].append(event)
    return runs


def _line(room: Room, run: list[Event], viewer: int | None) -> str:
    mine = run[0].seat == viewer
    clauses: list[str] = []
    melded: list[str] = []
    for event in (*run, None):
        if isinstance(event, events.Melded):
            melded.append(_melded(event))
            continue
        if melded:
            clauses.append("melded " + ", ".join(melded))
            melded = []
        if event and (clause := _clause(event, "your" if mine else "the")):
            clauses.append(clause)
    who = "**You**" if mine else names.bold(room, run[0].seat)
    return f"{who} {listed(clauses)}." if clauses else ""


def _melded(event: events.Melded) -> str:
    meld, text = event.meld, one_meld(event.cards)
    if not event.started and WILD_CARDS.issuperset(event.cards):
        text += f" on {meld.name}"
    if meld.size - len(event.cards) < BOOK_SIZE <= meld.size:
        text += f" (**{meld.kind} book**)"
    return text


def _clause(event: Event, whose: str) -> str:
    match event:
        case events.TookPile(cards=cards):
            size = cards_spoken(cards) if len(cards) == 1 else counted(len(cards), "card")
            return f"**took the pile** ({size})"
        case events.Discarded(card=card):
            return f"discarded {spoken(RANK_OF[card])}"
        case events.LaidRedThrees(count=count):
            return f"laid down {spoken(RED_THREE, count)}"
        case events.PickedUpFoot():
            return f"**picked up {whose} foot**"
        case events.Asked():
            return 'asked "May I go out?"'
        case events.Answered(yes=yes):
            return "said yes" if yes else "said no"
    return ""
