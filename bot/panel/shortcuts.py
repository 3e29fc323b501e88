"""One-click plays that are plain from the cards. They save clicks and give no advice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import islice

from bot.panel import first_meld
from bot.panel.draft import Draft
from bot.panel.play import Play
from bot.panel.ways import distinct
from engine import going_out, judge, plays
from engine.cards import NATURALS, RANK_OF, Card, by_rank
from engine.errors import IllegalMove
from engine.melds import Kind, Melds, fits
from engine.moves import Move, Placement, Placements, Verb
from engine.rules import BOOK_SIZE, Rules
from engine.views import Phase, SeatView

MENU_SIZE = 25
_OPENINGS = 6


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
    if draft.taking and not draft.waiting:
        return Shortcuts((), ())
    rules, melds, held = view.rules, draft.melds(view), draft.in_hand(view)

    def with_waiting(placements: Placements) -> Play:
        return Play(placements, draft.waiting, draft.taking)

    openings = [
        Play(placements, taking=draft.taking)
        for placements in islice(plays.openings(view, taking=draft.taking), _OPENINGS)
    ]
    buttons = [] if draft.taking else list(_finishing(view))
    if openings:
        buttons.append((Aim.OPEN, openings[0]))
    elif view.melds:
        buttons.append((Aim.LAY, with_waiting(plays.lay_naturals(rules, melds, held))))
        buttons.append((Aim.ADD, with_waiting(plays.lay_naturals(rules, melds, held, start=False))))

    offered: set[tuple[frozenset[Placement], bool]] = set()

    def is_new(play: Play) -> bool:
        identity = (frozenset(play.after + play.placements), play.then_discard)
        if identity in offered or not _is_playable(view, play):
            return False
        offered.add(identity)
        return True

    shown = tuple((aim, play) for aim, play in buttons if is_new(play))
    if not view.melds and first_meld.most_points(view, taking=draft.taking) < view.table.minimum:
        return Shortcuts(shown, ())
    singles = map(with_waiting, _single_plays(rules, melds, held))
    menu = filter(is_new, (*openings[1:], *singles))
    return Shortcuts(shown, tuple(islice(menu, MENU_SIZE)))


def takes(view: SeatView) -> list[Play]:
    """Taking the pile with just the pair. Raises `IllegalMove` if no way of taking it is legal."""
    if obstacle := judge.pile_obstacle(view):
        raise IllegalMove(obstacle)
    found = [Play((pair,), taking=True) for pair in plays.pile_pairs(view)]
    if not view.melds and (most := first_meld.most_points(view, taking=True)) < view.table.minimum:
        raise IllegalMove(
            f"Taking the pile would be your first meld, which needs {view.table.minimum} points. "
            f"With its top card you can make only {most}."
        )
    playable = [play for play in found if _is_playable(view, play)]
    if not playable:
        found[0].made(view)
    return playable


def can_meld(view: SeatView) -> bool:
    """Whether a seat that has drawn has any legal meld."""
    if not view.melds:
        return first_meld.most_points(view) >= view.table.minimum
    wilds = plays.wilds_in(view.held)
    groups = [cards for rank, cards in by_rank(view.held).items() if rank in NATURALS]
    smallest = [
        *(
            Placement(at, (cards[0],))
            for cards in (*groups, wilds)
            if cards
            for at in distinct(view.melds)
        ),
        *(Placement(None, (*cards, *wilds)[:3]) for cards in (*groups, [])),
    ]
    return any(_is_playable(view, Play((placement,))) for placement in smallest)


def offers_asking(view: SeatView) -> bool:
    """Asking is legal sooner, but it is offered only once the books are made or in hand."""
    if not judge.is_legal(view, Move(view.seat, Verb.ASK)):
        return False
    held = view.held
    if view.table.phase is Phase.DRAW and not judge.pile_obstacle(view):
        held += view.table.pile[-1:]
    return going_out.can_finish_books(view.rules, view.melds, held)


def _is_playable(view: SeatView, play: Play) -> bool:
    return bool(play.placements or play.then_discard) and not play.refusal(view)


def _finishing(view: SeatView) -> Iterator[tuple[Aim, Play]]:
    """The play that empties the hand, or the foot."""
    if view.in_foot:
        if judge.must_ask(view) or not judge.partners_in_foot(view):
            return
        laid = going_out.lay_out(view.rules, view.melds, view.held)
        if laid is not None and (not laid or judge.is_legal(view, plays.melding(view, laid))):
            yield Aim.GO_OUT, Play(laid, then_discard=bool(plays.left_after(view, laid)))
        return
    for keep in (0, 1):
        laid = going_out.lay_all(view.rules, view.melds, view.held, keep=keep)
        if laid and judge.is_legal(view, plays.melding(view, laid)):
            yield Aim.LAY if keep else Aim.FOOT, Play(laid)
            return


def _single_plays(rules: Rules, melds: Melds, held: tuple[Card, ...]) -> Iterable[Placements]:
    """Each rank on its own, then the places for a wild; those that dirty a meld come last."""
    groups = [cards for rank, cards in by_rank(held).items() if rank in NATURALS]
    for cards in groups:
        yield plays.lay_rank(rules, melds, cards)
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
        return bool(meld and meld.kind is Kind.CLEAN and meld.size + len(place.cards) < BOOK_SIZE)

    yield from ((place,) for place in sorted(places, key=lateness))
