"""A bot that is behind holds a bounded amount of work, and loses none that matters."""

import asyncio

import pytest

from bot.discord_io.games import publisher
from bot.discord_io.incoming import router
from bot.play import ratings
from bot.runtime import workers
from engine.analysis.rating import rate_people
from tests.kit.mishaps import stalling
from tests.kit.players import play_on
from tests.kit.situations import HOUR, end_turn, headline, is_answer, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


async def pairs(world, count):
    """So many tables of two, where the first is to play."""
    seated = []
    for number in range(count):
        channel = world.guild.create_text_channel(f"table-{number}")
        seated.append([world.person(name, channel=channel) for name in ("Ann", "Bob")])
        await world.start_table(*seated[-1])
    return seated


def hurry(world, monkeypatch, people):
    """Their clicks wait for their own answers, and no longer for the bot to be idle."""

    async def answered(result):
        await world.until(lambda: result.acknowledged)
        await asyncio.sleep(0.02)

    for person in people:
        monkeypatch.setattr(person, "_settled", answered)


async def test_clicks_beyond_what_the_bot_can_hold_are_turned_away(world, monkeypatch):
    monkeypatch.setattr(router, "MOST_IN_ALL", 2)
    ann, _ = await two_people(world)
    others, before = world.people("Cy", "Di"), (await world.room()).paused
    crowd = {person.fire_command("settings").token for person in others}
    with stalling(world, lambda call: is_answer(call) and call.token in crowd) as held:
        await world.until(lambda: len(held) == 2)
        click = ann.fire(ann.panel, f"hf:pause:{(await world.room()).id}")
        await world.until(lambda: click.acknowledged)
    await world.env.settle()
    assert "very busy, so that did nothing" in ann.latest.text
    assert (await world.room()).paused == before
    await ann.send_control(ann.panel, f"hf:pause:{(await world.room()).id}")
    assert (await world.room()).paused


async def test_a_table_that_waits_for_the_rate_limit_is_written_once_as_it_then_is(
    world, monkeypatch
):
    monkeypatch.setattr(publisher, "TABLES_AT_ONCE", 1)
    await world.restart()
    first, second = await pairs(world, 2)
    await world.wait(HOUR / 4)  # No token reaches a table any more.
    for person in (*first, *second):
        await person.slash("hand")
    hurry(world, monkeypatch, (*first, *second))
    mark, waiting = len(world.env.http_requests), second[0].table

    def is_edit(call):
        return call.method == "PATCH" and call.path.startswith("/channels/")

    with stalling(world, is_edit) as held:
        await end_turn(first[0])
        await world.until(lambda: held)
        for person in second:
            await world.until(lambda person=person: "hf:turn" in str(person.panel.components))
            await end_turn(person)
        assert len(held) == 1
    await world.env.settle()
    edits = [each for each in world.requests_since(mark) if each.path.endswith(f"/{waiting.id}")]
    assert len(edits) == 1
    assert headline(second[0].table) == "Ann’s turn"
    assert second[0].table.components != waiting.components


async def test_panels_are_refreshed_a_few_at_once_and_none_is_skipped(world, monkeypatch):
    monkeypatch.setattr(publisher, "PANELS_AT_ONCE", 2)
    await world.restart()
    seated = await pairs(world, 3)
    hurry(world, monkeypatch, [ann for ann, _ in seated])
    panels = tuple(f"/{bob.panel.id}" for _, bob in seated)
    with stalling(world, lambda call: call.path.endswith(panels)) as held:
        for ann, _ in seated:
            await end_turn(ann)
        await world.until(lambda: len(held) >= 2)
        await asyncio.sleep(0.1)
        assert len(held) == 2
    await world.env.settle()
    assert all("hf:turn" in str(bob.panel.components) for _, bob in seated)


async def test_hands_that_the_judge_has_no_room_for_are_rated_afterwards(world, monkeypatch):
    monkeypatch.setattr(ratings, "MOST_WAITING", 1)
    monkeypatch.setattr(ratings, "PATIENCE", 0)
    people, judged, asked = world.people("Ann", "Bob"), asyncio.Event(), []
    run = workers.RATINGS.run

    async def slowly(work, *args):
        if work is rate_people:
            asked.append(work)
            await judged.wait()
        return await run(work, *args)

    for person in people:
        await person.slash("solo")
    monkeypatch.setattr(workers.RATINGS, "run", slowly)
    hurry(world, monkeypatch, people)
    for person in people:
        await play_on([person], until=lambda person=person: person.panel.button("Next hand"))
    assert len(asked) == 1

    judged.set()
    await world.env.settle()
    rated = await world.services.db.rows("SELECT user_id FROM ratings WHERE skill IS NOT NULL")
    assert set(rated) == {(person.id,) for person in people}
