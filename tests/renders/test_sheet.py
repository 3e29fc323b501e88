from collections import Counter
from dataclasses import replace

import pytest

from engine.melds import Books
from engine.rules import Rules
from engine.scoring import Item, SideScore, score_side
from renders.picture import ALT_LIMIT
from renders.scores import Sheet
from renders.sheet import draw_sheet, write_sheet
from renders.wording import figure
from tests.renders.looking import faults, words_on
from tests.renders.tables import (
    FAMILY,
    GAMES,
    SEATINGS,
    WIDE,
    crowded,
    finished,
    meld,
    named,
    real_play,
    table_of,
)


def read(sheet, names=FAMILY):
    """The words on the sheet, which must have no fault, and its alt text."""
    names = names[: sheet.rules.players]
    paper, alt = write_sheet(sheet, names), draw_sheet(sheet, named(names)).alt
    assert faults(paper) == []
    assert len(alt) <= ALT_LIMIT
    return words_on(paper), alt


@pytest.mark.parametrize("kind", GAMES)
def test_real_sheets_show_every_figure_of_the_engines(kind):
    for table in (game.table for game in real_play(kind) if game.table.outcome):
        figures = [n for score in table.outcome.scores for _, n in score.items if n]
        words, _ = read(Sheet.of(table))
        assert Counter(map(figure, [*figures, *table.totals])) <= Counter(words)


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_long_names_and_large_scores_fit(players, sides):
    for number in (1, 3):
        _, alt = read(Sheet.of(finished(crowded(players, sides), number=number)), WIDE)
        assert alt.count("total ") == sides


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7])
def test_a_sheet_of_every_row_shows_every_figure(players):
    rows = [item for item in Item if item is not Item.ONLY_TOTAL]
    signs = {Item.RED_THREES: -1, Item.LEFT: -1}
    scores = tuple(
        SideScore(
            Books(2, 1, 1),
            tuple((item, signs.get(item, 1) * (500 * n + side + 1)) for n, item in enumerate(rows)),
        )
        for side in range(players)
    )
    rules = Rules.of("classic", players=players, sides=players)
    words, _ = read(Sheet(rules, 1, scores, (12_000,) * players))
    for score in scores:
        figures = [*(n for _, n in score.items), score.total, score.total + 12_000]
        assert set(map(figure, figures)) <= set(words)
    assert not [each for each in words if "…" in each]


def test_the_last_hand_is_itemised_without_its_empty_rows():
    words, alt = read(Sheet.of(finished(table_of(meld("K", 7), meld("Q", 7)))))
    assert set(Item) & set(words) == {Item.CLEAN, Item.GOING_OUT, Item.MELDED, Item.LEFT}
    assert set(words) >= {"Ann went out", "1,000", "−1,250", "−10", "1,240"}
    assert alt == (
        "Score sheet. Hand 2 of 4. Ann went out. Ann and Patsy: clean books (2) 1,000, "
        "going out 100, cards melded 140, cards left −1,250, this hand −10, earlier 1,250, "
        "total 1,240. Glen and Herb: cards left −1,250, this hand −1,250, earlier −85, "
        "total −1,335."
    )


LAID, HELD, UNMELDED = ([meld("K", 3)], 2, []), ([meld("K", 3)], 0, ["3H"]), ([], 3, [])


@pytest.mark.parametrize(
    ("preset", "sides", "note"),
    [
        ("standard", (LAID, LAID), None),
        ("classic", (LAID, UNMELDED), None),
        ("standard", (LAID, HELD), "Red 3s left unplayed cost 100 each."),
        ("kitchen", (([], 0, ["3D"]), HELD), "Red 3s left unplayed cost 500 each."),
        ("standard", (LAID, UNMELDED), "Red 3s with no meld cost 100 each."),
        ("standard", (HELD, UNMELDED), "Red 3s cost points if unplayed or with no meld."),
    ],
)
def test_red_threes_that_count_against_a_side_are_explained(preset, sides, note):
    rules = Rules.of(preset)
    scores = tuple(score_side(rules, *side, went_out=False) for side in sides)
    words, alt = read(Sheet(rules, 0, scores, (0, 0)))
    assert [each for each in words if each.startswith("Red 3s ")] == ([note] if note else [])
    assert alt.endswith(note) if note else " cost " not in alt


def test_a_narrow_column_keeps_the_name_and_drops_the_title():
    table = finished(table_of(rules=Rules.of(sides=4)))
    words, _ = read(Sheet.of(table), ("Ann", "Grandpa Joe", "Zoë", "Herb"))
    assert "Joe" in words


def test_the_last_sheet_names_the_winners():
    words, alt = read(Sheet.of(finished(table_of(), None, number=3)))
    assert {"Ann & Patsy win!", "Hand 4 of 4 · The stock ran out"} <= set(words)
    assert "Winner: Ann and Patsy." in alt


def test_equal_totals_share_the_win():
    words, alt = read(Sheet.of(finished(table_of(), None, number=3, carried=(5, 5))))
    assert "A tie: everyone wins!" in words
    assert "Tied winners: Ann and Patsy; Glen and Herb." in alt


def test_another_bonus_has_a_row_and_a_side_may_have_only_a_total():
    bonus = SideScore(Books(1, 0, 0), ((Item.CLEAN, 500), (Item.OTHER, 100)))
    words, alt = read(Sheet(Rules.of(), 0, (bonus, SideScore.only(-85)), (0, 0)))
    assert {"Other bonus", "600", "−85"} <= set(words)
    assert alt == (
        "Score sheet. Hand 1 of 4. Ann and Patsy: clean books (1) 500, other bonus 100, "
        "this hand 600, total 600. Glen and Herb: this hand −85, total −85."
    )


def test_a_sheet_of_totals_has_no_items():
    words, _ = read(Sheet(Rules.of(), 1, (SideScore.only(900), SideScore.only(5)), (10, 20)))
    assert not set(Item) & set(words)
    assert {"900", "910", "25"} <= set(words)


def test_a_sheet_needs_a_finished_hand():
    with pytest.raises(ValueError, match="finished hand"):
        Sheet.of(table_of())


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_a_game_of_one_hand_has_only_its_items_and_total(players, sides):
    table = crowded(players, sides)
    table = replace(table, rules=Rules.from_dict(table.rules.to_dict() | {"minimums": [50]}))
    words, _ = read(Sheet.of(finished(table, number=0)), WIDE)
    assert "Total" in words
    assert not [each for each in words if "hand" in each.lower() or "Earlier" in each]


def test_a_book_of_sevens_with_its_own_bonus_is_named_in_its_row():
    table = table_of(meld("K", 7), meld("7", 7), rules=Rules.of(sevens_bonus=3000))
    assert set(read(Sheet.of(finished(table)))[0]) >= {"Clean and 7s", "3,500"}
