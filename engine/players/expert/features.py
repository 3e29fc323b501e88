"""What the network is told of one position: the seat's own cards and its side's melds.

sight.py has the rest.
"""

from typing import NamedTuple

from engine.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, WILDS
from engine.players.expert.measures import (
    clean_short,
    coarse,
    dirty_melds,
    minimum_level,
    wild_places,
)
from engine.players.expert.position import Position, Shape, Stage
from engine.players.expert.progress import cards_short, needs, progress
from engine.players.expert.sight import TableSeen
from engine.rules import BOOK_SIZE, Rules
from engine.views import SeatView


class RankOwn(NamedTuple):
    """What the seat and its side have of one natural rank."""

    held: int
    clean: int
    dirty: int
    wild_room: int
    open_melds: int
    growing: int
    """Whether there is a book that still takes cards."""
    top_of_pile: int
    """If this rank was just discarded, the size of the pile and of the next player's hand."""
    top_for_hand: int
    exposed: int
    """How many of those held the others saw it take from the pile."""


class EveryRankOwn(NamedTuple):
    """What is added to each natural rank's `RankOwn`, since what a card is worth depends on it."""

    rank_wilds: int
    rank_cards: int
    rank_stuck: int
    rank_minimum: int
    rank_missing_clean: int


class TableOwn(NamedTuple):
    """The seat's cards as a whole, and how near its side is to going out."""

    stage: int
    """A `Stage`, or one more after a discard that blocks the pile."""
    hand_cards: int
    foot_cards: int
    wilds: int
    jokers: int
    black_threes: int
    red_threes: int
    red_cost: int
    hand_odd: int
    foot_odd: int
    pairs: int
    minimum: int
    missing: int
    missing_clean: int
    missing_dirty: int
    missing_wild: int
    cards_short: int
    wild_meld: int
    wild_thrown: int
    black_cost: int
    takers: int
    """Ranks of which it holds two or more."""
    wilds_to_book: int
    """The size of the longest dirty meld that wilds alone could finish."""
    wild_places: int
    """How many more wilds the unfinished dirty melds can take."""
    clean_short: int
    """How many cards the clean books it needs would lack, with those held melded."""
    opening_gap: int
    """In tens, about what its cards lack of the first-meld minimum."""
    stuck: int
    """How many cards have no meld to go on, even with its wilds."""
    hand_kept: int
    """These three count as the turn will end, so they mean the same before a discard and after."""
    foot_kept: int
    stuck_kept: int


def own_rank(
    table: TableSeen, held: int, secret: int, melds: tuple[Shape, ...], *, thrown: bool
) -> RankOwn:
    """The seat began with `secret` of that rank which the others had not seen."""
    clean, dirty, dirty_wilds, unfinished, books = progress(melds)
    return RankOwn(
        held,
        clean,
        dirty,
        max(table.book_wilds - dirty_wilds, 0) if dirty else 0,
        unfinished,
        table.books_grow and bool(books),
        thrown * (1 + table.pile),
        thrown * (1 + table.next_cards),
        max(held - secret, 0),
    )


def own_table(view: SeatView, table: TableSeen, position: Position) -> TableOwn:
    rules, held, in_foot = view.rules, position.held, view.in_foot
    cards = 1 + coarse(position.cards, 14)
    odd, pairs = loose_cards(rules, position)
    stuck = odd + 2 * max(pairs - position.wilds, 0)
    lacking = needs(rules, position.books, position.melds)
    dirty = dirty_melds(position.melds)
    within_reach = [
        each.dirty
        for each in dirty
        if table.book_wilds - each.dirty_wilds >= BOOK_SIZE - each.dirty
    ]

    def kept(count: int) -> int:
        """0 before the draw, 1 with no card to discard, and otherwise 2 more than will be left."""
        return 0 if position.stage is Stage.TO_DRAW else position.stage + count

    return TableOwn(
        position.stage + (position.thrown not in (None, *NATURALS)),
        0 if in_foot else cards,
        cards if in_foot else 0,
        position.wilds,
        held[JOKER],
        held[BLACK_THREE],
        held[RED_THREE],
        held[RED_THREE] * rules.red_three_points // 100,
        0 if in_foot else odd,
        odd if in_foot else 0,
        pairs,
        minimum_level(view.minimum, opened=bool(position.points)),
        lacking.books,
        lacking.clean,
        lacking.dirty,
        lacking.wild,
        coarse(cards_short(lacking, position.melds), 12),
        progress(position.melds[None]).dirty,
        position.thrown in WILDS,
        held[BLACK_THREE] * rules.black_three_points // 50,
        len([rank for rank in NATURALS if held[rank] >= 2]),
        max(within_reach, default=0),
        wild_places(dirty, table.book_wilds),
        clean_short(lacking.clean, position.melds, held),
        0 if position.points else (_opening_gap(view, position) + 9) // 10,
        stuck,
        0 if in_foot else kept(position.cards),
        kept(position.cards) if in_foot else 0,
        kept(stuck),
    )


def own_of_every_rank(own: TableOwn, position: Position) -> EveryRankOwn:
    return EveryRankOwn(own.wilds, position.cards, own.stuck, own.minimum, own.missing_clean)


def loose_cards(rules: Rules, position: Position) -> tuple[int, int]:
    """How many 3s and single cards have no meld to go on, and how many pairs."""
    held, melds = position.held, position.melds
    loose = [
        held[rank]
        for rank in NATURALS
        if held[rank]
        and not (melds[rank] and (not rules.meld_limit or progress(melds[rank]).unfinished))
    ]
    return held[BLACK_THREE] + held[RED_THREE] + loose.count(1), loose.count(2)


def _opening_gap(view: SeatView, position: Position) -> int:
    values, held = view.rules.values, position.held
    sets = [rank for rank in NATURALS if held[rank] > 2]
    pairs = [rank for rank in reversed(NATURALS) if held[rank] == 2][: position.wilds]
    return max(view.minimum - sum(held[rank] * values[rank] for rank in (*sets, *pairs, *WILDS)), 0)
