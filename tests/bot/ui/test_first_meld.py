"""What the panel says a first meld can come to, against trying every way to lay the cards."""

import random

from bot.ui.taps.first_meld import most_points
from engine.cards import NATURALS, RANK_OF, by_rank, without
from engine.melds import fits
from engine.plays import wilds_in
from tests.kit.positions import seat_view


def by_trial(rules, cards, top=()):
    groups = [same for rank, same in by_rank(cards).items() if rank in NATURALS]
    wilds = wilds_in(cards)
    if top:
        same = by_rank(cards)[RANK_OF[top[0]]]
        fewest, best = 2, 0
    else:
        same = groups[0] if groups else []
        fewest, best = 0, by_trial(rules, without(cards, same)) if same else 0
    for naturals in range(fewest, len(same) + 1):
        for count in range(len(wilds) + 1):
            meld = (*same[:naturals], *wilds[:count])
            if fits(rules, None, meld + top):
                best = max(best, rules.points(meld + top) + by_trial(rules, without(cards, meld)))
    return best


def test_the_most_points_are_those_of_the_best_way_to_lay_the_cards():
    rng = random.Random(0)
    for _ in range(80):
        view = seat_view(
            f"4*{rng.randint(2, 9)} K*{rng.randint(0, 3)} A*{rng.randint(0, 2)} "
            f"2*{rng.randint(0, 3)} JK*{rng.randint(0, 2)} 3",
            pile="4",
            wilds=rng.choice(["half", "fewer", "third"]),
            max_wilds=rng.randint(0, 2),
            meld_limit=rng.choice([7, 0]),
            wild_melds=rng.random() < 0.5,
        )
        assert most_points(view) == by_trial(view.rules, view.held), view
        assert most_points(view, taking=True) == by_trial(view.rules, view.held, ("4S",)), view
