"""What has happened in a hand, in plain words."""

from collections.abc import Sequence
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from bot.model import names
from bot.model.parts import lines
from bot.model.room import Holder, Room
from bot.ui.cardwords import cards_brief, cards_spoken, one_meld
from engine import events
from engine.cards import RANK_OF, RED_THREE, WILD_CARDS, rank_symbol, spoken
from engine.events import Event
from engine.rules import BOOK_SIZE
from renders.wording import counted, listed

_ROUND_LIMIT = 800


def last_round(room: Room, viewer: int, spare: int = _ROUND_LIMIT) -> str:
    """A line a turn, since their last discard, in no more than `spare` characters."""
    return _told(room, _recent(room, viewer), viewer, max(0, min(spare, _ROUND_LIMIT)))


def ending(room: Room, viewer: int) -> str:
    """The turn that ended the hand, after any that a computer played for them."""
    runs = _recent(room, viewer)
    covered = [run for run in runs[:-1] if run.stood_in and run.seat == viewer]
    return _told(room, covered + runs[-1:], viewer)


def unpictured(room: Room, viewer: int | None = None) -> str:
    """What the table's picture cannot say of the last round: who asked, and who was played for."""
    talk = events.Asked | events.Answered
    if not room.stood_in and events.Asked not in map(type, room.game.table.events):
        return ""
    runs = [
        run
        if run.stood_in
        else run._replace(happened=[e for e in run.happened if isinstance(e, talk)])
        for run in _recent(room, viewer)
        if run.stood_in or run.seat != viewer
    ]
    return _told(room, runs, viewer)


def own_last(room: Room, viewer: int) -> str:
    """Their last discard, or their whole last turn if a computer played it."""
    return _told(room, [run for run in _recent(room, viewer) if run.seat == viewer], viewer)


def history(room: Room) -> str:
    """Every discard and pile take of this hand, oldest first."""
    table = room.game.table
    discards: dict[str, list[str]] = {}
    takes: dict[str, list[str]] = {}
    for run in sorted(_runs(room, 0), key=lambda run: run.seat):
        who = _doer(room, run)
        for event in run.happened:
            if isinstance(event, events.Discarded):
                discards.setdefault(who, []).append(rank_symbol(RANK_OF[event.card]))
            elif isinstance(event, events.TookPile):
                takes.setdefault(who, []).append(cards_brief(event.cards))
    pile = " ".join(rank_symbol(RANK_OF[card]) for card in reversed(table.pile))
    discarded = (f"{who}: {' '.join(cards)}" for who, cards in discards.items())
    taken = (f"{who} took {'; then '.join(piles)}" for who, piles in takes.items())
    return lines(
        "### The pile now, top card first",
        pile or "Empty.",
        f"The pile began with {spoken(RANK_OF[table.first_up])}.",
        "### Discards, oldest first",
        lines(*discarded) or "None yet.",
        "### Pile takes, oldest first",
        lines(*taken) or "None yet.",
    )


class _Run(NamedTuple):
    """What one player did without a break."""

    seat: int
    holder: Holder
    stood_in: bool
    happened: list[Event]


def _recent(room: Room, viewer: int | None) -> list[_Run]:
    """For a player, since their last discard; for the table, the last round."""
    table = room.game.table
    newest_first = reversed(range(len(table.events)))
    ends = (at for at in newest_first if isinstance(table.events[at], events.Discarded))
    if viewer is None:
        start = next(islice(ends, room.rules.players, None), -1) + 1
    else:
        start = next((at for at in ends if table.events[at].seat == viewer), 0)
        while start - 1 in room.stood_in and table.events[start - 1].seat == viewer:
            start -= 1  # They have not seen what was done for them.
    dealt = takewhile(lambda event: isinstance(event, events.LaidRedThrees), table.events)
    return _runs(room, max(start, len(list(dealt))))


def _told(room: Room, runs: Sequence[_Run], viewer: int | None, limit: int = _ROUND_LIMIT) -> str:
    told = [_line(room, run, viewer) for run in runs]
    if sum(map(len, told)) > limit:
        told = [_line(room, run, viewer, brief=True) for run in runs]
    while sum(map(len, told)) > limit:
        del told[0]
    return lines(*told)


def _runs(room: Room, start: int) -> list[_Run]:
    table, stood_in = room.game.table, set(room.stood_in)

    def doer(at: int) -> tuple[int, Holder, bool]:
        seat = table.events[at].seat
        holder = room.seats[seat].holder_at(table.number, at)
        return seat, holder, at in stood_in and holder is not Holder.COMPUTER

    grouped = groupby(range(start, len(table.events)), doer)
    return [_Run(*who, [table.events[at] for at in places]) for who, places in grouped]


def _doer(room: Room, run: _Run, *, mine: bool = False) -> str:
    name = names.holder_name(room, run.seat, run.holder)
    if run.stood_in:
        return f"For **{'you' if mine else name}**, a computer"
    return f"**{'You' if mine else name}**"


def _line(room: Room, run: _Run, viewer: int | None, *, brief: bool = False) -> str:
    mine = run.seat == viewer and run.holder is Holder.PERSON
    told = deeds(run.happened, "your" if mine else "the", brief=brief)
    return f"{_doer(room, run, mine=mine)} {told}." if told else ""


def deeds(run: Sequence[Event], whose: str = "the", *, brief: bool = False) -> str:
    """What one seat did, as in "melded 3 kings and discarded a 4". Drawing goes without saying."""
    clauses = []
    for melding, some in groupby(run, lambda event: isinstance(event, events.Melded)):
        if melding:
            melded = [event for event in some if isinstance(event, events.Melded)]
            clauses.append(
                f"melded {_in_all(melded) if brief else ', '.join(map(_melded, melded))}"
            )
        else:
            clauses += filter(None, (_clause(event, whose) for event in some))
    return listed(clauses)


def _melded(event: events.Melded) -> str:
    meld, text = event.meld, one_meld(event.cards)
    if not event.started and WILD_CARDS.issuperset(event.cards):
        text += f" on {meld.name}"
    return f"{text} (**{meld.kind} book**)" if _made_a_book(event) else text


def _in_all(melded: list[events.Melded]) -> str:
    cards = counted(sum(len(event.cards) for event in melded), "card")
    books = sum(map(_made_a_book, melded))
    return f"{cards} (**{counted(books, 'book')}**)" if books else cards


def _made_a_book(event: events.Melded) -> bool:
    return event.meld.size - len(event.cards) < BOOK_SIZE <= event.meld.size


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
