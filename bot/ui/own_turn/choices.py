"""Plays as things to choose among: each told whole, and no two alike."""

from collections import Counter
from collections.abc import Container, Sequence

from bot.model.forms import MOST_OPTIONS
from bot.model.parts import Option, capitalised
from bot.ui import cardwords
from bot.ui.own_turn import play_labels
from bot.ui.taps.play import Play
from bot.ui.taps.shortcuts import KEEP_WILDS, Aim, Shortcut
from bot.ui.taps.wilds import wild_use
from engine.moves import Placement, cards_of
from engine.views import SeatView
from renders.wording import counted

_OPTION_FITS = 100
"""Discord's limit on an option's label, and on its note."""
_LONG_PLAY = 160
"""A play that takes more characters than this to tell is given as a list of its cards."""


def told(view: SeatView, play: Play) -> str:
    """For a line of text."""
    full = cardwords.play_spoken(view, play)
    return full if len(full) <= _LONG_PLAY else cardwords.cards_spoken(cards_of(play.placements))


def options(ahead: SeatView, plays: Sequence[Play], but: Container[Placement] = ()) -> list[Option]:
    """Plays of the same cards also say which melds they go on.

    One that is still too long to tell, or to tell from another, is left out: it has several
    placements, which can be made one at a time.
    """
    plain = [cardwords.play_spoken(ahead, play.alone, but) for play in plays]
    alike = Counter(map(_parts, plain))
    found: dict[tuple[str, ...], Option] = {}
    for play, label in zip(plays, plain, strict=True):
        use = wild_use(ahead, play.alone)
        if alike[_parts(label)] > 1:
            label = cardwords.play_spoken(ahead, play.alone, but, exact=True)
        elif len(play_labels.option(label, use)) > _OPTION_FITS:
            label = cardwords.play_brief(ahead, play.alone, but)
        if len(warned := play_labels.option(label, use)) <= _OPTION_FITS:
            found.setdefault(_parts(label), Option(warned, play.key, _note(ahead, play, but)))
    return list(found.values())


def wild_options(ahead: SeatView, offers: Sequence[Shortcut]) -> list[Option]:
    """The first plays nothing, so that a wild is never spent by taking what comes first."""
    offers = offers[: MOST_OPTIONS - 1]
    found = {option.value: option for option in options(ahead, [play for _, play in offers])}
    for aim, play in offers:
        if aim is Aim.FOOT:
            use = wild_use(ahead, play.alone)
            label = play_labels.option(play_labels.VERBS[aim][0], use)
            found[play.key] = Option(label, play.key, _note(ahead, play, ()))
    listed = [found[play.key] for _, play in offers if play.key in found]
    return [Option("Keep my wilds", KEEP_WILDS), *listed] if listed else []


def _parts(label: str) -> tuple[str, ...]:
    return tuple(sorted(label.split(", ")))


def _note(ahead: SeatView, play: Play, but: Container[Placement]) -> str:
    waits = "Set aside for now · " if play.waits else ""
    note = waits + capitalised(cardwords.play_effect(ahead, play.alone, but))
    if len(note) <= _OPTION_FITS:
        return note
    return f"{waits}{counted(len(cards_of(play.placements)), 'card')} in all"
