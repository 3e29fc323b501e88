"""Deals that a seat cannot tell from the real one."""

from itertools import islice

from engine.cards import RANK_OF, RED_THREE, Card, Rank, in_order, without
from engine.deal import Deal
from engine.players.expert.memory import Memory
from engine.shuffle import shuffled
from engine.views import SeatView

_CARD_OF: dict[Rank, Card] = {rank: card for card, rank in RANK_OF.items()}


def guessed_deal(view: SeatView, memory: Memory, seed: str) -> Deal:
    """The table as the seat sees it, with the unseen cards dealt afresh. Suits are not tracked."""
    table, rules = view.table, view.rules
    unseen = shuffled(_cards(memory.unseen), seed)
    laid_at_once = rules.red_threes != "penalty"
    holdable = (card for card in unseen if not (laid_at_once and RANK_OF[card] == RED_THREE))
    held, dealt = [], list[Card]()
    for seat, player in enumerate(table.players):
        if seat == view.seat:
            held.append(view.held)
            continue
        known = _cards(memory.known[seat])
        guessed = list(islice(holdable, player.cards - len(known)))
        held.append(in_order(known + guessed))
        dealt += guessed

    # The red 3s that the hands passed over would otherwise all come first.
    rest = iter(shuffled(without(unseen, dealt), f"{seed}/rest"))
    feet = tuple(
        () if player.in_foot else in_order(islice(rest, rules.foot_size))
        for player in table.players
    )
    return Deal(table, tuple(held), ((),) * rules.players, feet, tuple(islice(rest, table.stock)))


def _cards(counts: dict[Rank, int]) -> list[Card]:
    return [_CARD_OF[rank] for rank, count in counts.items() for _ in range(count)]
