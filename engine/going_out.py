"""Finds whether held cards can finish a side's books, or all be laid down, and how.

Ranks affect each other only through the wilds they use and the books they make. So each rank's
possibilities are listed on their own, and then combined keeping the best for each such total.

That grows steeply with the wilds. A `quick` search stops after a fixed number of steps, which
ordinary hands never reach; it then lays the plainest books first and searches what is left.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from engine.cards import NATURALS, RANK_OF, THREES, WILDS, Card, Rank, by_rank, without
from engine.melds import (
    Books,
    MeldKind,
    Melds,
    books_missing,
    has_sevens,
    may_start,
    room_for_wilds,
)
from engine.moves import Placement, Placements, cards_of
from engine.plays import wilds_in
from engine.rules import BOOK_SIZE, Rules
from engine.scoring import kind_bonus

_QUICK_STEPS = 25_000
_HUGE_HAND = 40
"""With more cards than this, a quick search begins with the plainest books."""
_FEW_WILDS = 8

_Shape = tuple[int, int]
"""So many naturals and so many wilds."""
_Tally = tuple[int, int, int, int, int]
"""Wilds used, other cards left, and clean, dirty and wild books."""
_Addition = tuple[Rank | None, int | None, _Shape]
"""A rank, which meld (None for a new one) and what goes on it."""
_Ways = dict[_Tally, tuple[_Addition, ...]]
_Found = tuple[Placements, _Ways]
"""The books laid before the search, and where the rest can lead."""


class _TooLong(Exception):
    pass


def lay_out(
    rules: Rules, melds: Melds, held: Sequence[Card], *, quick: bool = False
) -> Placements | None:
    """Placements that leave the side with its books and at most a card to discard.

    Empty if that is so already; None if it cannot be done. Partner conditions are not considered.
    """
    found = _endings(rules, melds, tuple(held), 1, quick, _lacks_sevens(rules, melds))
    return _best(rules, held, found, (1,) if rules.final_discard else (0, 1), books=True)


def lay_all(
    rules: Rules, melds: Melds, held: Sequence[Card], *, keep: int, quick: bool = False
) -> Placements | None:
    """Placements that leave exactly `keep` cards, whatever books they make; None if none do."""
    found = _endings(rules, melds, tuple(held), max(keep, 1), quick, sevens=False)
    return _best(rules, held, found, (keep,), books=False)


def can_finish_books(
    rules: Rules, melds: Melds, held: Sequence[Card], *, quick: bool = False
) -> bool:
    """Whether the side has the books to go out, or would with the right cards from `held`.

    A `quick` search that runs out of steps says yes.
    """
    if not books_missing(rules, melds):
        return True
    try:
        search = _Search(rules, melds, held, None, quick)
        ways = search.run(Books.among(melds), sevens=_lacks_sevens(rules, melds))
    except _TooLong:
        return True
    return any(not Books(*tally[2:]).missing(rules, sevens=True) for tally in ways)


def _lacks_sevens(rules: Rules, melds: Melds) -> bool:
    return rules.need_sevens and not has_sevens(melds)


@lru_cache(maxsize=32)
def _endings(
    rules: Rules, melds: Melds, held: tuple[Card, ...], most: int, quick: bool, sevens: bool
) -> _Found:
    """The ways to lay `held` that leave at most so many cards that are not wild.

    With `sevens`, only those that make a clean book of 7s.
    """
    if _stranded(rules, melds, held) > most:
        return (), {}
    books = Books.among(melds)
    plain = _plain_books(rules, melds, held) if quick else ((), books)
    starts = [plain] if len(held) > _HUGE_HAND else dict.fromkeys([((), books), plain])
    for first, made in starts:
        with suppress(_TooLong):
            rest = without(held, cards_of(first))
            return first, _Search(rules, melds, rest, most, quick).run(made, sevens=sevens)
    return (), {}


def _stranded(rules: Rules, melds: Melds, held: Sequence[Card]) -> int:
    """How many cards can go nowhere: 3s, and with no meld to join, singles and wildless pairs."""
    started = {meld.rank for meld in melds if not (rules.meld_limit and meld.is_book)}
    ranks = [RANK_OF[card] for card in held]
    loose = [ranks.count(rank) for rank in NATURALS if rank not in started]
    threes, wilds = sum(map(ranks.count, THREES)), sum(map(ranks.count, WILDS))
    return threes + loose.count(1) + 2 * max(loose.count(2) - wilds, 0)


def _best(
    rules: Rules, held: Sequence[Card], found: _Found, keep: tuple[int, ...], *, books: bool
) -> Placements | None:
    """The placements with the best book bonuses that leave one of `keep` cards."""
    first, ways = found
    if not ways:
        return None
    held = without(held, cards_of(first))
    groups, wilds = by_rank(held), wilds_in(held)

    def left(tally: _Tally) -> int:
        return tally[1] + len(wilds) - tally[0]

    def merit(tally: _Tally) -> tuple[int, int]:
        counts = zip((MeldKind.CLEAN, MeldKind.DIRTY, MeldKind.WILD), tally[2:], strict=True)
        return sum(kind_bonus(rules, kind) * count for kind, count in counts), -left(tally)

    good = [
        t
        for t in ways
        if left(t) in keep and not (books and Books(*t[2:]).missing(rules, sevens=True))
    ]
    if not good:
        return None
    placements = list(first)
    for rank, target, (naturals, wild_count) in ways[max(good, key=merit)]:
        laid = [groups[rank].pop() for _ in range(naturals)] if rank else []
        laid += [wilds.pop(0) for _ in range(wild_count)]
        placements.append(Placement(target, tuple(laid)))
    return tuple(placements)


def _plain_books(rules: Rules, melds: Melds, held: Sequence[Card]) -> tuple[Placements, Books]:
    """New books that bring a huge hand down, each leaving enough of its rank for a meld."""
    kept = ["7"] * _lacks_sevens(rules, melds)
    free = [rank for rank in NATURALS if rank not in kept and may_start(rules, melds, rank)]
    groups = [cards for rank, cards in by_rank(held).items() if rank in free]
    wilds, books = wilds_in(held), Books.among(melds)
    laid: list[Placement] = []
    mixed = max(n for n in range(4) if n <= room_for_wilds(rules, BOOK_SIZE - n))
    while True:
        longest, missing = max(groups, key=len, default=[]), books.missing(rules, sevens=not kept)
        clean = len(longest) >= BOOK_SIZE + 3
        dirty = len(wilds) > _FEW_WILDS and len(longest) >= BOOK_SIZE - mixed + 3
        wild = rules.wild_melds and len(wilds) >= BOOK_SIZE + 3 and may_start(rules, melds, None)
        if clean and (MeldKind.CLEAN in missing or not (dirty or wild)):
            count, books = 0, books._replace(clean=books.clean + 1)
        elif dirty and (MeldKind.DIRTY in missing or not wild):
            count, books = mixed, books._replace(dirty=books.dirty + 1)
        elif wild:
            count, books = BOOK_SIZE, books._replace(wild=books.wild + 1)
        else:
            return tuple(laid), books
        laid.append(Placement(None, (*longest[: BOOK_SIZE - count], *wilds[:count])))
        del longest[: BOOK_SIZE - count], wilds[:count]


class _Search:
    """For the ways that leave at `most` so many cards besides wilds; None does not count them."""

    def __init__(
        self, rules: Rules, melds: Melds, held: Sequence[Card], most: int | None, quick: bool
    ) -> None:
        self.rules, self.melds, self.most = rules, melds, most
        self.counts = {rank: len(cards) for rank, cards in by_rank(held).items()}
        self.wilds = len(wilds_in(held))
        self.steps = _QUICK_STEPS if quick else math.inf
        self.known: dict[tuple[Rank | None, tuple[int, ...], int, bool], _Ways] = {}

    def run(self, books: Books, *, sevens: bool) -> _Ways:
        rules, counts = self.rules, self.counts
        closed = bool(rules.meld_limit) or self.most is None
        open_melds = [(at, m.rank) for at, m in enumerate(self.melds) if not (m.is_book and closed)]
        threes = 0 if self.most is None else sum(counts.get(rank, 0) for rank in THREES)
        best: _Ways = {(0, threes, *books): ()}
        for rank in (*NATURALS, None) if rules.wild_melds else NATURALS:
            targets = tuple(at for at, its in open_melds if its == rank)
            gains = self._ways(rank, targets, counts.get(rank, 0) if rank else 0, True)
            if sevens and rank == "7":
                gains = {tally: plan for tally, plan in gains.items() if tally[2]}
            combined: _Ways = {}
            for tally, plan in best.items():
                self._join(combined, tally, plan, gains)
            best = _unbeaten(combined)
        return best

    def _ways(
        self, rank: Rank | None, targets: tuple[int, ...], naturals: int, starts: bool
    ) -> _Ways:
        """For one rank: each total it can reach, adding to each target and then to new melds.

        `starts` is whether the melds so far leave the side free to start another.
        """
        if (key := (rank, targets, naturals, starts)) in self.known:
            return self.known[key]
        if rank is None and not targets:
            return self.known.setdefault(key, _wild_melds(self.rules, self.wilds * starts))
        ways: _Ways = {}
        target = targets[0] if targets else None
        if target is None:
            shape, left = (0, 0), 0 if self.most is None else naturals
            if left <= (self.most or 0):
                ways[0, left, 0, 0, 0] = ()
        else:
            shape = self.melds[target].naturals, self.melds[target].wilds
        for add in _additions(self.rules, shape, naturals, self.wilds, rank is None):
            if target is None and (add == (0, 0) or not starts):
                continue
            made = sum(shape) < BOOK_SIZE <= sum(shape) + sum(add)
            kind = 2 if rank is None else int(shape[1] + add[1] > 0)
            gain = (add[1], 0, made and kind == 0, made and kind == 1, made and kind == 2)
            plan = ((rank, target, add),) if any(add) else ()
            bars = self.rules.one_open_meld and sum(shape) + sum(add) < BOOK_SIZE
            rest = self._ways(rank, targets[1:], naturals - add[0], starts and not bars)
            self._join(ways, gain, plan, rest)
        self.known[key] = ways = _unbeaten(ways)
        return ways

    def _join(self, into: _Ways, tally: _Tally, plan: tuple[_Addition, ...], then: _Ways) -> None:
        """Add `plan` followed by each of `then`, unless an earlier way has that total."""
        self.steps -= len(then) + 15
        if self.steps < 0:
            raise _TooLong
        used, left, clean, dirty, wild = tally
        spare, may_leave = self.wilds - used, (self.most or 0) - left
        for (u, k, c, d, w), rest in then.items():
            if u <= spare and k <= may_leave:
                total = (used + u, left + k, clean + c, dirty + d, wild + w)
                if total not in into:
                    into[total] = plan + rest


def _wild_melds(rules: Rules, wilds: int) -> _Ways:
    """The best new melds of wilds alone, for each number of wilds used."""
    best: dict[int, tuple[int, tuple[_Addition, ...]]] = {0: (0, ())}
    for count in range(3, wilds + 1):
        sizes = range(3, min(count, rules.meld_limit or count) + 1)
        if rules.one_open_meld:
            sizes = range(sizes[-1], sizes.stop)
        made = {n: best[count - n][0] + (n >= BOOK_SIZE) for n in sizes if count - n in best}
        if not made:
            continue
        size, books = max(made.items(), key=lambda way: way[1])
        best[count] = books, ((None, None, (0, size)), *best[count - size][1])
    return {(count, 0, 0, 0, books): plan for count, (books, plan) in best.items()}


def _unbeaten(ways: _Ways) -> _Ways:
    """Without those that another betters in books, for the same wilds used and cards left."""
    if len(ways) < 8:  # Too few to repay the sorting.
        return ways
    rivals: dict[tuple[int, int], list[_Tally]] = {}
    for tally in sorted(ways, reverse=True):
        alike = rivals.setdefault(tally[:2], [])
        for other in alike:
            if other[3] >= tally[3] and other[4] >= tally[4]:
                break
        else:
            alike.append(tally)
    return {tally: way for tally, way in ways.items() if tally in rivals[tally[:2]]}


def _additions(
    rules: Rules, shape: _Shape, naturals: int, wilds: int, all_wild: bool
) -> Iterator[_Shape]:
    """What may be added to one meld, most naturals first."""
    clean_book = shape[0] >= BOOK_SIZE and not shape[1]
    limit = rules.meld_limit or sum(shape) + naturals + wilds
    for more in range(min(naturals, limit - sum(shape)), -1, -1):
        have = shape[0] + more
        room = limit if all_wild else room_for_wilds(rules, have) if have >= 2 else 0
        for extra in range(1 if clean_book else min(wilds, room - shape[1]) + 1):
            if have + shape[1] + extra >= 3 or (more, extra) == (0, 0):
                yield more, extra
