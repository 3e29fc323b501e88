"""Reads numbers, sums and counts of books as people type them. What is in doubt is not guessed."""

import re
from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from bot.model.names import escaped, tidy
from renders.wording import clipped, figure, listed

TWO_SCORES = "That could be two scores, and each side has a line of its own"
MOST_POINTS = 999_999
"""Beyond it a score is a slip of the finger, whatever the rules."""

_FULL_WIDTH = {0xFF01 + n: 0x21 + n for n in range(94)}
_SIGNS = str.maketrans("−–—\u2010\u2011\u2796\u2795×✕*、", "------+xxx,")
_NOTHING = ("", "none", "no", "nil", "-")
_NUMBER = r"\d+(?:[.,]\d+)*"
_TERM = re.compile(rf"(?P<sign>[+-]|\+ ?-|,(?= ))? ?(?P<factors>{_NUMBER}(?: ?x ?{_NUMBER})*) ?")
_SPACED_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d?,? \d{3}(?!\d)")
_TWO_CELLS = re.compile(r"(?<![\d,])\d{2,3},[1-9]\d\d")
_LONGEST_SHOWN = 60
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"no": 0} | {word: count for count, word in enumerate(_SPELLED)}
_UNIT = re.compile(r"(?<=\d) ?(?:points?|pts?)\b\.?")
_BOOK_WORDS = {
    **dict.fromkeys(("c", "clean", "natural", "pure", "red"), "clean"),
    **dict.fromkeys(("d", "dirty", "dirties", "mixed", "black"), "dirty"),
    **dict.fromkeys(("w", "wild"), "wild"),
    **dict.fromkeys(("7s", "7's", "7’s", "sevens"), "sevens"),
}
_BY_PLACE = re.compile(r"(?!.*\b0\d)\w+(?:[ ,/]+(?!x\b|of\b)\w+)+")
_FILLERS = ("book", "books", "canasta", "canastas", "and", "of", "x")


class Unreadable(Exception):
    """Its text is Markdown, for the person who typed."""


class Term(NamedTuple):
    sign: str
    """As typed: a plus, a minus, or nothing."""
    factors: tuple[int, ...]

    @property
    def value(self) -> int:
        return prod(self.factors) * (-1 if self.sign == "-" else 1)


def terms(typed: str) -> list[Term]:
    """The parts of a sum: "3x20 - 5" has one worth 60 and one worth -5."""
    text, equals, answer = _UNIT.sub("", _plain(typed)).partition("=")
    text, at, found = text.strip(), 0, []
    if text in _NOTHING and not equals:
        return []
    if text in _COUNTS and not equals:  # Only by itself: "one ten" may be 110, or a card.
        return [Term("", (_COUNTS[text],))]
    if spaced := _SPACED_THOUSANDS.search(text):
        raise _doubt(spaced[0])
    while at < len(text):
        if not (term := _TERM.match(text, at)):
            raise Unreadable(f"I cannot read {_quoted(text[at:])}.")
        factors = tuple(_number(each.strip()) for each in term["factors"].split("x"))
        found.append(Term((term["sign"] or "").strip(",")[-1:], factors))
        at = term.end()
    if answer and total(terms(answer)) != total(found):
        raise Unreadable(f"I make that {total(found):,}, not {_quoted(answer)}.")
    return found


def total(parts: Sequence[Term]) -> int:
    return sum(part.value for part in parts)


def points(typed: str) -> int:
    """A side's score, or a bonus."""
    return within(total(terms(typed)), MOST_POINTS, "Is it two numbers run together?")


def within(number: int, most: int, advice: str = "Put + between numbers.") -> int:
    if abs(number) > most:
        shown = figure(number) if abs(number) < 10**12 else "That"
        raise Unreadable(f"{shown} is more than it can be. {advice}")
    return number


def spelled_out(typed: str) -> str:
    """A sum as it was read, like "50 + 3×5 = 65". Nothing for a single number."""
    parts = terms(typed)
    if sum(len(part.factors) for part in parts) < 2:
        return ""
    words = (f"{'−' if p.sign == '-' else '+'} {'×'.join(map(figure, p.factors))}" for p in parts)
    text = " ".join(words).removeprefix("+ ")
    return f"{clipped(text, _LONGEST_SHOWN)} = {figure(total(parts))}"


def may_be_two_scores(typed: str) -> bool:
    """As with "600 380", "600-380" or "600,380", any of which may be both sides' scores."""
    signs = {part.sign for part in terms(typed)[1:]}
    return "" in signs or signs == {"-"} or bool(_TWO_CELLS.search(_plain(typed)))


def of_cards(typed: str) -> int:
    """A sum of cards' points. In one with no plus, a dash may only be keeping the cards apart."""
    parts = terms(typed)
    if _has_both_signs(parts) and total(parts) >= 0 and all(p.sign != "+" for p in parts[1:]):
        added = sum(abs(part.value) for part in parts)
        raise Unreadable(
            f"{_quoted(typed)} could be {_short(added)} or {_short(total(parts))}. "
            "Type the one you mean."
        )
    return total(parts)


def unsigned(typed: str) -> int:
    """A sum that counts against a side whether or not it was typed with a minus."""
    parts = terms(typed)
    if _has_both_signs(parts) and (parts[0].value < 0 or total(parts) < 0):
        raise Unreadable(f"{_quoted(typed)} mixes plus and minus. Leave out the minus.")
    return abs(of_cards(typed))


def red_threes(typed: str, *, can_be_laid: bool) -> tuple[int, int]:
    """How many are on the table, and how many are still held."""
    parts = terms(typed)
    unclear = any(not part.sign for part in parts[1:]) or any(part.factors[1:] for part in parts)
    if can_be_laid and unclear:
        raise Unreadable(
            f"How many of {_quoted(typed)} were laid? Type 4 for four laid, "
            "or 3-1 for three laid and one in a foot."
        )
    if not can_be_laid and (unclear or _has_both_signs(parts)):
        raise Unreadable(f"How many is {_quoted(typed)}? Type one number.")
    laid = sum(part.value for part in parts if part.value > 0) if can_be_laid else 0
    return laid, sum(abs(part.value) for part in parts) - laid


def books(typed: str, order: Sequence[str]) -> Counter[str]:
    """By kind. "2 clean, 1 dirty", "clean 2 dirty 1" and, in the given order, "2 1" are alike."""
    text = _plain(typed)
    if text in (*_NOTHING, "0"):
        return Counter()
    counts, kinds, shape = [], [], ""
    for word in re.findall(r"7['’]?s\b|-?\d+(?:\.\d+)?|[^\W\d]+|[^\s,.+/&:;=]", text):
        if kind := _BOOK_WORDS.get(word) or _BOOK_WORDS.get(word.removesuffix("s")):
            kinds.append(kind)
            shape += "k"
        elif word.isdecimal() or word in _COUNTS:
            counts.append(int(word) if word.isdecimal() else _COUNTS[word])
            shape += "n"
        elif word not in _FILLERS:
            raise Unreadable(f"I cannot read {_quoted(word)}.")
    if _BY_PLACE.fullmatch(text) and not kinds and 2 <= len(counts) <= len(order):
        kinds = list(order[: len(counts)])
    elif not re.fullmatch("(nk)+|(kn)+", shape):
        raise Unreadable(f"{_quoted(typed)} does not say how many are {listed(order, 'or')}.")
    found: Counter[str] = Counter()
    for kind, count in zip(kinds, counts, strict=True):
        found[kind] += count
    return found


def _has_both_signs(parts: Sequence[Term]) -> bool:
    return any(part.value > 0 for part in parts) and any(part.value < 0 for part in parts)


def _short(number: int) -> str:
    return clipped(figure(number), 20)


def _plain(typed: str) -> str:
    return tidy(typed).lower().translate(_FULL_WIDTH).translate(_SIGNS)


def _number(text: str) -> int:
    if not re.fullmatch(r"\d+|[1-9]\d{0,2}(,\d{3})+", text):
        raise _doubt(text)
    return int(text.replace(",", ""))


def _doubt(text: str) -> Unreadable:
    return Unreadable(
        f"{_quoted(text)} could be one number or two. Type digits alone, or put + between."
    )


def _quoted(text: str) -> str:
    return f"“{escaped(clipped(text.strip(), 40))}”"
