"""What mattered in the last round: a first meld, a book, the foot, the pile and each discard."""

from bot.model import names
from bot.model.parts import lines
from bot.model.room import Room
from bot.ui import story
from bot.ui.runs import Run, doer, recent
from engine import events
from engine.cards import RANK_OF, spoken
from renders.wording import listed

_UNFOLDED = 3
"""With more lines than this, the turns that had nothing of note share one."""


def highlights(room: Room, viewer: int | None = None) -> str:
    """A line for each other player, oldest first. No viewer is the public table."""
    table = room.game.table
    since = table.turn if viewer is None else viewer
    runs = recent(room, since)
    if runs and runs[0].seat == since and _discard(runs[0]):
        covered, runs = runs[0].stood_in, runs[1:]
    else:
        covered = False
    turns = [turn for turn in _whole_turns(runs) if turn.seat != viewer or turn.stood_in]
    told = [(turn, noted) for turn in turns if (noted := _noted(room, turn)) or _discard(turn)]
    quiet = [turn for turn, noted in told[:-1] if not noted and not turn.stood_in]
    if len(told) <= _UNFOLDED or len(quiet) < 2:
        quiet = []
    return lines(
        story.own_last(room, viewer) if covered and viewer is not None else "",
        _folded(room, quiet),
        *(_line(room, turn, noted, viewer) for turn, noted in told if turn not in quiet),
    )


def _whole_turns(runs: list[Run]) -> list[Run]:
    """A partner's answer is part of the asker's turn, unless a computer gave it for them."""
    turns: list[Run] = []
    asker = 0
    for run in runs:
        answers = isinstance(run.happened[0], events.Answered)
        if not turns or (answers and run.stood_in):
            turns.append(run)
        elif answers or (run[:3] == turns[asker][:3] and not _discard(turns[asker])):
            turns[asker] = turns[asker]._replace(happened=turns[asker].happened + run.happened)
        else:
            asker = len(turns)
            turns.append(run)
    return turns


def _folded(room: Room, turns: list[Run]) -> str:
    told = [
        f"{doer(room, turn)} {'' if at else 'discarded '}{_discard(turn)}"
        for at, turn in enumerate(turns)
    ]
    return f"{listed(told)}." if told else ""


def _line(room: Room, turn: Run, noted: list[str], viewer: int | None) -> str:
    clauses = [*noted, f"discarded {card}"] if (card := _discard(turn)) else noted
    return f"{doer(room, turn, mine=turn.seat == viewer)} {listed(clauses)}."


def _discard(turn: Run) -> str:
    cards = (event.card for event in turn.happened if isinstance(event, events.Discarded))
    return next((spoken(RANK_OF[card]) for card in cards), "")


def _first_meld(room: Room, seat: int) -> events.Melded | None:
    side_of = room.rules.side_of
    melded = (event for event in room.game.table.events if isinstance(event, events.Melded))
    return next((event for event in melded if side_of(event.seat) == side_of(seat)), None)


def _noted(room: Room, turn: Run) -> list[str]:
    books = [e.meld for e in turn.happened if isinstance(e, events.Melded) and e.made_a_book]
    answers = [event for event in turn.happened if isinstance(event, events.Answered)]
    deciding = min(answers, key=lambda answer: answer.yes, default=None)
    clauses = []
    for event in turn.happened:
        match event:
            case events.TookPile():
                clauses.append("took the pile")
            case events.Melded(meld=meld) if books and meld is books[0]:
                clauses.append(f"made {len(books)} books" if books[1:] else "made a book")
            case events.Melded() if not books and event is _first_meld(room, turn.seat):
                clauses.append("made a first meld")
            case events.PickedUpFoot():
                clauses.append("picked up the foot")
            case events.Answered(seat=seat) if event is deciding:
                said = f"said {'yes' if event.yes else 'no'}"
                agreeing = [
                    names.name(room, each.seat) for each in answers if each.yes == event.yes
                ]
                everyone = len(agreeing) == len(room.rules.partners_of(turn.seat)) > 1
                who = "all" if everyone else listed(agreeing)
                clauses.append(said if seat == turn.seat else f"asked to go out ({who} {said})")
    return clauses
