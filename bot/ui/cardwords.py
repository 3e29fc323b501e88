"""Cards and plays in a player's words."""

from collections.abc import Container, Iterable, Sequence

from bot.model.parts import Cards
from bot.ui.taps.play import Play
from engine import legality
from engine.cards import WILD_CARDS, Card, by_rank, in_words, rank_name, rank_symbol, spoken
from engine.melds import Meld, Melds, placed
from engine.moves import Move, Placement, Verb
from engine.rules import BOOK_SIZE
from engine.views import SeatView
from renders.wording import listed

_TOP_ALONE = "just its top card"
_PLAIN = {
    Verb.DRAW: "draw",
    Verb.ASK: "ask “May I go out?”",
    Verb.YES: "say yes",
    Verb.NO: "say no",
}


def cards_spoken(cards: Iterable[Card]) -> str:
    """As in "a 7, two kings and a joker"."""
    return listed([spoken(rank, len(group)) for rank, group in by_rank(cards).items()])


def _cards_brief(cards: Iterable[Card]) -> str:
    """As in "7 K×2 Joker"."""
    return " ".join(
        rank_symbol(rank) + (f"×{len(group)}" if len(group) > 1 else "")
        for rank, group in by_rank(cards).items()
    )


def faces(cards: Iterable[Card]) -> Cards:
    counts = tuple((rank, len(group)) for rank, group in by_rank(cards).items())
    return Cards(counts, ", ".join(spoken(*each) for each in counts))


def one_meld(cards: Iterable[Card]) -> str:
    """Cards for one meld, as in "four kings + joker"."""
    groups = list(by_rank(cards).items())
    return " + ".join(
        rank_name(rank) if at and len(group) == 1 and rank != "2" else spoken(rank, len(group))
        for at, (rank, group) in enumerate(groups)
    )


def meld_state(meld: Meld) -> str:
    """As in "five cards with a joker" or "a clean book"."""
    size = f"a {meld.kind} book" if meld.is_book else f"{in_words(meld.size)} cards"
    if meld.size > BOOK_SIZE:
        size += f" of {in_words(meld.size)}"
    wilds = [card for card in meld.cards if card in WILD_CARDS]
    return f"{size} with {cards_spoken(wilds)}" if wilds else size


def play_spoken(
    view: SeatView, play: Play, but: Container[Placement] = (), *, exact: bool = False
) -> str:
    """As in "four kings + joker, a 2 on 9s". With `exact`, it says just which meld each goes on."""
    tell = _exactly if exact else _placement
    return ", ".join(tell(place, before) for place, before, _ in _steps(view, play, but))


def moves_spoken(view: SeatView, moves: Sequence[Move], *, exact: bool = False) -> str:
    """As in "meld three kings, a 2 on 9s, then discard a 4". They are played from `view`."""
    said, laid = [], Play(())
    for move in moves:
        if move.placements:
            taking = laid.taking or move.verb is Verb.TAKE
            laid = Play(move.placements, laid.after + laid.placements, taking)
            verb = "take the pile with" if move.verb is Verb.TAKE else "meld"
            said.append(f"{verb} {play_spoken(view, laid, exact=exact)}")
        else:
            said.append(f"discard {cards_spoken([move.card])}" if move.card else _PLAIN[move.verb])
    return ", then ".join(said)


def play_brief(view: SeatView, play: Play, but: Container[Placement] = ()) -> str:
    """As in "K×4+Joker, 2 on 9s"."""
    return ", ".join(
        _cards_brief(place.cards).replace(" ", "+") + _onto(place, before)
        for place, before, _ in _steps(view, play, but)
    )


def play_effect(view: SeatView, play: Play, but: Container[Placement] = ()) -> str:
    """As in "kings go from five cards to a clean book; new meld of 9s: three cards"."""
    return "; ".join(_effect(before, after) for _, before, after in _steps(view, play, but))


def _effect(before: Meld | None, after: Meld) -> str:
    if before is None:
        return f"new meld of {after.name}: {meld_state(after)}"
    unit = " cards" if after.is_book else ""
    return f"{after.name} go from {in_words(before.size)}{unit} to {meld_state(after)}"


def _placement(place: Placement, onto: Meld | None) -> str:
    return (one_meld(place.cards) or _TOP_ALONE) + _onto(place, onto)


def _onto(place: Placement, onto: Meld | None) -> str:
    return f" on {onto.name}" if onto and WILD_CARDS.issuperset(place.cards) else ""


def _exactly(place: Placement, onto: Meld | None) -> str:
    where = f"on {onto.name} ({meld_state(onto)})" if onto else "as a new meld"
    return f"{one_meld(place.cards) or _TOP_ALONE} {where}"


def _steps(
    view: SeatView, play: Play, but: Container[Placement]
) -> list[tuple[Placement, Meld | None, Meld]]:
    """Each placement, `but` those, with its meld before and after. The play must be sound."""
    melds: Melds = legality.melds_after(view, play.after, taking=play.taking)
    landing = legality.as_laid(view, play.placements, taking=play.taking and not play.after)
    steps = []
    for place, laid in zip(play.placements, landing, strict=True):
        before = None if place.target is None else melds[place.target]
        melds = placed(view.rules, melds, laid)
        if place not in but:
            steps.append((place, before, melds[-1 if place.target is None else place.target]))
    return steps
