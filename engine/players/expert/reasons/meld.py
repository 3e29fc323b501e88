"""Reasons for melding."""

from engine import legality, plays
from engine.cards import NATURALS, WILD_CARDS, Rank, in_words, rank_name
from engine.melds import Meld
from engine.moves import cards_of
from engine.players.expert import steps
from engine.players.expert.deciding import Decision
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position
from engine.players.expert.reasons.ending import why_end_is_near
from engine.scoring import book_bonus
from engine.views import SeatView

_LONGEST = 160
_SCORING = "cards score on the table and count against you in your hand"


def sentence(decision: Decision) -> str:
    outlook, placements = decision.outlook, decision.move.placements
    view, cards = outlook.view, cards_of(placements)
    meld_them = "Meld this card" if len(cards) == 1 else "Meld these cards"
    if len(view.held) - len(cards) <= 1 and not view.in_foot and not outlook.last_turn:
        return f"{meld_them}, because clearing your hand takes you to your foot."
    if not view.melds and view.minimum:
        makes = f"they make {view.rules.points(cards):,} points"
        return f"{meld_them}, because {makes} and your first meld needs {view.minimum:,}."

    melds = legality.melds_after(view, placements)
    sizes = {at: meld.size for at, meld in enumerate(view.melds)}
    were_books = {at for at, meld in enumerate(view.melds) if meld.is_book}
    grown = {at: meld for at, meld in enumerate(melds) if meld.size != sizes.get(at)}
    if books := [meld for at, meld in grown.items() if meld.is_book and at not in were_books]:
        book = max(books, key=lambda meld: book_bonus(view.rules, meld))
        name = f"a {book.kind} book" + (f" of {book.name}" if book.rank else "")
        return f"{meld_them}, because that finishes {name}, worth {book_bonus(view.rules, book):,}."
    at = max(grown, key=lambda at: (at not in were_books, melds[at].size))
    meld = melds[at]
    if meld.is_book or outlook.last_turn:
        return f"{meld_them}, because {_SCORING}."
    if not WILD_CARDS.isdisjoint(cards) and (near := why_end_is_near(view)):
        return f"{meld_them}, because {near}, and {_SCORING}."
    if at in sizes:
        why = toward_a_book(meld)
    else:
        why = f"that starts a {f'{meld.kind} ' if meld.rank else ''}meld of {meld.name}"
    return with_pair_kept(outlook, decision.plan.position, f"{meld_them}, because {why}")


def toward_a_book(meld: Meld) -> str:
    cards = f"{in_words(meld.size)} of the seven cards"
    return f"that brings your {meld.name} to {cards} for a {meld.kind} book"


def needs_a_wild_to_open(view: SeatView, *, taking: bool = False) -> bool:
    """Whether there is a first meld, and none without a wild."""
    fewest = next(plays.openings(view, taking=taking), ())
    return not view.in_foot and not WILD_CARDS.isdisjoint(cards_of(fewest))


def pair_can_take_pile(outlook: Outlook, end: Position, rank: Rank) -> bool:
    """Whether a pair of that rank, kept in `end`, could take a later pile with one on top."""
    rules = outlook.rules
    if rules.pile_needs != "pair" or outlook.last_turn:
        return False
    if rules.open_before_taking and not any(end.melds.values()):
        return False
    return any(steps.for_the_top(rules, end._replace(held={**end.held, rank: 3}), rank))


def with_pair_kept(outlook: Outlook, end: Position, words: str) -> str:
    """Ends the sentence. If there is room, it mentions a pair held back from the side's melds."""
    for rank in NATURALS:
        if end.held[rank] >= 2 and end.collects(rank) and pair_can_take_pile(outlook, end, rank):
            longer = f"{words}; keep two {rank_name(rank, plural=True)} for taking the pile."
            if len(longer) <= _LONGEST:
                return longer
    return f"{words}."
