"""One-click plays that are plain from the cards. They save clicks and give no advice."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice
from typing import NamedTuple

from bot.model.draft import Draft
from bot.ui.taps import first_meld
from bot.ui.taps.play import Play, affordable, playable
from bot.ui.taps.ways import distinct
from bot.ui.taps.wilds import needs_a_clean_book, wild_use
from engine import going_out, legality, plays
from engine.cards import NATURALS, RANK_OF, WILD_CARDS, WILDS, by_rank
from engine.errors import IllegalMove
from engine.melds import fits
from engine.moves import Move, Placement, Placements, Verb, cards_of
from engine.rules import BOOK_SIZE
from engine.views import Consent, Phase, SeatView

KEEP_WILDS = "keep"
"""In place of a play's key: the choice to make none."""
_OPENINGS = 6
_MOST_SEARCHED = 150
"""A hand of more cards has no button that empties it, until melding has made it smaller."""


class Aim(Enum):
    GO_OUT = auto()
    FOOT = auto()
    MELD = auto()


class Shortcut(NamedTuple):
    aim: Aim
    play: Play


def main_shortcut(view: SeatView, draft: Draft) -> Shortcut | None:
    """The green button's play. While a clean book is needed, it spends a wild only to go out."""
    careful = needs_a_clean_book(view)
    for shortcut in _whole_plays(view, draft):
        if shortcut.aim is Aim.GO_OUT or not (careful and _spends_a_wild(shortcut.play)):
            return shortcut
    return None


def wild_shortcuts(view: SeatView, draft: Draft) -> list[Shortcut]:
    """The plays that spend a wild, with those that dirty a clean meld last.

    While a clean book is needed, there are none if they would all dirty one on the table.
    """
    ahead = draft.ahead(view)
    if (draft.taking and not draft.waiting) or WILD_CARDS.isdisjoint(ahead.held):
        return []
    if not view.melds and first_meld.most_points(view, taking=draft.taking) < view.minimum:
        return []
    places = _wild_places(ahead) if ahead.melds else []
    singles = playable(view, draft, ((place,) for place in places))
    found: dict[Play, Shortcut] = {}
    for shortcut in chain(_whole_plays(view, draft), (Shortcut(Aim.MELD, p) for p in singles)):
        if _spends_a_wild(shortcut.play):
            found.setdefault(shortcut.play, shortcut)
    dirties = {play: bool(wild_use(view, play).dirtied) for play in found}
    if all(dirties.values()) and needs_a_clean_book(view):
        return []
    return sorted(found.values(), key=lambda shortcut: dirties[shortcut.play])


def top_card_plays(view: SeatView, draft: Draft) -> list[Play]:
    """The ways to take the pile with no card from the hand."""
    if not draft.taking or draft.waiting:
        return []
    alone = ((place,) for place in plays.pile_places(view) if not place.cards)
    return list(playable(view, draft, alone))


def each_shortcut(view: SeatView, draft: Draft) -> Iterator[Play]:
    """Every play that is offered with no cards picked."""
    if main := main_shortcut(view, draft):
        yield main.play
    yield from top_card_plays(view, draft)
    yield from (play for _, play in wild_shortcuts(view, draft))


def way_out(view: SeatView, draft: Draft) -> Play | None:
    """The play of the Go out button."""
    return next((play for aim, play in _finishing(view, draft) if aim is Aim.GO_OUT), None)


def may_miss_going_out(view: SeatView, draft: Draft) -> bool:
    """Whether a discard now would waste a partner's yes."""
    said_yes = view.table.consent is Consent.GIVEN
    return said_yes and len(view.held) > 1 and way_out(view, draft) is not None


def takes(view: SeatView) -> list[Play]:
    """Taking the pile with the fewest cards, and the least harm from wilds first.

    Raises `IllegalMove` if it cannot be taken.
    """
    if obstacle := legality.pile_obstacle(view):
        raise IllegalMove(obstacle)
    if not (found := [(place,) for place in plays.pile_places(view)]):
        raise IllegalMove("No meld has room for the pile’s top card and your pair.")
    if not view.melds and (most := first_meld.most_points(view, taking=True)) < view.minimum:
        raise IllegalMove(
            f"Taking the pile would be your first meld, which needs {view.minimum} points. "
            f"With its top card you can make only {most}."
        )
    legal = list(playable(view, Draft(taking=True), found))
    if not legal:
        Play(found[0], taking=True).made(view)
    return sorted(
        legal, key=lambda play: (_spends_a_wild(play), bool(wild_use(view, play).dirtied))
    )


def has_other_takes(view: SeatView) -> bool:
    """Whether the pile could be taken in a way that Take pile, and melding after it, is not."""
    held, top = by_rank(view.held), RANK_OF[view.table.pile[-1]]
    wilds = sum(wild in held for wild in WILDS)
    starts = top in held and wilds + (len(held[top]) > 1) > 1
    # The top card would make a clean book, which then takes no wild.
    dirties = (
        wilds
        and not view.rules.meld_limit
        and (top, BOOK_SIZE - 1, 0) in ((meld.rank, meld.size, meld.wilds) for meld in view.melds)
    )
    with_a_wild = not legality.needs_a_pair(view) and (starts or dirties)
    return bool(with_a_wild) or top in WILDS or len(plays.pile_places(view)) > 1


def can_meld(view: SeatView) -> bool:
    """Whether a seat that has drawn has any legal meld."""
    if not view.melds:
        return first_meld.most_points(view) >= view.minimum
    return any(playable(view, Draft(), ((place,) for place in _smallest_plays(view))))


def offers_asking(view: SeatView) -> bool:
    """Asking is legal sooner, but it is offered only once the books are made or in hand."""
    if not legality.is_legal(view, Move(view.seat, Verb.ASK)):
        return False
    held = view.held
    if view.table.phase is Phase.DRAW and not legality.pile_obstacle(view):
        held += view.table.pile[-1:]
    return going_out.can_finish_books(view.rules, view.melds, held, quick=True)


def _spends_a_wild(play: Play) -> bool:
    """Wilds among the waiting melds do not count: the player has chosen those."""
    return not WILD_CARDS.isdisjoint(cards_of(play.placements))


def _whole_plays(view: SeatView, draft: Draft) -> Iterator[Shortcut]:
    """The plays that could be a turn's whole melding, the furthest-reaching first."""
    if draft.taking and not draft.waiting:
        return
    if not draft.taking and len(view.held) <= _MOST_SEARCHED:
        yield from _finishing(view, draft)
    for opening in _openings(view, draft):
        yield Shortcut(Aim.MELD, Play(opening, draft.waiting, draft.taking))
    if view.melds:
        ahead = draft.ahead(view)
        naturals = (
            plays.lay_naturals(view.rules, ahead.melds, ahead.held, start=start)
            for start in (True, False)
        )
        yield from (Shortcut(Aim.MELD, play) for play in playable(view, draft, naturals))


def _openings(view: SeatView, draft: Draft) -> Iterator[Placements]:
    """First melds, or what would make one of the waiting melds."""
    if not draft.waiting:
        found = plays.openings(view, taking=draft.taking)
        yield from islice(found, affordable(_OPENINGS, len(view.held)))
    elif not view.melds:
        rest = first_meld.completion(draft.ahead(view), draft.short(view))
        yield from (play.placements for play in playable(view, draft, [rest]) if not play.waits)


def _finishing(view: SeatView, draft: Draft) -> Iterator[Shortcut]:
    """The play that empties the hand, or the foot. The waiting melds stay as they are."""
    ahead = draft.ahead(view)
    rules, melds, held = view.rules, ahead.melds, ahead.held

    def goes_down(laid: Placements) -> bool:
        whole = draft.waiting + laid
        return not whole or legality.is_legal(view, plays.melding(view, whole))

    if view.in_foot:
        if legality.must_ask(view) or not legality.partners_in_foot(view):
            return
        laid = going_out.lay_out(rules, melds, held, quick=True)
        if laid is not None and goes_down(laid):
            last = plays.left_after(ahead, laid)
            yield Shortcut(Aim.GO_OUT, Play(laid, draft.waiting, then_discard=bool(last)))
        return
    for keep in (0, 1):
        laid = going_out.lay_all(rules, melds, held, keep=keep, quick=True)
        if laid and goes_down(laid):
            yield Shortcut(Aim.MELD if keep else Aim.FOOT, Play(laid, draft.waiting))
            return


def _smallest_plays(view: SeatView) -> Iterator[Placement]:
    """One card on each meld, and each new meld of three."""
    wilds = plays.wilds_in(view.held)
    groups = {rank: cards for rank, cards in by_rank(view.held).items() if rank in NATURALS}
    for cards in (*groups.values(), []):
        if len(cards) != 1 and len(cards) + len(wilds) >= 3:
            yield Placement(None, (*cards, *wilds)[:3])
    for at in distinct(view.melds):
        naturals = groups.get(view.melds[at].rank or "", [])
        yield from (Placement(at, (card,)) for card in naturals[:1] + wilds[:1])


def _wild_places(view: SeatView) -> list[Placement]:
    """One wild on each meld, or enough to make it a book; then the new melds that need one."""
    rules, melds, wilds = view.rules, view.melds, tuple(plays.wilds_in(view.held))
    groups = [cards for rank, cards in by_rank(view.held).items() if rank in NATURALS]
    places = [
        Placement(at, wilds[:count])
        for at in distinct(melds)
        for count in sorted({1, BOOK_SIZE - melds[at].size}, reverse=True)
        if 0 < count <= len(wilds) and fits(rules, melds[at], wilds[:count])
    ]
    if fits(rules, None, wilds[:BOOK_SIZE]):
        places.append(Placement(None, wilds[:BOOK_SIZE]))
    started = {meld.rank for meld in melds if not meld.is_book}
    places += [
        Placement(None, (*cards, wilds[0]))
        for cards in reversed(groups)
        if len(cards) == 2 and RANK_OF[cards[0]] not in started
    ]
    return places
