"""Practise this: a person's costliest decisions of one habit, until each is right."""

import re
from datetime import datetime
from unittest import mock

import pytest

from bot.features.coaching.coach import MOST_PRACTISED, Mistake, own_decisions
from bot.features.coaching.controls import CoachingDo, queue_word
from bot.runtime import workers
from bot.ui.controls import control
from engine.analysis.rating import HABIT_WORDS, Habit
from engine.review import review
from tests.bot.features.coaching.test_coaching import throw_wilds_away
from tests.kit.sitting import assert_within_limits
from tests.kit.tries import begin, fix_the_secret, go_to, stored

pytestmark = pytest.mark.usefixtures("undrawn")


async def played_badly(world, hands=1):
    ann = world.person("Ann")
    await ann.slash("solo", preset="kitchen")
    for _ in range(hands):
        await throw_wilds_away(ann, until=lambda: ann.panel.button("Next hand"))
        await ann.press(ann.panel, "Next hand")
    return ann, await world.services.rooms.get(
        await world.services.db.value("SELECT id FROM games")
    )


async def practise(person):
    stats = await person.slash("stats")
    habit = next(each for each in Habit if HABIT_WORDS[each] in stats.text)
    await person.press(stats, "Practise this")
    return person.latest, habit


def asked(page):
    return page.button("Show the answer")["custom_id"]


async def answer(person, page, verdict):
    """Tries each choice, and gives the first answer with that verdict."""
    assert_within_limits(page)
    for button in page.buttons[:-1]:
        if verdict in (told := await person.send_control(page, button["custom_id"])).text:
            return told
    raise AssertionError(verdict)


async def test_the_costliest_are_asked_until_each_is_right_across_a_restart(world):
    ann, room = await played_badly(world, hands=2)
    before = (await ann.slash("stats")).text
    page, habit = await practise(ann)
    every = [each for hand in (0, 1) for each in review(own_decisions(room, hand, 0), 999)]
    worst = sorted((each.cost for each in every if each.habit is habit), reverse=True)[:3]
    assert page.private
    assert "**3 decisions**" in page.text
    assert "What would you do?" in page.text
    assert "💡" not in page.text

    wrong = await answer(ann, page, "the same as in the game")
    assert "come round again" in wrong.text
    await world.restart()
    page, costs = await ann.press(wrong, "Next decision"), []
    for left in (3, 2, 1):
        assert f"**{left} decision" in page.text
        if left == 1:
            page = await ann.press(await ann.press(page, "Show the answer"), "Try it again")
        right = await answer(ann, page, "The best move")
        costs.append(int(re.search(r"cost about ([\d,]+)", right.text)[1].replace(",", "")))
        if left > 1:
            page = await ann.press(right, "Next decision")

    assert costs == [*worst[1:], worst[0]]
    assert "does not change your `/stats`" in right.text
    assert (await ann.slash("stats")).text == before
    assert not right.buttons


async def test_nobody_gets_anothers_cards_or_a_hand_in_play(world):
    ann, room = await played_badly(world)
    bob = world.person("Bob")
    page, habit = await practise(ann)
    theirs = await bob.slash("stats", member=ann.actor)
    assert not theirs.button("Practise this")

    await bob.send_control(theirs, f"hf:habit:{habit}")
    assert "no longer find" in bob.latest.text
    for forged in (asked(page), asked(page).replace("answer", "page")):
        assert "someone else’s game" in (await bob.send_control(theirs, forged)).text
    in_play = f"hf:habitpage:{habit}:{room.id}.1.0"
    assert "once it is over" in (await ann.send_control(page, in_play)).text
    for word in ("1.0", "x", "-".join([f"{room.id}.0.0"] * 4)):
        assert "out of date" in (await ann.send_control(page, f"hf:habitpage:{habit}:{word}")).text
    gone = f"hf:habitanswer:{habit}:{room.id}.0.9-{room.id}.0.0"
    assert "What would you do?" in (await ann.send_control(page, gone)).text


async def test_a_daily_is_practised_only_once_it_has_closed(world):
    await fix_the_secret(world)
    ann = world.person("Ann")
    await begin(ann)
    await throw_wilds_away(ann, until=lambda: ann.latest.button("Post score"))
    stats = await ann.slash("stats")
    habit = next(each for each in Habit if HABIT_WORDS[each] in stats.text)
    assert not stats.button("Practise this")
    assert "points over that whole hand" in stats.text
    closes = int(datetime.fromisoformat("2026-01-02T03:00Z").timestamp())
    assert f"You can practise this when the deal closes, <t:{closes}:R>" in stats.text

    await ann.send_control(stats, f"hf:habit:{habit}")
    assert "no longer find" in ann.latest.text
    forged = f"hf:habitanswer:{habit}:{(await stored(world, ann)).game_id}.0.0"
    assert "may still be playing" in (await ann.send_control(stats, forged)).text

    await go_to(world, "2026-01-02T03:01Z")
    assert "What would you do?" in (await practise(ann))[0].text
    await ann.send_control(stats, f"hf:review:{(await stored(world, ann)).game_id}:0")
    assert ann.latest.text.startswith("## Review\n")


async def test_no_button_for_a_hand_that_is_not_yet_rated_by_this_judge(world):
    ann, _ = await played_badly(world)
    await world.services.db.write("UPDATE ratings SET judge = 1")
    stats = await ann.slash("stats")
    assert "What costs you most" in stats.text
    assert not stats.button("Practise this")


async def test_a_stuck_search_can_be_tried_again(world, monkeypatch):
    ann, _ = await played_badly(world)
    with monkeypatch.context() as broken:
        broken.setattr(workers.STUDY, "run", mock.AsyncMock(side_effect=workers.Stuck))
        page, _ = await practise(ann)
    await ann.press(page, "Try again")
    assert "What would you do?" in ann.latest.text


async def test_a_hinted_decision_is_neither_reviewed_nor_practised(world):
    ann = world.person("Ann")
    await ann.slash("solo", preset="kitchen")
    while not ann.panel.button("Next hand"):
        if ann.panel.button("Hint"):
            await ann.press(ann.panel, "Hint")
        panel = ann.panel
        if panel.button("Draw") or panel.button("Discard a"):
            await ann.press(panel, "Draw" if panel.button("Draw") else "Discard a")
        else:
            await ann.choose(panel, "Discard", panel.options("Discard")[-1])

    await ann.press(ann.panel, "Review")
    assert "Hinted moves are left out" in ann.latest.text
    assert not ann.latest.button("Show the answer")
    assert not (await ann.slash("stats")).button("Practise this")


def test_the_longest_control_fits():
    queue = queue_word([Mistake(10**12 - 1, 999, MOST_PRACTISED - 1)] * MOST_PRACTISED)
    assert len(control(CoachingDo.PRACTICE_ANSWER, max(Habit, key=len), queue, 2**32 - 1)) <= 100
