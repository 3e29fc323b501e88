"""However big the hand and odd the rules, a click takes a bounded amount of work."""

import random
import sys

import pytest

from benchmarks.slowest_click import clicks_to_try, empty_caches, extreme_position
from bot.model.draft import Draft
from engine.cards import NATURALS, in_order
from engine.going_out import can_finish_books, lay_out
from tests.engine.test_going_out import random_melds
from tests.kit.positions import cards, situation
from tests.kit.random_play import random_rules
from tests.kit.routes import after_click, clicks_on

MOST_LINES = 500_000


def run_within(most, click):
    """Fails as soon as `click` has run more than so many lines of Python."""
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        assert count <= most
        return trace

    empty_caches()
    before = sys.gettrace()
    sys.settrace(trace)
    try:
        click()
    finally:
        sys.settrace(before)


@pytest.mark.parametrize("seed", [0, 27, 60, 69])
def test_no_click_on_an_extreme_hand_runs_many_lines(seed):
    clicks = dict(clicks_to_try(extreme_position(seed)))
    assert {"opening the panel", "pick", "play"} <= clicks.keys()
    for click in clicks.values():
        run_within(MOST_LINES, click)


def test_a_first_meld_out_of_reach_does_not_try_every_choice_of_pairs():
    hand = " ".join(f"{rank}*2" for rank in NATURALS) + " 2*40 JK*20"
    view = situation(hand, decks=10, minimums=[5000]).view(0)
    run_within(MOST_LINES // 10, lambda: list(clicks_on(view, Draft())))


def test_a_hand_of_121_with_31_wilds_still_goes_out_in_one_click():
    hand = " ".join(f"{rank}*8" for rank in NATURALS) + " K*2 2*21 JK*10"
    rules = {"players": 2, "decks": 10, "draw": 3, "meld_limit": 0, "wild_melds": True}
    deal = situation(hand, melds=["Q*3"], in_foot=True, **rules)
    (click,) = (
        each for each in clicks_on(deal.view(0), Draft()) if each.label.startswith("Go out")
    )
    assert after_click(deal, Draft(), click)[0].table.outcome.went_out == 0


def test_for_ordinary_hands_the_quick_search_is_the_full_one():
    rng, found = random.Random(0), 0
    for _ in range(150):
        rules, some = random_rules(rng), rng.sample(NATURALS, 8)
        held = in_order(cards(" ".join(rng.choices(some, k=16) + ["2"] * rng.randint(0, 6))))
        position = rules, random_melds(rules, rng, rng.randint(3, 12), some), held
        assert lay_out(*position, quick=True) == lay_out(*position)
        assert can_finish_books(*position, quick=True) == can_finish_books(*position)
        found += lay_out(*position) is not None
    assert found > 20
