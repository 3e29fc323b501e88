"""What the expert makes of a move that is not its own."""

from collections.abc import Sequence

from engine.cards import NATURALS, WILDS, in_words, rank_name
from engine.melds import SEVENS, MeldKind, Melds, books_missing
from engine.moves import Move, Verb
from engine.players.expert.advice import explain
from engine.players.expert.deciding import Decision
from engine.players.expert.outlook import Outlook
from engine.players.expert.reasons.discard import discarding
from engine.players.expert.reasons.ending import why_go_out, why_play_on
from engine.players.expert.reasons.meld import pair_can_take_pile, toward_a_book
from engine.players.expert.turn_played import TurnPlayed
from engine.rules import Rules
from engine.scoring import book_bonus
from engine.views import SeatView

_WILD_CAN_WAIT = "a wild in your hand can still go where it is needed most"


def objection(decision: Decision, played: Sequence[Move], better: Sequence[Move]) -> str:
    """One sentence on why the expert's moves, `better`, beat those played from the same view.

    Each line runs to the end of the turn, or until a new card would be seen. The sentence is
    chosen by where the two lines end, so it never asks for what the player did.
    """
    outlook = decision.outlook
    view = outlook.view
    if played[0].verb in (Verb.DRAW, Verb.YES, Verb.NO):
        return explain(decision)
    own, expert = TurnPlayed.of(view, played), TurnPlayed.of(view, better)
    if own.goes_out and not expert.goes_out:
        instead = "Draw" if decision.move.verb is Verb.DRAW else "Stay in"
        return f"{instead}, because {why_play_on(outlook, own.end)}."
    if decision.move.verb is Verb.DRAW:
        return explain(decision)
    if expert.goes_out and not own.goes_out:
        return f"Go out now, because {why_go_out(outlook, expert.end)}."
    if expert.goes_out:
        if (more := expert.end.points - own.end.points) > 0:
            return f"Go out the expert's way, because its melds and books score {more:,} more."
        return "Either way goes out, and yours scores no less."
    if better[0].verb is Verb.TAKE:
        outlook = outlook.with_pile_taken()
    faults = [_discard_fault(outlook, own, expert), _meld_fault(outlook, own, expert)]
    if fault := next(filter(None, faults if played[0].card else faults[::-1]), None):
        return fault
    if (own.end.melds, own.kept, own.thrown) == (expert.end.melds, expert.kept, expert.thrown):
        return "Either way comes to the same melds and cards."
    return "Play the expert's way, because it looks better for the rest of the hand."


def _discard_fault(outlook: Outlook, own: TurnPlayed, expert: TurnPlayed) -> str | None:
    rank = own.thrown
    if rank is None or rank == expert.thrown:
        return None
    name = rank_name(rank)
    if expert.laid[rank] > own.laid[rank]:
        return f"Meld your {name} instead, because it scores on the table and not on the pile."
    if expert.kept[rank] <= own.kept[rank]:
        return None
    if not outlook.last_turn and expert.thrown not in WILDS and rank in WILDS:
        return f"Keep your {name}, because {_WILD_CAN_WAIT}."
    both_fit = expert.thrown and expert.end.collects(expert.thrown)
    if not outlook.last_turn and expert.end.collects(rank) and not both_fit:
        return f"Keep your {name}, because it fits one of your melds."
    if expert.thrown and expert.laid == own.laid:
        return f"{discarding(outlook, expert.end, expert.thrown, rank)}."
    return None


def _meld_fault(outlook: Outlook, own: TurnPlayed, expert: TurnPlayed) -> str | None:
    rules = outlook.rules
    if own.end.melds == expert.end.melds:
        return None
    if fault := _dirtied(outlook.view, own, expert):
        return fault
    if (more := _bonuses(rules, expert.melds) - _bonuses(rules, own.melds)) > 0:
        return f"Meld the expert's way, because its books are worth {more:,} more than yours."
    if expert.reaches_foot and not own.reaches_foot:
        return "Meld the expert's way, because clearing your hand takes you to your foot."
    if not outlook.last_turn and (fault := _spent(outlook, own, expert)):
        return fault
    more = expert.laid.total() - own.laid.total()
    if more < 0 and not any(expert.kept.values()):  # It discards what the player melded.
        return None
    if expert.melds == outlook.view.melds:
        return "Meld nothing yet, because your cards look more useful in your hand."
    if more < 0:
        return "Meld fewer cards, because the rest look more useful in your hand."
    if more > 0:
        cards = "one more card" if more == 1 else f"{in_words(more)} more cards"
        return f"Meld the expert's way, because it puts {cards} on the table."
    return _longer_meld(outlook.view, own, expert)


def _longer_meld(view: SeatView, own: TurnPlayed, expert: TurnPlayed) -> str | None:
    """About the longest unfinished meld of the expert's that the player has not matched."""
    longer = [
        meld
        for meld in expert.melds
        if not meld.is_book
        and meld not in view.melds
        and all(other.size < meld.size for other in own.melds if other.rank == meld.rank)
    ]
    if meld := max(longer, key=lambda meld: meld.size, default=None):
        return f"Meld the expert's way, because {toward_a_book(meld)}."
    return None


def _bonuses(rules: Rules, melds: Melds) -> int:
    return sum(book_bonus(rules, meld) for meld in melds if meld.is_book)


def _dirtied(view: SeatView, own: TurnPlayed, expert: TurnPlayed) -> str | None:
    """About a clean meld that the player put a wild on, and the expert did not."""
    rules, missing = view.rules, books_missing(view.rules, own.melds)
    for before, after, spared in zip(view.melds, own.melds, expert.melds, strict=False):
        if before.kind is spared.kind is not after.kind:
            keep = f"Keep your {before.name} clean"
            if MeldKind.CLEAN in missing or (SEVENS in missing and before.is_sevens):
                return f"{keep}, because you still need a clean book to go out."
            if (clean := book_bonus(rules, before)) > rules.dirty_bonus:
                return (
                    f"{keep}, because a clean book of them is worth "
                    f"{clean:,} and a dirty one {rules.dirty_bonus:,}."
                )
    return None


def _spent(outlook: Outlook, own: TurnPlayed, expert: TurnPlayed) -> str | None:
    """About wilds or a pair that the player melded, and the expert kept."""
    spent = sum(own.laid[rank] - expert.laid[rank] for rank in WILDS)
    if (held_back := min(spent, sum(expert.kept[rank] - own.kept[rank] for rank in WILDS))) > 0:
        wilds = "a wild" if held_back == 1 else f"{in_words(held_back)} wilds"
        return f"Hold {wilds} back, because {_WILD_CAN_WAIT}."
    for rank in NATURALS:
        split = own.kept[rank] < 2 <= expert.kept[rank] and own.laid[rank] > expert.laid[rank]
        if split and pair_can_take_pile(outlook, expert.end, rank):
            return f"Keep two {rank_name(rank, plural=True)}, because a pair can take the pile."
    return None
