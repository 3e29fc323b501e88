import pytest

from bot.features.house_rules.numbers import one_number, scores, several_numbers
from bot.runtime.errors import Refusal


@pytest.mark.parametrize(
    "text",
    ["10000", " 10,000 ", "10 000", "10\u202f000", "10.000", "10'000", "10k", "10,000 points."],
)
def test_ten_thousand_as_people_type_it(text):
    assert one_number(text) == 10_000


@pytest.mark.parametrize(("text", "number"), [("Eleven", 11), ("1.5K", 1500), ("none", 0)])
def test_words_and_shorthand(text, number):
    assert one_number(text) == number


def test_only_a_cost_may_have_a_minus_sign():
    assert one_number("−500", is_cost=True) == 500
    with pytest.raises(Refusal, match="negative"):
        one_number("-500")


@pytest.mark.parametrize(
    "text", ["", "lots", "2.5", "1,50", "5 6", "1e3", ".5k", "2 decks each", "9" * 99]
)
def test_what_is_not_one_whole_number_is_refused(text):
    with pytest.raises(Refusal, match="cannot read"):
        one_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *("50 90 120 150", "50/90/120/150", "50,90,120,150", "50, 90, 120, and 150"),
        *("50-90-120-150", "50 - 90 - 120 - 150", "[50; 90; 120; 150]", "50 90 120 150 points"),
    ],
)
def test_minimums_as_people_type_them(text):
    assert several_numbers(text) == [50, 90, 120, 150]


@pytest.mark.parametrize(
    "text", ["-500 1500 10000", "−500, 1,500, and 10,000", "-500/1.5k/10k", "-500 - 1500-10000"]
)
def test_scores_as_people_type_them(text):
    assert scores(text) == [-500, 1500, 10_000]


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        *((one_number, text) for text in ("500,300", "500 300", "50 100", "0,500")),
        *((several_numbers, text) for text in ("5,100,150", "500 1 000", "500 1, 200")),
        *((scores, text) for text in ("500,750", "1 500", "10 000 20 000")),
    ],
)
def test_what_could_be_one_number_or_two_is_not_guessed(reader, text):
    with pytest.raises(Refusal, match="one number or two"):
        reader(text)


@pytest.mark.parametrize("text", ["- 500 1500", "-500-100", "2 4 6k"])
def test_a_sign_or_a_k_that_may_belong_to_another_score_is_not_guessed(text):
    with pytest.raises(Refusal, match="cannot tell which"):
        scores(text)


def test_thousands_that_are_not_round():
    assert one_number("12,500") == 12_500
    assert scores("0 500 1,500 12,500 15.5k") == [0, 500, 1500, 12_500, 15_500]


def test_a_comma_marks_thousands_only_after_one_digit():
    assert several_numbers("100,150,200") == [100, 150, 200]
    assert several_numbers("500, 1,000") == [500, 1000]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("-50 90", "negative"), ("50 -90", "negative"), ("50.5", "cannot read"), ("/", "cannot read")],
)
def test_bad_minimums_say_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        several_numbers(text)
