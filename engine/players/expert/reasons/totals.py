"""What is certain about the scores after going out, whatever the hidden cards are."""

from typing import NamedTuple

from engine.cards import RED_THREE
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import worth
from engine.rules import BOOK_SIZE
from engine.scoring import score_side
from engine.views import SeatView


class Totals(NamedTuple):
    """The least and the most that the seat's side, and the best other side, could then have."""

    our_least: int
    our_most: int
    their_least: int
    their_most: int
    ends_game: bool
    may_end_game: bool

    @classmethod
    def after_going_out(cls, outlook: Outlook, melded: int) -> "Totals":
        """`melded` is what the side's melds and books would be worth by then."""
        view, rules = outlook.view, outlook.rules
        table = view.table
        spans = [_span(outlook, side) for side in range(rules.sides)]
        gain = melded - worth(rules, view.melds) + rules.going_out_bonus
        if rules.red_threes == "once_melded" and not view.melds:
            gain += 2 * table.sides[view.side].red_threes * rules.red_three_points
        least, most = (total + gain for total in spans.pop(view.side))
        if view.seat != table.turn:
            most += _most_from_partner(view)
        their_least, their_most = map(max, zip(*spans, strict=True))
        if target := rules.target_score:
            ends, may_end = max(least, their_least) >= target, max(most, their_most) >= target
        else:
            ends = may_end = table.number + 1 >= len(rules.minimums)
        return cls(least, most, their_least, their_most, ends, may_end)

    @property
    def ahead(self) -> bool:
        return self.our_least > self.their_most

    @property
    def behind(self) -> bool:
        return self.our_most < self.their_least

    @property
    def may_lose_game(self) -> bool:
        return self.may_end_game and self.our_least < self.their_most


def _most_from_partner(view: SeatView) -> int:
    """No less than the partner who asks to go out could add to the side's melds."""
    rules, cards = view.rules, view.table.players[view.table.turn].cards
    books = min(cards, sum(not meld.is_book for meld in view.melds) + cards // BOOK_SIZE)
    bonus = max(rules.clean_bonus, rules.dirty_bonus, rules.sevens_bonus, rules.wild_bonus)
    return books * bonus + cards * max(rules.values.values())


def _span(outlook: Outlook, side: int) -> tuple[int, int]:
    """A side's least and most with its melds as they are. Whoever goes out is left no cards."""
    view, rules, memory = outlook.view, outlook.rules, outlook.memory
    table, hidden = view.table, 0
    for seat in rules.seats_of(side):
        player = table.players[seat]
        hidden += player.cards * (seat not in (view.seat, table.turn))
        hidden += rules.foot_size * (not player.in_foot)
    costs = sorted(
        rules.red_three_points if rank == RED_THREE else rules.values[rank]
        for cards in (memory.unseen, *memory.known)
        for rank, count in cards.items()
        for _ in range(count)
    )
    left = view.held if side == view.side and view.seat != table.turn else ()
    shown = table.sides[side]
    score = score_side(rules, shown.melds, shown.red_threes, left, went_out=False)
    total = table.carried[side] + score.total
    return total - sum(costs[::-1][:hidden]), total - sum(costs[:hidden])
