"""The one rule for what people are called, in words and in pictures."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from os.path import commonprefix

from PIL.ImageFont import FreeTypeFont

from renders.drawing import ELLIPSIS, can_draw, shortened
from renders.wording import clipped

LONGEST = 24

_UNSEEN = ("Cc", "Cf", "Cs")
_JOINERS = "\u200c\u200d"
_BLANKS = re.compile(
    "[\\s\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
    "\u2065\ufff0-\ufff8\U000e0080-\U000e00ff\U000e01f0-\U000e0fff\U000e0000\U000e0002-\U000e001f]"
)
"""Spaces, and what shows as nothing although Unicode files it as a letter, a symbol or unused."""
_ORNAMENTS = re.compile(r"[\W_]+")
_TITLE = re.compile(
    r"^(great[ -])*(grand(ma|pa|d?ad|mother|father)|gran(ny)?|nana|papa|aunt(ie|y)?|uncle|cousin"
    r"|mrs?|ms|miss|dr)\.? (?=[^\W\d_]{2})",
    re.IGNORECASE,
)
"""What comes before a name, and is the first thing to go when there is no room for both."""


@dataclass(frozen=True, slots=True)
class Name:
    display: str
    username: str
    """Empty if it is not known."""


@lru_cache(maxsize=8192)
def tidy(text: str) -> str:
    """One line, without the invisible characters that would reorder or hide what follows it.

    It is empty if nothing of `text` can be seen.
    """
    text = _BLANKS.sub(" ", text)
    if not text.isprintable():
        text = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    while text and not _shows(text[0]):
        text = text[1:]
    return " ".join(text.split()).rstrip(" " + _JOINERS)


def _shows(character: str) -> bool:
    """Whether it can be seen with no other character to lean on."""
    kind = unicodedata.category(character)
    return kind[0] not in "ZM" and kind not in _UNSEEN


@lru_cache(maxsize=8192)
def likeness(name: str) -> str:
    """The same for names that differ only in case, spacing, ornaments or what cannot be seen."""
    plain = unicodedata.normalize("NFKC", tidy(name)).casefold()
    return _ORNAMENTS.sub("", plain) or "".join(filter(_shows, plain))


def told_apart(names: Sequence[Name]) -> list[str]:
    """What each of a company is called, so that no two can be taken for each other.

    The username stands in for a name that cannot be seen, or is like what another is called.
    Those whom that does not tell apart are numbered, in the order given.
    """
    called = [clipped(tidy(name.display), LONGEST) for name in names]
    sharing = defaultdict(list)
    for at, name in enumerate(called):
        sharing[likeness(name)].append(at)
    unclear = [at for like, group in sharing.items() if group[1:] or not like for at in group]
    usernames = {}
    while unclear:
        at = unclear.pop()
        usernames[at] = clipped(tidy(names[at].username), LONGEST)
        called[at] = usernames[at] or called[at] or "Player"
        unclear += sharing.pop(likeness(called[at]), ())

    same, alike = Counter(usernames.values()), Counter(likeness(called[at]) for at in usernames)
    taken = alike.keys() | sharing.keys()
    numbers: dict[str, count[int]] = defaultdict(lambda: count(1))
    for at, username in sorted(usernames.items()):
        name = called[at]
        if (same[username] if username else alike[likeness(name)]) > 1:
            numbered = (f"{name} ({number})" for number in numbers[likeness(name)])
            called[at] = next(each for each in numbered if likeness(each) not in taken)
            taken.add(likeness(called[at]))
    return called


def drawable_names(names: Sequence[Name]) -> tuple[str, ...]:
    """A name for each seat with no character that the font lacks.

    The username stands in for one that cannot be drawn, unless another seat goes by that.
    """
    return _drawable_names(tuple(names))


@lru_cache(maxsize=700)
def _drawable_names(names: tuple[Name, ...]) -> tuple[str, ...]:
    drawn = [Name(_drawable(name.display), _drawable(name.username)) for name in names]
    taken = {"", *(likeness(name.display) for name in drawn)}
    for seat, name in enumerate(drawn):
        if not name.display and likeness(name.username) in taken:
            drawn[seat] = Name(f"Player {seat + 1}", "")
    return tuple(told_apart(drawn))


def cut_apart(names: Sequence[str], cut: Callable[[str], str]) -> list[str]:
    """Each name through `cut`. One that could then be another's loses their shared start instead.

    So Grandma Sue and Grandma Jo are "Sue" and "Jo", and Grandma and Grandpa "G…ma" and "G…pa".
    With no room even for that, they are an initial and a seat number.
    """
    whole = [name if cut(name) == name else _untitled(name, names) for name in names]
    for _ in range(len(names) + 1):
        short = [cut(name).replace(ELLIPSIS * 2, ELLIPSIS) for name in whole]
        unclear = {
            at: [whole[other] for other in rivals]
            for at in range(len(names))
            if (rivals := _mistaken_for(at, whole, short))
        }
        if not unclear:
            break
        for at, alike in unclear.items():
            whole[at] = _parted(whole[at], alike, names)
    return [f"{names[at][:1]}{at + 1}" if at in unclear else name for at, name in enumerate(short)]


def _untitled(name: str, everyone: Sequence[str]) -> str:
    """Grandpa Joe is "Joe", unless that could be someone else."""
    rest = _TITLE.sub("", name)
    words = (word.lower() for other in everyone if other != name for word in other.split())
    first = rest.lower().partition(" ")[0]
    return name if any(word.startswith(first) for word in words) else rest


def _mistaken_for(at: int, whole: list[str], short: list[str]) -> list[int]:
    shown, was_cut = short[at].lower(), short[at] != whole[at]
    return [
        other
        for other, name in enumerate(whole)
        if other != at
        if shown == short[other].lower()
        or (was_cut and name.lower().startswith(shown.removesuffix(ELLIPSIS)))
    ]


def _parted(name: str, alike: list[str], everyone: Sequence[str]) -> str:
    """Without the start that it shares. Whole words just go, unless the rest is like another's."""
    start = commonprefix([each.lower() for each in (name, *alike)])  # noqa: RUF071
    rest = name[max(start.rfind(" "), name.find(" ")) + 1 :]
    taken = any(each.lower().startswith(rest[:2].lower()) for each in everyone)
    if " " in name and rest[:1].isalpha() and not taken:
        return rest
    one_letter_left = len(name) - len(start) < 2 and ELLIPSIS not in start
    return name[:1] + ELLIPSIS + name[max(len(start) - one_letter_left, 1) :].lstrip(ELLIPSIS)


def fitted(names: Sequence[str], font: FreeTypeFont, room: int) -> list[str]:
    """Each name within `room`, and still unlike the others."""
    return cut_apart(names, lambda name: shortened(name, font, room))


def _drawable(name: str) -> str:
    """`name` without its ornaments, or "" if it has no letters or one that cannot be drawn."""
    kept = []
    pieces = (unicodedata.normalize("NFKC", piece) for piece in tidy(name).split(ELLIPSIS))
    for character in ELLIPSIS.join(pieces):
        kind = unicodedata.category(character)
        if kind[0] == "Z":
            kept.append(" ")
        elif kind[0] in "LN":
            if not can_draw(character):
                return ""
            kept.append(character)
        elif (kind[0] == "P" or kind in ("Sm", "Sc")) and can_draw(character):
            kept.append(character)
    text = " ".join("".join(kept).split())
    return text if any(map(str.isalnum, text)) else ""
