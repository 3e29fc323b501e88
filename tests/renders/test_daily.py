from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.features.daily.screens.deal import card_screen
from bot.model.parts import in_words
from renders.daily_card import Brag, draw_card
from renders.daily_charts import draw_skill, draw_spread, skill_words
from renders.names import Name
from renders.picture import ALT_LIMIT
from tests.renders.tables import opened

ANN = Name("Ann", "ann")
BRAG = Brag(212, 3120, 2650, 2, 3, 0, 12, 74, "a little unlucky")


def test_the_card_shows_whose_it_is_with_score_skill_and_luck(marks):
    card = draw_card(BRAG, ANN)
    assert set(marks.words) == {
        *("Ann", "12-day streak", "Daily Deal #212"),
        *("3,120", "470 above par", "Skill", "74", "out of 100", "a little unlucky"),
    }
    assert card.alt == (
        "Ann’s score. Hand and Foot Daily Deal #212: 3,120 (470 above par, a little unlucky) · "
        "Skill 74 · 2 clean + 3 dirty books · went out · 12-day streak."
    )


@pytest.mark.parametrize("par", [2650, None])
def test_luck_is_drawn_with_the_score_and_changes_nothing_in_the_skill_box(par):
    lucky, unlucky = (
        opened(draw_card(replace(BRAG, par=par, luck=luck), ANN)).convert("RGB")
        for luck in ("very lucky", "a little unlucky")
    )
    left, top, right, bottom = ImageChops.difference(lucky, unlucky).getbbox()
    behind = lucky.getpixel((40, 70))  # Above the score.
    assert lucky.getpixel((left - 2, top - 2)) == lucky.getpixel((right, bottom)) == behind


def test_a_card_says_nothing_of_a_par_or_skill_that_is_not_known(marks):
    card = draw_card(replace(BRAG, par=None, skill=None, luck=""), ANN)
    assert not {"par", "Skill", "None"} & set(" ".join([card.alt, *marks.words]).split())


def test_a_skill_of_nought_and_a_par_of_nought_are_shown():
    assert "(3,120 above par) · Skill 0 ·" in str(replace(BRAG, par=0, skill=0, luck=""))


@pytest.mark.parametrize("skill", [None, 100])
@pytest.mark.parametrize("name", ["Al", "Josephine", "W" * 32])
def test_the_fullest_card_fits(marks, name, skill):
    brag = Brag(10_000, -12_345, 9000, 11, 12, 2, 1000, skill, "a little unlucky")
    draw_card(brag, Name(name, "w"))
    assert not marks.faults()


@pytest.mark.parametrize("rating", [{}, {"skill": None, "luck": ""}])
def test_a_phone_can_read_the_card(marks, rating):
    brag = replace(BRAG, score=-1250, clean=8, dirty=8, went_out=2, **rating)
    assert marks.smallest(draw_card(brag, Name("W" * 32, "w"))) >= 12


def test_a_name_that_cannot_be_drawn_is_still_in_the_alt_text(marks):
    assert draw_card(BRAG, Name("花子", "hanako")).alt.startswith("花子’s score")
    assert "hanako" in marks.words


def test_a_card_in_words_says_whose_it_is():
    words = in_words(card_screen(BRAG, Name("*Ann*", "ann")))[0]
    assert words == f"**\\*Ann\\***’s score. {BRAG}."


@pytest.mark.parametrize("others", [[], [900, 4000]])
def test_a_spread_without_par_does_not_mention_it(marks, others):
    spread = draw_spread(3120, others, None)
    assert "par" not in " ".join([spread.alt, *marks.words]).lower()
    assert marks.smallest(spread) >= 12
    assert not marks.faults()


@pytest.mark.parametrize("skills", [[0], [100], [50, 50], [0, 100] * 15, [100] * 45])
def test_the_skill_chart_fits(marks, skills):
    chart = draw_skill([(skill, True) for skill in skills])
    assert not marks.faults()
    assert marks.smallest(chart) >= 12
    assert str(skills[-1]) in marks.words
    assert len(chart.alt) <= ALT_LIMIT


def test_a_daily_and_another_hand_differ_in_shape():
    def inked(daily):
        picture = opened(draw_skill([(70, daily)])).convert("L")
        return picture.point(lambda light: light > 128).tobytes()

    assert inked(True) != inked(False)


def test_skill_in_words_tells_the_kinds_apart_and_gives_the_trend():
    assert skill_words([(74, True)]) == "Skill in the one hand rated so far: 74 (daily)."
    assert skill_words([(60, False), (80, True)]) == (
        "Skill in the last 2 hands, oldest first: 60, 80 (daily). The average is 70."
    )
    rising = [(skill, False) for skill in range(50, 100, 5)]
    assert skill_words(rising).endswith("The first 5 average 60, and the last 85.")
