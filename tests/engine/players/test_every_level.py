"""What holds for every computer player under any settings."""

from dataclasses import replace
from random import Random

import pytest

from engine.cards import WILD_CARDS, in_order
from engine.deal import Deal
from engine.moves import cards_of
from engine.players import CHOOSERS, LEVELS, advise, choose, stand_in
from engine.shuffle import shuffled_deck
from tests.kit.positions import seat_view
from tests.kit.random_play import random_move, random_rules

PLAYERS = (*CHOOSERS.values(), stand_in)
MOST_MOVES = 5000


def deals(seed):
    """Each moment of a hand under random settings, among computers and an erratic person."""
    rng = Random(seed)
    rules = random_rules(rng)
    deal = Deal.start(rules, shuffled_deck(rules, str(seed)), number=rng.randrange(3))
    seated = rng.choices([*PLAYERS, lambda view: random_move(view, rng)], k=rules.players)
    for _ in range(MOST_MOVES):
        yield deal
        deal = deal.play(seated[deal.table.to_act](deal.view(deal.table.to_act)))
        if deal.table.outcome:
            return
    pytest.fail(f"The hand did not end under {rules}")


@pytest.mark.parametrize("seed", range(30))
def test_every_player_has_a_legal_move_at_every_moment_and_the_hand_ends(seed):
    for deal in deals(seed):
        view = deal.view(deal.table.to_act)
        for player in PLAYERS:
            assert deal.play(player(view)).table.events != deal.table.events


@pytest.mark.parametrize("seed", range(40, 50))
def test_the_stand_in_parts_with_a_wild_or_goes_out_only_when_forced(seed):
    for deal in deals(seed):
        view = deal.view(deal.table.to_act)
        move = stand_in(view)
        if WILD_CARDS.intersection([move.card, *cards_of(move.placements)]):
            assert WILD_CARDS.issuperset(view.held)
        outcome = deal.play(move).table.outcome
        if outcome and outcome.went_out is not None:
            assert len(view.held) == 1


def with_unseen_cards_shuffled(deal, seat, rng):
    others = [held for at, held in enumerate(deal.held) if at != seat]
    unseen = [card for cards in (*others, *deal.feet, deal.stock) for card in cards]
    rng.shuffle(unseen)

    def redealt(cards):
        return in_order(unseen.pop() for _ in cards)

    held = tuple(cards if at == seat else redealt(cards) for at, cards in enumerate(deal.held))
    return replace(deal, held=held, feet=tuple(map(redealt, deal.feet)), stock=tuple(unseen))


@pytest.mark.parametrize("seed", range(50, 54))
def test_cards_a_seat_cannot_see_never_change_its_move_or_its_hint(seed):
    rng = Random(seed)
    for deal in deals(seed):
        seat = deal.table.to_act
        other = with_unseen_cards_shuffled(deal, seat, rng)
        for player in (*PLAYERS, advise):
            assert player(other.view(seat)) == player(deal.view(seat))


def test_an_unknown_level_is_refused_with_the_levels():
    assert LEVELS == ("easy", "normal", "expert")
    with pytest.raises(ValueError, match="'wizard'; choose easy, normal or expert"):
        choose("wizard", seat_view("K"))
