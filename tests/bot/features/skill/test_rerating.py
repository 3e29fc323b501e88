"""A new judge keeps a player's history."""

import asyncio
from unittest import mock

import pytest

from bot.features.skill.rerating import Rerating
from bot.runtime import workers
from bot.storage import ratings
from engine.analysis.rating import JUDGE, Rating, rate_hand
from tests.bot.storage.test_stored_formats import restored
from tests.kit.databases import execute
from tests.kit.tries import DAY, HOUR, play, rows

pytestmark = pytest.mark.usefixtures("undrawn")

TABLE, DAILY = 244300944507, 265793421556


async def upgraded(world, tmp_path, *changes, version=3):
    """Ann has two hands on her chart, to which the first judge gave a Skill of 3 and of 5."""
    ann = world.person("Ann")
    path = restored(tmp_path, version, world.guild.id)
    for sql in (
        f"INSERT INTO ratings VALUES ({TABLE}, 0, {ann.id}, 1, 1, 3, 900, 0, '{{}}'),"
        f" ({DAILY}, 0, {ann.id}, 2, 1, 5, 900, 0, '{{}}')",
        "UPDATE daily_deals SET judge = 1",
        f"UPDATE daily_tries SET skill = 5 WHERE game_id = {DAILY}",
        *changes,
    ):
        execute(path, sql)
    world.config = world.config.model_copy(update={"database_path": path})
    await world.restart(downtime=DAY + 5 * HOUR)
    return ann


async def chart(world, person):
    charted = await ratings.charted(world.services.db, person.id)
    return [(each.judge, each.rating.skill) for each in charted]


async def anew(world, game_id):
    return JUDGE, rate_hand((await world.services.rooms.get(game_id)).game.logs[0], 0).skill


@pytest.mark.parametrize("version", [2, 3])
async def test_a_released_chart_is_rated_again_and_a_closed_day_keeps_its_board(
    world, tmp_path, version
):
    ann = await upgraded(world, tmp_path, version=version)

    assert await chart(world, ann) == [await anew(world, TABLE), await anew(world, DAILY)]
    stats = await ann.slash("stats")
    assert "the last 2 hands" in stats.text
    assert "earlier way" not in stats.text
    board = await ann.send_control(stats, "hf:skillpage:366:0")
    assert rows(board) == ["1st · Ann (you) · Skill 5"]


@pytest.mark.parametrize(
    "loss",
    [
        f"DELETE FROM records WHERE game_id = {TABLE}",
        f"UPDATE games SET room = json_remove(room, '$.seats[0].person') WHERE id = {TABLE}",
    ],
    ids=["log", "seat"],
)
async def test_a_hand_that_cannot_be_rated_again_keeps_its_point_and_says_so(world, tmp_path, loss):
    ann = await upgraded(world, tmp_path, loss)

    assert await chart(world, ann) == [(1, 3), await anew(world, DAILY)]
    stats = (await ann.slash("stats")).text
    assert "the last 2 hands" in stats
    assert "1 hand rated an earlier way" in stats


@pytest.mark.parametrize("then", ["restart", "wait"])
async def test_the_chart_stays_whole_until_the_work_is_taken_up_again(
    world, tmp_path, monkeypatch, then
):
    answers = [{0: Rating(77, 100, {})}, workers.Stuck]
    with monkeypatch.context() as broken:
        broken.setattr(workers.RATINGS, "run", mock.AsyncMock(side_effect=answers))
        ann = await upgraded(world, tmp_path)
    stats = (await ann.slash("stats")).text
    assert "**40** out of 100, on average in the last 2 hands" in stats
    assert "1 hand rated an earlier way" in stats

    await (world.restart() if then == "restart" else world.wait(4 * HOUR + 1))
    assert await chart(world, ann) == [await anew(world, TABLE), (JUDGE, 77)]


async def test_only_the_chart_is_rated_and_a_hand_that_leaves_it_lets_another_on(
    world, tmp_path, monkeypatch
):
    monkeypatch.setattr(ratings, "CHARTED", 1)
    answers = [{0: Rating(None, 0, {})}, {0: Rating(77, 100, {})}]
    monkeypatch.setattr(workers.RATINGS, "run", mock.AsyncMock(side_effect=answers))
    ann = await upgraded(world, tmp_path)
    assert await chart(world, ann) == [(JUDGE, 77)]

    await world.services.db.write("UPDATE ratings SET judge = 1 WHERE ended = 1")
    await world.services.db.write("UPDATE ratings SET skill = 60 WHERE ended = 2")
    await world.restart()
    assert workers.RATINGS.run.call_count == 2


async def test_an_open_day_stays_on_the_chart_while_it_is_owed_again(world, monkeypatch):
    ann = world.person("Ann")
    await play(ann)
    await world.services.db.write("UPDATE ratings SET judge = 1, skill = 5")
    await world.services.db.write("UPDATE daily_deals SET judge = 1")
    monkeypatch.setattr(workers.RATINGS, "run", mock.AsyncMock(side_effect=workers.Stuck))
    await world.restart()

    assert "Skill: **5**" in (await ann.slash("stats")).text
    assert "unrated" in (await ann.press(await ann.slash("leaderboard"), "By Skill")).text


async def test_it_waits_for_a_hand_that_has_just_ended(world, tmp_path, monkeypatch):
    ann = await upgraded(world, tmp_path)
    services, fresh_is_done, order = world.services, asyncio.Event(), []
    await services.db.write("UPDATE ratings SET judge = CASE WHEN ended = 1 THEN 1 END")

    async def judged(room, hand, seats):
        order.append(room.id)
        if room.id == DAILY:
            await fresh_is_done.wait()
        return {ann.id: Rating(50, 0, {})}

    idle = mock.AsyncMock(wraps=services.ratings.idle)
    monkeypatch.setattr(services.ratings, "idle", idle)
    for module in ("bot.play.ratings", "bot.features.skill.rerating"):
        monkeypatch.setattr(f"{module}.judged", judged)
    fresh = asyncio.create_task(services.ratings.catch_up())
    await world.until(lambda: order)
    again = Rerating(services.db, services.rooms, services.ratings, services.tasks)
    old = asyncio.create_task(again.run())
    await world.until(lambda: idle.called)
    assert order == [DAILY]

    fresh_is_done.set()
    await asyncio.gather(fresh, old)
    assert order == [DAILY, TABLE]
