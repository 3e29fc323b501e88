from dataclasses import replace

import pytest

from engine.melds import Books
from tests.engine.players.turns import discarded, turn, verb
from tests.kit.positions import CLASSIC_BOOKS, STANDARD_BOOKS, held, melded, play, situation

CLEAN_BOOKS = ["4*7", "5*7"]
ODD_CARDS = "3 3 7 9"


class TestOpening:
    def test_opens_without_wilds_when_it_can(self):
        deal = turn(situation("A A A K K JK 4 5 6"))
        assert melded(deal) == ["A A A"]

    def test_uses_a_wild_to_reach_the_minimum(self):
        assert melded(turn(situation("K K JK 4 5 6"))) == ["K K JK"]

    @pytest.mark.parametrize(("rounds", "melds"), [(3, []), (4, ["K K 2", "Q Q 2"])])
    def test_spends_two_wilds_on_it_only_after_waiting_four_rounds(self, rounds, melds):
        deal = situation("K K Q Q 2 2 4 5", minimums=[80])
        deal = replace(deal, table=replace(deal.table, turns_played=4 * rounds))
        assert sorted(melded(turn(deal))) == melds

    def test_waits_when_it_is_short_of_the_minimum(self):
        assert melded(turn(situation("4 4 4 9 K"))) == []


class TestTheFoot:
    def test_spends_wilds_on_pairs_to_get_there(self):
        deal = turn(situation("K K Q Q 2 2", melds=["9 9 9"]))
        assert deal.table.players[0].played_from_foot

    def test_puts_its_last_wild_on_a_dirty_meld_to_get_there(self):
        deal = turn(situation("2 7", melds=["K*5", "9 9 2"]))
        assert melded(deal) == ["K K K K K", "9 9 2 2"]
        assert deal.table.players[0].in_foot

    def test_keeps_a_pair_and_a_wild_when_the_foot_is_far_off(self):
        assert held(turn(situation(f"K K 2 {ODD_CARDS}", melds=["Q Q Q"]))) == "3 7 9 K K 2"

    def test_lays_what_it_can_and_keeps_two_cards_without_the_books(self):
        deal = turn(situation("K K Q", melds=["K*6", "Q Q Q"], in_foot=True))
        assert melded(deal) == ["K K K K K K K", "Q Q Q"]
        assert deal.table.outcome is None

    def test_does_not_meld_itself_into_discarding_a_wild(self):
        deal = turn(situation("K 2 2", melds=["K K 2"], in_foot=True))
        assert held(deal) == "2 2"


class TestWilds:
    def test_finishes_a_dirty_book_with_a_joker_before_a_2(self):
        deal = turn(situation(f"2 JK {ODD_CARDS}", melds=["K*5 2"]))
        assert melded(deal) == ["K K K K K 2 JK"]

    def test_leaves_clean_the_melds_that_going_out_needs(self):
        deal = turn(situation(f"2 2 {ODD_CARDS}", melds=["K*6", "Q*6"]))
        assert held(deal).endswith("2 2")

    def test_does_not_dirty_a_needed_meld_even_to_reach_its_foot(self):
        deal = turn(situation("2 7", melds=["K*6", "Q*6"]))
        assert melded(deal) == ["K K K K K K", "Q Q Q Q Q Q"]

    def test_finishes_a_spare_clean_meld_dirty_only_when_the_end_is_near(self):
        table = {"melds": [*CLEAN_BOOKS, "K*6"], "their_melds": STANDARD_BOOKS}
        assert turn(situation(f"2 {ODD_CARDS}", **table)).table.sides[0].books == Books(2, 0, 0)
        near = situation(f"2 {ODD_CARDS}", **table, played_from_foot=[1])
        assert turn(near).table.sides[0].books == Books(2, 1, 0)

    def test_finishes_any_book_in_the_last_turn_of_the_stock(self):
        deal = turn(situation(f"2 {ODD_CARDS}", melds=["K*6"], stock=""))
        assert deal.table.sides[0].books == Books(0, 1, 0)

    def test_starts_the_wild_book_where_one_is_needed(self):
        deal = turn(situation(f"2 2 JK {ODD_CARDS}", melds=["K*5 2"], preset="classic"))
        assert melded(deal) == ["K K K K K 2", "2 2 JK"]

    def test_saves_its_wilds_for_the_wild_book(self):
        deal = turn(situation(f"2 2 {ODD_CARDS}", melds=["K*5 2"], preset="classic"))
        assert held(deal).endswith("2 2")

    def test_feeds_the_wild_book_before_a_dirty_one(self):
        deal = turn(situation(f"2 {ODD_CARDS}", melds=["K*5 2", "2*3"], preset="classic"))
        assert melded(deal) == ["K K K K K 2", "2 2 2 2"]

    def test_minds_the_cap_on_wilds(self):
        deal = turn(situation(f"2 {ODD_CARDS}", melds=["K*5 2"], max_wilds=1))
        assert held(deal).endswith("2")

    @pytest.mark.parametrize(("bonus", "sevens"), [(0, "7 7 7 2"), (1500, "7 7 7")])
    def test_keeps_7s_clean_where_they_earn_a_bonus(self, bonus, sevens):
        deal = turn(situation("2 9", melds=[*CLEAN_BOOKS, "K*4", "7*3"], sevens_bonus=bonus))
        assert melded(deal)[-1] == sevens

    def test_puts_a_spare_wild_on_a_growing_dirty_book_before_a_clean_meld(self):
        deal = turn(situation("2 9", melds=["4*7", "K*4", "Q*6 2"], preset="kitchen"))
        assert melded(deal)[1:] == ["K K K K", "Q Q Q Q Q Q 2 2"]


class TestThePile:
    def test_takes_it_with_a_pair(self):
        assert verb(situation("K K 4", melds=["Q Q Q"], pile="5 6 K", phase="draw")) == "take"

    def test_opens_with_it(self):
        assert verb(situation("A A 4", pile="5 A", phase="draw")) == "take"

    def test_draws_where_it_must_open_first(self):
        assert verb(situation("A A 4", pile="5 A", phase="draw", open_before_taking=True)) == "draw"

    def test_leaves_a_pile_of_3s(self):
        assert verb(situation("K K 4", melds=["Q Q Q"], pile="3 3 5 K", phase="draw")) == "draw"

    @pytest.mark.parametrize(("stock", "does"), [("T*60", "take"), ("T*4", "draw")])
    def test_takes_a_red_3_only_with_time_to_be_rid_of_it(self, stock, does):
        table = {"melds": ["Q Q Q"], "pile": "R3 5 6 7 K", "phase": "draw", "preset": "kitchen"}
        assert verb(situation("K K 4", stock=stock, **table)) == does

    def test_plays_out_a_whole_pile_of_ninety_cards(self):
        pile = " ".join(f"{rank}*8" for rank in "456789TJQAK")
        table = {"melds": ["6*5 2 2"], "in_foot": True, "pile_take": 0, "meld_limit": 0}
        deal = turn(situation("K K 2*8", pile=pile, phase="draw", **table))
        assert deal.table.sides[0].books.clean == 11
        assert len(deal.held[0]) <= 8


class TestDiscarding:
    @pytest.mark.parametrize(
        ("hand", "settings", "card"),
        [
            ("3 4 K", {}, "3"),
            ("4 4 K", {}, "K"),
            ("4 9 A", {}, "4"),
            ("4 9 A", {"stock": "T*4"}, "A"),
            ("2 A", {}, "A"),
            ("2 JK", {"minimums": [500]}, "2"),
            ("R3 3 4", {"preset": "kitchen"}, "R3"),
            ("7 9", {"sevens_bonus": 1500}, "9"),
        ],
        ids=[
            "blocks with a black 3",
            "keeps a pair for the pile",
            "throws low early",
            "throws high late",
            "keeps a wild",
            "keeps the joker",
            "is rid of a red 3 first",
            "keeps a 7 where they earn a bonus",
        ],
    )
    def test_choice(self, hand, settings, card):
        assert discarded(turn(situation(hand, **settings))) == card


class TestGoingOut:
    def test_finishes_the_last_two_books_and_goes_out(self):
        deal = turn(situation("K 2", melds=["4*7", "5*5 2 2", "K*6", "Q*6"], in_foot=True))
        assert deal.table.outcome.went_out == 0

    def test_keeps_a_card_for_the_final_discard(self):
        table = {"melds": [*STANDARD_BOOKS, "K K K"], "in_foot": True, "final_discard": True}
        deal = turn(situation("K K", **table))
        assert (deal.table.outcome.went_out, discarded(deal)) == (0, "K")

    @pytest.mark.parametrize(
        ("game", "goes_out"),
        [
            ({"number": 3, "carried": (0, 5000)}, False),
            ({"number": 3, "carried": (0, 1000)}, True),
            ({"number": 2, "carried": (0, 5000)}, True),
            ({"number": 0, "carried": (0, 6000), "target_score": 5000}, False),
            ({"number": 3, "carried": (0, 4000), "target_score": 5000}, True),
        ],
    )
    def test_does_not_go_out_into_a_lost_game(self, game, goes_out):
        deal = turn(situation("K K K", melds=STANDARD_BOOKS, in_foot=True, **game))
        assert (deal.table.outcome is not None) == goes_out


def classic(hand="K K K", partner="9 Q", melds=(), **details):
    table = {"preset": "classic", "in_foot": True, "played_from_foot": [2], "stock": "T*60"}
    melds = [*CLASSIC_BOOKS, *melds]
    return situation(hand, melds=melds, hands={2: partner}, **table | details)


class TestMayIGoOut:
    def test_asks_and_goes_out_on_a_yes(self):
        assert verb(classic()) == "ask"
        assert turn(play(classic(), "ask", "yes")).table.outcome.went_out == 0

    def test_plays_on_after_a_no(self):
        assert turn(play(classic(), "ask", "no")).table.turn == 1

    def test_does_not_ask_when_it_could_not_go_out(self):
        assert verb(classic("K Q 9")) == "discard"

    def test_does_not_ask_before_its_partner_has_played_from_the_foot(self):
        assert verb(classic(played_from_foot=[])) == "discard"

    def test_says_yes_with_little_to_lose(self):
        assert verb(play(classic(), "ask")) == "yes"

    def test_says_no_when_it_holds_the_end_of_a_book(self):
        assert verb(play(classic(partner="Q Q 9", melds=["Q*5"]), "ask")) == "no"

    def test_says_no_when_it_holds_a_red_3(self):
        table = {"preset": "kitchen", "ask_partner": True, "in_foot": True, "stock": "T*60"}
        deal = situation("K K K", melds=STANDARD_BOOKS, hands={2: "R3 9"}, **table)
        assert verb(play(deal, "ask")) == "no"

    def test_says_yes_all_the_same_when_the_others_could_go_out(self):
        threat = {"their_melds": CLASSIC_BOOKS, "played_from_foot": [1, 2, 3]}
        assert verb(play(classic(partner="Q Q 9", melds=["Q*5"], **threat), "ask")) == "yes"

    def test_says_no_when_it_would_lose_the_game(self):
        assert verb(play(classic(number=3, carried=(0, 9000)), "ask")) == "no"
