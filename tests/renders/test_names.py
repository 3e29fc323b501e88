import pytest

from renders.kit.text import Font, shortened, width_of
from renders.names import Name, drawable_names


@pytest.mark.parametrize(
    ("display", "drawn"),
    [
        ("Zoë O’Neil-Nguyễn", "Zoë O’Neil-Nguyễn"),
        ("Zoe\u0308", "Zoë"),
        ("Людмила", "Людмила"),
        ("Δήμητρα", "Δήμητρα"),
        ("\U0001d4d0\U0001d4f7\U0001d4f7", "Ann"),
        ("\uff21\uff4e\uff4e", "Ann"),
        ("🌸 Nana 👩\u200d👩\u200d👧 ❤\ufe0f", "Nana"),
        ("꧁Ann꧂", "Ann"),
        ("A\u0336\u0359n\u0334\u0353n\u0337", "Ann"),
        ("\u202eAnn\u200f\x00", "Ann"),
        ("Ann\nLee", "Ann Lee"),
        ("李小龙", "account"),
        ("محمد 2", "account"),
        ("🎉🎉", "account"),
        ("\u3164", "account"),
        ("\ud83d", "account"),
        ("", "account"),
    ],
)
def test_a_name_is_kept_tidied_or_replaced_by_the_username(display, drawn):
    assert drawable_names([Name(display, "account")]) == (drawn,)


def test_a_seat_with_no_drawable_name_is_numbered():
    assert drawable_names([Name("Ann", "ann"), Name("李", "李")]) == ("Ann", "Player 2")


def test_names_that_tidy_to_the_same_are_told_apart():
    assert drawable_names([Name("Ann🌸", "ann1"), Name("Ann🔥", "ann2")]) == ("ann1", "ann2")


@pytest.mark.parametrize("room", range(60, 300, 40))
def test_a_long_name_is_shortened_to_its_room(room):
    short = shortened("Grandma Tove Josephine", Font(32), room)
    assert short.startswith("G")
    assert short.endswith("…")
    assert room - 45 < width_of(short, Font(32)) <= room
