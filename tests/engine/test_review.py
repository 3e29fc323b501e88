"""The review of a hand."""

import pickle
from random import Random

import pytest

from engine.analysis.guessing import guessed_deal
from engine.cards import RANK_OF, RED_THREE
from engine.deal import Deal
from engine.moves import Verb
from engine.players import choose
from engine.players.expert.memory import recall
from engine.players.expert.position import counted
from engine.review import review
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.engine.players.test_every_level import deals, with_unseen_cards_shuffled
from tests.kit.positions import STANDARD_BOOKS, move, situation
from tests.kit.random_play import random_move

LONG = "T*120"
HANDS = dict.fromkeys((1, 2, 3), "9*8")


def made(deal, *texts):
    """The decisions of the seat to act, if it makes those moves."""
    decisions = []
    for text in texts:
        decisions.append((deal.view(deal.table.to_act), move(deal, text)))
        deal = deal.play(decisions[-1][1])
    return decisions


def midgame(hand, melds):
    return situation(hand, melds=melds, their_melds=["A*4", "8*3"], hands=HANDS, stock=LONG)


def moments(rules, level, seed):
    """Each deal at which seat 0 is to act, and its move there, among `normal` players."""
    deal = Deal.start(rules, shuffled_deck(rules, seed))
    while not deal.table.outcome:
        seat = deal.table.to_act
        chosen = choose("normal" if seat else level, deal.view(seat))
        if not seat:
            yield deal, chosen
        deal = deal.play(chosen)


def test_discarding_a_joker_is_found():
    decisions = made(midgame("JK 3 4 6 9 J", ["K*4", "Q*3"]), "discard JK")
    (found,) = review(decisions)
    assert (found.index, found.played) == (0, (decisions[0][1],))
    assert found.better[-1].verb is Verb.DISCARD
    assert found.reason.startswith("Keep your joker")
    assert found.cost > found.noise > 0


def test_dirtying_a_clean_book_that_the_side_needs_is_found():
    deal = midgame("2 3 4 6 9 J", ["K*6", "Q*3"])
    (found,) = review(made(deal, "meld 1:2", "discard 3"))
    assert found.index == 0
    assert found.reason == "Keep your kings clean, because you still need a clean book to go out."


def close_finish(carried):
    return situation(
        "K K K 9",
        melds=STANDARD_BOOKS,
        their_melds=["A*7", "Q*7", "J*6", "T*6", "7*5"],
        in_foot=True,
        hands=HANDS,
        number=3,
        carried=carried,
        stock="T*80",
    )


def test_refusing_to_go_out_for_a_win_is_found():
    deal = close_finish((0, 500))
    (found,) = review(made(deal, "discard 9"))
    assert "likely to win the game" in found.reason
    for better in found.better:
        deal = deal.play(better)
    assert deal.table.winners == (0,)


def test_going_out_into_a_loss_is_found():
    deal = situation(
        "K K K 9", melds=[*STANDARD_BOOKS, "A*6", "Q*6"], in_foot=True, number=3, carried=(0, 2600)
    )
    (found,) = review(made(deal, "meld new:K,K,K", "discard 9"))
    assert found.reason == "Stay in, because going out now could lose the game."


def test_going_out_to_lose_is_found_even_if_the_game_was_all_but_lost():
    deal = situation("K K K 9", melds=STANDARD_BOOKS, in_foot=True, number=3, carried=(0, 9000))
    (found,) = review(made(deal, "meld new:K,K,K", "discard 9"))
    assert found.habit == "out_too_soon"


@pytest.mark.parametrize("order", [("1:K", "2:Q"), ("2:Q", "1:K")])
def test_the_experts_melds_in_another_order_are_no_difference(order):
    deal = midgame("K Q 3 4 6 9", ["K*6", "Q*6"])
    assert review(made(deal, *(f"meld {placement}" for placement in order))) == ()


@pytest.mark.parametrize("preset", ["standard", "classic", "kitchen"])
def test_a_hand_the_expert_played_has_no_differences(preset):
    played = moments(Rules.of(preset), "expert", "own")
    assert review([(deal.view(0), chosen) for deal, chosen in played]) == ()


def test_a_seat_that_never_moved_has_no_differences():
    assert review([]) == ()


def test_the_costliest_come_first_and_no_more_than_were_asked_for():
    decisions = [
        *made(midgame("2 3 4 6 9 J", ["K*4", "Q*3"]), "discard 2"),
        *made(close_finish((0, 500)), "discard 9"),
    ]
    both = review(decisions)
    assert [found.index for found in both] == [1, 0]
    assert review(decisions, most=1) == both[:1]


def test_cards_the_seat_could_not_see_never_change_its_review():
    played, rng = list(moments(Rules.of(), "easy", "blind")), Random(0)
    found = review([(deal.view(0), chosen) for deal, chosen in played])
    shuffled = [(with_unseen_cards_shuffled(d, 0, rng).view(0), chosen) for d, chosen in played]
    assert found
    assert review(pickle.loads(pickle.dumps(shuffled))) == pickle.loads(pickle.dumps(found))


@pytest.mark.parametrize("seed", range(70, 74))
def test_any_play_under_any_rules_is_reviewed_with_legal_better_moves(seed):
    rng = Random(seed)
    own = [deal for deal in deals(seed) if deal.table.to_act == 0]
    for found in review([(deal.view(0), random_move(deal.view(0), rng)) for deal in own]):
        deal = own[found.index]
        for better in found.better:
            deal = deal.play(better)
        assert found.cost > found.noise
        assert len(found.reason) <= 160


@pytest.mark.parametrize("preset", ["standard", "kitchen"])
def test_a_guessed_deal_has_the_real_cards_and_agrees_with_all_the_seat_knows(preset):
    def hidden(deal):
        return counted(sum((*deal.held, *deal.feet), deal.stock))

    for deal, _ in moments(Rules.of(preset), "normal", "guess"):
        memory = recall(deal.view(0))
        guess = guessed_deal(deal.view(0), memory, "seed")
        assert hidden(guess) == hidden(deal)
        assert guess.held[0] == deal.held[0]
        assert list(map(len, guess.held + guess.feet)) == list(map(len, deal.held + deal.feet))
        for known, cards in zip(memory.known, guess.held, strict=True):
            assert all(counted(cards)[rank] >= count for rank, count in known.items())
            assert preset == "kitchen" or RED_THREE not in map(RANK_OF.get, cards)
