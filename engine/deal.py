"""One hand of the game, hidden cards and all. In code, "hand" is left for a player's cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine import events, legality
from engine.cards import ONE_DECK, RANK_OF, RED_THREE, WILD_CARDS, Card, in_order, without
from engine.errors import DealError, IllegalMove
from engine.melds import placed
from engine.moves import Move, Verb, cards_of
from engine.rules import Rules
from engine.scoring import score_side
from engine.views import Consent, Outcome, Phase, SeatStatus, SeatView, Side, TableView

Cards = tuple[Card, ...]

# Few of these differ, so all games share them.
_player = lru_cache(maxsize=256)(SeatStatus)
_drew = lru_cache(maxsize=32)(events.Drew)
_discarded = lru_cache(maxsize=512)(events.Discarded)


@dataclass(frozen=True, slots=True)
class Deal:
    """Immutable: a move gives a new `Deal` or raises."""

    table: TableView
    held: tuple[Cards, ...]
    fresh: tuple[Cards, ...]
    feet: tuple[Cards, ...]
    """Empty once picked up."""
    stock: Cards
    """Top first."""

    @classmethod
    def start(
        cls, rules: Rules, deck: Sequence[Card], number: int = 0, carried: Sequence[int] = ()
    ) -> "Deal":
        check_deck(rules, deck)
        stock = list(deck)

        def dealt(size: int) -> tuple[Cards, ...]:
            return tuple(in_order(_cut(stock, size)) for _ in range(rules.players))

        hands, feet = dealt(rules.hand_size), dealt(rules.foot_size)
        passed = []
        while (up := stock.pop(0)) in WILD_CARDS or RANK_OF[up] == RED_THREE:
            passed.append(up)
        middle = len(stock) // 2
        stock[middle:middle] = passed

        opener = number % rules.players
        table = TableView(
            rules,
            number,
            carried=tuple(carried) or (0,) * rules.sides,
            players=(SeatStatus(0),) * rules.players,
            sides=(Side(),) * rules.sides,
            stock=len(stock),
            first_up=up,
            pile=(up,),
            turn=opener,
        )
        nothing = ((),) * rules.players
        dealer = _Dealer(cls(table, nothing, nothing, feet, tuple(stock)))
        for step in range(rules.players):
            seat = (opener + step) % rules.players
            dealer.receive(seat, hands[seat])
        return replace(dealer.result(), fresh=nothing)

    def view(self, seat: int) -> SeatView:
        return SeatView(self.table, seat, self.held[seat], self.fresh[seat])

    def play(self, move: Move) -> "Deal":
        if not 0 <= move.seat < len(self.held):
            raise IllegalMove(f"There is no seat {move.seat} at a table of {len(self.held)}.")
        view = self.view(move.seat)
        legality.check(view, move)
        dealer = _Dealer(self)
        match move.verb:
            case Verb.DRAW:
                dealer.draw()
            case Verb.MELD | Verb.TAKE:
                dealer.meld(view, move)
            case Verb.DISCARD:
                dealer.discard(view, move)
            case Verb.ASK:
                dealer.ask()
            case Verb.YES | Verb.NO:
                dealer.answer(yes=move.verb is Verb.YES)
        return dealer.result()


def check_deck(rules: Rules, deck: Sequence[Card]) -> None:
    wanted = Counter(ONE_DECK * rules.decks)
    if len(deck) != wanted.total():
        raise DealError(f"The deck has {len(deck)} cards; these rules need {wanted.total()}.")
    for card, count in Counter(deck).items():
        if count != wanted[card]:
            raise DealError(f"The deck has {count} of {card[:20]}; it should have {wanted[card]}.")


def _cut(cards: list[Card], count: int) -> Cards:
    top = tuple(cards[:count])
    del cards[:count]
    return top


class _Dealer:
    """Carries out one move that the judge has allowed, on a working copy of a deal."""

    def __init__(self, deal: Deal) -> None:
        self.before = table = deal.table
        self.rules = table.rules
        self.held, self.fresh, self.feet = list(deal.held), list(deal.fresh), list(deal.feet)
        self.stock = list(deal.stock)
        self.played_from_foot = [player.played_from_foot for player in table.players]
        self.sides = list(table.sides)
        self.pile, self.turn, self.phase = table.pile, table.turn, table.phase
        self.consent, self.unanswered = table.consent, table.unanswered
        self.turns_played = table.turns_played
        self.events: list[events.Event] = []
        self.outcome: Outcome | None = None

    def result(self) -> Deal:
        before = self.before
        players = tuple(
            _player(len(held), not foot, played)
            for held, foot, played in zip(self.held, self.feet, self.played_from_foot, strict=True)
        )
        table = TableView(
            self.rules,
            before.number,
            before.carried,
            players,
            tuple(self.sides),
            len(self.stock),
            before.first_up,
            self.pile,
            self.turn,
            self.phase,
            self.consent,
            self.unanswered,
            self.turns_played,
            before.events + tuple(self.events),
            self.outcome,
        )
        return Deal(table, tuple(self.held), tuple(self.fresh), tuple(self.feet), tuple(self.stock))

    def draw(self) -> None:
        cards = _cut(self.stock, self.rules.draw)
        self.events.append(_drew(self.turn, len(cards)))
        self.fresh[self.turn] = ()
        self.receive(self.turn, cards)
        self.phase = Phase.PLAY

    def meld(self, view: SeatView, move: Move) -> None:
        seat, taking = move.seat, move.verb is Verb.TAKE
        self.give_up(view, cards_of(move.placements))
        if taking:
            taken = self.before.pile_on_offer
            self.pile = self.pile[: -len(taken)]
            self.events.append(events.TookPile(seat, taken))
            self.receive(seat, taken[:-1])
            self.phase = Phase.PLAY
        melds = view.melds
        for placement in legality.as_laid(view, move.placements, taking=taking):
            melds = placed(self.rules, melds, placement)
            meld = melds[-1 if placement.target is None else placement.target]
            self.events.append(events.Melded(seat, placement.cards, meld))
        self.sides[view.side] = Side(melds, self.sides[view.side].red_threes)
        if self.held[seat]:
            return
        if view.in_foot:
            self.finish(went_out=seat)
        else:
            self.pick_up_foot(seat)

    def discard(self, view: SeatView, move: Move) -> None:
        seat, card = move.seat, move.card
        assert card is not None
        self.give_up(view, (card,))
        self.fresh[seat] = ()
        self.pile += (card,)
        self.events.append(_discarded(seat, card))
        self.turns_played += 1
        if not self.held[seat]:
            if view.in_foot:
                # The judge lets a seat that may not go out get here only on an empty stock.
                self.finish(None if legality.going_out_obstacle(view, view.melds) else seat)
                return
            if self.rules.foot_after_discard == "at_once":
                self.pick_up_foot(seat)
        if self.rules.ends_on(len(self.stock)):
            self.finish(went_out=None)
            return
        self.turn = (seat + 1) % self.rules.players
        self.phase, self.consent = Phase.DRAW, Consent.NOT_ASKED
        if not self.held[self.turn]:
            self.pick_up_foot(self.turn)

    def ask(self) -> None:
        self.events.append(events.Asked(self.turn))
        self.consent, self.unanswered = Consent.WAITING, self.rules.partners_of(self.turn)

    def answer(self, *, yes: bool) -> None:
        self.events.append(events.Answered(self.unanswered[0], yes))
        self.unanswered = self.unanswered[1:] if yes else ()
        if not self.unanswered:
            self.consent = Consent.GIVEN if yes else Consent.REFUSED

    def give_up(self, view: SeatView, cards: Cards) -> None:
        self.held[view.seat] = without(view.held, cards)
        self.fresh[view.seat] = without(view.fresh, cards)
        self.played_from_foot[view.seat] = view.in_foot

    def receive(self, seat: int, cards: Cards) -> None:
        """Put cards in a hand, laying down red 3s and replacing them while the stock lasts."""
        arriving, kept, laid = list(cards), [], 0
        while arriving:
            card = arriving.pop()
            if RANK_OF[card] == RED_THREE and self.rules.red_threes != "penalty":
                laid += 1
                arriving += _cut(self.stock, 1)
            else:
                kept.append(card)
        self.held[seat] = in_order((*self.held[seat], *kept))
        self.fresh[seat] = in_order((*self.fresh[seat], *kept))
        if laid:
            at = self.rules.side_of(seat)
            self.sides[at] = Side(self.sides[at].melds, self.sides[at].red_threes + laid)
            self.events.append(events.LaidRedThrees(seat, laid))

    def pick_up_foot(self, seat: int) -> None:
        foot, self.feet[seat] = self.feet[seat], ()
        self.events.append(events.PickedUpFoot(seat))
        self.receive(seat, foot)
        if not self.held[seat]:
            self.finish(went_out=None)

    def finish(self, went_out: int | None) -> None:
        scores = []
        for number, side in enumerate(self.sides):
            seats = self.rules.seats_of(number)
            left = [card for seat in seats for card in self.held[seat] + self.feet[seat]]
            scores.append(
                score_side(
                    self.rules, side.melds, side.red_threes, left, went_out=went_out in seats
                )
            )
        self.outcome = Outcome(went_out, tuple(scores))
