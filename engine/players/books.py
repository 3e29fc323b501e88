"""Which of a side's melds are meant for which kind of book."""

from engine.melds import Books, Kind, Melds
from engine.rules import Rules
from engine.scoring import BOOK_BONUS, book_bonus


def kept_clean(rules: Rules, melds: Melds, *, spare: int = 0) -> list[int]:
    """The unfinished clean melds that no wild should go on.

    They are the longest, as many as going out still needs plus `spare`, and 7s with a bonus.
    """
    clean = [at for at, meld in enumerate(melds) if meld.kind is Kind.CLEAN and not meld.is_book]
    clean.sort(key=lambda at: -melds[at].size)
    count = Books.among(melds).missing(rules).get(Kind.CLEAN, 0) + spare
    prized = [at for at in clean[count:] if book_bonus(rules, melds[at]) > BOOK_BONUS[Kind.CLEAN]]
    return clean[:count] + prized
