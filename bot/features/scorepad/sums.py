"""Reads numbers, sums and counts of books as people type them. What is in doubt is not guessed."""

import re
from collections import Counter
from collections.abc import Sequence
from math import prod

from bot.model.names import escaped, tidy
from renders.wording import clipped, listed

_FULL_WIDTH = {0xFF01 + n: 0x21 + n for n in range(94)}
_SIGNS = str.maketrans("−–—\u2010\u2011\u2796\u2795×✕*、", "------+xxx,")
_NOTHING = ("", "none", "no", "nil", "-")
_NUMBER = r"\d+(?:[.,]\d+)*"
_TERM = re.compile(rf"(?P<sign>[+-]|\+ ?-|,(?= ))? ?(?P<factors>{_NUMBER}(?: ?x ?{_NUMBER})*) ?")
_SPACED_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d?,? \d{3}(?!\d)")
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"no": 0} | {word: count for count, word in enumerate(_SPELLED)}
_UNIT = re.compile(r"(?<=\d) ?(?:points?|pts?)\b\.?")
_BOOK_WORDS = {
    **dict.fromkeys(("c", "clean", "natural", "pure", "red"), "clean"),
    **dict.fromkeys(("d", "dirty", "dirties", "mixed", "black"), "dirty"),
    **dict.fromkeys(("w", "wild"), "wild"),
    **dict.fromkeys(("7s", "7's", "7’s", "sevens"), "sevens"),
}
_FILLERS = ("book", "books", "canasta", "canastas", "and", "of", "x")


class Unreadable(Exception):
    """Its text is Markdown, for the person who typed."""


def terms(typed: str) -> list[int]:
    """The signed parts of a sum: "3x20 - 5" gives 60 and -5."""
    text, equals, answer = _UNIT.sub("", _plain(typed)).partition("=")
    text, at, found = text.strip(), 0, []
    if text in _NOTHING and not equals:
        return []
    if text in _COUNTS and not equals:  # Only by itself: "one ten" may be 110, or a card.
        return [_COUNTS[text]]
    if spaced := _SPACED_THOUSANDS.search(text):
        raise _doubt(spaced[0])
    while at < len(text):
        if not (term := _TERM.match(text, at)):
            raise Unreadable(f"I cannot read {_quoted(text[at:])}.")
        value = prod(_number(each.strip()) for each in term["factors"].split("x"))
        found.append(-value if "-" in (term["sign"] or "") else value)
        at = term.end()
    if answer and sum(terms(answer)) != sum(found):
        raise Unreadable(f"I make that {sum(found):,}, not {_quoted(answer)}.")
    return found


def unsigned(typed: str) -> int:
    """A sum that counts against a side whether or not it was typed with a minus."""
    parts = terms(typed)
    if all(part <= 0 for part in parts):
        return -sum(parts)
    if parts[0] < 0 or sum(parts) < 0:
        raise Unreadable(f"{_quoted(typed)} mixes plus and minus. Leave out the minus.")
    return sum(parts)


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
    if not kinds and 2 <= len(counts) <= len(order):
        kinds = list(order[: len(counts)])
    elif not re.fullmatch("(nk)+|(kn)+", shape):
        raise Unreadable(f"{_quoted(typed)} does not say how many are {listed(order, 'or')}.")
    found: Counter[str] = Counter()
    for kind, count in zip(kinds, counts, strict=True):
        found[kind] += count
    return found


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
