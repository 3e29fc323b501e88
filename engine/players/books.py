"""Which of a side's melds are nearest to being books, and which of them must stay clean."""

from engine.melds import SEVENS, MeldKind, Melds, books_missing
from engine.rules import Rules


def unfinished(melds: Melds) -> list[int]:
    """The places of the melds that are not yet books: the longest first, dirty before clean."""
    places = (at for at, meld in enumerate(melds) if not meld.is_book)
    return sorted(places, key=lambda at: (-melds[at].size, not melds[at].wilds))


def kept_clean(rules: Rules, melds: Melds, *, spare: int = 0) -> list[int]:
    """The places of the unfinished clean melds that no wild should go on.

    They are the longest, as many as going out still needs plus `spare`, and 7s that are prized.
    """
    clean = [at for at in unfinished(melds) if melds[at].kind is MeldKind.CLEAN]
    missing = books_missing(rules, melds)
    sevens = [at for at in clean if melds[at].is_sevens and prizes_sevens(rules, melds)]
    others = [at for at in clean if SEVENS not in missing or at not in sevens[:1]]
    kept = others[: missing.get(MeldKind.CLEAN, 0) + spare]
    return kept + [at for at in sevens if at not in kept]


def prizes_sevens(rules: Rules, melds: Melds) -> bool:
    return rules.sevens_bonus > rules.clean_bonus or SEVENS in books_missing(rules, melds)
