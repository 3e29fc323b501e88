"""What a pad asks before it writes."""

import pytest

from tests.kit.scorepads import GOOD, score, standing, start_pad, totals

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize(
    ("typed", "said", "written"),
    [
        ("600,380", "beyond what one hand with 5 decks makes", 600_380),
        ("15,380", "could be two scores", 15_380),
        ("600 380", "600 + 380 = 980", 980),
        ("600\t380", "could be two scores", 980),
        ("600-380", "600 − 380 = 220", 220),
        ("-5000", "beyond what one hand", -5000),
        ("1253", "scores count in 5s", 1253),
    ],
)
async def test_a_doubtful_total_waits_for_a_yes(four, typed, said, written):
    ann, _ = four
    asked = await totals(ann, {"Ann": typed, "Bob": "900"})
    assert asked.private
    assert said in asked.text
    assert "**Bob & Joe**: yours makes 900" in asked.text
    assert ann.table.button("Score Ann")
    await ann.press(asked, "Yes, write it")
    assert standing(ann.table) == (written, 900)


@pytest.mark.parametrize(
    ("line", "typed", "said"),
    [
        ("Red 3s", "30", "30 red 3s is more than the 10 in 5 decks"),
        ("Red 3s", "8-3", "11 red 3s"),
        ("Red 3s", "3 1", "were laid?"),
        ("Points left", "50-20-5", "could be 75 or 25"),
        ("Points left", "2500", "3,060 points melded and left is more than the 2,950"),
        ("Books", "23 clean", "23 books of those kinds cannot be made from 5 decks"),
        ("Books", "3 sevens", "3 books of those kinds"),
        ("Other", "100,200", "more than a whole hand can make"),
        ("Other", "100 50", "one number or two"),
    ],
)
async def test_a_doubtful_line_can_be_fixed_with_nothing_lost(four, line, typed, said):
    ann, _ = four
    asked = await score(ann, "Ann", GOOD | {line: typed})
    assert said in asked.text
    assert ann.table.button("Score Ann")
    await ann.press(asked, "Fix it")
    assert typed in [field.get("value") for field in ann.form.values()]
    await ann.fill_in({line: GOOD.get(line, "")})
    assert ann.table.button("Ann & Grandma: 2,275")


async def test_the_sides_share_the_decks(four):
    ann, _ = four
    await score(ann, "Ann", GOOD | {"Red 3s": "6"})
    asked = await score(ann, "Bob", GOOD | {"Red 3s": "5"})
    assert "With the rest of the table, 11 red 3s" in asked.text


async def test_the_pad_shows_how_it_read_the_last_form(four):
    ann, _ = four
    await score(ann, "Ann", GOOD | {"Books": "2 1", "Red 3s": "3-1", "Points left": "50 20 5"})
    for read in ("500 + 3×20 = 560", "50 + 20 + 5 = 75", "2 clean, 1 dirty", "3 laid, 1 held"):
        assert read in ann.table.text
    await totals(ann, {"Bob": "900+100-85"})
    assert "900 + 100 − 85 = 915" in ann.table.text
    assert "= 560" not in ann.table.text


@pytest.mark.parametrize(
    ("button", "answers"), [("Score Ann", GOOD), ("Totals only", {"Ann": "2275"})]
)
async def test_a_stale_page_asks_before_it_overwrites(four, button, answers):
    ann, bob = four
    stale = bob.table
    await totals(ann, {"Ann": "1,000", "Bob": "900"})
    await bob.press(stale, button)
    asked = await bob.fill_in(answers)
    assert "the pad has 1,000, and yours makes 2,275" in asked.text
    assert standing(ann.table) == (1000, 900)


async def test_an_older_question_neither_writes_nor_drops_a_later_draft(four):
    ann, bob = four
    stale = bob.table
    await totals(ann, {"Ann": "1,000"})
    asked = []
    for typed in ("200", "300"):
        await bob.press(stale, "Totals only")
        asked.append(await bob.fill_in({"Ann": typed}))
    assert "nothing was written" in (await bob.press(asked[0], "Use mine")).text
    await bob.press(asked[0], "Keep the pad’s")
    assert ann.table.button("Ann & Grandma: 1,000")
    await bob.press(asked[1], "Use mine")
    assert ann.table.button("Ann & Grandma: 300")


async def test_a_yes_does_not_cover_a_score_written_since(four):
    ann, bob = four
    asked = await totals(bob, {"Ann": "1253"})
    await totals(ann, {"Ann": "1,000"})
    again = await bob.press(asked, "Yes, write it")
    assert "the pad has 1,000, and yours makes 1,253" in again.text
    assert ann.table.button("Ann & Grandma: 1,000")


async def test_the_longest_question_fits_a_message(world):
    ann = world.person("Ann")
    await start_pad(ann, names=", ".join(letter + "*_" * 14 for letter in "BCDEFG"))
    await ann.press(ann.table, "The first 5 totals")
    assert (await ann.fill_in("9991 " * 59)).button("Yes, write it")
