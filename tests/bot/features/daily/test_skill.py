"""Skill on the Daily Deal: the result, the card, the boards and /stats."""

import re

import pytest

from bot.storage import ratings
from engine.rating import HABIT_WORDS, Habit, Rating, luck_words, rate_hand
from tests.bot.features.daily.test_boards import board
from tests.kit.tries import DAY, HOUR, TODAY, finish, given, go_to, play, rows, stored

pytestmark = pytest.mark.usefixtures("undrawn")


async def rating_of(world, person, number=TODAY):
    room = await world.services.rooms.get((await stored(world, person, number)).game_id)
    return rate_hand(room.game.logs[0], 0)


def another_judge(monkeypatch):
    for module in (
        "storage.ratings",
        "features.daily.queries.deals",
        "features.daily.queries.tries",
    ):
        monkeypatch.setattr(f"bot.{module}.JUDGE", 99)


async def test_the_result_the_card_and_the_board_show_the_judges_skill(world):
    ann = world.person("Ann")
    result = await play(ann)
    rating = await rating_of(world, ann)

    assert f"**Skill {rating.skill}** of 100 · {luck_words(rating.luck)}" in result.text
    assert f"Skill {rating.skill}, {luck_words(rating.luck)}" in result.text
    day = await ann.press(result, "Leaderboard")
    assert f"Best played: **Ann**, Skill {rating.skill}" in day.text
    assert rows(await ann.press(day, "By Skill")) == [f"1st · Ann (you) · Skill {rating.skill}"]


async def test_a_day_has_two_winners_and_one_button_turns_any_board(world):
    ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    await given(world, {ann: 900, bob: 100, cy: 500, di: None}, skills={ann: 60, bob: 90})

    by_score = await ann.slash("leaderboard")
    assert rows(by_score)[0] == "1st · Ann (you) · 900"
    by_skill = await ann.press(by_score, "By Skill")
    assert rows(by_skill) == [
        "1st · Bob · Skill 90",
        "2nd · Ann (you) · Skill 60",
        "4th · Di · unfinished",
    ]
    assert "Cy · unrated" in by_skill.text
    assert "High score: **Ann**, 900" in by_skill.text

    points = ["1st · Bob · 100 in 1 day", "2nd · Ann (you) · 60 in 1 day"]
    for _ in ("provisional", "settled"):
        for period in ("This week", "This month", "All time"):
            shown = await ann.press(await ann.press(await board(ann, period), "By Skill"), period)
            assert rows(shown) == points
            assert rows(await ann.press(shown, "By score"))[0].startswith("1st · Ann")
        await world.wait(DAY + 4 * HOUR)


async def test_a_new_judge_rates_the_open_day_afresh_and_leaves_a_closed_one(world, monkeypatch):
    ann, db = world.person("Ann"), world.services.db
    await play(ann)
    await go_to(world, "2026-01-02T02:00Z")
    await ann.press(await ann.slash("daily"), "Start today’s deal")
    await finish(ann)
    await db.write("UPDATE daily_tries SET skill = 1")

    another_judge(monkeypatch)
    await world.restart(downtime=2 * HOUR)

    assert (await stored(world, ann)).skill == 1
    fresh = (await rating_of(world, ann, TODAY + 1)).skill
    assert (await stored(world, ann, TODAY + 1)).skill == fresh != 1


async def test_results_from_before_skill_are_rated_if_their_day_is_open(world):
    ann, db = world.person("Ann"), world.services.db
    await play(ann)
    forget = (
        "DELETE FROM ratings",
        "UPDATE daily_tries SET skill = NULL",
        "UPDATE daily_deals SET judge = NULL",
    )
    for sql in forget:
        await db.write(sql)
    await world.restart()
    assert (await stored(world, ann)).skill == (await rating_of(world, ann)).skill

    for sql in forget:
        await world.services.db.write(sql)
    await world.restart(downtime=DAY + 4 * HOUR)
    assert (
        "Ann (you) · unrated" in (await ann.press(await board(ann, "Yesterday"), "By Skill")).text
    )
    old = await ann.press(await ann.slash("daily", date="yesterday"), "Your result")
    assert "unrated" in old.text


async def test_a_rating_lost_to_a_crash_is_made_before_its_day_is_settled(world):
    ann = world.person("Ann")
    await play(ann)
    await world.services.db.write("UPDATE ratings SET judge = NULL, skill = NULL")
    await world.services.db.write("UPDATE daily_tries SET skill = NULL")

    await world.restart(downtime=2 * DAY)

    by_skill = await ann.press(await board(ann, "All time"), "By Skill")
    assert rows(by_skill) == ["1st · Ann (you) · 60 in 1 day"]


async def test_stats_chart_skill_and_name_the_costliest_habit_to_its_owner(world):
    ann, bob = world.people("Ann", "Bob")
    await play(ann)
    await ann.press(ann.latest, "Practice")
    await finish(ann)
    worst, lesser, *_ = Habit
    keys = await world.services.db.rows("SELECT game_id, 0, user_id FROM ratings ORDER BY ended")
    daily = (await stored(world, ann)).game_id
    async with world.services.db.transaction() as tx:
        for key in keys:
            skill, habits = (80, {worst: 361}) if key[0] == daily else (60, {lesser: 300})
            ratings.put(tx, key, Rating(skill, 400, 0, habits))

    own = await ann.slash("stats")
    assert "Skill: **70** on average in the last 2 hands" in own.text
    assert f"{HABIT_WORDS[worst]}: about 180 points a hand" in own.text
    seen = await bob.slash("stats", member=ann.actor)
    assert re.findall(r"Skill: \S+", seen.text) == ["Skill: **80**"]
    assert "costs" not in seen.text
