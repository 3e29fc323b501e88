"""What a player with a perfect memory knows about the cards it cannot see."""

from dataclasses import dataclass, field
from itertools import chain

from engine.cards import ONE_DECK, RANK_OF, RANKS, RED_THREE, WILD_CARDS, Rank
from engine.events import Discarded, Drew, Event, Melded, PickedUpFoot, TookPile
from engine.players.expert.position import counted
from engine.views import SeatView

_IN_A_DECK = counted(ONE_DECK)


@dataclass(slots=True)
class Tells:
    """What one seat's play has given away about its cards. Its own turns are numbered from 1."""

    turns: int = 0
    """How many it has finished."""
    foot_turn: int = 0
    """The turn on which it picked up its foot, or 0."""
    threw: dict[Rank, int] = field(default_factory=dict)
    """The turn on which it last discarded each rank."""
    passed: dict[Rank, int] = field(default_factory=dict)
    """The turn on which it last drew with each rank on top of the pile, its side having melded."""
    laid: dict[Rank, int] = field(default_factory=dict)
    """The finished turn on which it last melded each natural rank."""
    wilds_laid: int = 0
    """How many wilds it has melded from its hand, or from its foot once it is there."""


@dataclass(frozen=True, slots=True)
class Memory:
    known: tuple[dict[Rank, int], ...]
    """For each seat, what it took from the pile and must still hold."""
    unseen: dict[Rank, int]
    """The rest: in the stock, in a foot, or in another hand."""
    tells: tuple[Tells, ...]


def recall(view: SeatView) -> Memory:
    table, rules = view.table, view.rules
    known = tuple(dict.fromkeys(RANKS, 0) for _ in table.players)
    tells = tuple(Tells() for _ in table.players)
    top, opened, laying = RANK_OF[table.first_up], [False] * rules.sides, set[Rank]()
    last: Event | None = None
    for event in table.events:
        seat = event.seat
        held, told = known[seat], tells[seat]
        if type(event) is Drew:
            if opened[rules.side_of(seat)]:
                told.passed[top] = told.turns + 1
        elif type(event) is Discarded:
            top = RANK_OF[event.card]
            if held[top]:
                held[top] -= 1
            told.threw[top] = told.turns = told.turns + 1
            while laying:
                told.laid[laying.pop()] = told.turns
        elif type(event) is Melded:
            opened[rules.side_of(seat)] = True
            for card in event.cards:
                rank = RANK_OF[card]
                if held[rank]:
                    held[rank] -= 1
                if card in WILD_CARDS:
                    told.wilds_laid += 1
                else:
                    laying.add(rank)
        elif type(event) is TookPile:
            for card in event.cards:
                held[RANK_OF[card]] += 1
        elif type(event) is PickedUpFoot:
            told.foot_turn = told.turns + (not isinstance(last, Discarded) or last.seat != seat)
            told.wilds_laid = 0
        last = event

    melded = (meld.cards for side in table.sides for meld in side.melds)
    seen = counted(chain(view.held, table.pile, *melded))
    seen[RED_THREE] += sum(side.red_threes for side in table.sides)
    for cards in known[: view.seat] + known[view.seat + 1 :]:
        for rank, count in cards.items():
            seen[rank] += count
    unseen = {rank: max(_IN_A_DECK[rank] * rules.decks - seen[rank], 0) for rank in RANKS}
    return Memory(known, unseen, tells)
