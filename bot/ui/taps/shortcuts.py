"""One-click plays that are plain from the cards. They save clicks and give no advice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain, islice

from bot.model.draft import Draft
from bot.ui.taps import first_meld
from bot.ui.taps.play import Play, affordable, playable
from bot.ui.taps.ways import distinct
from engine import going_out, legality, plays
from engine.cards import NATURALS, RANK_OF, WILDS, Card, by_rank
from engine.errors import IllegalMove
from engine.melds import MeldKind, Melds, fits
from engine.moves import Move, Placement, Placements, Verb
from engine.rules import BOOK_SIZE, Rules
from engine.views import Phase, SeatView

MENU_SIZE = 25
_OPENINGS = 6
_MOST_SEARCHED = 150
"""A hand of more cards has no button that empties it, until Lay down has made it smaller."""


class Aim(Enum):
    GO_OUT = "Go out"
    FOOT = "Play out to your foot"
    OPEN = "Open with"
    LAY = "Lay down"
    ADD = "Add"


@dataclass(frozen=True)
class Shortcuts:
    buttons: tuple[tuple[Aim, Play], ...]
    menu: tuple[Play, ...]

    @property
    def plays(self) -> list[Play]:
        return [*(play for _, play in self.buttons), *self.menu]


def shortcuts(view: SeatView, draft: Draft) -> Shortcuts:
    buttons, menu = _found(view, draft)
    return Shortcuts(buttons, tuple(menu))


def each_shortcut(view: SeatView, draft: Draft) -> Iterator[Play]:
    """The plays of `shortcuts`, for a caller that may stop before the menu is worked out."""
    buttons, menu = _found(view, draft)
    return chain((play for _, play in buttons), menu)


def way_out(view: SeatView, draft: Draft) -> Play | None:
    """The play of the Go out button."""
    return next((play for aim, play in _finishing(view, draft) if aim is Aim.GO_OUT), None)


def _found(view: SeatView, draft: Draft) -> tuple[tuple[tuple[Aim, Play], ...], Iterable[Play]]:
    if draft.taking and not draft.waiting:
        alone = ((place,) for place in plays.pile_places(view) if not place.cards)
        return (), islice(playable(view, draft, alone), MENU_SIZE)
    ahead = draft.ahead(view)
    rules, melds, held = view.rules, ahead.melds, ahead.held
    offered: set[tuple[tuple[str, ...], bool]] = set()

    def is_new(placements: Placements, then_discard: bool = False) -> bool:
        identity = (tuple(sorted(map(str, placements))), then_discard)
        new = identity not in offered
        offered.add(identity)
        return new

    def new_plays(candidates: Iterable[Placements]) -> Iterator[Play]:
        return playable(view, draft, filter(is_new, filter(None, candidates)))

    openings = [Play(each, draft.waiting, draft.taking) for each in _openings(view, draft)]
    buttons = (
        [] if draft.taking or len(view.held) > _MOST_SEARCHED else list(_finishing(view, draft))
    )
    buttons += [(Aim.OPEN, play) for play in openings[:1]]
    buttons = [(aim, play) for aim, play in buttons if is_new(play.placements, play.then_discard)]
    if view.melds:
        for aim in (Aim.LAY, Aim.ADD):
            naturals = plays.lay_naturals(rules, melds, held, start=aim is Aim.LAY)
            buttons += [(aim, play) for play in new_plays([naturals])]
    elif first_meld.most_points(view, taking=draft.taking) < view.minimum:
        return tuple(buttons), ()
    others = (play for play in openings[1:] if is_new(play.placements))
    menu = chain(others, new_plays(_single_plays(rules, melds, held)))
    return tuple(buttons), islice(menu, MENU_SIZE)


def takes(view: SeatView) -> list[Play]:
    """Taking the pile with the fewest cards. Raises `IllegalMove` if it cannot be taken."""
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
    return legal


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


def _openings(view: SeatView, draft: Draft) -> Iterator[Placements]:
    """First melds, or what would make one of the waiting melds."""
    if not draft.waiting:
        found = plays.openings(view, taking=draft.taking)
        yield from islice(found, affordable(_OPENINGS, len(view.held)))
    elif not view.melds:
        rest = first_meld.completion(draft.ahead(view), draft.short(view))
        yield from (play.placements for play in playable(view, draft, [rest]) if not play.waits)


def _finishing(view: SeatView, draft: Draft) -> Iterator[tuple[Aim, Play]]:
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
            yield Aim.GO_OUT, Play(laid, draft.waiting, then_discard=bool(last))
        return
    for keep in (0, 1):
        laid = going_out.lay_all(rules, melds, held, keep=keep, quick=True)
        if laid and goes_down(laid):
            yield Aim.LAY if keep else Aim.FOOT, Play(laid, draft.waiting)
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


def _single_plays(rules: Rules, melds: Melds, held: tuple[Card, ...]) -> Iterable[Placements]:
    """Each rank on its own, then the places for a wild; those that dirty a meld come last."""
    groups = [cards for rank, cards in by_rank(held).items() if rank in NATURALS]
    for cards in groups:
        yield plays.lay_rank(rules, melds, cards)
        if len(cards) >= 3:
            yield plays.lay_rank(rules, melds, cards, start=False)

    wilds = tuple(plays.wilds_in(held))
    if not wilds:
        return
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

    def lateness(place: Placement) -> bool:
        meld = None if place.target is None else melds[place.target]
        return bool(
            meld and meld.kind is MeldKind.CLEAN and meld.size + len(place.cards) < BOOK_SIZE
        )

    yield from ((place,) for place in sorted(places, key=lateness))
