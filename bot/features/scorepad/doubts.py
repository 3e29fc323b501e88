"""What a pad has taken, though its rules and cards could not give it. A house may know better."""

from collections.abc import Iterator
from math import gcd

from bot.features.scorepad.pad import Pad
from bot.features.scorepad.words import side_name
from bot.model.parts import lines
from engine.cards import NATURALS, ONE_DECK, RANK_OF, THREES, WILDS, Card
from engine.melds import Books, books_in_words
from engine.rules import BOOK_SIZE, Rules
from engine.scoring import Counts
from renders.wording import counted

_MOST_SHOWN = 3
_MELDABLE = tuple(card for card in ONE_DECK if RANK_OF[card] not in THREES)


def doubts(pad: Pad, *numbers: int) -> str:
    """About those hands."""
    found = [
        f"-# ⚠️ Hand {number + 1}, {side_name(pad, side)}: {doubt}."
        for number in numbers
        for side, entry in sorted(pad.hand(number).entries.items())
        if isinstance(entry.score, Counts)
        for doubt in _about(pad.rules, entry.score, side, pad.hand(number).seat_out)
    ]
    more = len(found) - _MOST_SHOWN
    return lines(*found[:_MOST_SHOWN], f"-# …and {more} more." if more > 0 else "")


def _about(rules: Rules, counts: Counts, side: int, seat_out: int | None) -> Iterator[str]:
    if counts.melded < (least := _least_in(rules, counts.books)):
        yield (
            f"{counts.melded:,} points melded is too few, with at least {least:,} "
            f"in the cards of {counted(counts.books.total, 'book')}"
        )
    else:
        yield from _impossible(rules, counts.melded, "melded", _MELDABLE)
    yield from _impossible(rules, counts.left, "left", ONE_DECK)
    if seat_out in rules.seats_of(side):
        sevens = bool(counts.sevens) or not rules.sevens_bonus  # The form asks only then.
        if missing := counts.books.missing(rules, sevens=sevens):
            yield f"went out, but still needed {books_in_words(missing)}"


def _least_in(rules: Rules, books: Books) -> int:
    natural, wild = (min(rules.values[rank] for rank in ranks) for ranks in (NATURALS, WILDS))
    wilds = books.dirty + BOOK_SIZE * books.wild
    return wilds * wild + (BOOK_SIZE * books.total - wilds) * natural


def _impossible(rules: Rules, points: int, what: str, deck: tuple[Card, ...]) -> Iterator[str]:
    values = [rules.points([card]) for card in deck]
    if points > (most := rules.decks * sum(values)):
        decks = counted(rules.decks, "deck")
        yield f"{points:,} points {what} is more than the {most:,} in {decks}"
    elif points % (step := gcd(*values)):
        yield f"{points:,} points {what} cannot be, as cards count in {step}s"
