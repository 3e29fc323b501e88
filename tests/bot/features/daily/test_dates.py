from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.daily.dates import deal_number
from bot.features.daily.days import Calendar, date_of, number_of
from bot.runtime.errors import Refusal

CHRISTMAS = number_of(date(2026, 12, 25))


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-24", " 2026/12/24 ", "2026.12.24", "20261224", "2026–12–24", "2026 Dec 24"),
        *("yesterday", "Yesterday.", "1 day ago", "thursday", "last Thu"),
        *("24 Dec", "24dec", "Dec 24", "dec. 24th", "the 24th of December", "24-Dec-26"),
        *("December 24, 2026", "Thu 24 Dec 2026", "Thursday, December 24th"),
        *("24/12", "12/24", "24.12.", "12/24/2026", "24/12/26"),
        *("723", "#723", "deal 723", "Daily Deal #723", "No. 723", "\uff17\uff12\uff13"),
    ],
)
def test_christmas_eve_as_people_type_it(text):
    assert date_of(deal_number(text, CHRISTMAS)) == date(2026, 12, 24)


@pytest.mark.parametrize(
    ("text", "today", "meant"),
    [
        ("31 Dec", "2027-01-02", "2026-12-31"),
        ("04/04", "2026-12-25", "2026-04-04"),
        ("2026-03-04", "2026-12-25", "2026-03-04"),
        ("friday", "2026-12-25", "2026-12-25"),
        ("last friday", "2026-12-25", "2026-12-18"),
        ("29 Feb", "2029-06-01", "2028-02-29"),
        ("1 sept", "2026-12-25", "2026-09-01"),
        ("#1,000", "2028-01-01", "2027-09-27"),
    ],
)
def test_a_day_is_the_latest_that_fits(text, today, meant):
    found = deal_number(text, number_of(date.fromisoformat(today)))
    assert date_of(found).isoformat() == meant


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("03/04", "4 March or 3 April"),
        ("3.4.2026", "4 March or 3 April"),
        *((text, "in the future") for text in ("tomorrow", "26 Dec", "2 Jan", "725", "9999-12-31")),
        *((text, "no deal that old") for text in ("0", "2024-12-31", "99999999999 days ago")),
        *((text, "no such day") for text in ("31 Nov", "2026-02-29", "13/13", "0000-00-00")),
        *((text, "cannot read") for text in ("soon", "Dec", "Dec 2026", "-5", "24th", "@everyone")),
    ],
)
def test_a_day_that_cannot_be_played_says_why(text, answer):
    with pytest.raises(Refusal, match=answer):
        deal_number(text, CHRISTMAS)


@given(
    st.lists(
        st.sampled_from(["dec", "mon", "days ago", "2026", "24", "0", "#", "/", " ", "٣"])
        | st.text(max_size=3),
        max_size=6,
    )
)
def test_any_text_gives_a_deal_that_is_out_or_a_refusal(words):
    try:
        number = deal_number("".join(words), CHRISTMAS)
    except Refusal:
        return
    assert 1 <= number <= CHRISTMAS


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("America/New_York", "2026-03-08", 23),
        ("America/New_York", "2026-11-01", 25),
        ("America/Santiago", "2026-09-06", 23),  # It has no midnight.
        ("America/Havana", "2026-11-01", 25),  # It has two.
        ("Australia/Lord_Howe", "2026-10-04", 23.5),
        ("UTC", "2026-03-08", 24),
    ],
)
def test_a_day_runs_from_one_local_date_to_the_next(zone, day, hours):
    calendar, number = Calendar(ZoneInfo(zone)), number_of(date.fromisoformat(day))
    start, end = calendar.ends(number - 1), calendar.ends(number)

    assert (end - start) / 3600 == hours
    local = [datetime.fromtimestamp(at, calendar.zone) for at in (start - 1, start, end - 1, end)]
    assert [number_of(at.date()) - number for at in local] == [-1, 0, 0, 1]
