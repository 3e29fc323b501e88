"""The expert's play at particular tables."""

import hashlib

import pytest

from engine.analysis.match_statistics import MatchResults
from engine.analysis.simulation import play_game, play_match
from engine.cards import RANK_OF
from engine.deal import Deal
from engine.moves import Verb
from engine.players import CHOOSERS
from engine.players.expert import choose
from engine.players.expert.memory import recall
from engine.players.expert.position import counted
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Consent
from tests.engine.players.turns import discarded, turn, verb
from tests.kit.positions import CLASSIC_BOOKS, STANDARD_BOOKS, held, melded, play, situation

LONG = "T*100"
LAST_HAND = 3


def went_out(deal):
    return bool(deal.table.outcome) and deal.table.outcome.went_out == 0


def test_it_takes_a_pile_that_finishes_a_clean_book():
    deal = situation("K K 4 8 9", melds=["K*4", "Q*3"], pile="Q Q 9 K", phase="draw", stock=LONG)
    assert "K K K K K K K" in melded(turn(deal, choose))


def test_it_leaves_a_pile_full_of_costly_red_3s():
    deal = situation(
        "K K 4", melds=["Q*3"], pile="R3*5 K", phase="draw", stock="T*24", preset="kitchen"
    )
    assert verb(deal, choose) is Verb.DRAW


def test_it_discards_a_costly_red_3_first():
    deal = situation("R3 3 4 9", melds=["Q*3"], stock=LONG, preset="kitchen")
    assert discarded(turn(deal, choose)) == "R3"


def test_it_spends_a_wild_to_reach_its_foot():
    deal = turn(situation("K K 2 9", melds=["Q*4", "J*4"], stock=LONG), choose)
    assert deal.table.players[0].in_foot


def test_it_finishes_a_wild_book():
    deal = situation("2 JK 4 8 9", melds=["2*5", "Q*3"], stock=LONG, preset="classic")
    assert turn(deal, choose).table.sides[0].books.wild == 1


def test_it_lays_all_it_can_when_the_stock_is_empty():
    deal = turn(situation("K K 2 Q 4 A", melds=["K*4", "Q*3"], stock=""), choose)
    assert held(deal) == "4"


@pytest.mark.parametrize("size", [3, 4, 5, 6])
@pytest.mark.parametrize("hand", ["2 9", "JK 2 2 4 8 9"])
def test_it_puts_no_wild_on_the_clean_melds_that_going_out_needs(size, hand):
    deal = turn(situation(hand, melds=[f"K*{size}", f"Q*{size}"], stock=LONG), choose)
    assert [meld.wilds for meld in deal.table.sides[0].melds[:2]] == [0, 0]


@pytest.mark.parametrize("hand", ["K 8 8 4 4", "K K 2 A A 8 8", "K Q JK 4 4 5 5"])
def test_it_throws_neither_a_wild_nor_a_card_its_side_collects(hand):
    deal = turn(situation(hand, melds=["K*3", "Q*3"], stock=LONG), choose)
    assert discarded(deal) not in ("K", "Q", "2", "JK")


def test_it_does_not_feed_a_pair_that_the_next_player_took_from_the_pile():
    deal = situation(
        "9 9 4 5 6 A",
        seat=1,
        melds=["J*3"],
        their_melds=["T*3"],
        hands={0: "Q K 3 3 3 3", 2: "3 3 3", 3: "3 3 3"},
        pile="7 8 Q Q 9",
        phase="draw",
        stock="4 5 6 7 " * 25,
    )
    deal = play(deal, "take new:9,9", "discard 4", *["draw", "discard 3"] * 2, "draw")
    assert recall(deal.view(0)).known[1]["Q"] == 2
    assert RANK_OF[choose(deal.view(0)).card] != "Q"


@pytest.mark.parametrize("settings", [{"number": LAST_HAND}, {"target_score": 1500}])
def test_it_goes_out_to_win_the_game(settings):
    deal = situation("K K K 9", melds=STANDARD_BOOKS, in_foot=True, stock=LONG, **settings)
    assert turn(deal, choose).table.winners == (0,)


@pytest.mark.parametrize("settings", [{"number": LAST_HAND}, {"target_score": 5000}])
def test_it_does_not_go_out_to_lose_the_game(settings):
    deal = situation(
        "K K K 9", melds=STANDARD_BOOKS, in_foot=True, carried=(0, 6000), stock=LONG, **settings
    )
    assert turn(deal, choose).table.outcome is None


def test_it_keeps_a_card_to_discard_where_going_out_takes_one():
    deal = situation(
        "K*4", melds=STANDARD_BOOKS, in_foot=True, number=LAST_HAND, final_discard=True
    )
    deal = turn(deal, choose)
    assert went_out(deal)
    assert discarded(deal) == "K"


def test_it_goes_out_from_a_hand_too_big_to_search():
    deal = situation(
        "K*7 Q*6 A*4 2 9", melds=STANDARD_BOOKS, in_foot=True, number=LAST_HAND, final_discard=True
    )
    assert went_out(turn(deal, choose))


def asking(hand="K K K 9", **details):
    return situation(
        hand, melds=CLASSIC_BOOKS, in_foot=True, played_from_foot=[2], preset="classic", **details
    )


def test_it_asks_before_going_out_and_abides_by_the_answer():
    assert verb(asking(number=LAST_HAND), choose) is Verb.ASK
    assert went_out(turn(asking(number=LAST_HAND, consent=Consent.GIVEN), choose))
    assert not went_out(turn(asking(number=LAST_HAND, consent=Consent.REFUSED), choose))


@pytest.mark.parametrize(
    ("details", "answer"),
    [
        ({}, Verb.YES),
        ({"hands": {2: "A*7 4 9"}}, Verb.NO),
        ({"number": LAST_HAND, "carried": (0, 9000)}, Verb.NO),
    ],
)
def test_it_says_no_only_for_a_book_or_to_save_the_game(details, answer):
    assert verb(play(asking(stock="T*40", **details), "ask"), choose) is answer


@pytest.mark.parametrize("preset", ["standard", "kitchen"])
def test_its_count_of_the_cards_matches_the_real_deal(preset):
    rules = Rules.of(preset)
    deal = Deal.start(rules, shuffled_deck(rules, "count"))
    while not deal.table.outcome:
        memory = recall(deal.view(0))
        hidden = counted(sum((*deal.held[1:], *deal.feet), deal.stock))
        for rank, count in hidden.items():
            assert memory.unseen[rank] + sum(known[rank] for known in memory.known[1:]) == count
            for known, cards in zip(memory.known, deal.held, strict=True):
                assert known[rank] <= counted(cards)[rank]
        deal = deal.play(CHOOSERS["normal"](deal.view(deal.table.to_act)))


def test_it_outscores_normal():
    tally = MatchResults(play_match(Rules.of(), ("expert", "normal"), CHOOSERS, 10, "test"))
    assert tally.points["expert"].total > tally.points["normal"].total


def test_a_seeded_game_is_the_same_on_every_machine():
    game = play_game(Rules.of("classic", minimums=[90]), [choose] * 4, "pinned")
    moves = "\n".join(map(str, game.logs[0].moves))
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == "8b3445705b85"


def test_it_throws_a_black_3_that_costs_more_than_a_red_one():
    details = {"melds": ["Q*3"], "stock": LONG, "red_threes": "penalty"}
    assert discarded(turn(situation("R3 3 4", black_three_points=300, **details), choose)) == "3"
    assert discarded(turn(situation("R3 3 4", **details), choose)) == "R3"


@pytest.mark.parametrize(("hand", "kings"), [("4 8 9", "K*6"), ("K 2 4 4 8 8 9 9", "Q*6")])
def test_it_takes_the_pile_without_a_pair_where_none_is_needed(hand, kings):
    deal = situation(
        hand, melds=[kings], pile="Q 4 8 9 K", phase="draw", stock=LONG, pile_needs="meld"
    )
    assert verb(deal, choose) is Verb.TAKE


@pytest.mark.parametrize("wild", ["2", "JK"])
def test_it_takes_a_wild_with_two_of_its_kind(wild):
    details = {"phase": "draw", "stock": LONG, "preset": "classic", "take_wilds": True}
    deal = situation("2 2 JK JK 4 9", melds=["2*4"], pile=f"4 {wild}", **details)
    assert turn(deal, choose).table.sides[0].books.wild == 1


def test_it_keeps_its_7s_clean_and_stays_in_where_going_out_needs_their_book():
    details = {"in_foot": True, "number": LAST_HAND, "need_sevens": True, "stock": LONG}
    melds = [*STANDARD_BOOKS, "7*6"]
    deal = turn(situation("2 2 9", melds=melds, **details), choose)
    assert melded(deal)[4] == "7 7 7 7 7 7"
    assert went_out(turn(situation("7 9", melds=melds, **details), choose))


def test_it_finishes_the_book_that_this_table_pays_more_for():
    def books(**bonuses):
        deal = situation("2 4 9", melds=["2*6", "K*5 2"], stock="", wild_melds=True, **bonuses)
        return choose(deal.view(0)).placements[0].target

    assert books() == 0
    assert books(wild_bonus=100) == 1


def test_it_throws_its_dearest_card_when_the_hand_ends_with_the_turn():
    assert discarded(turn(situation("JK 4 9", stock="T", short_stock="ends"), choose)) == "JK"
