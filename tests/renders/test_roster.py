"""The table of five or more without partners."""

from dataclasses import replace

import pytest

from engine.cards import NATURALS
from engine.rules import Rules
from engine.views import SeatStatus, Side
from renders.last_moves import LastMove
from renders.table import draw_table
from tests.renders.tables import FAMILY, meld, opened, table_of

SEVEN = FAMILY[:7]
RULES = Rules.of(players=7)


def first_row(marks):
    return marks.read(marks.last[1])


def test_a_row_tells_all_about_its_player(marks):
    table = table_of(meld("K", 7), meld("9", 3, 1), rules=RULES, turn=1)
    draw_table(table, SEVEN, (LastMove(melded=4, discard="8H"), *[LastMove()] * 6))
    assert {"Hand 2 of 4", "61", "stock", "Q", "2", "pile"} <= set(marks.read(marks.last[0]))
    assert set(first_row(marks)) >= {
        *("Ann", "1,250", "+620", "11 in hand", "melded ×4", "8"),
        *("clean Ks", "need 1 clean, 2 more", "9"),
    }
    assert "×4★1" in marks.words
    assert {"Glen", "Playing now", "First meld needs", "90 points"} <= set(
        marks.read(marks.last[2])
    )
    assert marks.faults() == []


@pytest.mark.parametrize("others", [0, 1, 7, 11, 14])
def test_every_meld_is_shown_and_every_book_is_named_or_counted(marks, others):
    for books in range(1, 26, 4):
        melds = *[meld("K", 7)] * books, *[meld("J", 3)] * others
        draw_table(table_of(*melds, rules=RULES), SEVEN)
        words = first_row(marks)
        assert words.count("J") == others
        assert {f"{books} clean", "clean Ks" if books == 1 else "clean" + " K" * books} & set(words)
    assert marks.faults() == []


def test_a_meld_of_every_rank_at_every_seat_makes_it_no_taller(marks):
    melds = meld("K", 7), meld("Q", 5, 2), *(meld(rank, 4, 2) for rank in NATURALS)
    table = table_of(rules=RULES, sides=(Side(melds, 4),) * 7)
    picture = draw_table(table, SEVEN)
    assert opened(picture).size == opened(draw_table(table_of(rules=RULES), SEVEN)).size
    assert marks.smallest(picture) >= 12
    assert marks.faults() == []


def test_a_row_is_drawn_again_when_only_its_plate_changes(marks):
    table = table_of(rules=RULES)
    draw_table(table, SEVEN)
    draw_table(replace(table, players=(SeatStatus(13), *table.players[1:])), SEVEN)
    assert "13 in hand" in first_row(marks)
    assert (marks.words.count("Ann"), marks.words.count("Glen")) == (2, 1)
