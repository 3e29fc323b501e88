from dataclasses import replace

import pytest

from engine.melds import Books
from engine.rules import Rules
from engine.scoring import Item, SideScore
from renders.picture import ALT_LIMIT
from renders.scores import Sheet
from renders.sheet import draw_sheet
from tests.renders.tables import FAMILY, SEATINGS, WIDE, crowded, finished, meld, table_of

FOUR = FAMILY[:4]


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_long_names_and_large_scores_fit(marks, players, sides):
    for number in (1, 3):
        alt = draw_sheet(
            Sheet.of(finished(crowded(players, sides), number=number)), WIDE[:players]
        ).alt
        assert len(alt) <= ALT_LIMIT
        assert alt.count("total ") == sides
    assert marks.faults() == []


def test_the_last_hand_is_itemised(marks):
    picture = draw_sheet(Sheet.of(finished(table_of(meld("K", 7), meld("Q", 7)))), FOUR)
    assert set(Item) - set(marks.words) == {Item.WILD, Item.OTHER, Item.ONLY_TOTAL}
    assert set(marks.words) >= {"Ann went out", "×2", "1,000", "−1,250", "−10", "1,240"}
    assert picture.alt == (
        "Score sheet. Hand 2 of 4. Ann went out. Ann and Patsy: clean books (2) 1,000, "
        "going out 100, cards melded 140, cards left −1,250, this hand −10, earlier 1,250, "
        "total 1,240. Glen and Herb: cards left −1,250, this hand −1,250, earlier −85, "
        "total −1,335."
    )


def test_the_last_sheet_names_the_winners(marks):
    picture = draw_sheet(Sheet.of(finished(table_of(), None, number=3)), FOUR)
    assert {"Ann & Patsy win!", "Hand 4 of 4 · The stock ran out"} <= set(marks.words)
    assert "Winner: Ann and Patsy." in picture.alt


def test_equal_totals_share_the_win(marks):
    picture = draw_sheet(Sheet.of(finished(table_of(), None, number=3, carried=(5, 5))), FOUR)
    assert "A tie: everyone wins!" in marks.words
    assert "Tied winners: Ann and Patsy; Glen and Herb." in picture.alt


def test_another_bonus_has_a_row_and_a_side_may_have_only_a_total(marks):
    bonus = SideScore(Books(1, 0, 0), ((Item.CLEAN, 500), (Item.OTHER, 100)))
    picture = draw_sheet(Sheet(Rules.of(), 0, (bonus, SideScore.only(-85)), (0, 0)), FOUR)
    assert {"Other bonus", "600", "−85"} <= set(marks.words)
    assert marks.faults() == []
    assert picture.alt == (
        "Score sheet. Hand 1 of 4. Ann and Patsy: clean books (1) 500, other bonus 100, "
        "this hand 600, total 600. Glen and Herb: this hand −85, total −85."
    )


def test_a_sheet_of_totals_has_no_items(marks):
    draw_sheet(Sheet(Rules.of(), 1, (SideScore.only(900), SideScore.only(5)), (10, 20)), FOUR)
    assert not set(Item) & set(marks.words)
    assert {"900", "910", "25"} <= set(marks.words)
    assert marks.faults() == []


def test_a_sheet_needs_a_finished_hand():
    with pytest.raises(ValueError, match="finished hand"):
        Sheet.of(table_of())


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_a_game_of_one_hand_has_only_its_items_and_total(marks, players, sides):
    table = crowded(players, sides)
    table = replace(table, rules=Rules.from_dict(table.rules.to_dict() | {"minimums": [50]}))
    draw_sheet(Sheet.of(finished(table, number=0)), WIDE[:players])
    assert "Total" in marks.words
    assert not [each for each in marks.words if "hand" in each.lower() or "Earlier" in each]
    assert marks.faults() == []


@pytest.mark.parametrize(("players", "sides"), SEATINGS)
def test_a_phone_can_read_the_fullest_sheets(marks, players, sides):
    table = replace(crowded(players, sides), carried=(9_876,) * sides)
    for number in (1, 3):
        picture = draw_sheet(Sheet.of(finished(table, number=number)), WIDE[:players])
        assert marks.smallest(picture) >= 12


@pytest.mark.parametrize("players", [4, 5, 7])
def test_a_sheet_of_every_row_shows_every_figure(marks, players):
    rows = [item for item in Item if item is not Item.ONLY_TOTAL]
    scores = tuple(
        SideScore(Books(2, 1, 1), tuple((item, 100 * n + side + 1) for n, item in enumerate(rows)))
        for side in range(players)
    )
    rules = Rules.of("classic", players=players, sides=players)
    picture = draw_sheet(Sheet(rules, 1, scores, (12_000,) * players), FAMILY[:players])
    for score in scores:
        figures = [*(n for _, n in score.items), score.total, score.total + 12_000]
        assert {f"{n:,}" for n in figures} <= set(marks.words)
    assert not [words for words in marks.words if "…" in words]
    assert marks.smallest(picture) >= 12
    assert marks.faults() == []


def test_a_book_of_sevens_with_its_own_bonus_is_named_in_its_row(marks):
    table = table_of(meld("K", 7), meld("7", 7), rules=Rules.of(sevens_bonus=3000))
    draw_sheet(Sheet.of(finished(table)), FOUR)
    assert set(marks.words) >= {"Clean and 7s", "3,500"}
    assert marks.faults() == []
