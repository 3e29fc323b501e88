"""Trying a position of a review before its answer is shown."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.features.coaching import review_screens
from bot.features.coaching.choices import choices
from bot.features.coaching.coach import Finding, Review
from bot.model.parts import LABEL_FITS, Beside, Row
from engine import legality
from engine.players import choose
from engine.review import Difference, review
from tests.bot.features.coaching.test_coaching import throw_wilds_away
from tests.engine.test_review import made
from tests.kit.positions import STANDARD_BOOKS, move, situation

pytestmark = pytest.mark.usefixtures("undrawn")


def finding(hand, played, **table):
    deal = situation(hand, stock="T*120", hands=dict.fromkeys((1, 2, 3), "9*8"), **table)
    view = deal.view(0)
    found = Difference(0, (move(deal, played),), (choose("expert", view),), "Why.", 777, 50)
    return Finding(view, found, choices(view, found))


def costs(found):
    return {str(choice.move)[2:]: choice.cost for choice in found.choices}


def test_the_choices_are_legal_and_neither_answer_is_the_only_one_of_its_sort():
    found = finding("K K Q Q Q 4 7 9 2", "discard 2", melds=["K*5", "8*3"])
    assert all(legality.is_legal(found.view, choice.move) for choice in found.choices)
    assert [each.split()[0] for each in costs(found)] == ["meld", "meld", "discard", "discard"]
    assert costs(found)["discard 2S"] == 777


def test_the_order_does_not_depend_on_which_move_is_best():
    found = finding("K K Q Q Q 4 7 9 2", "discard 2", melds=["K*5", "8*3"])
    real = found.difference
    swapped = choices(found.view, replace(real, played=real.better, better=real.played))
    assert [each.move for each in swapped] == [each.move for each in found.choices]


def test_the_experts_melds_in_another_order_are_as_good():
    found = finding("K K Q Q 4 7 9", "discard K", melds=["K*5", "Q*5"])
    assert costs(found)["meld 2:QS,QS 1:KS,KS"] == costs(found)["meld 2:QS,QS"] == 0


def test_putting_off_a_clean_book_is_never_called_as_good():
    found = finding("K K K 4 7 9", "discard 9", melds=["K*4"])
    assert [each for each, cost in costs(found).items() if not cost] == ["meld 1:KS,KS,KS"]


def test_at_the_draw_the_choice_is_the_stock_or_the_pile():
    found = finding("K K 4 7 9", "draw", melds=["K*4"], pile="Q Q K", phase="draw")
    assert [each.split()[0] for each in costs(found)] == ["draw", "take"]


def test_the_chances_are_said_in_place_of_points_where_the_game_hangs_on_a_move(monkeypatch):
    monkeypatch.setattr(review_screens, "_position", lambda *_: [])
    deal = situation(
        "K K K 9", melds=[*STANDARD_BOOKS, "A*6", "Q*6"], in_foot=True, number=3, carried=(0, 2600)
    )
    (found,) = review(made(deal, "meld new:K,K,K", "discard 9"))
    offered = choices(deal.view(0), found)
    (same,) = (each for each in offered if each.move == found.played[0])
    reviewed = Review(2, 2, (Finding(deal.view(0), found, offered),))
    said, *_ = review_screens.answer(SimpleNamespace(id=1), 0, reviewed, 0, same)
    assert re.search(r"chance of winning the game from about \d0% to almost none", said)
    assert "points" not in said
    assert "**In the game:** meld three kings, then discard a 9, and go out." in said


def test_the_experts_line_is_told_past_asking_to_go_out(monkeypatch):
    monkeypatch.setattr(review_screens, "_position", lambda *_: [])
    deal = situation("K K K 9", melds=STANDARD_BOOKS, in_foot=True, number=3, ask_partner=True)
    (found,) = review(made(deal, "discard K"))
    reviewed = Review(1, 1, (Finding(deal.view(0), found, choices(deal.view(0), found)),))
    said, *_ = review_screens.answer(SimpleNamespace(id=1), 0, reviewed, 0, None)
    assert "go out?”, then meld three kings, then discard a 9, and go out." in said


@pytest.mark.parametrize(
    ("hand", "played", "melds"),
    [
        ("K K K Q Q Q 9 9 9 8 8 8 4 5 2", "discard 2", []),
        ("K K K 4 7 9", "meld new:K,K,K", ["K*4"]),
    ],
)
def test_long_or_like_choices_are_spelled_out_and_told_apart(monkeypatch, hand, played, melds):
    monkeypatch.setattr(review_screens, "_position", lambda *_: [])
    found = finding(hand, played, melds=melds)
    screen = review_screens.question(SimpleNamespace(id=1), 0, Review(1, 1, (found,)), 0)
    beside = {part.text for part in screen if isinstance(part, Beside)}
    labels = {each.label for part in screen[:-1] if isinstance(part, Row) for each in part.buttons}
    assert len(beside or labels) == len(found.choices)
    assert all(len(label) <= LABEL_FITS for label in labels)


async def test_a_position_is_asked_first_and_each_choice_is_answered(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("solo", preset="kitchen")
    await throw_wilds_away(ann, until=lambda: ann.panel.button("Next hand"))
    await ann.press(ann.panel, "Review")
    page = ann.latest
    *offered, show = (button["custom_id"] for button in page.buttons)

    assert len(page.pictures) == 1
    assert "What would you do?" in page.text
    assert not re.search("points|expert|played|💡", page.text + " ".join(page.labels))
    assert len({button["style"] for button in page.buttons}) == 1

    plain = (await ann.send_control(page, show)).text
    told = plain[plain.index("**In the game:**") :]
    cost = re.search(r"cost about ([\d,]+) points", told)[1]
    answers = [(await ann.send_control(page, each)).text for each in offered]
    assert "chose" not in plain
    assert all(each.endswith(told) for each in answers)
    (best,) = (each for each in answers if "The best move" in each)
    assert f"**The expert:** {re.search(r'chose:.. (.*)[.]', best)[1]}" in best
    (same,) = (each for each in answers if "the same as in the game" in each)
    assert f"About {cost} points worse" in same

    for stale in (f"{show}:1", f"{show[:-1]}9", show.replace("answer", "page")):
        assert "What would you do?" in (await ann.send_control(page, stale)).text
    assert "💡" not in (await bob.send_control(await bob.slash("rules"), show)).text
    await world.restart()
    assert (await ann.send_control(page, offered[0])).text == answers[0]
