"""A review's sentence agrees with what was played and what is better, and its work is bounded."""

from engine.analysis import costs
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players.expert.deciding import decide
from engine.players.expert.second_opinion import objection
from engine.review import examined, review
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase
from tests.engine.test_review import made
from tests.kit.positions import STANDARD_BOOKS, move, situation


def test_going_out_with_fewer_books_is_not_told_to_go_out():
    deal = situation("K Q 2", melds=[*STANDARD_BOOKS, "K*5", "Q*3"], in_foot=True, stock="T*4")
    (found,) = review(made(deal, "meld 5:K 6:Q,2"))
    assert found.reason == "Go out the expert's way, because its melds and books score 300 more."


def test_a_wild_that_the_expert_melds_is_not_to_be_kept():
    deal = situation("JK 4", melds=["K*5 2", "Q*4"], stock="T*120")
    (found,) = review(made(deal, "discard JK"))
    assert found.reason.startswith("Meld your joker instead")


def test_a_last_card_that_the_expert_discards_is_not_said_to_be_useful_in_the_hand():
    deal = situation("K", melds=["K*3"], stock="T*120")
    melded, thrown = ([move(deal, text)] for text in ("meld 1:K", "discard K"))
    assert objection(decide(deal.view(0)), melded, thrown) == (
        "Play the expert's way, because it looks better for the rest of the hand."
    )


def test_the_experts_line_goes_on_past_asking_to_go_out():
    deal = situation("K K K 9", melds=STANDARD_BOOKS, in_foot=True, number=3, ask_partner=True)
    (found,) = review(made(deal, "discard K"))
    assert [move.verb for move in found.better] == [Verb.ASK]
    assert [str(move) for move in found.after_yes] == ["0 meld new:KS,KS,KS", "0 discard 9S"]
    assert found.reason == "Go out now, because it should win the game."


def test_the_longest_hand_of_the_most_cards_takes_bounded_work(monkeypatch):
    rules = Rules.of(players=2, decks=10, draw=3, need_books=30, meld_limit=0, wild_melds=True)
    deal, decisions = Deal.start(rules, shuffled_deck(rules, "hoard")), []
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        drawing = view.table.phase is Phase.DRAW
        made_now = (
            Move(view.seat, Verb.DRAW)
            if drawing
            else Move(view.seat, Verb.DISCARD, (), view.held[0])
        )
        decisions += [] if view.seat else [(view, made_now)]
        deal = deal.play(made_now)
    sizes = []

    real = costs.decide_by
    monkeypatch.setattr(
        costs, "decide_by", lambda outlook: sizes.append(len(outlook.view.held)) or real(outlook)
    )

    review(decisions)

    assert len(decisions[-1][0].held) > 150
    assert 10 < len(examined(decisions)) < len(decisions)
    assert sum(cards * cards // 100 for cards in sizes) < 5000
