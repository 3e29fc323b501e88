"""Skill on the Daily Deal: the result, the card, the boards and /stats."""

import re
from dataclasses import replace

import pytest

from bot.features.daily import results
from bot.runtime import workers
from bot.storage import ratings
from engine.analysis.rating import HABIT_WORDS, JUDGE, Habit, Rating, rate_hand
from tests.bot.features.daily.test_boards import board
from tests.kit.players import play_turn
from tests.kit.tries import DAY, HOUR, TODAY, begin, finish, given, go_to, play, rows, stored

pytestmark = pytest.mark.usefixtures("undrawn")


async def rating_of(world, person, number=TODAY):
    room = await world.services.rooms.get((await stored(world, person, number)).game_id)
    return rate_hand(room.game.logs[0], 0)


def another_judge(monkeypatch):
    """It gives every hand a Skill of 7."""
    run = workers.RATINGS.run

    async def harshly(*job):
        return {seat: replace(each, skill=7) for seat, each in (await run(*job)).items()}

    monkeypatch.setattr(workers.RATINGS, "run", harshly)
    for module in ("deals", "tries"):
        monkeypatch.setattr(f"bot.features.daily.queries.{module}.JUDGE", JUDGE + 1)
    monkeypatch.setattr("bot.storage.ratings.JUDGE", JUDGE + 1)


async def test_the_result_the_card_and_the_board_show_the_judges_skill(world):
    ann = world.person("Ann")
    result = await play(ann)
    rating = await rating_of(world, ann)

    assert f"**Skill {rating.skill}** out of 100" in result.text
    assert len(result.pictures) == 1
    more = await ann.press(result, "More")
    assert "Par is" in more.text
    assert "Par" not in result.text
    result = await ann.press(more, "Back")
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

    points = ["1st · Bob · 100 points in 1 day", "2nd · Ann (you) · 60 points in 1 day"]
    for _ in ("provisional", "settled"):
        for period in ("This week", "This month", "All time"):
            shown = await ann.press(await board(ann, "Today"), "By Skill")
            shown = await ann.choose(shown, "Show another", period)
            assert rows(shown) == points
            assert rows(await ann.press(shown, "By score"))[0].startswith("1st · Ann")
        await world.wait(DAY + 4 * HOUR)


async def test_a_new_judge_takes_over_a_half_played_day_and_leaves_a_closed_one(world, monkeypatch):
    ann, bob = world.people("Ann", "Bob")
    await play(ann)
    await go_to(world, "2026-01-02T02:00Z")
    await play(ann)
    await begin(bob)
    await play_turn(bob)
    old = (await stored(world, ann)).skill
    assert 7 not in (old, (await stored(world, ann, TODAY + 1)).skill)
    stats = (await ann.slash("stats")).text
    assert "the last 2 hands" in stats
    assert "earlier way" not in stats

    another_judge(monkeypatch)
    await world.restart(downtime=2 * HOUR)
    db = world.services.db
    await bob.slash("daily")
    await finish(bob)

    today = await ann.press(await board(ann, "Today"), "By Skill")
    assert rows(today) == ["1st · Ann (you) · Skill 7", "1st · Bob · Skill 7"]
    assert rows(await ann.choose(today, "Show another", "Yesterday")) == [
        f"1st · Ann (you) · Skill {old}"
    ]
    closed = await ann.press(await ann.slash("daily", date="yesterday"), "Your result")
    assert f"**Skill {old}**" in closed.text
    stats = (await ann.slash("stats")).text
    assert "Skill: **7** out of 100, on average in the last 2 hands" in stats
    assert "earlier way" not in stats
    assert (await results.brag_of(db, await stored(world, ann), None, final=True)).skill == old


async def test_a_new_judge_has_the_open_days_before_anything_else_is_done(world, monkeypatch):
    async def held_up(_):
        pass

    ann = world.person("Ann")
    await play(ann)
    another_judge(monkeypatch)
    monkeypatch.setattr("bot.features.daily.midnight.Midnight.catch_up", held_up)
    await world.restart(downtime=DAY + HOUR)
    assert (await stored(world, ann)).skill == 7


async def test_a_new_judge_does_not_rate_what_was_owed_on_a_closed_day(world, monkeypatch):
    ann = world.person("Ann")
    await play(ann)
    await world.services.db.write("UPDATE ratings SET judge = NULL, skill = NULL")
    await world.services.db.write("UPDATE daily_tries SET skill = NULL")

    another_judge(monkeypatch)
    await world.restart(downtime=DAY + 4 * HOUR)

    assert (await stored(world, ann)).skill is None
    closed = await ann.press(await ann.slash("daily", date="yesterday"), "Your result")
    assert "unrated" in closed.text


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
    assert rows(by_skill) == ["1st · Ann (you) · 60 points in 1 day"]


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
            ratings.put(tx, key, Rating(skill, 400, habits))

    own = await ann.slash("stats")
    assert "Skill: **70** out of 100, on average in the last 2 hands" in own.text
    assert f"{HABIT_WORDS[worst]}: about 180 points a hand" in own.text
    seen = await bob.slash("stats", member=ann.actor)
    assert re.findall(r"Skill: \S+", seen.text) == ["Skill: **80**"]
    assert "costs" not in seen.text
