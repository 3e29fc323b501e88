"""What has happened in a hand, in plain words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.model.parts import lines
from bot.model.room import Holder, Room
from bot.ui.cardwords import cards_spoken, one_meld
from bot.ui.runs import Run, doer, recent, runs_from
from engine import events
from engine.cards import RANK_OF, RED_THREE, WILD_CARDS, Card, in_order, rank_symbol, spoken
from engine.events import Event
from renders.wording import counted, listed

_ROUND_LIMIT = 800


def last_round(room: Room, viewer: int, spare: int = _ROUND_LIMIT) -> str:
    """A line a turn, since their last discard, in no more than `spare` characters."""
    return _told(room, recent(room, viewer), viewer, max(0, min(spare, _ROUND_LIMIT)))


def ending(room: Room, viewer: int) -> str:
    """The turn that ended the hand, after any that a computer played for them."""
    runs = recent(room, viewer)
    covered = [run for run in runs[:-1] if run.stood_in and run.seat == viewer]
    return _told(room, covered + runs[-1:], viewer)


def own_last(room: Room, viewer: int) -> str:
    """Their last discard, or their whole last turn if a computer played it."""
    return _told(room, [run for run in recent(room, viewer) if run.seat == viewer], viewer)


def history(room: Room) -> str:
    """Every discard and pile take of this hand, oldest first."""
    table = room.game.table
    discards: dict[str, list[str]] = {}
    takes: dict[str, list[str]] = {}
    for run in sorted(runs_from(room, 0), key=lambda run: run.seat):
        who = doer(room, run)
        for event in run.happened:
            if isinstance(event, events.Discarded):
                discards.setdefault(who, []).append(rank_symbol(RANK_OF[event.card]))
            elif isinstance(event, events.TookPile):
                takes.setdefault(who, []).append(_symbols(in_order(event.cards)))
    pile = _symbols(reversed(table.pile))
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


def _symbols(cards: Iterable[Card]) -> str:
    return " ".join(rank_symbol(RANK_OF[card]) for card in cards)


def _told(room: Room, runs: Sequence[Run], viewer: int, limit: int = _ROUND_LIMIT) -> str:
    told = [_line(room, run, viewer) for run in runs]
    if sum(map(len, told)) > limit:
        told = [_line(room, run, viewer, brief=True) for run in runs]
    while sum(map(len, told)) > limit:
        del told[0]
    return lines(*told)


def _line(room: Room, run: Run, viewer: int, *, brief: bool = False) -> str:
    mine = run.seat == viewer and run.holder is Holder.PERSON
    told = deeds(run.happened, "your" if mine else "the", brief=brief)
    return f"{doer(room, run, mine=mine)} {told}." if told else ""


def deeds(run: Sequence[Event], whose: str = "the", *, brief: bool = False) -> str:
    """What one seat did, as in "melded a king and discarded a 4". Drawing goes without saying."""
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
    return f"{text} (**{meld.kind} book**)" if event.made_a_book else text


def _in_all(melded: list[events.Melded]) -> str:
    cards = counted(sum(len(event.cards) for event in melded), "card")
    books = sum(event.made_a_book for event in melded)
    return f"{cards} (**{counted(books, 'book')}**)" if books else cards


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
