import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.sums import (
    Unreadable,
    books,
    of_cards,
    red_threes,
    spelled_out,
    terms,
    total,
    unsigned,
)

KINDS = ("clean", "dirty", "wild")


@pytest.mark.parametrize(
    ("typed", "value"),
    {
        "50+20+20+5": 95,
        " 50 + 20 ": 70,
        "50 20 5": 75,
        "50, 20": 70,
        "1,250": 1250,
        "1,250+1,000": 2250,
        "-85": -85,
        "−85": -85,
        "– 85": -85,
        "100+-15": 85,
        "3x20": 60,
        "3 X 20 + 2*5 + 2×50": 170,
        "\uff11\uff0c\uff12\uff15\uff10\uff0b\uff15": 1255,
        "50+45=95": 95,
        "": 0,
        "None": 0,
        "Two": 2,
        "zero": 0,
        "45 pts": 45,
        "20pts. + 25 points": 45,
    }.items(),
)
def test_sums_are_read_as_people_type_them(typed, value):
    assert total(terms(typed)) == value


@pytest.mark.parametrize(
    ("typed", "named"),
    {
        "1.250": "“1\\.250” could be one number or two",
        "5+50,20": "“50,20” could be",
        "1 250": "“1 250” could be",
        "1, 250": "“1, 250” could be",
        "0,250": "“0,250” could be",
        "50+2o": "cannot read “o”",
        "one ten": "cannot read “one ten”",
        "50+": "cannot read “+”",
        "5²": "cannot read “²”",
        "50+45=90": "I make that 95, not “90”",
        "**@everyone**": "@\u200beveryone",
    }.items(),
)
def test_what_is_in_doubt_is_named(typed, named):
    with pytest.raises(Unreadable) as fault:
        terms(typed)
    assert named in str(fault.value)


@pytest.mark.parametrize("typed", ["85", "-85", "50+35", "-50-35", "50+50-15"])
def test_points_left_need_no_minus_and_may_have_one(typed):
    assert unsigned(typed) == 85


@pytest.mark.parametrize("typed", ["-50+35", "20-50"])
def test_points_left_with_both_signs_are_not_guessed(typed):
    with pytest.raises(Unreadable, match="mixes plus and minus"):
        unsigned(typed)


@pytest.mark.parametrize("reader", [unsigned, of_cards])
@pytest.mark.parametrize("typed", ["50-20-5", "50 - 25", "50−5x5"])
def test_a_dash_between_cards_is_not_taken_for_a_minus(reader, typed):
    with pytest.raises(Unreadable, match="could be 75 or 25"):
        reader(typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [("3", (3, 0)), ("3-1", (3, 1)), ("-2", (0, 2)), ("2+1", (3, 0)), ("", (0, 0))],
)
def test_red_3s_are_laid_or_held(typed, read):
    assert red_threes(typed, can_be_laid=True) == read


@pytest.mark.parametrize(
    ("typed", "can_be_laid"),
    [("3 1", True), ("3, 1", True), ("2x3", True), ("3 1", False), ("3-1", False)],
)
def test_red_3s_with_two_readings_are_not_guessed(typed, can_be_laid):
    with pytest.raises(Unreadable, match="How many"):
        red_threes(typed, can_be_laid=can_be_laid)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("50 20, 3*5", "50 + 20 + 3×5 = 85"), ("-5-10", "− 5 − 10 = −15"), ("85", "")],
)
def test_a_sum_is_spelled_out_as_it_was_read(typed, shown):
    assert spelled_out(typed) == shown


@pytest.mark.parametrize(
    "typed",
    ["2 clean, 1 dirty", "1 Dirty book and two clean", "clean: 2 dirty: 1", "2c1d", "2 1", "2,1"],
)
def test_books_are_read_by_word_or_by_place(typed):
    assert +books(typed, KINDS) == {"clean": 2, "dirty": 1}


def test_a_book_of_7s_is_not_seven_books():
    assert books("1 book of 7s, 2 wilds", KINDS) == {"sevens": 1, "wild": 2}


@pytest.mark.parametrize(
    "typed",
    ["3", "clean", "2 clean 1", "1 2 3 4", "-1 clean", "2 blue", "2+1", "2 x 1", "2 of 3", "1,000"],
)
def test_books_of_no_clear_kind_or_number_are_refused(typed):
    with pytest.raises(Unreadable):
        books(typed, KINDS)


@given(st.text(max_size=300) | st.text("0123456789+-x,.= cd", max_size=300))
def test_anything_typed_is_read_or_refused(typed):
    for reader in (
        spelled_out,
        unsigned,
        lambda text: red_threes(text, can_be_laid=True),
        lambda text: books(text, KINDS),
    ):
        try:
            read = reader(typed)
        except Unreadable as fault:
            read = str(fault)
        assert read is not None
