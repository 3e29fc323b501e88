"""A rule set as a short code, to carry to another server.

A code is "HF", its version, and then digits of Crockford's base 32: two for how many digits the
body has, the body, and four of a CRC-32 of those. The body is a row of numbers: the preset, and
for each setting that differs from it, its place in `_SETTINGS` and its value.

Codes are pinned in people's channels. Add to the end of these tables, and change nothing else.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Any

from bot.model.rule_sets import RuleSet
from bot.runtime.errors import Refusal

VERSION = 1

_PRESETS = ("standard", "classic", "kitchen")
_NUMBER, _LIST, _TICK = "number", "list", (False, True)
_SETTINGS: dict[str, Any] = {
    "black_three_points": _NUMBER,
    "tens_from": (8, 9, 10),
    "pile_needs": ("pair", "meld"),
    "minimum_steps": _LIST,
    "minimums": _LIST,
    "hand_size": _NUMBER,
    "foot_size": _NUMBER,
    "pile_take": _NUMBER,
    "red_threes": ("once_melded", "always", "penalty"),
    "red_three_points": _NUMBER,
    "need_books": _NUMBER,
    "need_clean": _NUMBER,
    "need_dirty": _NUMBER,
    "need_wild": _NUMBER,
    "players": _NUMBER,
    "sides": _NUMBER,
    "decks": _NUMBER,
    "draw": _NUMBER,
    "target_score": _NUMBER,
    "open_before_taking": _TICK,
    "meld_limit": (7, 0),
    "wilds": ("half", "fewer", "third"),
    "max_wilds": _NUMBER,
    "wild_melds": _TICK,
    "partner_in_foot": _TICK,
    "ask_partner": _TICK,
    "final_discard": _TICK,
    "foot_after_discard": ("at_once", "next_turn"),
    "sevens_bonus": _NUMBER,
    "clean_bonus": _NUMBER,
    "dirty_bonus": _NUMBER,
    "wild_bonus": _NUMBER,
    "going_out_bonus": _NUMBER,
    "take_wilds": _TICK,
    "one_open_meld": _TICK,
    "short_stock": ("play", "ends"),
    "need_sevens": _TICK,
}

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_HEAD, _CHECK = 2, 4
_LOOK_ALIKES = str.maketrans(
    "OILU" + "АВЕКМНОРСТХУІ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "×",  # noqa: RUF001
    "011V" + "ABEKMH0PCTXY1" + "ABEZH1KMN0PTYX" + "X",
)
_START = re.compile(r"(?<![0-9A-Z])H[\W_]?F[\W_]{0,3}([1-9])")

_AGAIN = "Copy all of it from the card again."
_DAMAGED = f"That code is damaged: a character is wrong, missing or out of place. {_AGAIN}"
_NEWER = "That code is from a newer version of this bot. Ask the bot’s host to upgrade it."


def code_of(rule_set: RuleSet) -> str:
    numbers = [_PRESETS.index(rule_set.preset)]
    for place, (name, kind) in enumerate(_SETTINGS.items()):
        if name in rule_set.settings:
            value = rule_set.settings[name]
            if kind == _LIST:
                numbers += [place, len(value), *map(_packed, value)]
            else:
                numbers += [place, _packed(value) if kind == _NUMBER else kind.index(value)]
    body = "".join(map(_written, numbers))
    digits = _fixed(len(body), _HEAD) + body
    return "-".join([f"HF{VERSION}", *re.findall(".{1,4}", digits + _check(digits))])


def read(text: str) -> RuleSet:
    """The rules of the code in `text`, which may have words around it. They have no name."""
    text = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    refusals = []
    for start in reversed(list(_START.finditer(text))):  # On a card the name comes first.
        try:
            return _rule_set(_body(int(start[1]), re.sub("[^0-9A-Z]", "", text[start.end() :])))
        except Refusal as refusal:
            refusals.append(refusal)
    raise next(iter(refusals), Refusal(f"I see no code there. One starts with HF{VERSION}."))


def _body(version: int, digits: str) -> str:
    if version > VERSION:
        raise Refusal(_NEWER)
    size = sum(_DIGITS.index(digit) * 32**n for n, digit in enumerate(digits[:_HEAD][::-1]))
    end = _HEAD + size
    if len(digits) < end + _CHECK:
        raise Refusal(f"That code is cut short, or has lost a character. {_AGAIN}")
    if digits[end : end + _CHECK] != _check(digits[:end]):
        raise Refusal(_DAMAGED)
    return digits[_HEAD:end]


def _rule_set(body: str) -> RuleSet:
    numbers, settings = _numbers(body), dict[str, Any]()
    try:
        preset = _PRESETS[next(numbers)]
        for place in numbers:
            name, kind = list(_SETTINGS.items())[place]
            number = next(numbers)
            if kind == _LIST:
                settings[name] = tuple([_unpacked(next(numbers)) for _ in range(number)])
            else:
                settings[name] = _unpacked(number) if kind == _NUMBER else kind[number]
    except IndexError:
        raise Refusal(_NEWER) from None
    except StopIteration:
        raise Refusal(_DAMAGED) from None
    return RuleSet("", preset, settings)


def _packed(value: int) -> int:
    """Small for a round number: its figures, its sign, and up to three noughts."""
    noughts = max(n for n in range(4) if value % 10**n == 0)
    figures: int = abs(value) // 10**noughts
    return figures * 8 + (value < 0) * 4 + noughts


def _unpacked(number: int) -> int:
    size: int = number // 8 * 10 ** (number % 4)
    return -size if number & 4 else size


def _written(number: int) -> str:
    """Four bits a digit, lowest first. The fifth bit says that more follow."""
    rest, low = divmod(number, 16)
    return _DIGITS[low + 16] + _written(rest) if rest else _DIGITS[low]


def _numbers(body: str) -> Iterator[int]:
    number, scale = 0, 1
    for digit in body:
        more, low = divmod(_DIGITS.index(digit), 16)
        number, scale = number + low * scale, scale * 16
        if not more:
            yield number
            number, scale = 0, 1


def _fixed(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 32**n % 32] for n in reversed(range(width)))


def _check(digits: str) -> str:
    return _fixed(zlib.crc32(digits.encode()), _CHECK)
