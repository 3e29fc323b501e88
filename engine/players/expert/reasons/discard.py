"""Reasons for a discard.

Between two naturals the network is asked again with one fact about them exchanged. The fact whose
exchange takes most from its preference is the reason.
"""

from collections.abc import Iterator

from engine.cards import BLACK_THREE, RANK_OF, RED_THREE, WILDS, Rank, rank_name, spoken
from engine.players.expert import planning
from engine.players.expert.deciding import Decision
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position
from engine.players.expert.reasons.ending import why_play_on
from engine.players.expert.reasons.meld import wilds_in_words, with_pair_kept

_Fact = tuple[tuple[str, ...], str]
"""The names of some features of a rank, and how to say that they favour a discard."""


def sentence(decision: Decision) -> str:
    outlook, start = decision.outlook, decision.plan.position
    assert decision.move.card
    rank = RANK_OF[decision.move.card]
    discard = f"Discard {spoken(rank)}"
    if decision.declined:
        return f"{discard} and stay in, because {why_play_on(decision, decision.declined)}."
    if start.owed and (opened := planning.opening(outlook, start)):
        spent = start.wilds - opened.wilds
        why = (
            f"a first meld now would use up {wilds_in_words(spent)}"
            if spent
            else "the cards you hold may yet win you the pile"
        )
        return f"{discard} and wait to meld, because {why}."
    return with_pair_kept(decision, f"{discard}, because {why_discard(outlook, start, rank)}")


def why_discard(outlook: Outlook, start: Position, rank: Rank, rival: Rank | None = None) -> str:
    """`rival` is the card passed over; by default the next best."""
    if start.cards == 1:
        return "it is your last card" + ("" if outlook.view.in_foot else " before your foot")
    if rank == RED_THREE:
        cost = outlook.rules.red_three_points
        return f"it costs {cost:,} if you are caught with it" if cost else "it can never be melded"
    if rank == start.costly_three(outlook.rules):
        return f"it costs {outlook.rules.black_three_points:,} if you are caught with it"
    if outlook.last_turn:
        return "the hand ends with this turn, and every card you keep counts against you"
    if rank in WILDS:
        return "you have only wilds left to throw"
    if rank == BLACK_THREE:
        return "it can never be melded, and it blocks the pile for the next player"
    margins = planning.discards(outlook, start)
    del margins[rank]
    compared = rival is not None
    rival = rival or max(margins, key=margins.__getitem__, default=None)
    if rival is None:
        return "any other card you hold is wild or fits your melds"
    if rival == BLACK_THREE:
        return "your black 3 is better saved to block the pile later"
    count, kept = start.held[rank], start.held[rival]
    if count < kept:
        return f"it is better to keep your {spoken(rival, kept)} together"
    if count > max(kept, 2):
        return f"you can spare one and still hold {spoken(rank, count - 1)}"
    if fact := _deciding_fact(outlook, start, rank, rival):
        return fact
    those = rank_name(rival, plural=True)
    if compared:  # It is being told as a mistake, so it was not close.
        return f"{those} look more useful"
    return f"it is a close choice, and {those} look a little more useful"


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
        counts = f"{outlook.memory.unseen[rank]} against {outlook.memory.unseen[rival]}"
        fewer = f"fewer {these} than {those} are still unseen ({counts})"
        yield ("unseen",), f"{fewer}, so they are harder for anyone to collect"
    if thrown.unseen > kept.unseen:
        yield ("unseen",), f"fewer {those} are still unseen, so yours will be safer to throw later"
    if thrown.card_value < kept.card_value:
        yield ("card_value",), f"{those} score more than {these} when they are melded"
    if thrown.card_value > kept.card_value:
        yield ("card_value",), f"it would cost more than {spoken(rival)} if you were caught with it"
    if thrown.partner_holds < kept.partner_holds:
        held = spoken(rival, kept.partner_holds)
        yield ("partner_holds",), f"your partner has {held} from the pile, so keep your {those}"
    if thrown.in_pile < kept.in_pile:
        yield ("in_pile",), f"the pile holds {spoken(rival, kept.in_pile)} to go with yours"


def _safety(outlook: Outlook, rank: Rank, rival: Rank) -> Iterator[_Fact]:
    """The ways in which `rank` is the safer card to leave for the next player."""
    thrown, kept = outlook.sight.ranks[rank], outlook.sight.ranks[rival]
    these, those = rank_name(rank, plural=True), rank_name(rival, plural=True)
    by_pair, melds = outlook.rules.pile_needs == "pair", ("their_clean", "their_dirty")
    no_pair = f"so is unlikely to {'hold a pair' if by_pair else 'want it'}"
    theirs = [max(seen.their_clean, seen.their_dirty) for seen in (thrown, kept)]
    if theirs[0] < theirs[1]:
        yield melds, f"{spoken(rival)} could help the next player's meld of {those}"
    elif theirs[0] and by_pair:
        yield melds, f"the next player can already meld {these}, {no_pair}"
    if thrown.next_holds < kept.next_holds:
        held = spoken(rival, kept.next_holds)
        yield ("next_holds",), f"the next player has {held} from the pile, so {those} are risky"
    if thrown.next_threw > kept.next_threw:
        yield ("next_threw",), f"the next player threw {spoken(rank)} lately, {no_pair}"
    if thrown.next_passed > kept.next_passed:
        yield ("next_passed",), f"the next player lately left {spoken(rank)} on the pile, {no_pair}"
