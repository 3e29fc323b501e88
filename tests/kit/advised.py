"""Seeded hands among strong and weak players, and what the expert says along the way."""

from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players import CHOOSERS, advise, choose
from engine.players.expert.deciding import decide
from engine.players.expert.second_opinion import objection
from engine.review import review
from engine.shuffle import shuffled_deck
from tests.kit.claim_facts import Line
from tests.kit.random_play import random_move


class Told(NamedTuple):
    """The arguments of `false_claims`."""

    sentence: str
    deal: Deal
    better: tuple[Move, ...]
    played: tuple[Move, ...] = ()


def hands(rules, seed):
    """Without end, each hand as its deals and the moves made from them.

    Every third table is all experts. Half the hands are a game's last, with the scores close.
    """
    rng = Random(seed)
    for at in count():
        players = [*CHOOSERS.values(), partial(random_move, rng=rng), partial(_careless, rng=rng)]
        seated = rng.choices(players if at % 3 != 2 else [CHOOSERS["expert"]], k=rules.players)
        last = len(rules.minimums) - 1
        number = last if at % 2 == 0 else rng.randint(0, last)
        most = rules.target_score or 2000 * bool(number)
        carried = [rng.randrange(0, most or 1, 5) for _ in range(rules.sides)]
        deal, hand = Deal.start(rules, shuffled_deck(rules, f"{seed}/{at}"), number, carried), []
        while not deal.table.outcome:
            seat = deal.table.to_act
            hand.append((deal, seated[seat](deal.view(seat))))
            deal = deal.play(hand[-1][1])
        yield hand


def _careless(view, rng):
    return random_move(view, rng) if rng.random() < 0.2 else choose("normal", view)


def hints(hand):
    for deal, _ in hand:
        advice = advise(deal.view(deal.table.to_act))
        yield Told(advice.reason, deal, (advice.move,))


def reviewed(hand, seat):
    """What a review of that seat's hand says."""
    own = [(deal, move) for deal, move in hand if move.seat == seat]
    for found in review([(deal.view(seat), move) for deal, move in own]):
        yield Told(found.reason, own[found.index][0], found.better + found.after_yes, found.played)


def objections(hand):
    """What a review would say of every move that is not the expert's, however little it cost."""
    for at, (deal, move) in enumerate(hand):
        decision = decide(deal.view(move.seat))
        if move != decision.move and move.verb is not Verb.ASK:
            moves = (later for _, later in hand[at:] if later.seat == move.seat)
            played = _line(deal, lambda _, moves=moves: next(moves))
            better = _line(deal, CHOOSERS["expert"])
            yield Told(objection(decision, played, better), deal, better, played)


def _line(deal, chooser):
    """A seat's moves until its turn ends or it sees a new card, if its partners say yes."""
    view = deal.view(deal.table.to_act)
    line = (chooser(view),)
    while line[-1].verb in (Verb.MELD, Verb.TAKE, Verb.ASK):
        now = Line(deal, line).deal
        while now.table.unanswered:
            now = now.play(Move(now.table.to_act, Verb.YES))
        if now.table.outcome or now.view(view.seat).in_foot != view.in_foot:
            break
        line += (chooser(now.view(view.seat)),)
    return line
