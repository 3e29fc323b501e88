"""Reasons for a discard.

Between two naturals the network is asked again with one fact about them exchanged. The fact whose
exchange takes most from its preference is the reason.
"""

from collections.abc import Iterator

from engine import plays
from engine.cards import (
    BLACK_THREE,
    NATURALS,
    RANK_OF,
    RED_THREE,
    THREES,
    WILDS,
    Rank,
    rank_name,
    spoken,
)
from engine.players.expert import planning, steps
from engine.players.expert.deciding import Decision
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position
from engine.players.expert.reasons.ending import why_play_on
from engine.players.expert.reasons.meld import needs_a_wild_to_open, with_pair_kept

_Fact = tuple[tuple[str, ...], str]
"""The names of some features of a rank, and how to say that they favour a discard."""
_NOT_WORTH_A_WILD = "a first meld does not look worth a wild this turn"


def sentence(decision: Decision) -> str:
    outlook, start = decision.outlook, decision.plan.position
    assert decision.move.card
    rank = RANK_OF[decision.move.card]
    discard = f"Discard {spoken(rank)}"
    if decision.declined and not outlook.last_turn:
        return f"{discard} and stay in, because {why_play_on(outlook, decision.declined.position)}."
    if not outlook.last_turn and start.cards > 1 and any(plays.openings(outlook.view)):
        if needs_a_wild_to_open(outlook.view):
            return f"{discard} and wait to meld, because {_NOT_WORTH_A_WILD}."
        return f"{discard} and wait to meld, because your cards look more useful in your hand."
    words = discarding(outlook, start, rank)
    if _puts_off_a_book(outlook, start):
        return f"{words}, although you hold the cards to finish a book."
    return with_pair_kept(outlook, start.discarding(rank), words)


def _puts_off_a_book(outlook: Outlook, start: Position) -> bool:
    """Whether naturals alone would finish one, which a player will have noticed."""
    rules, most = outlook.rules, start.cards - 2 * outlook.view.in_foot
    placements = () if start.owed else steps.naturals(rules, start, most, sparing=False)
    return any(start.after(rules, each).books != start.books for each in placements)


def discarding(outlook: Outlook, start: Position, rank: Rank, rival: Rank | None = None) -> str:
    """The advice and its reason. `rival` is the card passed over; by default the next best."""
    why = _whatever_is_kept(outlook, start, rank, rival)
    if not why:
        margins = planning.discards(outlook, start)
        margins.pop(rank, None)
        rival = rival or max(margins, key=margins.__getitem__, default=None)
        why = _against(outlook, start, rank, rival) if rival else _nothing_else(start, rank)
    kept = f" rather than {spoken(rival)}" if rival else ""
    return f"Discard {spoken(rank)}{kept}, because {why}"


def _whatever_is_kept(outlook: Outlook, start: Position, rank: Rank, rival: Rank | None) -> str:
    """A reason that needs no other card to compare with, if there is one."""
    rules = outlook.rules
    cost = rules.red_three_points if rank == RED_THREE else rules.values[rank]
    if start.cards == 1:
        before_foot = not outlook.view.in_foot and not outlook.last_turn
        return "it is your last card" + (" before your foot" if before_foot else "")
    if cost and outlook.last_turn:
        return f"the hand ends with this turn, and keeping it would cost you {cost:,}"
    if cost and rank == start.costly_three(rules):
        return f"it costs {cost:,} if you are caught with it"
    if rank in THREES:
        blocks = "" if outlook.last_turn else ", and it blocks the pile for the next player"
        return f"it can never be melded{blocks}"
    return "you have only wilds left to throw" if rank in WILDS and not rival else ""


def _against(outlook: Outlook, start: Position, rank: Rank, rival: Rank) -> str:
    if rival == BLACK_THREE:
        return "your black 3 can block the pile later"
    count, kept = start.held[rank], start.held[rival]
    if rank in NATURALS and rival in NATURALS:
        if count < kept:
            return f"that keeps your {spoken(rival, kept)} together"
        if count > max(kept, 2):
            return f"you can spare one and still hold {spoken(rank, count - 1)}"
        if fact := _deciding_fact(outlook, start, rank, rival):
            return fact
    return f"the {rank_name(rival)} looks more useful"


def _nothing_else(start: Position, rank: Rank) -> str:
    """For when the expert would consider no other rank."""
    these = rank_name(rank, plural=True)
    if start.held[rank] == start.cards:
        return f"you hold nothing but {these}"
    others = "any other card you hold" if start.held[rank] == 1 else f"every card but your {these}"
    return f"{others} is wild or fits your melds"


def _deciding_fact(outlook: Outlook, start: Position, rank: Rank, rival: Rank) -> str:
    def preference(supposed: Outlook) -> int:
        chosen, other = start.discarding(rank), start.discarding(rival)
        return supposed.expected(chosen) - supposed.expected(other)

    least, reason = preference(outlook), ""
    for names, clause in (*_worth(outlook, rank, rival), *_safety(outlook, rank, rival)):
        if (left := preference(_exchanged(outlook, rank, rival, names))) < least:
            least, reason = left, clause
    return reason


def _exchanged(outlook: Outlook, one: Rank, other: Rank, names: tuple[str, ...]) -> Outlook:
    ranks = dict(outlook.sight.ranks)
    for to, source in ((one, other), (other, one)):
        seen = outlook.sight.ranks[source]
        ranks[to] = ranks[to]._replace(**{name: getattr(seen, name) for name in names})
    return outlook.supposing(outlook.sight._replace(ranks=ranks))


def _worth(outlook: Outlook, rank: Rank, rival: Rank) -> Iterator[_Fact]:
    """The ways in which `rival` is the better card to keep."""
    thrown, kept = outlook.sight.ranks[rank], outlook.sight.ranks[rival]
    these, those = rank_name(rank, plural=True), rank_name(rival, plural=True)
    if thrown.unseen < kept.unseen:
        yield ("unseen", "unseen_share"), f"fewer {these} than {those} are still unseen"
    values = outlook.rules.values
    if values[rank] < values[rival]:
        yield ("card_value",), f"{those} score more when melded"
    if values[rank] > values[rival]:
        yield ("card_value",), f"{these} cost more than {those} if you are caught with them"
    if thrown.partner_holds < kept.partner_holds:
        yield ("partner_holds",), f"your partner still holds {spoken(rival)} from the pile"
    if thrown.in_pile < kept.in_pile:
        yield ("in_pile", "near_top"), f"the pile holds {spoken(rival)} to go with yours"


def _safety(outlook: Outlook, rank: Rank, rival: Rank) -> Iterator[_Fact]:
    """The ways in which `rank` is the safer card to leave for the next player."""
    thrown, kept = outlook.sight.ranks[rank], outlook.sight.ranks[rival]
    if max(thrown.their_clean, thrown.their_dirty) < max(kept.their_clean, kept.their_dirty):
        melds = ("their_clean", "their_dirty")
        yield melds, f"{spoken(rival)} would fit one of the next player's melds"
    if thrown.next_holds < kept.next_holds:
        yield ("next_holds",), f"the next player still holds {spoken(rival)} from the pile"
    if thrown.next_threw > kept.next_threw:
        yield ("next_threw",), f"the next player has thrown {spoken(rank)} too"
    if thrown.next_passed > kept.next_passed:
        yield ("next_passed",), f"the next player has passed up {spoken(rank)} on the pile"
