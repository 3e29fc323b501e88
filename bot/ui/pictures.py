"""The game's pictures, each with the words that stand in for it in text mode."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.model import names
from bot.model.parts import Image, Screen, lines
from bot.model.room import Room
from bot.ui.cardwords import faces
from engine.cards import (
    RANK_OF,
    rank_symbol,
    spoken,
)
from engine.melds import Meld, MeldKind
from engine.views import SeatView, TableView
from renders.changes import last_round
from renders.names import Name
from renders.scores import Sheet, earned
from renders.sheet import draw_sheet
from renders.table import draw_table
from renders.wording import can_go_out, counted, goal, holding, listed, side_names, which_hand

_LONG_TABLE = 1500
"""A table with more characters than this is told in short, to leave room for the rest."""


def table_image(room: Room) -> Image:
    table, who = room.game.table, names.picture_names(room)
    # A draw that is only shown has the same step as whichever move is then made.
    identity = (room.id, room.game.step, table.phase, table.consent, room.paused, who)
    # A whole hand's events would be slow to send to a painting process.
    draw = partial(draw_table, replace(table, events=last_round(table)), who, paused=room.paused)
    return Image.of("table", identity, draw, partial(table_words, room, table))


def as_seen(room: Room, view: SeatView) -> Screen:
    table, who = view.table, names.picture_names(room, view.table)
    moment = (room.id, table.number, len(table.events))
    return [
        Image.of(
            "then",
            (moment, who),
            partial(draw_table, table, who, paused=False),
            partial(table_words, room, table),
        ),
        f"**Your {counted(len(view.held), 'card')}**",
        faces(view.held),
    ]


def sheet_image(room: Room, table: TableView) -> Image:
    return scores_image(Sheet.of(table), names.picture_names(room, table))


def scores_image(sheet: Sheet, who: Sequence[Name]) -> Image:
    """`who` has a name for each seat, already told apart."""
    draw, words = partial(draw_sheet, sheet, who), partial(_sheet_words, sheet, who)
    return Image.of("scores", (sheet, tuple(who)), draw, words)


def table_words(room: Room, table: TableView) -> str:
    top = f", {spoken(RANK_OF[table.pile[-1]])} on top" if table.pile else ""
    order = ", ".join(names.name(room, seat, table) for seat in range(table.rules.players))
    for brief in (False, True):
        words = lines(
            f"**{which_hand(table)}.** Stock: "
            f"{counted(table.stock, 'card')}. Pile: {counted(len(table.pile), 'card')}{top}.",
            f"Playing order: {order}.",
            "-# K×4+2 is 4 kings with 2 wilds." if brief else "",
            *(_side_words(room, table, side, brief=brief) for side in range(table.rules.sides)),
        )
        if len(words) <= _LONG_TABLE:
            break
    return words


def _side_words(room: Room, table: TableView, number: int, *, brief: bool) -> str:
    side = table.sides[number]
    book, open_meld = (_rank, _brief_meld) if brief else (_book, _open_meld)
    players = ", ".join(
        f"{names.bold(room, seat, table)} ({holding(table.players[seat])})"
        for seat in table.rules.seats_of(number)
    )
    books = [meld for meld in side.melds if meld.is_book]
    melds = [meld for meld in side.melds if not meld.is_book]
    needs = goal(table, number)
    sentences = [
        f"{players}: {table.totals[number]:,} points.",
        *(
            f"{kind.title()} books: {', '.join(book(m) for m in books if m.kind is kind)}."
            for kind in MeldKind
            if any(meld.kind is kind for meld in books)
        ),
        f"Melds: {', '.join(map(open_meld, melds))}." if melds else "",
        f"Red 3s: {side.red_threes}." if side.red_threes else "",
        "" if table.outcome else f"**{needs}.**" if can_go_out(table, number) else f"{needs}.",
    ]
    return " ".join(filter(None, sentences))


def _book(meld: Meld) -> str:
    return meld.name + (f" ({meld.size} cards)" if meld.size > 7 else "")


def _open_meld(meld: Meld) -> str:
    if meld.rank is None:
        return counted(meld.size, "wild")
    return spoken(meld.rank, meld.naturals) + (f" + {meld.wilds} wild" if meld.wilds else "")


def _rank(meld: Meld) -> str:
    return rank_symbol(meld.rank) if meld.rank else "wild"


def _brief_meld(meld: Meld) -> str:
    wilds = f"+{meld.wilds}" if meld.rank and meld.wilds else ""
    return f"{_rank(meld)}×{meld.naturals or meld.size}{wilds}"


def _sheet_words(sheet: Sheet, who: Sequence[Name]) -> str:
    called = [names.escaped(name.display) for name in who]
    sides = []
    for side, score in enumerate(sheet.scores):
        items = ", ".join(f"{what} {value:+,}" for what, value in earned(score))
        items = items or ("nothing" if score.itemised else "total only")
        hand = "" if sheet.whole_game else f"{items}. This hand {score.total:,}; "
        name = listed(side_names(sheet.rules, called, side), "&")
        sides.append(f"**{name}**: {hand}total {sheet.totals[side]:,}.")
    return lines(*sides, sheet.red_threes_note)
