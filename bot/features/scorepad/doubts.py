"""What a pad's rules and cards could not give. A house may know better, so none is refused."""

from collections.abc import Iterator, Sequence
from math import gcd

from bot.features.scorepad.pad import Entry, Pad
from bot.model.parts import lines
from engine.cards import NATURALS, ONE_DECK, RANK_OF, RED_THREE, THREES, WILDS, Card, Rank
from engine.melds import Books, books_in_words
from engine.rules import BOOK_SIZE, Rules
from engine.scoring import Counts
from renders.wording import counted, figure

_MOST_SHOWN = 3
_MELDABLE = tuple(card for card in ONE_DECK if RANK_OF[card] not in THREES)


def doubts(pad: Pad, *numbers: int) -> str:
    """Warnings about what is written for those hands."""
    found = [
        f"-# ⚠️ Hand {number + 1}, {pad.side_name(side)}: {doubt}."
        for number in numbers
        for side, entry in sorted(pad.hand(number).entries.items())
        if isinstance(entry.score, Counts)
        for doubt in _about(pad.rules, entry.score, side, pad.hand(number).seat_out)
    ]
    more = len(found) - _MOST_SHOWN
    return lines(*found[:_MOST_SHOWN], f"-# …and {more} more." if more > 0 else "")


def impossible_beside(pad: Pad, number: int, side: int, entry: Entry) -> list[str]:
    """Why the decks cannot give that entry, alone or with the other sides' in that hand."""
    rules, mine = pad.rules, entry.score
    if isinstance(mine, int):
        return list(_impossible_total(rules, mine))
    others = [
        each.score
        for other, each in pad.hand(number).entries.items()
        if other != side and isinstance(each.score, Counts)
    ]
    if (alone := list(_impossible_counts(rules, mine))) or not others:
        return alone
    if any(_too_many(rules, others)):  # That was asked about when it was written.
        return []
    return [f"With the rest of the table, {each}" for each in _too_many(rules, [mine, *others])]


def _about(rules: Rules, counts: Counts, side: int, seat_out: int | None) -> Iterator[str]:
    yield from _impossible_counts(rules, counts)
    if seat_out in rules.seats_of(side):
        sevens = bool(counts.sevens) or not rules.sevens_bonus  # The form asks only then.
        if missing := counts.books.missing(rules, sevens=sevens):
            yield f"went out, but still needed {books_in_words(missing)}"


def _impossible_counts(rules: Rules, counts: Counts) -> Iterator[str]:
    if counts.melded < (least := _least_in(rules, counts.books)):
        yield (
            f"{counts.melded:,} points melded is too few, with at least {least:,} "
            f"in the cards of {counted(counts.books.total, 'book')}"
        )
    else:
        yield from _out_of_step(rules, counts.melded, "melded", _MELDABLE)
    yield from _out_of_step(rules, counts.left, "left", ONE_DECK)
    yield from _too_many(rules, [counts])
    if abs(counts.other) > _best_hand(rules):
        yield f"{figure(counts.other)} as another bonus is more than a whole hand can make"


def _too_many(rules: Rules, sides: Sequence[Counts]) -> Iterator[str]:
    """What those sides have between them, and the decks do not."""
    decks = counted(rules.decks, "deck")
    melded, left = sum(each.melded for each in sides), sum(each.left for each in sides)
    for points, what, deck in (
        (melded, "melded", _MELDABLE),
        (left, "left", ONE_DECK),
        (melded + left, "melded and left", ONE_DECK),
    ):
        if points > (most := rules.decks * rules.points(deck)):
            yield f"{points:,} points {what} is more than the {most:,} in {decks}"
            break
    threes = sum(each.red_threes + each.red_threes_left for each in sides)
    if threes > (most := _copies(rules, RED_THREE)):
        yield f"{threes} red 3s is more than the {most} in {decks}"
    books = Books(*map(sum, zip(*(each.books for each in sides), strict=True)))
    if (
        books.total > _most_books(rules)
        or books.clean > len(NATURALS) * _most_clean_of_a_rank(rules)
        or sum(each.sevens for each in sides) > _most_clean_of_a_rank(rules)
        or _least_wilds(books) > _copies(rules, *WILDS)
    ):
        yield f"{counted(books.total, 'book')} of those kinds cannot be made from {decks}"


def _impossible_total(rules: Rules, total: int) -> Iterator[str]:
    bonuses = (rules.clean_bonus, rules.dirty_bonus, rules.wild_bonus, rules.sevens_bonus)
    step = gcd(*rules.values.values(), *bonuses, rules.going_out_bonus, rules.red_three_points)
    if not -_all_cards(rules) <= total <= _best_hand(rules):
        yield f"{figure(total)} is beyond what one hand with {counted(rules.decks, 'deck')} makes"
    elif total % step:
        yield f"{figure(total)} looks wrong, as scores count in {step}s"


def _out_of_step(rules: Rules, points: int, what: str, deck: tuple[Card, ...]) -> Iterator[str]:
    if points % (step := gcd(*(rules.points([card]) for card in deck))):
        yield f"{points:,} points {what} looks wrong, as cards count in {step}s"


def _best_hand(rules: Rules) -> int:
    """An upper bound on a side's score: every card is its own, in the books that pay most."""
    of_a_rank, wilds = _most_clean_of_a_rank(rules), _copies(rules, *WILDS)
    bonuses = [
        *[rules.sevens_bonus] * of_a_rank,
        *[rules.clean_bonus] * (len(NATURALS) * of_a_rank),
        *[rules.dirty_bonus] * wilds,
        *[rules.wild_bonus] * (wilds // BOOK_SIZE if rules.wild_melds else 0),
    ]
    books = sum(sorted(bonuses, reverse=True)[: _most_books(rules)])
    return books + _all_cards(rules) + rules.going_out_bonus


def _all_cards(rules: Rules) -> int:
    """The points of every card in the decks, red 3s included."""
    return rules.decks * rules.points(ONE_DECK) + _copies(rules, RED_THREE) * rules.red_three_points


def _copies(rules: Rules, *ranks: Rank) -> int:
    return rules.decks * sum(RANK_OF[card] in ranks for card in ONE_DECK)


def _most_books(rules: Rules) -> int:
    return rules.decks * len(_MELDABLE) // BOOK_SIZE


def _most_clean_of_a_rank(rules: Rules) -> int:
    return _copies(rules, NATURALS[0]) // BOOK_SIZE


def _least_wilds(books: Books) -> int:
    return books.dirty + BOOK_SIZE * books.wild


def _least_in(rules: Rules, books: Books) -> int:
    natural, wild = (min(rules.values[rank] for rank in ranks) for ranks in (NATURALS, WILDS))
    wilds = _least_wilds(books)
    return wilds * wild + (BOOK_SIZE * books.total - wilds) * natural
