import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from renders.drawing import font, shortened
from renders.names import Name, drawable_names, fitted, likeness, told_apart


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
    short = shortened("Grandma Tove Josephine", font(32), room)
    assert short.startswith("G")
    assert short.endswith("…")
    assert room - 45 < font(32).getlength(short) <= room


@pytest.mark.parametrize(
    "blank", "\u3164\u2800\uffa0\u115f\u1160\u034f\ufe0f\u180e\u17b4\U000e0041"
)
def test_an_invisible_name_gives_way_to_the_username(blank):
    assert told_apart([Name(blank * 3, "account")]) == ["account"]


@pytest.mark.parametrize(
    ("names", "called"),
    [
        ([("Zoe", "a"), ("Zoë", "b"), ("🎉", "c"), ("🌸", "d")], ["Zoe", "Zoë", "🎉", "🌸"]),
        ([("Mom", "a"), ("M\u2060om\u3164", "b"), ("Dad", "c")], ["a", "b", "Dad"]),
        ([("x" * 30 + "1", "a"), ("x" * 30 + "2", "b")], ["a", "b"]),
        ([("Mom", "sue"), ("Mom", "b"), ("Sue", "jo"), ("Jo", "d")], ["sue", "b", "jo", "d"]),
        ([("Mom", "a.b"), ("Mom", "a_b")], ["a.b", "a_b"]),
        ([("Mom", ""), ("Mom", ""), ("Mom 1", "")], ["Mom (2)", "Mom (3)", "Mom 1"]),
        ([("Mom", ""), ("Mom", "mom")], ["Mom (1)", "mom"]),
        ([("", "x" * 30 + "1"), ("", "x" * 30 + "2")], [f"{'x' * 23}… ({n})" for n in (1, 2)]),
    ],
)
def test_no_two_of_a_company_are_called_alike(names, called):
    assert told_apart([Name(*name) for name in names]) == called


def test_a_name_that_cannot_be_drawn_does_not_take_anothers():
    assert drawable_names([Name("Ann", "a"), Name("李", "ann")]) == ("Ann", "Player 2")


def test_names_cut_to_fit_a_picture_keep_what_tells_them_apart():
    names = ["Grandmother Sue", "Grandmother Josephine", "Grandmother Josephina", "Ann"]
    assert fitted(names, font(28), 130) == ["Sue", "J…ne", "J…na", "Ann"]


_CONFUSING = st.lists(
    st.sampled_from(["Mom", "mom", "Player", " ", "1", "(2)", "\u3164", "x" * 23])
)


@given(st.lists(st.builds(Name, _CONFUSING.map("".join), st.sampled_from(["", "mom", "mom1"]))))
@example([Name("Mom", "")] * 11 + [Name("", "mom1")] * 2)
def test_whatever_the_names_each_can_be_seen_and_is_unlike_the_rest(names):
    likenesses = [likeness(name) for name in told_apart(names)]
    assert all(likenesses)
    assert len(set(likenesses)) == len(names)


FAMILY = [
    *("Grandma", "Grandpa", "Aunt Mary", "Aunt Martha", "Christopher", "Christine"),
    *("Grandma Josephine", "Grandma Joanne"),
]


@pytest.mark.parametrize("room", range(40, 220, 12))
@pytest.mark.parametrize("names", [FAMILY, FAMILY[2:], ["Aunt Sue", "Aunt Sal", "Sue", "Sue 2"]])
def test_cut_names_fit_and_are_never_alike(names, room):
    short = fitted(names, font(24, bold=True), room)
    assert len(set(short)) == len(names)
    assert all(font(24, bold=True).getlength(name) <= room and "……" not in name for name in short)


def test_a_shared_title_goes_unless_what_is_left_is_like_another_s_name():
    assert fitted(FAMILY[2:4], font(24, bold=True), 100) == ["Mary", "Martha"]
    assert fitted(FAMILY, font(24, bold=True), 90)[-1] == "Joanne"
    assert "Mary" not in fitted([*FAMILY[2:4], "Mary Ann"], font(24, bold=True), 100)


def test_a_cut_name_is_never_the_start_of_one_that_fits():
    room = font(24, bold=True).getlength("Aunt Mary")
    assert fitted(FAMILY[2:4], font(24, bold=True), room) == ["Aunt Mary", "Martha"]


@pytest.mark.parametrize(
    ("names", "cut"),
    [
        (["Grandpa Joe", "John"], ["Joe", "John"]),
        (["Great-aunt Ida", "Mrs. Olsen"], ["Ida", "Olsen"]),
        (["Dr Jo", "Christopher Lee"], ["Dr Jo", "Christ…"]),
        (["Grandpa Joe", "Joe"], ["Grand…", "Joe"]),
    ],
)
def test_a_title_goes_before_a_name_is_cut_unless_another_has_that_name(names, cut):
    assert fitted(names, font(24, bold=True), 101) == cut
