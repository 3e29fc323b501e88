"""The playouts that prices are checked against."""

import shutil
from statistics import correlation

import pytest

from benchmarks.prices.playouts import playouts_by
from engine.deal import Deal
from engine.players import expert
from engine.players.expert.deciding import decide
from engine.rules import Rules
from engine.shuffle import shuffled_deck


@pytest.mark.skipif(not shutil.which("cc"), reason="The playouts need a C compiler, as cc.")
def test_the_trainer_plays_on_from_the_position_that_the_engine_gives_it():
    rules, expected, played = Rules.of(), [], []
    with playouts_by("expert") as play:
        for seed in range(6):
            deal = Deal.start(rules, shuffled_deck(rules, str(seed)))
            while deal.table.turns_played < 20:
                deal = deal.play(expert.choose(deal.view(deal.table.to_act)))
            expected.append(decide(deal.view(0)).plan.margin)
            played.append(play(deal, seed, 40))
    assert correlation(expected, played) > 0.8
