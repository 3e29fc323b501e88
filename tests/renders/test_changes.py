import pytest

from engine.events import Discarded, Melded
from renders.changes import GREW, NEW, changes
from renders.table import draw_table
from tests.renders.tables import FAMILY, GAMES, meld, named, real_play, table_of


def differences(before, after):
    found = {}
    for at, now in enumerate(after):
        if at >= len(before) or now.is_book > before[at].is_book:
            found[at] = NEW
        elif now != before[at]:
            found[at] = GREW
    return found


@pytest.mark.parametrize("kind", GAMES)
def test_the_marks_are_what_differs_from_when_the_players_last_turn_ended(kind):
    last = None
    for table in (game.table for game in real_play(kind)):
        if last is None or last.outcome:
            left = dict.fromkeys(range(table.rules.players), table)
        elif table.turn != last.turn:
            left[last.turn] = table
        last = table
        if not table.outcome:
            for side, before in enumerate(left[table.turn].sides):
                assert changes(table, side) == differences(before.melds, table.sides[side].melds)


@pytest.mark.parametrize("at", [0, 1])
def test_of_two_melds_of_one_rank_only_the_one_that_grew_is_marked(at):
    melds = meld("K", 5), meld("K", 4)
    events = Discarded(0, "4D"), Melded(2, ("KS",), melds[at])
    assert changes(table_of(*melds, events=events), 0) == {at: GREW}


def test_a_meld_that_became_a_book_is_a_new_book_and_a_book_can_grow():
    melds = meld("K", 7), meld("Q", 8), meld("J", 7)
    events = (
        *(Melded(0, ("JS",), melds[2]), Discarded(0, "4D")),
        *(Melded(2, ("KS",), melds[0]), Melded(2, ("QS",), melds[1])),
    )
    table = table_of(*melds, events=events)
    assert changes(table, 0) == {0: NEW, 1: GREW}
    assert "; new book: kings." in draw_table(table, named(FAMILY[:4])).alt
