"""The labels of controls that meld. Each tells of a wild spent and of a clean meld dirtied."""

from collections.abc import Callable, Iterator, Sequence

from bot.model.parts import LABEL_FITS, capitalised
from bot.ui.taps.shortcuts import Aim
from bot.ui.taps.wilds import WildUse
from engine.cards import JOKER, RANK_OF, in_words

VERBS = {
    Aim.GO_OUT: ("Go out",),
    Aim.FOOT: ("Play out to your foot", "To your foot", "To foot"),
    Aim.MELD: ("Meld",),
}
"""How each shortcut's label begins, and shorter ways to say it."""


def button(use: WildUse, heads: Sequence[str], named: str = "", room: int = LABEL_FITS) -> str:
    """The first wording that fits, or else the shortest. The warning is never what is cut.

    `named` names every card of the play, and `heads` say the same in ever fewer words.
    """
    labels = [*_wordings(use, heads, named, in_words), *_wordings(use, heads, "", str)]
    return next((label for label in labels if len(label) <= room), min(labels, key=len))


def option(words: str, use: WildUse) -> str:
    """The warning comes first in a long label, since a phone cuts off the end."""
    if use.dirtied and words.endswith(f" on {_melds(use)}") and "," not in words:
        words += " makes them dirty"
    elif use.dirtied:
        words = f"makes {_melds(use)} dirty: {words}"
    return capitalised(words + (f" (uses {_wilds(use)})" if use.spent else ""))


def _wordings(
    use: WildUse, heads: Sequence[str], named: str, number: Callable[[int], str]
) -> Iterator[str]:
    jokers = all(RANK_OF[card] == JOKER for card in use.spent)
    if named and not use.dirtied:
        yield named if jokers else f"{named} (uses {_wilds(use)})"
    for head in heads:
        if not use.spent:
            yield head
            continue
        for wilds in ["a joker"] * (jokers and len(use.spent) == 1) + [_wilds(use, number)]:
            if use.dirtied:
                yield f"{head}: {wilds}{',' * (len(use.spent) > 1)} dirties {_melds(use, number)}"
            else:
                yield f"{head} using {wilds}"


def _wilds(use: WildUse, number: Callable[[int], str] = in_words) -> str:
    return f"{number(len(use.spent))} wilds" if use.spent[1:] else "a wild"


def _melds(use: WildUse, number: Callable[[int], str] = in_words) -> str:
    return f"{number(len(use.dirtied))} melds" if use.dirtied[1:] else use.dirtied[0].name
