"""Skill at the end of any hand."""

import asyncio
from unittest import mock

import pytest

from bot.play.ratings import Ratings
from bot.runtime import workers
from bot.storage import ratings
from engine.analysis.rating import rate_hand, rate_people
from tests.kit.players import click_once, play_on
from tests.kit.situations import two_people
from tests.kit.tries import HOUR, MINUTE

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_each_person_at_a_table_is_told_their_own_skill_in_private(world):
    people = await two_people(world)
    await play_on(people, until=lambda: world.table().button("Next hand"))
    room = await world.room()

    for person in people:
        skill = rate_hand(room.game.logs[0], room.seat_of(person.id)).skill
        assert f"**Skill {skill}**" in (await person.slash("hand")).text
    assert not any("Skill" in message.text for message in world.messages())


async def test_moves_that_a_computer_made_for_someone_are_not_theirs(world):
    ann, bob = await two_people(world)
    await bob.slash("leave")
    await play_on([ann], until=lambda: world.table().button("Next hand"))
    room = await world.room()

    assert not room.own_moves(0, room.seat_of(bob.id))
    assert await world.services.db.rows("SELECT user_id FROM ratings") == [(ann.id,)]


async def test_a_result_waits_under_a_second_for_a_slow_judge(world, monkeypatch):
    ann, judged, asked, run = world.person("Ann"), asyncio.Event(), [], workers.RATINGS.run

    async def slowly(work, *args):
        if work is rate_people:
            asked.append(work)
            await judged.wait()
        return await run(work, *args)

    await ann.slash("solo")
    monkeypatch.setattr(workers.RATINGS, "run", slowly)
    monkeypatch.setattr(ann, "_settled", lambda result: answered(result))

    async def answered(result):
        await world.until(lambda: result.acknowledged or asked)
        if asked:
            await asyncio.sleep(0.1)
            world.tick(0.9)
            await world.until(lambda: result.acknowledged)

    while not asked:
        await click_once(ann)
    waiting = ann.latest
    assert waiting.button("Next hand")
    assert "needs a moment more" in waiting.text

    monkeypatch.undo()
    judged.set()
    await world.env.settle()
    assert "**Skill " in (await ann.press(waiting, "Show it")).text


@pytest.mark.parametrize("failure", [workers.Stuck, OSError])
async def test_a_hand_whose_worker_fails_is_tried_ever_less_often_until_it_is_rated(
    world, monkeypatch, failure
):
    failing = mock.AsyncMock(side_effect=failure)
    monkeypatch.setattr(workers.RATINGS, "run", failing)
    ann = world.person("Ann")
    await ann.slash("solo")
    await play_on([ann], until=lambda: ann.latest.button("Next hand"))
    for _ in range(3):
        assert "needs a moment more" in (await ann.press(ann.latest, "Show it")).text
    assert failing.call_count == 1
    await world.wait(2 * HOUR)
    assert failing.call_count == 7  # At 0, 1, 3, 7, 15, 31 and 63 minutes.

    monkeypatch.undo()
    await world.wait(8 * MINUTE)
    assert not await ratings.owed(world.services.db)
    assert "**Skill " in (await ann.slash("hand")).text


async def test_a_hand_that_stays_owed_holds_up_no_other(world, monkeypatch):
    ann, bob = world.people("Ann", "Bob")
    with monkeypatch.context() as broken:
        broken.setattr(workers.RATINGS, "run", mock.AsyncMock(side_effect=workers.Stuck))
        await ann.slash("solo")
        await play_on([ann], until=lambda: ann.latest.button("Next hand"))
    await bob.slash("solo")
    await play_on([bob], until=lambda: bob.latest.button("Next hand"))
    assert [key[2] for key in await ratings.owed(world.services.db)] == [ann.id]

    await world.restart()
    assert not await ratings.owed(world.services.db)


async def test_owed_ratings_are_looked_for_once_at_the_start_and_then_hourly(world, monkeypatch):
    looks, catch_up = [], Ratings.catch_up
    monkeypatch.setattr(Ratings, "catch_up", lambda self: looks.append(1) or catch_up(self))
    await world.env.settle()
    looks.clear()
    await world.restart()
    assert len(looks) == 1
    await world.wait(HOUR + 1)
    assert len(looks) == 2


async def test_the_judge_is_warmed_once_someone_is_in_their_foot(world, monkeypatch):
    ann, warmed = world.person("Ann"), []
    monkeypatch.setattr(workers.RATINGS, "warm", warmed.append)
    await ann.slash("solo")
    assert not warmed
    await play_on([ann], until=lambda: warmed)
    assert warmed[0] is rate_people


async def test_no_result_waits_while_the_judge_is_behind(world, monkeypatch):
    ann, db, go = world.person("Ann"), world.services.db, [asyncio.Event() for _ in range(3)]
    await ann.slash("solo")
    room = await world.services.rooms.get(await db.value("SELECT id FROM games"))
    async with db.transaction() as tx:
        for hand in range(3):
            ratings.owe(tx, room, hand, 0)

    async def judged(_, hand, seats):
        await go[hand].wait()
        return {}

    async def verdict(hand):
        """The clock stands still, so this would never end if it waited for the judge."""
        asked = asyncio.create_task(world.services.ratings.of(room, hand, ann.id))
        await world.until(asked.done)
        return asked.result()

    monkeypatch.setattr("bot.play.ratings.judged", judged)
    jobs = world.services.ratings._jobs
    first = asyncio.create_task(world.services.ratings.of(room, 0, ann.id))
    await world.until(lambda: jobs)
    world.tick(0.9)
    assert (await first).owed
    assert (await verdict(1)).owed

    go[0].set()
    go[1].set()
    await world.until(lambda: not jobs)
    assert (await verdict(2)).owed
    go[2].set()
