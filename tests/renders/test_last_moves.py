from dataclasses import replace

from engine.events import (
    Answered,
    Asked,
    Discarded,
    Drew,
    LaidRedThrees,
    Melded,
    PickedUpFoot,
    TookPile,
)
from engine.rules import Rules
from renders.last_moves import LastMove, last_moves
from renders.table import draw_table
from tests.renders.tables import FAMILY, finished, meld, real_play, table_of

ROUND = (
    *(Drew(1, 2), Discarded(1, "9C"), Drew(2, 2), Discarded(2, "9D")),
    *(Drew(3, 2), Discarded(3, "9H"), Drew(0, 2), Discarded(0, "KS")),
    *(TookPile(1, ("9H", "KS")), Melded(1, ("KS",) * 3, meld("K", 7)), Discarded(1, "4C")),
    *(Drew(2, 2), Asked(2), Answered(0, yes=False), Discarded(2, "JK")),
    *(Drew(3, 2), Melded(3, ("KS",), meld("K", 8)), Discarded(3, "5D"), PickedUpFoot(3)),
    LaidRedThrees(3, 1),
)


def test_each_seat_has_its_latest_turn():
    assert last_moves(table_of(events=ROUND)) == (
        LastMove(),
        LastMove(took_pile=True, melded=3, books=1, discard="4C"),
        LastMove(discard="JK"),
        LastMove(melded=1, took_foot=True, discard="5D"),
    )


def test_alt_text_tells_them_oldest_first():
    assert (
        "Last moves: Glen took the pile, melded 3 cards, made a book and discarded a 4; "
        "Patsy discarded a joker; Herb melded 1 card, picked up the foot and discarded a 5."
    ) in draw_table(table_of(events=ROUND), FAMILY[:4]).alt


def test_a_turn_in_progress_tells_nothing():
    begun = (*ROUND, Drew(0, 2), Melded(0, ("5S",) * 3, meld("5", 3)))
    assert last_moves(table_of(events=begun)) == last_moves(table_of(events=ROUND))
    assert last_moves(finished(table_of(events=begun)))[0] == LastMove(melded=3)


def test_red_threes_from_the_deal_are_nobodys_move():
    table = table_of(rules=Rules.of(players=2), events=(LaidRedThrees(1, 1),))
    assert last_moves(table) == (LastMove(), LastMove())


def test_the_summary_draws_the_same_picture_as_the_events():
    for game in real_play()[::20]:
        bare = replace(game.table, events=())
        assert draw_table(bare, FAMILY[:4], last_moves(game.table)) == draw_table(
            game.table, FAMILY[:4]
        )


def test_a_move_in_brief_keeps_its_biggest_news_and_then_its_discard():
    move = LastMove(melded=9, books=2, took_foot=True, discard="JK")
    assert move.in_words(2) == "made 2 books and discarded a joker"
    assert move.in_words(1) == "made 2 books"
    assert LastMove(discard="8S").in_words(1) == "discarded an 8"
