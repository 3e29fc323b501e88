"""Reasons for melding."""

from engine import legality
from engine.cards import NATURALS, WILD_CARDS, rank_name
from engine.melds import Meld
from engine.moves import cards_of
from engine.players import standing
from engine.players.expert.deciding import Decision
from engine.scoring import book_bonus

_LONGEST = 160
_SCORING = "cards score on the table and count against you in your hand"


def sentence(decision: Decision) -> str:
    view, placements = decision.outlook.view, decision.move.placements
    cards = cards_of(placements)
    wilds = sum(card in WILD_CARDS for card in cards)
    these = "this card" if len(cards) == 1 else "these cards"
    if len(view.held) - len(cards) <= 1 and not view.in_foot:
        return f"Meld {these}, because clearing your hand takes you to your foot."
    if not view.melds:
        spent = f"with {wilds_in_words(wilds)}" if wilds else "without a wild"
        return (
            f"Meld these cards, because they make {view.rules.points(cards)} points {spent}, "
            "and once your first meld is down you can build your books."
        )

    melds = legality.melds_after(view, placements)
    sizes = {at: meld.size for at, meld in enumerate(view.melds)}
    were_books = {at for at, meld in enumerate(view.melds) if meld.is_book}
    grown = {at: meld for at, meld in enumerate(melds) if meld.size != sizes.get(at)}
    if books := [meld for at, meld in grown.items() if meld.is_book and at not in were_books]:
        book = max(books, key=lambda meld: book_bonus(view.rules, meld))
        what = f"Use {wilds_in_words(wilds)}" if wilds else f"Meld {these}"
        name = f"a {book.kind} book" + (f" of {book.name}" if book.rank else "")
        return f"{what}, because that finishes {name}, worth {book_bonus(view.rules, book):,}."
    at = max(grown, key=lambda at: (at not in were_books, melds[at].size))
    meld, started = melds[at], at not in sizes
    if meld.is_book or decision.outlook.last_turn:
        return f"Meld {these}, because {_SCORING}."
    if wilds:
        return _wild(decision, meld, started=started)
    why = f"that brings your {meld.name} to {_toward_a_book(meld)}"
    if started:
        why = f"that starts a clean meld of {meld.name}"
    return with_pair_kept(decision, f"Meld {these}, because {why}")


def wilds_in_words(count: int) -> str:
    return "a wild" if count == 1 else f"{count} wilds"


def with_pair_kept(decision: Decision, words: str) -> str:
    """Ends the sentence. If there is room, it mentions a pair held back from the side's melds."""
    end = decision.plan.position
    for rank in NATURALS if decision.outlook.rules.pile_needs == "pair" else ():
        if end.held[rank] >= 2 and end.collects(rank):
            longer = f"{words}; keep your {rank_name(rank, plural=True)} for taking the pile."
            if len(longer) <= _LONGEST:
                return longer
    return f"{words}."


def _toward_a_book(meld: Meld) -> str:
    return f"{meld.size} of the 7 cards for a {meld.kind} book"


def _wild(decision: Decision, meld: Meld, *, started: bool) -> str:
    view = decision.outlook.view
    if meld.rank is None:
        worth = f"worth {book_bonus(view.rules, meld):,}"
        return f"Build a meld of wilds, because that makes {_toward_a_book(meld)}, {worth}."
    what = (
        f"Meld your two {meld.name} with a wild" if started else f"Put a wild on your {meld.name}"
    )
    if standing.end_is_near(view):
        return f"{what}, because the hand may end soon, and {_SCORING}."
    if started:
        goal = "going out" if view.in_foot else "your foot"
        return f"{what}, because that starts a meld and brings {goal} three cards nearer."
    return f"{what}, because that makes {_toward_a_book(meld)}."
