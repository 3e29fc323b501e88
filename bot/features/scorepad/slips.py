"""The forms on which a hand is scored, and the reading of them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import Entry, Pad, Slip, SlipDraft
from bot.model import sums
from bot.model.forms import MOST_FIELDS, Form, Line
from bot.model.parts import lines
from bot.model.sums import Unreadable
from bot.ui.controls import control
from engine.melds import Books
from engine.rules import Rules
from engine.scoring import Counts
from renders.wording import figure, listed

T = TypeVar("T")

_LONGEST = 300
_LEFT = "In hands and feet. Type 0 if none"
_TWO_BONUSES = "The other bonus could be one number or two"
# Beyond these it is a slip of the finger, whatever the rules.
_MOST_BOOKS = _MOST_THREES = 40
_MOST_IN_CARDS = 19_999


class Reading(NamedTuple):
    """What a form was taken to say, by side."""

    entries: dict[int, Entry]
    doubts: dict[int, list[str]]
    """What may have been meant otherwise."""


def form(pad: Pad, slip: Slip, draft: SlipDraft) -> Form:
    fields = tuple(
        replace(line, value=draft.typed.get(name, "")) for name, line in lines_of(pad, slip).items()
    )
    title = f"Hand {slip.hand + 1}: {'totals' if slip.totals else pad.side_label(slip.side)}"
    return Form(title, control(PadDo.ENTER, pad.id, *slip, draft.seen), fields)


def read(pad: Pad, slip: Slip, typed: Mapping[str, str]) -> Reading:
    """`Unreadable` names every field that is at fault."""
    if not any(text.strip() for text in typed.values()):
        raise Unreadable("The form was empty. For a score of nothing, type 0.")
    rules, questions, faults = pad.rules, lines_of(pad, slip), []

    def field(name: str, reader: Callable[[str], T]) -> T:
        try:
            return reader(typed.get(name, ""))
        except Unreadable as fault:
            label = (
                pad.side_name(int(name)) if slip.totals else questions[name].label.partition(",")[0]
            )
            faults.append(f"- **{label}:** {fault}")
            return reader("")

    if slip.totals:
        points = {
            name: field(name, sums.points) for name in questions if typed.get(name, "").strip()
        }
    else:
        books, sevens = field("books", lambda text: _books(rules, text))
        laid, held = field("threes", lambda text: _red_threes(rules, text))
        melded, left = field("melded", _melded), field("left", _left)
        opened, other = bool(melded or books.total), field("other", sums.points)
        counts = Counts(books, sevens, opened, melded, laid, held, left, other)
    if faults:
        raise Unreadable(lines(*faults))
    if slip.totals:
        return Reading(
            {int(n): Entry(score=points[n], read_as=sums.spelled_out(typed[n])) for n in points},
            {int(n): [sums.TWO_SCORES] for n in points if sums.may_be_two_scores(typed[n])},
        )
    entry = Entry(score=counts, typed=dict(typed), read_as=_read_as(rules, counts, typed))
    unclear = sums.may_be_two_scores(typed.get("other", ""))
    return Reading({slip.side: entry}, {slip.side: [_TWO_BONUSES] if unclear else []})


def _read_as(rules: Rules, counts: Counts, typed: Mapping[str, str]) -> str:
    """The lines of a form that took any working out."""
    said = {name: sums.spelled_out(typed.get(name, "")) for name in ("melded", "left", "other")}
    if counts.books.total and not any(map(str.isalpha, typed.get("books", ""))):
        clean, dirty, wild = counts.books
        kinds = {"clean": clean - counts.sevens, "dirty": dirty, "wild": wild}
        kinds["sevens"] = counts.sevens
        said["books"] = ", ".join(f"{kinds[kind]} {kind}" for kind in _kinds(rules))
    if sums.spelled_out(typed.get("threes", "")):
        said["red 3s"] = f"{counts.red_threes} laid, {counts.red_threes_left} held"
    return "; ".join(f"{name} {text}" for name, text in said.items() if text)


def lines_of(pad: Pad, slip: Slip) -> dict[str, Line]:
    """Points left must be given, since on a small screen that line is out of sight."""
    line = partial(Line, required=False, longest=_LONGEST)
    if slip.totals:
        sides = range(pad.sides)[slip.side : slip.side + MOST_FIELDS]
        every = [
            line(str(n), pad.side_label(n), hint=_total_hint(pad, slip.hand, n)) for n in sides
        ]
        return {each.name: each for each in every}
    rules = pad.rules
    books = ", ".join(f"{1 if n else 2} {kind}" for n, kind in enumerate(_kinds(rules)))
    once = "Count a book of sevens only once" if rules.sevens_bonus else ""
    held = rules.red_threes == "penalty"
    threes = "" if held else "3-1 means 3 laid and 1 in a foot"
    every = [
        line("books", "Books", hint=once, example=f"Like {books}"),
        line("threes", "Red 3s still held" if held else "Red 3s", hint=threes, example="How many"),
        line("melded", "Points melded, with books’ cards", example="Like 350, or 50+20+3x5"),
        line("left", "Points left, without red 3s", example=_LEFT, required=True),
        line("other", "Other bonus", example="As for an exact cut"),
    ]
    return {each.name: each for each in every}


def _total_hint(pad: Pad, number: int, side: int) -> str:
    if entry := pad.hand(number).entries.get(side):
        return f"Leave it empty to keep {figure(pad.score(number, side, entry).total)}"
    return "This hand alone, with every bonus. Can be left for later"


def _kinds(rules: Rules) -> list[str]:
    special = {"wild": rules.wild_melds, "sevens": rules.sevens_bonus}
    return ["clean", "dirty", *(kind for kind, played in special.items() if played)]


def _books(rules: Rules, text: str) -> tuple[Books, int]:
    """With how many of the clean ones are of 7s."""
    found = sums.books(text, _kinds(rules))
    if found["wild"] and not rules.wild_melds:
        raise Unreadable(f"These rules have no wild books, only {listed(_kinds(rules))}.")
    sums.within(found.total(), _MOST_BOOKS, "Type how many books, not their points.")
    return Books(found["clean"] + found["sevens"], found["dirty"], found["wild"]), found["sevens"]


def _red_threes(rules: Rules, text: str) -> tuple[int, int]:
    """Those on the table, and those still held."""
    laid, held = sums.red_threes(text, can_be_laid=rules.red_threes != "penalty")
    sums.within(laid + held, _MOST_THREES, "Type how many, not their points.")
    return laid, held


def _melded(text: str) -> int:
    if (points := sums.of_cards(text)) < 0:
        raise Unreadable(f"That makes {figure(points)}, and melded cards never count against you.")
    return sums.within(points, _MOST_IN_CARDS)


def _left(text: str) -> int:
    return sums.within(sums.unsigned(text), _MOST_IN_CARDS)
