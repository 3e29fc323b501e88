"""What a player with a perfect memory knows about the cards it cannot see."""

from dataclasses import dataclass
from itertools import chain

from engine.cards import ONE_DECK, RANK_OF, RANKS, RED_THREE, WILD_CARDS, Rank
from engine.events import Discarded, Drew, Event, Melded, PickedUpFoot, TookPile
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
    """How many of its turns ago the next player last discarded each rank; 0 is its latest.

    What it did before it picked up its foot says nothing of its cards, and is forgotten.
    """
    passed: dict[Rank, int]
    """The same for drawing with that rank on top of the pile, once its side had melded."""
    laid: dict[Rank, int]
    """The same for melding that rank."""
    previous_threw: dict[Rank, int]
    """As `threw`, for the player before."""


def recall(view: SeatView) -> Memory:
    table, rules = view.table, view.rules
    known = tuple(dict.fromkeys(RANKS, 0) for _ in table.players)
    following = (view.seat + 1) % rules.players
    previous = (view.seat - 1) % rules.players
    turns, foot_turn = [0] * rules.players, [0] * rules.players
    threw: list[dict[Rank, int]] = [{} for _ in table.players]
    passed: dict[Rank, int] = {}
    laid: dict[Rank, int] = {}
    top, opened = RANK_OF[table.first_up], False
    last: Event | None = None
    for event in table.events:
        seat = event.seat
        if type(event) is Drew:
            if seat == following and opened:
                passed[top] = turns[seat] + 1
        elif type(event) is Discarded:
            top = RANK_OF[event.card]
            if known[seat][top]:
                known[seat][top] -= 1
            threw[seat][top] = turns[seat] = turns[seat] + 1
        elif type(event) is Melded:
            opened = opened or rules.side_of(seat) == rules.side_of(following)
            for card in event.cards:
                if known[seat][RANK_OF[card]]:
                    known[seat][RANK_OF[card]] -= 1
            if seat == following and event.meld.rank and not WILD_CARDS.issuperset(event.cards):
                laid[event.meld.rank] = turns[seat] + 1
        elif type(event) is TookPile:
            for card in event.cards:
                known[seat][RANK_OF[card]] += 1
        elif type(event) is PickedUpFoot:
            foot_turn[seat] = turns[seat] + (not isinstance(last, Discarded) or last.seat != seat)
        last = event

    def ages(seat: int, when: dict[Rank, int]) -> dict[Rank, int]:
        return {rank: turns[seat] - turn for rank, turn in when.items() if turn > foot_turn[seat]}

    melded = (meld.cards for side in table.sides for meld in side.melds)
    seen = counted(chain(view.held, table.pile, *melded))
    seen[RED_THREE] += sum(side.red_threes for side in table.sides)
    for cards in known[: view.seat] + known[view.seat + 1 :]:
        for rank, count in cards.items():
            seen[rank] += count
    return Memory(
        known,
        {rank: max(_IN_A_DECK[rank] * rules.decks - seen[rank], 0) for rank in RANKS},
        ages(following, threw[following]),
        ages(following, passed),
        ages(following, laid),
        ages(previous, threw[previous]),
    )
