"""The plays that par is made of."""

from random import Random

import pytest

from engine.analysis import par
from engine.deal import Deal
from engine.players import choose
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.engine.players.test_every_level import with_unseen_cards_shuffled
from tests.kit.random_play import random_rules

DAILY = Rules.of(minimums=[50])
DEAL = Deal.start(DAILY, shuffled_deck(DAILY, "par"))


@pytest.fixture
def made(monkeypatch):
    """Each move played, with the deal it was played on."""
    found, play = [], Deal.play
    monkeypatch.setattr(Deal, "play", lambda *both: found.append(both) or play(*both))
    return found


def test_an_index_fixes_the_play_and_plays_differ():
    scores = [par.play(DEAL, index) for index in range(8)]
    assert len(set(scores)) >= 5
    assert par.play(DEAL, 3) == scores[3]


@pytest.mark.parametrize("level", ["normal", "easy"])
def test_the_others_play_as_they_would_against_a_person_and_seat_0s_side_is_scored(made, level):
    score = par.play(DEAL, 0, level)
    assert all(move == choose(level, deal.view(move.seat)) for deal, move in made if move.seat)
    deal, last = made[-1]
    assert score == deal.play(last).table.outcome.scores[0].total


def test_seat_0_does_not_peek(made):
    def first_turn(deal, index):
        made.clear()
        par.play(deal, index)
        return [move for before, move in made if not before.table.turns_played]

    drawn = DEAL.play(choose("easy", DEAL.view(0)))
    for index in range(4):
        other = with_unseen_cards_shuffled(drawn, 0, Random(index))
        assert first_turn(other, index) == first_turn(drawn, index)


@pytest.mark.parametrize("seed", range(4))
def test_a_play_ends_under_any_rules(made, seed):
    rules = random_rules(Random(seed), decks=4, players=4)
    score = par.play(Deal.start(rules, shuffled_deck(rules, "par")), seed)
    deal, last = made[-1]
    assert score == deal.play(last).table.totals[0]
