"""Sets a table for a rule test: these cards held, these melds down, this move, this result.

    deal = situation("K K K 2 9", melds=["Q Q Q"], pile="4 K", phase="draw")
    deal = play(deal, "take new:K,K", "discard 9")
    assert held(deal) == "4 K 2"

A bare rank stands for a spade, "3" for a black 3, "R3" for a red one and "K*5" for five kings.
A move without a seat is made by the seat to act.
"""

import re

import pytest

from engine.cards import RANK_OF, in_order, parse_card
from engine.deal import Deal
from engine.errors import IllegalMove
from engine.melds import grown
from engine.moves import Move
from engine.rules import Rules
from engine.views import Consent, Phase, SeatStatus, Side, TableView

STANDARD_BOOKS = ("4*7", "5*7", "6*5 2 2", "8*5 2 2")
CLASSIC_BOOKS = (*STANDARD_BOOKS, "2*7")


def cards(text):
    found = []
    for word in text.replace(",", " ").split():
        name, _, times = word.partition("*")
        card = {"R3": "3H"}.get(name, name + "S" if len(name) == 1 else name)
        found += [parse_card(card)] * int(times or 1)
    return tuple(found)


def ranks(some_cards):
    return " ".join(RANK_OF[card] for card in some_cards)


def situation(
    hand,
    *,
    melds=(),
    pile="9",
    stock="T*20",
    phase="play",
    in_foot=False,
    foot="J*5",
    seat=0,
    hands=None,
    feet=None,
    played_from_foot=(),
    their_melds=(),
    threes_down=0,
    consent=Consent.NOT_ASKED,
    number=0,
    carried=None,
    preset="standard",
    **settings,
):
    """A deal in which `seat`, holding `hand`, has the turn; it has drawn unless phase="draw".

    `pile` is bottom first and `stock` top first. `melds` and `threes_down` are the seat's side's,
    `their_melds` on the next. `hands` and `feet` give other seats their cards ({2: "K K"}); a seat
    with "" for a foot, or named in `played_from_foot`, is in its foot. `settings` change `preset`.
    """
    rules = Rules.of(preset, **settings)
    seats = range(rules.players)
    hands = dict.fromkeys(seats, "9 9 Q") | (hands or {}) | {seat: hand}
    feet = (
        dict.fromkeys(seats, "J*5")
        | {seat: "" if in_foot else foot}
        | dict.fromkeys(played_from_foot, "")
        | (feet or {})
    )
    all_held = tuple(in_order(cards(hands[s])) for s in seats)
    all_feet = tuple(in_order(cards(feet[s])) for s in seats)

    def laid(texts):
        return tuple(grown(rules, None, cards(text)) for text in texts)

    sides = [Side()] * rules.sides
    sides[rules.side_of(seat)] = Side(laid(melds), threes_down)
    sides[rules.side_of(seat + 1)] = Side(laid(their_melds))
    table = TableView(
        rules,
        number,
        carried=tuple(carried or (0,) * rules.sides),
        players=tuple(
            SeatStatus(len(all_held[s]), not all_feet[s], s in played_from_foot) for s in seats
        ),
        sides=tuple(sides),
        stock=len(cards(stock)),
        first_up=cards(pile or "9")[0],
        pile=cards(pile),
        turn=seat,
        phase=Phase(phase),
        consent=consent,
    )
    return Deal(table, all_held, ((),) * rules.players, all_feet, cards(stock))


def seat_view(hand, **details):
    """What the seat to act sees of a `situation`."""
    deal = situation(hand, **details)
    return deal.view(deal.table.to_act)


def move(deal, text):
    if not text[0].isdigit():
        text = f"{deal.table.to_act} {text}"
    spelled = re.sub(r"(?:(?<=:)|(?<=discard ))\S+", lambda m: ",".join(cards(m[0])), text)
    return Move.parse(spelled)


def play(deal, *texts):
    for text in texts:
        deal = deal.play(move(deal, text))
    return deal


def refusal(deal, text):
    """The reason the move is refused. Fails the test if it is allowed."""
    with pytest.raises(IllegalMove) as refused:
        play(deal, text)
    return str(refused.value)


def held(deal, seat=0):
    return ranks(deal.held[seat])


def melded(deal, side=0):
    return [ranks(in_order(meld.cards)) for meld in deal.table.sides[side].melds]


def score(deal, side=0):
    return deal.table.outcome.scores[side]
