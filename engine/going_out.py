"""Finds whether held cards can finish a side's books, or all be laid down, and how.

Ranks affect each other only through the wilds they use and the books they make. So each rank's
possibilities are listed on their own, and then combined keeping the best for each such total.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from engine.cards import NATURALS, THREES, Card, Rank, by_rank
from engine.melds import Books, Kind, Melds
from engine.moves import Placement, Placements
from engine.plays import wilds_in
from engine.rules import BOOK_SIZE, Rules
from engine.scoring import BOOK_BONUS

_Shape = tuple[int, int]
"""So many naturals and so many wilds."""
_Way = TypeVar("_Way")


class _Tally(NamedTuple):
    wilds_used: int = 0
    clean: int = 0
    dirty: int = 0
    wild: int = 0
    left: int = 0


def lay_out(rules: Rules, melds: Melds, held: Sequence[Card]) -> Placements | None:
    """Placements that leave the side with its books and at most a card to discard.

    Empty if that is so already; None if it cannot be done. Partner conditions are not considered.
    """
    return _search(rules, melds, held, (1,) if rules.final_discard else (0, 1), books=True)


def lay_all(rules: Rules, melds: Melds, held: Sequence[Card], *, keep: int) -> Placements | None:
    """Placements that leave exactly `keep` cards, whatever books they make; None if none do."""
    return _search(rules, melds, held, (keep,), books=False)


def can_finish_books(rules: Rules, melds: Melds, held: Sequence[Card]) -> bool:
    """Whether the side has the books to go out, or would with the right cards from `held`."""
    if not Books.among(melds).missing(rules):
        return True
    return _search(rules, melds, held, None, books=True) is not None


def _search(
    rules: Rules, melds: Melds, held: Sequence[Card], keep: tuple[int, ...] | None, *, books: bool
) -> Placements | None:
    """The placements with the best book bonuses that leave one of `keep` (None: any) cards."""
    groups, wilds = by_rank(held), wilds_in(held)
    most = len(held) if keep is None else max(keep)
    threes = sum(len(groups.get(rank, ())) for rank in THREES)
    started = {meld.rank for meld in melds if not (meld.is_book and rules.meld_limit)}
    singles = sum(len(groups.get(rank, ())) == 1 and rank not in started for rank in NATURALS)
    if threes + singles > most:
        return None

    _Plan = tuple[tuple[Rank | None, list[int], tuple[_Shape, ...]], ...]
    best: dict[_Tally, _Plan] = {_Tally(0, *Books.among(melds), 0 if keep is None else threes): ()}
    for rank in (*NATURALS, None) if rules.wild_melds else NATURALS:
        targets = [
            at
            for at, meld in enumerate(melds)
            if meld.rank == rank and not (meld.is_book and (rules.meld_limit or keep is None))
        ]
        shapes = tuple((melds[at].naturals, melds[at].wilds) for at in targets)
        naturals = len(groups.get(rank, ())) if rank else 0
        ways = _ways(rules, shapes, naturals, len(wilds), rank is None)
        gains = [
            (gain._replace(left=0) if keep is None else gain, adds)
            for gain, adds in ways.items()
            if gain.left <= most
        ]
        combined: dict[_Tally, _Plan] = {}
        for tally, plan in best.items():
            wilds_spare, may_leave = len(wilds) - tally.wilds_used, most - tally.left
            for gain, adds in gains:
                if gain.wilds_used <= wilds_spare and gain.left <= may_leave:
                    combined.setdefault(_add(tally, gain), (*plan, (rank, targets, adds)))
        best = _unbeaten(combined)

    def left(tally: _Tally) -> int:
        return tally.left + len(wilds) - tally.wilds_used

    def merit(tally: _Tally) -> tuple[int, int]:
        counts = {Kind.CLEAN: tally.clean, Kind.DIRTY: tally.dirty, Kind.WILD: tally.wild}
        return sum(BOOK_BONUS[kind] * count for kind, count in counts.items()), -left(tally)

    good = [
        tally
        for tally in best
        if (keep is None or left(tally) in keep)
        and not (books and Books(tally.clean, tally.dirty, tally.wild).missing(rules))
    ]
    if not good:
        return None
    placements = []
    for rank, targets, adds in best[max(good, key=merit)]:
        cards = groups.get(rank, []) if rank else []
        for at, (naturals, wild_count) in enumerate(adds):
            laid = [cards.pop() for _ in range(naturals)] + [
                wilds.pop(0) for _ in range(wild_count)
            ]
            if laid:
                placements.append(
                    Placement(targets[at] if at < len(targets) else None, tuple(laid))
                )
    return tuple(placements)


def _add(a: _Tally, b: _Tally) -> _Tally:
    return _Tally(a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4])


def _unbeaten(ways: dict[_Tally, _Way]) -> dict[_Tally, _Way]:
    """Without those that another betters in books, for the same wilds used and cards left."""
    if len(ways) < 8:  # Too few to repay the sorting.
        return ways
    rivals: dict[tuple[int, int], list[_Tally]] = {}
    for tally in sorted(ways, reverse=True):
        alike = rivals.setdefault((tally.wilds_used, tally.left), [])
        if not any(other.dirty >= tally.dirty and other.wild >= tally.wild for other in alike):
            alike.append(tally)
    return {t: way for t, way in ways.items() if t in rivals[t.wilds_used, t.left]}


@lru_cache(maxsize=4096)
def _ways(
    rules: Rules, shapes: tuple[_Shape, ...], naturals: int, wilds: int, all_wild: bool
) -> dict[_Tally, tuple[_Shape, ...]]:
    """For one rank: each total it can reach, with what to add to each meld and then to new ones."""
    ways: dict[_Tally, tuple[_Shape, ...]] = {} if shapes else {_Tally(left=naturals): ()}
    shape = shapes[0] if shapes else (0, 0)
    for add in _additions(rules, shape, naturals, wilds, all_wild):
        if not shapes and add == (0, 0):
            continue
        made = sum(shape) < BOOK_SIZE <= sum(shape) + sum(add)
        mixed = not all_wild and shape[1] + add[1] > 0
        gain = _Tally(add[1], made and not (mixed or all_wild), made and mixed, made and all_wild)
        rest = _ways(rules, shapes[1:], naturals - add[0], wilds - add[1], all_wild)
        for tally, adds in rest.items():
            ways.setdefault(_add(gain, tally), (add, *adds))
    return _unbeaten(ways)


def _additions(
    rules: Rules, shape: _Shape, naturals: int, wilds: int, all_wild: bool
) -> Iterator[_Shape]:
    """What may be added to one meld, most naturals first."""
    clean_book = shape[0] >= BOOK_SIZE and not shape[1]
    for more in range(naturals, -1, -1):
        for extra in range(1 if clean_book else wilds + 1):
            have, wild = shape[0] + more, shape[1] + extra
            if rules.meld_limit and have + wild > rules.meld_limit:
                break
            sound = all_wild or (have >= 2 and wild <= rules.wilds_allowed(have))
            if (sound and have + wild >= 3) or (more, extra) == (0, 0):
                yield more, extra
