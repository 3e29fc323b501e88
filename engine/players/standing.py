"""How the game stands, judged from the table: who is about to end the hand, and who would win."""

from engine import legality, plays
from engine.melds import SEVENS, MeldKind, books_missing
from engine.moves import Placements
from engine.scoring import kind_bonus, score_side
from engine.views import SeatView

_UNSEEN_CARD = 10
"""About what a card is worth on average."""


def turns_left(view: SeatView) -> int:
    """How many more turns the stock leaves this seat, if everyone draws."""
    return view.table.stock // (view.rules.draw * view.rules.players)


def opponent_may_go_out(view: SeatView) -> bool:
    """Whether another side has its books, and the players in the foot that going out takes."""
    table, rules = view.table, view.rules
    enough = all if rules.partner_in_foot else any
    return any(
        number != view.side
        and not books_missing(rules, side.melds)
        and enough(table.players[seat].in_foot for seat in rules.seats_of(number))
        for number, side in enumerate(table.sides)
    )


def end_is_near(view: SeatView) -> bool:
    return turns_left(view) < 2 or opponent_may_go_out(view)


def going_out_loses(view: SeatView, placements: Placements = ()) -> bool:
    """Whether the game would end, and be lost, if the seat whose turn it is went out now.

    That is this seat, laying `placements`, or a partner who has asked.
    """
    table, rules = view.table, view.rules
    if not rules.target_score and table.number + 1 < len(rules.minimums):
        return False
    totals = [_total(view, side, placements) for side in range(rules.sides)]
    return totals[view.side] < max(totals) >= rules.target_score


def _total(view: SeatView, side: int, placements: Placements) -> int:
    """A side's likely score for the game after that going out."""
    table, rules, ours = view.table, view.rules, side == view.side
    melds = legality.melds_after(view, placements) if ours else table.sides[side].melds
    left = plays.left_after(view, placements) if ours and view.seat != table.turn else ()
    score = score_side(rules, melds, table.sides[side].red_threes, left, went_out=ours)
    total = table.carried[side] + score.total
    for seat in rules.seats_of(side):
        player = table.players[seat]
        if seat != view.seat:
            total += _UNSEEN_CARD * (player.cards if seat == table.turn else -player.cards)
        if not player.in_foot:
            total -= _UNSEEN_CARD * rules.foot_size
    if ours:
        # A partner who asks means to finish the books that are missing.
        for kind, count in books_missing(rules, melds).items():
            total += count * kind_bonus(
                rules, MeldKind.CLEAN if kind == SEVENS else kind or MeldKind.DIRTY
            )
    return total
