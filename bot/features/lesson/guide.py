"""What a learner should do next. It reads the position, so it follows wherever they go."""

from dataclasses import dataclass
from enum import Enum, auto

from engine import events, going_out, legality, plays
from engine.cards import BLACK_THREE, NATURALS, RANK_OF, WILD_CARDS, Card, by_rank
from engine.melds import MeldKind, fits, placed
from engine.moves import Placement, Placements, Verb, cards_of
from engine.views import Phase, SeatView


class Topic(Enum):
    """In the order that the prepared deal brings them up."""

    DRAWING = auto()
    FIRST_MELD = auto()
    BOOKS = auto()
    WILDS = auto()
    PILE = auto()
    FOOT = auto()
    GOING_OUT = auto()


@dataclass(frozen=True)
class NextStep:
    verb: Verb
    cards: tuple[Card, ...] = ()
    topic: Topic | None = None
    """What this step is a chance to explain."""
    onto: str = ""
    """The meld for wilds that are played alone."""


def next_step(view: SeatView) -> NextStep:
    if view.table.phase is Phase.DRAW:
        pairs = plays.pile_places(view) if view.melds else []
        if pairs and legality.is_legal(view, plays.melding(view, (pairs[0],), taking=True)):
            return NextStep(Verb.TAKE, pairs[0].cards, Topic.PILE)
        return NextStep(Verb.DRAW, topic=Topic.DRAWING)
    if not view.melds:
        opening = next(plays.openings(view), ())
        return (
            NextStep(Verb.MELD, cards_of(opening), Topic.FIRST_MELD) if opening else _discard(view)
        )
    if view.in_foot and going_out.lay_out(view.rules, view.melds, view.held) is not None:
        return NextStep(Verb.MELD, view.held, Topic.GOING_OUT)

    naturals = plays.lay_naturals(view.rules, view.melds, view.held)
    for placements in (naturals, *((each,) for each in naturals), *_wild_plays(view)):
        if placements and legality.is_legal(view, plays.melding(view, placements)):
            return _melding(view, placements)
    return _discard(view)


def covered(view: SeatView) -> set[Topic]:
    """What the learner has done so far, advised or not."""
    done = {type(event) for event in view.table.events if event.seat == view.seat}
    outcome = view.table.outcome
    met = {
        Topic.DRAWING: events.Drew in done,
        Topic.FIRST_MELD: bool(view.melds),
        Topic.BOOKS: any(meld.is_book for meld in view.melds),
        Topic.WILDS: any(meld.wilds for meld in view.melds),
        Topic.PILE: events.TookPile in done,
        Topic.FOOT: view.table.players[view.seat].played_from_foot,
        Topic.GOING_OUT: outcome is not None and outcome.went_out == view.seat,
    }
    return {topic for topic, is_met in met.items() if is_met}


def _melding(view: SeatView, placements: Placements) -> NextStep:
    cards, melds = cards_of(placements), view.melds
    for placement in placements:
        melds = placed(view.rules, melds, placement)
    target = placements[0].target
    onto = view.melds[target].name if target is not None and cards[0] in WILD_CARDS else ""
    topic = None
    if len(cards) == len(view.held):
        topic = Topic.FOOT
    elif sum(meld.is_book for meld in melds) > sum(meld.is_book for meld in view.melds):
        topic = Topic.BOOKS
    elif not WILD_CARDS.isdisjoint(cards):
        topic = Topic.WILDS
    return NextStep(Verb.MELD, cards, topic, onto)


def _wild_plays(view: SeatView) -> list[Placements]:
    """Wilds go on dirty melds first, and on a clean one only when they are all that is left."""
    wilds = tuple(plays.wilds_in(view.held))
    if not wilds:
        return []
    wild = wilds[:1]
    room = [at for at, meld in enumerate(view.melds) if fits(view.rules, meld, wild)]
    room.sort(key=lambda at: view.melds[at].size)
    places = [Placement(at, wild) for at in room[::-1] if view.melds[at].kind is MeldKind.DIRTY]
    groups = [cards for rank, cards in by_rank(view.held).items() if rank in NATURALS]
    places += [Placement(None, (*cards, *wild)) for cards in groups if len(cards) == 2]
    if len(wilds) == len(view.held):
        places += [Placement(at, wild) for at in room]
    return [(place,) for place in places]


def _discard(view: SeatView) -> NextStep:
    groups = by_rank(view.held)

    def use(card: Card) -> tuple[bool, bool, bool, int]:
        rank = RANK_OF[card]
        melded = any(meld.rank == rank and not meld.is_book for meld in view.melds)
        return (rank != BLACK_THREE, card in WILD_CARDS, melded, len(groups[rank]))

    to_foot = len(view.held) == 1 and not view.in_foot
    return NextStep(Verb.DISCARD, (min(view.held, key=use),), Topic.FOOT if to_foot else None)
