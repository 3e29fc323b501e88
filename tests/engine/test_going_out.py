import random
from contextlib import suppress
from operator import mul

import pytest

from engine.cards import NATURALS, in_order, without
from engine.errors import IllegalMove
from engine.going_out import can_finish_books, lay_all, lay_out
from engine.melds import Books, books_missing, placed
from engine.moves import Placement, cards_of
from engine.rules import Rules
from tests.engine.brute_force import every_ending
from tests.kit.positions import cards, ranks, seat_view
from tests.kit.random_play import random_rules


def random_melds(rules, rng, count, some_ranks):
    melds = []
    for _ in range(20 * count):
        if len(melds) == count:
            break
        wilds = rng.choice([0, 0, 0, 1, 2, 3])
        text = f"{rng.choice([*some_ranks, '2'])}*{rng.randint(2, 8)}" + " 2" * wilds
        with suppress(IllegalMove):
            melds = placed(rules, tuple(melds), Placement(None, cards(text)))
    return tuple(melds)


def small_table(rng):
    while (rules := random_rules(rng)).need_books > 3:
        pass
    some_ranks = rng.sample(NATURALS, rng.randint(1, 3)) + ["7"] * rules.need_sevens
    pool = [*some_ranks * 4, "2", "2", "JK", rng.choice(["3", "2", "2"])]
    held = in_order(cards(" ".join(rng.choices(pool, k=rng.randint(1, 8)))))
    return rules, random_melds(rules, rng, rng.randint(0, 4), some_ranks), held


def crowded_table(rng):
    rules = random_rules(rng, decks=10, need_books=rng.choice([5, 12, 20]))
    wilds = rng.choices(["2", "JK"], k=rng.randint(4, 14))
    naturals = rng.choices(NATURALS, k=90 - len(wilds))
    held = in_order(cards(" ".join(wilds + naturals)))
    return rules, random_melds(rules, rng, 27, NATURALS), held


def after(rules, melds, held, placements):
    """Fails unless every placement is sound and made from held cards."""
    for placement in placements:
        melds = placed(rules, melds, placement)
    left = without(held, cards_of(placements))
    assert len(left) == len(held) - len(cards_of(placements))
    return melds, left


def merit(rules, melds, left):
    books = Books.among(melds)
    return sum(map(mul, books, (rules.clean_bonus, rules.dirty_bonus, rules.wild_bonus))), -len(
        left
    )


def check_against_brute_force(rules, melds, held):
    endings = list(every_ending(rules, melds, held))
    with_books = [ending for ending in endings if not books_missing(rules, ending[0])]
    assert can_finish_books(rules, melds, held) == bool(with_books)

    keeps = (1,) if rules.final_discard else (0, 1)
    searches = [(lay_out(rules, melds, held), with_books, keeps)]
    searches += [(lay_all(rules, melds, held, keep=keep), endings, (keep,)) for keep in range(3)]
    for found, candidates, keep in searches:
        merits = [merit(rules, *ending) for ending in candidates if len(ending[1]) in keep]
        assert (found is not None) == bool(merits)
        if found is not None:
            laid, left = after(rules, melds, held, found)
            assert len(left) in keep
            assert merit(rules, laid, left) == max(merits)
            assert candidates is endings or not books_missing(rules, laid)


@pytest.mark.parametrize("seed", range(4))
def test_the_best_way_is_found_exactly_when_brute_force_finds_one(seed):
    rng = random.Random(seed)
    for _ in range(120):
        check_against_brute_force(*small_table(rng))


def test_ninety_cards_and_twenty_seven_melds_are_laid_out_soundly():
    rng, ways = random.Random(1), 0
    for _ in range(10):
        rules, melds, held = crowded_table(rng)
        if (found := lay_out(rules, melds, held)) is not None:
            laid, left = after(rules, melds, held, found)
            assert len(left) <= 1
            assert not books_missing(rules, laid)
            assert can_finish_books(rules, melds, held)
            ways += 1
    assert ways >= 5


def test_the_wild_goes_where_it_leaves_the_clean_books_clean():
    view = seat_view("K Q 2", melds=["4*7", "5*6 2", "K*6", "Q*5"])
    melds, left = after(
        view.rules, view.melds, view.held, lay_out(view.rules, view.melds, view.held)
    )
    assert (Books.among(melds), left) == (Books(clean=2, dirty=2, wild=0), ())


def test_a_card_is_kept_where_going_out_needs_a_discard():
    view = seat_view("K K", melds=["K*3"], need_books=0, need_clean=0, final_discard=True)
    assert ranks(cards_of(lay_out(view.rules, view.melds, view.held))) == "K"


def test_naturals_join_the_meld_on_the_table_rather_than_start_another():
    view = seat_view("K K K", melds=["K*3"])
    assert [p.target for p in lay_all(view.rules, view.melds, view.held, keep=0)] == [0]


def test_two_threes_cannot_both_be_discarded():
    assert lay_out(Rules.of(need_books=0, need_clean=0), (), cards("3 3")) is None
