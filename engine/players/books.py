"""Which of a side's melds are nearest to being books, and which of them must stay clean."""

from engine.melds import Books, Kind, Melds
from engine.rules import Rules
from engine.scoring import BOOK_BONUS, book_bonus


def unfinished(melds: Melds) -> list[int]:
    """The places of the melds that are not yet books: the longest first, dirty before clean."""
    places = (at for at, meld in enumerate(melds) if not meld.is_book)
    return sorted(places, key=lambda at: (-melds[at].size, not melds[at].wilds))


def kept_clean(rules: Rules, melds: Melds, *, spare: int = 0) -> list[int]:
    """The places of the unfinished clean melds that no wild should go on.

    They are the longest, as many as going out still needs plus `spare`, and 7s with a bonus.
    """
    clean = [at for at in unfinished(melds) if melds[at].kind is Kind.CLEAN]
    count = Books.among(melds).missing(rules).get(Kind.CLEAN, 0) + spare
    prized = [at for at in clean[count:] if book_bonus(rules, melds[at]) > BOOK_BONUS[Kind.CLEAN]]
    return clean[:count] + prized
