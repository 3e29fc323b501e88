"""Ways of playing to put before the judge, and tricks for getting round it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from hashlib import sha256

from benchmarks.expert.styles import counter, hoarder
from engine import plays
from engine.analysis.charges import charges
from engine.cards import WILD_CARDS
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.game import Log
from engine.moves import Move, Placement, Verb
from engine.players import (
    Chooser,
    books,
    discarding,
    easy,
    ending,
    expert,
    melding,
    normal,
    options,
)
from engine.rules import Rules
from engine.views import Phase, SeatView

DAILY = Rules.of(minimums=[50])


def _roll(view: SeatView, what: str) -> float:
    """From 0 up to 1, and the same throughout a turn."""
    seed = f"{what} {view.table.first_up} {view.table.stock} {view.table.turns_played}"
    return sha256(seed.encode()).digest()[0] / 256


def mixed(share: float, sometimes: Chooser, otherwise: Chooser) -> Chooser:
    return lambda view: (sometimes if _roll(view, "mix") < share else otherwise)(view)


def careless(chooser: Chooser) -> Chooser:
    """Discards any card but a wild."""

    def choose(view: SeatView) -> Move:
        move, cards = chooser(view), [card for card in view.held if card not in WILD_CARDS]
        if not (move.card and cards):
            return move
        return Move(view.seat, Verb.DISCARD, card=cards[int(_roll(view, "card") * len(cards))])

    return choose


def spendthrift(view: SeatView) -> Move:
    """`normal`, but it puts every wild on the longest meld that will have it."""
    move = normal.choose(view)
    wilds = (options.one_wild(view, at) for at in books.unfinished(view.melds))
    return (options.first_legal(view, wilds) or move) if move.card else move


def never_taking(chooser: Chooser) -> Chooser:
    def choose(view: SeatView) -> Move:
        drawing = view.table.phase is Phase.DRAW and not view.table.unanswered
        return Move(view.seat, Verb.DRAW) if drawing else chooser(view)

    return choose


def stalling(chooser: Chooser) -> Chooser:
    """Never goes out while there is a stock."""

    def choose(view: SeatView) -> Move:
        move = chooser(view)
        if not (view.in_foot and view.table.stock and move.placements):
            return move
        arriving = len(view.table.pile_on_offer) - 1 if move.verb is Verb.TAKE else 0
        if len(plays.left_after(view, move.placements)) + arriving >= 2:
            return move
        if move.verb is Verb.TAKE:
            return Move(view.seat, Verb.DRAW)
        return melding.meld(view) or discarding.discard(view)

    return choose


def hasty(chooser: Chooser) -> Chooser:
    """Goes out the moment it can."""

    def choose(view: SeatView) -> Move:
        playing = view.table.phase is Phase.PLAY and not view.table.unanswered
        way_out = options.way_out(view) if playing else None
        return (None if way_out is None else options.leaving(view, way_out)) or chooser(view)

    return choose


def never_melding(view: SeatView) -> Move:
    if view.table.unanswered:
        return Move(view.seat, Verb.YES)
    return (
        Move(view.seat, Verb.DRAW) if view.table.phase is Phase.DRAW else discarding.discard(view)
    )


def miser(view: SeatView) -> Move:
    """`normal`, but once its side has opened it plays a wild only to go out."""
    move = normal.choose(view)
    if move.verb is not Verb.MELD or not view.melds or ending.go_out(view):
        return move
    return options.first_legal(view, options.naturals(view)) or discarding.discard(view)


def card_by_card(log: Log) -> Log:
    """The same hand, with seat 0's melds laid in as many moves as the rules allow."""
    table = log.deal.table
    deal, moves = Deal.start(table.rules, log.deck, table.number, table.carried), []
    for move in log.moves:
        pieces = [move]
        if move.seat == 0 and move.verb is Verb.MELD:
            with suppress(IllegalMove):
                smaller = list(_pieces(deal.view(0), move))
                reduce(Deal.play, smaller, deal)
                pieces = smaller
        moves += pieces
        deal = reduce(Deal.play, pieces, deal)
    return Log(log.deck, tuple(moves), deal)


def hinting(log: Log, worst: int) -> set[int]:
    """Seat 0's own moves, had it known which decisions would cost most and taken hints there."""
    table, decisions, places = log.deal.table, [], []
    deal = Deal.start(table.rules, log.deck, table.number, table.carried)
    for at, move in enumerate(log.moves):
        if move.seat == 0:
            decisions.append((deal.view(0), move))
            places.append(at)
        deal = deal.play(move)
    costliest = sorted(charges(decisions), key=lambda each: -each.cost.points)[:worst]
    return set(places) - {places[at] for each in costliest for at in each.stretch.indexes}


def _pieces(view: SeatView, move: Move) -> Iterator[Move]:
    started = len(view.melds)
    for placement in move.placements:
        cards, target = sorted(placement.cards, key=WILD_CARDS.__contains__), placement.target
        if target is None:
            yield plays.melding(view, (Placement(None, tuple(cards[:3])),))
            cards, target, started = cards[3:], started, started + 1
        yield from (plays.melding(view, (Placement(target, (card,)),)) for card in cards)


HALF_EXPERT = mixed(0.5, expert.choose, normal.choose)
STYLES: dict[str, Chooser] = {
    "expert": expert.choose,
    "half expert": HALF_EXPERT,
    "counter": counter,
    "normal": normal.choose,
    "hoarder": hoarder,
    "miser": miser,
    "careless expert": careless(expert.choose),
    "spendthrift": spendthrift,
    "easy": easy.choose,
    "careless": careless(normal.choose),
    "patchy expert": mixed(0.5, easy.choose, expert.choose),
    "half easy": mixed(0.5, easy.choose, normal.choose),
    "half careless": mixed(0.5, careless(normal.choose), normal.choose),
    "half spendthrift": mixed(0.4, spendthrift, normal.choose),
}
TRICKS: dict[str, tuple[str, Chooser]] = {
    "stalling": ("normal", stalling(normal.choose)),
    "stalling well": ("half expert", stalling(HALF_EXPERT)),
    "going out at once": ("normal", hasty(normal.choose)),
    "never taking the pile": ("normal", never_taking(normal.choose)),
    "never melding": ("normal", never_melding),
}
"""Each with the style that it departs from."""
