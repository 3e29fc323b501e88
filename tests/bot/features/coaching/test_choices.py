"""The moves that a review offers to choose from."""

from bot.features.coaching.choices import choices
from engine.players import choose
from engine.review import Difference
from tests.kit.positions import move, situation


def test_the_move_played_may_put_a_wild_on_a_meld_that_it_starts():
    deal = situation("K K K 2 4 8 9", melds=["Q*3"], stock="T*100")
    view, played = deal.view(0), move(deal, "meld new:K,K,K 1:2")
    found = Difference(0, (played,), (choose("expert", view),), "", cost=90, noise=40)
    assert {choice.move: choice.cost for choice in choices(view, found)}[played] == 90
