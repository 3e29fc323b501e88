"""Real hands at every size of table, as a phone shows them."""

import pytest

from engine.rules import MAX_PLAYERS, NUMBERS, PRESETS
from renders.scores import Sheet
from renders.sheet import draw_sheet
from renders.table import draw_table
from tests.renders.tables import FAMILY, SEATINGS, real_play


def test_the_seatings_are_all_that_the_rules_allow():
    players = range(2, MAX_PLAYERS + 1)
    assert [(p, s) for p in players for s in NUMBERS["sides"] if p % s == 0] == SEATINGS


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_no_type_is_under_12_pixels(marks, players, sides, preset):
    play, names = real_play(players, sides, preset), FAMILY[:players]
    for game in play[:: -len(play) // 8]:
        assert marks.smallest(draw_table(game.table, names)) >= 12
    marks.sizes.clear()
    assert marks.smallest(draw_sheet(Sheet.of(play[-1].table), names)) >= 12
    assert marks.faults() == []
