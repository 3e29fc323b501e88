"""A review's sentence agrees with what was played and what is better, and its work is bounded."""

import re
from random import Random

import pytest

from engine.analysis import costs
from engine.cards import RANK_OF, WILD_CARDS, rank_name, spoken
from engine.deal import Deal
from engine.moves import Move, Verb, cards_of
from engine.players import choose
from engine.review import examined, review
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase
from tests.engine.test_review import made
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.random_play import random_move


def test_going_out_with_fewer_books_is_not_told_to_go_out():
    deal = situation("K Q 2", melds=[*STANDARD_BOOKS, "K*5", "Q*3"], in_foot=True)
    (found,) = review(made(deal, "meld 5:K 6:Q,2"))
    assert found.reason == "Go out the expert's way, because its melds and books score 300 more."


def test_a_wild_that_the_expert_melds_is_not_to_be_kept():
    deal = situation("JK 4", melds=["K*5 2", "Q*4"], stock="T*120")
    (found,) = review(made(deal, "discard JK"))
    assert found.reason.startswith("Meld your joker instead")


def turns(rules, seed):
    """Each deal at which a careless seat erred, with what was found and the deal after the turn."""
    rng, deal, turn = Random(seed), Deal.start(rules, shuffled_deck(rules, seed)), []
    while not deal.table.outcome:
        view, before = deal.view(deal.table.to_act), deal
        move = random_move(view, rng) if rng.random() < 0.15 else choose("easy", view)
        deal = deal.play(move)
        if move.verb not in (Verb.YES, Verb.NO):
            turn.append((before, move))
        if deal.table.outcome or move.verb is Verb.DISCARD:
            decisions = [(each.view(move.seat), move) for each, move in turn]
            for found in review(decisions, most=9):
                yield turn[found.index][0], found, deal
            turn = []


def check(deal, found, end):
    """Gives the sentence, once it is checked."""
    played, better, said = found.played, found.better, found.reason
    seat, after = played[0].seat, deal
    for move in better:
        after = after.play(move)

    def out(deal):
        return bool(deal.table.outcome and deal.table.outcome.went_out == seat)

    def books(deal):
        return sum(meld.is_book for meld in deal.view(seat).melds)

    def wilds(moves):
        return sum(card in WILD_CARDS for move in moves for card in cards_of(move.placements))

    expert_out = out(after) or better[-1].verb is Verb.ASK
    thrown, first = played[0].card and RANK_OF[played[0].card], better[0]
    kept = thrown and any(RANK_OF[card] == thrown for card in after.held[seat])
    claims = {
        "Go out now": expert_out and not out(end),
        "Go out the": expert_out and out(end),
        "Stay in": out(end) and not expert_out,
        "Draw": first.verb is Verb.DRAW and not re.search("cannot|too few", said),
        "Take the pile": first.verb is Verb.TAKE and played[0].verb is Verb.DRAW,
        r"Keep your \w+,": kept and rank_name(thrown) in said,
        "Do not throw": kept and spoken(thrown) in said,
        "Discard": thrown and first.card and spoken(RANK_OF[first.card]) in said,
        "Play it the expert": expert_out and out(end),
        "Hold those": first.verb is Verb.DISCARD,
        r"Hold \w+ wild": wilds(better) < wilds(played[:1]),
        "Meld the expert": first.placements and played[0].placements,
        "(Meld th(is|ese)|Meld your|Use|Put|Build)": thrown and first.verb is Verb.MELD,
        r"Keep (your \w+ clean|two|an? )": played[0].placements,
    }
    (true,) = (true for words, true in claims.items() if re.match(words, said))
    assert true, (said, list(map(str, played)), list(map(str, better)))
    assert len(said) <= 160
    if said.startswith("Hold") and "finish a book" in said:
        assert books(deal.play(played[0])) == books(deal)
    assert "close choice" not in said
    return said


@pytest.mark.parametrize("preset", ["standard", "classic", "kitchen"])
def test_every_sentence_agrees_with_both_lines_of_play(preset):
    said = [check(*turn) for turn in turns(Rules.of(preset), "reasons")]
    assert len({each.split()[0] for each in said if each}) >= 4


def test_the_longest_hand_of_the_most_cards_takes_bounded_work(monkeypatch):
    rules = Rules.of(players=2, decks=10, draw=3, need_books=30, meld_limit=0, wild_melds=True)
    deal, decisions = Deal.start(rules, shuffled_deck(rules, "hoard")), []
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        drawing = view.table.phase is Phase.DRAW
        move = (
            Move(view.seat, Verb.DRAW)
            if drawing
            else Move(view.seat, Verb.DISCARD, (), view.held[0])
        )
        decisions += [] if view.seat else [(view, move)]
        deal = deal.play(move)
    sizes = []

    real = costs.decide_by
    monkeypatch.setattr(
        costs, "decide_by", lambda outlook: sizes.append(len(outlook.view.held)) or real(outlook)
    )

    review(decisions)

    assert len(decisions[-1][0].held) > 150
    assert 10 < len(examined(decisions)) < len(decisions)
    assert sum(cards * cards // 100 for cards in sizes) < 5000
