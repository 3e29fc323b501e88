"""Each picture in words, within Discord's limit on alt text."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial

from engine.cards import RANK_OF, spoken
from engine.melds import Books, Meld, MeldKind
from engine.rules import BOOK_SIZE
from engine.views import Consent, TableView
from renders.changes import NEW, changes
from renders.names import cut_apart
from renders.picture import ALT_LIMIT
from renders.scores import Sheet, earned
from renders.wording import (
    can_go_out,
    clipped,
    counted,
    figure,
    goal,
    holding,
    listed,
    side_names,
    which_hand,
)

_ANSWERS = {Consent.GIVEN: ", and may go out", Consent.REFUSED: ", and may not go out"}


class _Detail(IntEnum):
    """Detail is given up for every side alike, so that none is left out."""

    FULL = 3
    BRIEF = 2
    COUNTS = 1
    BARE = 0


def table_alt(table: TableView, names: tuple[str, ...], *, paused: bool = False) -> str:
    return _fullest(partial(_table, table, paused), names)


def sheet_alt(sheet: Sheet, names: tuple[str, ...]) -> str:
    return _fullest(partial(_sheet, sheet), names)


def _fullest(describe: Callable[[tuple[str, ...], _Detail], str], names: tuple[str, ...]) -> str:
    for detail in _Detail:
        short = names if detail is _Detail.FULL else cut_apart(names, partial(clipped, most=12))
        text = describe(tuple(short), detail)
        if len(text) <= ALT_LIMIT:
            break
    return clipped(text, ALT_LIMIT)


def _table(table: TableView, paused: bool, names: tuple[str, ...], detail: _Detail) -> str:
    if table.outcome:
        now = f"{Sheet.of(table).ending(names)}."
    elif table.unanswered:
        now = f"{names[table.turn]} asks {names[table.to_act]}: May I go out?"
    else:
        now = f"{names[table.turn]}’s turn{_ANSWERS.get(table.consent, '')}."
    pile = "The pile is empty."
    if table.pile:
        pile = f"Pile {len(table.pile)}, {spoken(RANK_OF[table.pile[-1]])} on top."
    order = ", ".join(f"{n} ({holding(p)})" for n, p in zip(names, table.players, strict=True))
    sides = [_side(table, side, names, detail) for side in range(len(table.sides))]
    start = f"{which_hand(table)}. {'Paused. ' * paused}{now} Stock {table.stock}. {pile}"
    return " ".join([start, f"Playing order: {order}.", *sides])


def _side(table: TableView, number: int, names: Sequence[str], detail: _Detail) -> str:
    side, changed = table.sides[number], changes(table, number)
    parts = [f"{figure(table.totals[number])} points"]
    if not table.outcome and (detail > _Detail.BARE or can_go_out(table, number)):
        parts.append(goal(table, number).lower())
    if side.books.total:
        parts.append(_books(side.melds, side.books, detail))
    new = [m.name for at, m in enumerate(side.melds) if m.is_book and changed.get(at) == NEW]
    if new and detail is _Detail.FULL:
        parts.append(f"new book{'s' * (len(new) > 1)}: {', '.join(new)}")
    if melds := [(at, meld) for at, meld in enumerate(side.melds) if not meld.is_book]:
        if detail >= _Detail.BRIEF:
            changed = changed if detail is _Detail.FULL else {}
            parts.append("melds: " + ", ".join(_meld(m, changed.get(at, "")) for at, m in melds))
        else:
            parts.append(counted(len(melds), "meld"))
    if side.red_threes and detail > _Detail.BARE:
        parts.append(spoken("R3", side.red_threes))
    return f"{listed(side_names(table.rules, names, number))}: {'; '.join(parts)}."


def _books(melds: Sequence[Meld], books: Books, detail: _Detail) -> str:
    if detail is _Detail.BARE:
        return counted(books.total, "book")
    kinds = []
    for kind, count in zip(MeldKind, books, strict=True):
        if count and detail is _Detail.FULL and kind is not MeldKind.WILD:
            ranks = Counter(meld.name for meld in melds if meld.is_book and meld.kind is kind)
            each = (name if n == 1 else f"{name} ×{n}" for name, n in ranks.items())
            kinds.append(f"{count} {kind} ({', '.join(each)})")
        elif count:
            kinds.append(f"{count} {kind}")
    return "books: " + ", ".join(kinds)


def _meld(meld: Meld, change: str) -> str:
    return f"{meld.name} {meld.size} of {BOOK_SIZE} {meld.kind}" + (f" ({change})" * bool(change))


def _sheet(sheet: Sheet, names: Sequence[str], detail: _Detail) -> str:
    sides = [listed(side_names(sheet.rules, names, side)) for side in range(len(sheet.scores))]
    lines = [f"{line}." for line in ("Score sheet", which_hand(sheet), sheet.ending(names)) if line]
    if winners := [sides[side] for side in sheet.winners]:
        lines.append(f"{'Winner' if len(winners) == 1 else 'Tied winners'}: {'; '.join(winners)}.")
    for side, score in enumerate(sheet.scores):
        parts = [f"{what} {figure(n)}" for what, n in earned(score) if detail >= _Detail.BRIEF]
        parts += [] if sheet.whole_game else [f"this hand {figure(score.total)}"]
        parts += [f"earlier {figure(sheet.carried[side])}"] if sheet.number else []
        parts += [f"total {figure(sheet.totals[side])}"]
        lines.append(f"{sides[side]}: {', '.join(parts)}.")
    if sheet.red_threes_note and detail >= _Detail.BRIEF:
        lines.append(sheet.red_threes_note)
    return " ".join(lines)
