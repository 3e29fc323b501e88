"""What a player with a perfect memory knows about the cards it cannot see."""

from dataclasses import dataclass
from itertools import chain

from engine.cards import ONE_DECK, RANK_OF, RANKS, RED_THREE, Rank
from engine.events import Discarded, Drew, Melded, TookPile
from engine.players.expert.position import counted
from engine.views import SeatView

_IN_A_DECK = counted(ONE_DECK)


@dataclass(frozen=True, slots=True)
class Memory:
    known: tuple[dict[Rank, int], ...]
    """For each seat, what it took from the pile and must still hold."""
    unseen: dict[Rank, int]
    """The rest: in the stock, in a foot, or in another hand."""
    threw: dict[Rank, int]
    """How many of its turns ago the next player last discarded each rank; 0 is its latest."""
    passed: dict[Rank, int]
    """The same for drawing with that rank on top of the pile, once its side had melded."""


def recall(view: SeatView) -> Memory:
    table, rules = view.table, view.rules
    known = tuple(dict.fromkeys(RANKS, 0) for _ in table.players)
    following = (view.seat + 1) % rules.players
    threw: dict[Rank, int] = {}
    passed: dict[Rank, int] = {}
    top, turns, opened = RANK_OF[table.first_up], 0, False
    for event in table.events:
        if type(event) is Drew:
            if event.seat == following and opened:
                passed[top] = turns + 1
        elif type(event) is Discarded:
            top = RANK_OF[event.card]
            if known[event.seat][top]:
                known[event.seat][top] -= 1
            if event.seat == following:
                threw[top] = turns = turns + 1
        elif type(event) is Melded:
            opened = opened or rules.side_of(event.seat) == rules.side_of(following)
            for card in event.cards:
                if known[event.seat][RANK_OF[card]]:
                    known[event.seat][RANK_OF[card]] -= 1
        elif type(event) is TookPile:
            for card in event.cards:
                known[event.seat][RANK_OF[card]] += 1

    melded = (meld.cards for side in table.sides for meld in side.melds)
    seen = counted(chain(view.held, table.pile, *melded))
    seen[RED_THREE] += sum(side.red_threes for side in table.sides)
    for cards in known[: view.seat] + known[view.seat + 1 :]:
        for rank, count in cards.items():
            seen[rank] += count
    return Memory(
        known,
        {rank: max(_IN_A_DECK[rank] * rules.decks - seen[rank], 0) for rank in RANKS},
        {rank: turns - turn for rank, turn in threw.items()},
        {rank: turns - turn for rank, turn in passed.items()},
    )
