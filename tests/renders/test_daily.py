from dataclasses import replace

import pytest

from bot.features.daily.screens.deal import card_screen
from bot.model.parts import in_words
from renders.daily_card import Brag, Standing, draw_card, write_card
from renders.daily_charts import draw_skill, skill_words, write_skill, write_spread
from renders.names import Name
from renders.picture import ALT_LIMIT
from tests.renders.looking import faults, words_on

BRAG = Brag(212, 3120, 74, Standing(2, 9, False, "in this server"))


def test_the_card_and_its_words_say_score_skill_and_place():
    assert words_on(write_card(BRAG, "Ann")) == [
        *("Ann", "Daily Deal #212"),
        *("Score", "3,120", "points", "Skill", "74", "out of 100", "Place", "2nd", "of 9"),
        "Place in this server",
    ]
    assert draw_card(BRAG, Name("Ann", "ann")).alt == (
        "Ann’s score. Hand and Foot Daily Deal #212: 3,120 points · Skill 74 out of 100 · "
        "2nd of 9 in this server."
    )


def test_a_card_says_nothing_of_a_skill_that_is_not_known():
    brag = replace(BRAG, skill=None)
    assert "Skill" not in words_on(write_card(brag, "Ann"))
    assert "Skill" not in str(brag)


def test_a_skill_of_nought_is_shown():
    brag = replace(BRAG, skill=0, standing=Standing(11, 1200, True, "here"))
    assert "0" in words_on(write_card(brag, "Ann"))
    assert str(brag).endswith("Skill 0 out of 100 · joint 11th of 1,200 here")
    assert "Joint place" in words_on(write_card(brag, "Ann"))


@pytest.mark.parametrize("place", [(1, 1), (12_342, 99_999)])
@pytest.mark.parametrize("skill", [None, 100])
@pytest.mark.parametrize("name", ["Al", "Josephine", "W" * 24])
def test_the_fullest_card_fits(name, skill, place):
    standing = Standing(*place, True, "among everyone on this bot so far")
    assert faults(write_card(Brag(10_000, -12_345, skill, standing), name)) == []


def test_a_name_that_cannot_be_drawn_is_still_in_the_alt_text():
    card = draw_card(BRAG, Name("花子", "hanako"))
    assert card.alt.startswith("花子’s score")
    assert card.png == draw_card(BRAG, Name("hanako", "")).png


def test_a_card_in_words_says_whose_it_is():
    words = in_words(card_screen(BRAG, Name("*Ann*", "ann")))[0]
    assert words == f"**\\*Ann\\***’s score. {BRAG}."


@pytest.mark.parametrize("par", [None, -3000, 2650, 14_000])
@pytest.mark.parametrize("others", [[], [900, 4000], [3100] * 400, range(-12_000, 12_000, 70)])
def test_the_spread_fits_and_has_par_only_if_it_is_known(others, par):
    paper = write_spread(3120, others, par)
    assert faults(paper) == []
    assert "You 3,120" in words_on(paper)
    assert any("Par" in words for words in words_on(paper)) == (par is not None)


@pytest.mark.parametrize("skills", [[0], [100], [50, 50], [0, 100] * 15, [100] * 45, [100, 3]])
def test_the_skill_chart_fits_and_names_the_latest(skills):
    points = [(skill, True) for skill in skills]
    paper = write_skill(points)
    assert faults(paper) == []
    assert [each.text for each in paper.written if each.bold][1:] == [str(skills[-1])]
    assert len(skill_words(points)) <= ALT_LIMIT


def test_every_hand_is_one_kind_of_dot():
    assert draw_skill([(60, True), (80, False)]) == draw_skill([(60, False), (80, True)])


def test_skill_in_words():
    assert skill_words([(74, True)]) == "Skill in the one hand rated so far: 74."
    assert skill_words([(60, False), (80, True)]) == (
        "Skill in the last 2 hands, oldest first: 60, 80. The average is 70."
    )
