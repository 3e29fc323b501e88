"""Where the picked cards could go."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bot.model.draft import Draft
from bot.ui.taps.play import Play, affordable, playable
from engine import legality, plays
from engine.cards import JOKER, RANK_OF, WILD_CARDS, WILDS, Card, Rank, by_rank
from engine.errors import IllegalMove
from engine.melds import Meld, Melds, fits, may_start
from engine.moves import Placement, Placements
from engine.rules import BOOK_SIZE
from engine.views import SeatView

_MOST_SHARINGS = 25
_MOST_WILDS_SHARED = BOOK_SIZE
"""To one rank among several. More can go on it when it is picked alone."""


@dataclass(frozen=True)
class Ways:
    plays: tuple[Play, ...]
    """Every way that can be played, the likeliest first. If there is none, one to be refused."""
    obvious: bool
    """Whether Meld should take the first without asking."""
    refusal: IllegalMove | None = None
    """Why there is none."""

    @property
    def hides_some(self) -> bool:
        """Whether there are ways that Meld would not offer."""
        return self.obvious and len(self.plays) > 1


def ways_to_meld(view: SeatView, draft: Draft) -> Ways:
    """For one rank, every meld it could join or start; for several, who gets the wilds."""
    groups = {rank: cards for rank, cards in by_rank(draft.picks).items() if rank not in WILDS}
    wilds = plays.wilds_in(draft.picks)
    top = view.table.pile[-1:] if draft.taking and not draft.waiting else ()
    if top:
        groups = dict(sorted(groups.items(), key=lambda group: group[0] != RANK_OF[top[0]]))
    if len(groups) > 1 and WILD_CARDS.issuperset(top):
        top = ()  # Nothing says which rank a wild would join, so only the judge counts it in.
    table = _Table(view, draft.melds(view), top)
    most = affordable(_MOST_SHARINGS, len(draft.picks))

    if len(groups) > 1:
        found = list(islice(table.sharings(groups, wilds), most))
        obvious = len(found) == 1
        if obvious and not wilds:
            found += table.other_targets(groups, found[0])[: most - 1]
            obvious = len(found) == 1
    else:
        rank, cards = next(iter(groups.items()), (table.top_rank, []))
        found = list(table.ways(rank, cards + wilds))
        obvious = rank is not None and not table.has_choice(found)
    room = max(most - len(found), 0) if groups else 0
    apart = list(islice(table.wilds_apart(groups, wilds), room))
    if not found:
        obvious = len(apart) == 1
    found += apart
    if legal := tuple(playable(view, draft, found)):
        return Ways(legal, obvious and legal[0].placements == found[0])
    meant = found[0] if found else table.attempt(groups, wilds)
    if legal := tuple(playable(view, draft, [meant])):
        return Ways(legal, obvious=True)
    play = Play(meant, draft.waiting, draft.taking)
    return Ways((play,), obvious=True, refusal=play.refusal(view))


def distinct(melds: Melds) -> list[int]:
    """The melds that differ from one another in more than suits, fullest first and books last."""
    first: dict[tuple[Rank | None, int, int, int], int] = {}
    for at, meld in enumerate(melds):
        first.setdefault((meld.rank, meld.size, meld.wilds, meld.cards.count(JOKER)), at)
    return sorted(first.values(), key=lambda at: (melds[at].is_book, -melds[at].size))


class _Table:
    """`top` is the pile's top card, if it is to join the first placement."""

    def __init__(self, view: SeatView, melds: Melds, top: tuple[Card, ...]) -> None:
        self.view, self.rules, self.melds, self.top = view, view.rules, melds, top
        self.top_rank = None if WILD_CARDS.issuperset(top) else RANK_OF[top[0]]
        self.distinct = distinct(melds)
        self.likeliest: dict[tuple[Card, ...], Placements] = {}

    def ways(self, rank: Rank | None, cards: list[Card]) -> Iterator[Placements]:
        """Every way to lay naturals of one rank followed by wilds, or (no rank) wilds alone."""
        mine = [at for at in self.distinct if rank in (None, self.melds[at].rank)]
        books = [at for at in mine if self.melds[at].is_book]
        new = [None] * may_start(self.rules, self.melds, rank)
        targets = [*(at for at in mine if not self.melds[at].is_book), *new, *books]
        top = self.top if self.top and RANK_OF[self.top[0]] in (rank, *WILDS) else ()
        return filter(None, (self._into(target, rank, cards, top) for target in targets))

    def way(self, rank: Rank, cards: list[Card]) -> Placements:
        """The likeliest of `ways`; empty if there is none."""
        if (key := tuple(cards)) not in self.likeliest:
            self.likeliest[key] = next(self.ways(rank, cards), ())
        return self.likeliest[key]

    def has_choice(self, ways: list[Placements]) -> bool:
        """Two melds that could take the cards are a real choice; so are a book and a new meld."""
        targets = [way[0].target for way in ways]
        melds = [self.melds[target] for target in targets if target is not None]
        open_melds = sum(not meld.is_book for meld in melds)
        return open_melds > 1 or (not open_melds and len(targets) > 1)

    def sharings(self, ranks: dict[Rank, list[Card]], wilds: list[Card]) -> Iterator[Placements]:
        """Each way of sharing the wilds among the ranks, each rank going its likeliest way."""
        groups, shares = list(ranks.items()), range(min(len(wilds), _MOST_WILDS_SHARED) + 1)
        takes = [
            [count for count in shares if self.way(rank, cards + wilds[:count])]
            for rank, cards in groups
        ]
        possible = [{0}]
        for counts in reversed(takes):
            possible.insert(0, {count + rest for count in counts for rest in possible[0]})

        def share(at: int, left: list[Card]) -> Iterator[Placements]:
            if at == len(groups):
                yield ()
                return
            rank, cards = groups[at]
            for count in reversed(takes[at]):
                if len(left) - count in possible[at + 1]:
                    way = self.way(rank, cards + left[:count])
                    yield from (way + rest for rest in share(at + 1, left[count:]))

        return share(0, wilds)

    def wilds_apart(
        self, groups: dict[Rank, list[Card]], wilds: list[Card]
    ) -> Iterator[Placements]:
        """The naturals with some of the wilds or none, and the rest on a meld without them."""
        for kept in reversed(range(max(len(wilds) - BOOK_SIZE, 0), len(wilds))):
            if first := next(self.sharings(groups, wilds[:kept]), ()):
                used = {place.target for place in first} - {None}
                rest = self.ways(None, wilds[kept:])
                yield from (first + way for way in rest if way[0].target not in used)

    def other_targets(self, groups: dict[Rank, list[Card]], first: Placements) -> list[Placements]:
        """`first` again with one rank sent elsewhere, for each rank that has a real choice."""
        found = []
        for rank, cards in groups.items():
            ways = list(self.ways(rank, cards))
            if self.has_choice(ways):
                at = first.index(ways[0][0])
                found += [first[:at] + way + first[at + len(ways[0]) :] for way in ways[1:]]
        return found

    def attempt(self, groups: dict[Rank, list[Card]], wilds: list[Card]) -> Placements:
        """What the player seems to mean by picks that fit nowhere, so the refusal is about it."""
        stuck = [(rank, cards) for rank, cards in groups.items() if not self.way(rank, cards)]
        if len(stuck) > 1 and wilds:
            _, fewest = min(stuck, key=lambda group: len(group[1]))
            return (Placement(None, tuple(fewest)),)
        rank, cards = next(iter(stuck or groups.items()), (self.top_rank, []))
        near = [at for at in self.distinct if rank in (None, self.melds[at].rank)]
        target = next((at for at in near if not self.melds[at].is_book), None)
        return (Placement(target, (*cards, *wilds)),)

    def _into(
        self, target: int | None, rank: Rank | None, cards: list[Card], top: tuple[Card, ...]
    ) -> Placements:
        """All the cards on one meld; or it filled, with the rest in new melds or kept back."""
        meld = None if target is None else self.melds[target]
        if self._fits(meld, cards, top):
            return (Placement(target, tuple(cards)),)
        room = BOOK_SIZE - (meld.size if meld else 0) - len(top)
        if not self.rules.meld_limit or not 0 < room < len(cards) or rank is None:
            return ()
        fill, rest = cards[:room], cards[room:]
        if not self._fits(meld, fill, top):
            return ()
        spill = self._into(None, rank, rest, ())
        if not spill and not WILD_CARDS.isdisjoint(rest):
            return ()
        return (Placement(target, tuple(fill)), *spill)

    def _fits(self, meld: Meld | None, cards: list[Card], top: tuple[Card, ...]) -> bool:
        if 0 < self.rules.meld_limit < len(cards) + (meld.size if meld else 0):
            return False
        paired = top and legality.needs_a_pair(self.view)
        if paired and sum(RANK_OF[card] == RANK_OF[top[0]] for card in cards) < 2:
            return False
        return fits(self.rules, meld, (*cards, *top))
