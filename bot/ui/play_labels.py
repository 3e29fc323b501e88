"""The labels of controls that meld. Each tells of a wild spent and of a clean meld dirtied."""

from collections.abc import Iterator, Sequence

from bot.model.parts import LABEL_FITS, capitalised
from bot.ui.taps.shortcuts import Aim
from bot.ui.taps.wilds import WildUse
from engine.cards import JOKER, RANK_OF
from renders.wording import counted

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
    labels = list(_wordings(use, heads, named))
    return next((label for label in labels if len(label) <= room), min(labels, key=len))


def option(words: str, use: WildUse) -> str:
    dirties = f"dirties {_melds(use)}: " if use.dirtied else ""
    return capitalised(dirties + words + (f" (uses {_wilds(use)})" if use.spent else ""))


def _wordings(use: WildUse, heads: Sequence[str], named: str) -> Iterator[str]:
    jokers = all(RANK_OF[card] == JOKER for card in use.spent)
    if named and not use.dirtied:
        yield named if jokers else f"{named} (uses {_wilds(use)})"
    for head in heads:
        if not use.spent:
            yield head
            continue
        for wilds in ["a joker"] * (jokers and len(use.spent) == 1) + [_wilds(use)]:
            if use.dirtied:
                yield f"{head}: {wilds}{',' * (len(use.spent) > 1)} dirties {_melds(use)}"
            else:
                yield f"{head} using {wilds}"


def _wilds(use: WildUse) -> str:
    return counted(len(use.spent), "wild") if use.spent[1:] else "a wild"


def _melds(use: WildUse) -> str:
    return counted(len(use.dirtied), "meld") if use.dirtied[1:] else use.dirtied[0].name
