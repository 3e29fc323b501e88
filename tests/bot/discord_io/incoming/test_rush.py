"""Slow requests and quick fingers: what overtakes what, and who has to wait."""

import asyncio
import threading

import pytest

from bot.ui import pictures
from tests.kit.mishaps import stalling
from tests.kit.situations import end_turn, headline, is_answer, is_table_edit, two_people

pytestmark = [pytest.mark.real_threads, pytest.mark.usefixtures("pressing_draw")]


def tap(person, message, label):
    return person.fire(message, message.button(label)["custom_id"])


async def tap_and_see(world, person, label):
    click = tap(person, person.panel, label)
    await world.until(lambda: click.acknowledged)


async def until_saved(world, happened):
    async with asyncio.timeout(60):
        while not happened(await world.room()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def test_a_burst_collapses_to_the_latest_and_no_older_table_lands_on_it(world):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    wanted, mark = is_table_edit(world), len(world.env.http_requests)
    with stalling(world, wanted) as held:
        for person in people[:3]:
            await world.until(lambda person=person: person.panel.button("Draw"))
            await tap_and_see(world, person, "Draw")
            menu = person.panel.menu("Discard")
            person.fire(person.panel, menu["custom_id"], menu["options"][0]["value"])
        await world.until(lambda: people[3].panel.button("Draw"))
        assert len(held) == 1
    await world.env.settle()
    assert sum(map(wanted, world.requests_since(mark))) == 2
    assert headline(world.table()) == "Di’s turn"


async def test_a_slow_refresh_does_not_overwrite_the_answer_to_a_later_click(world):
    ann, bob = await two_people(world)
    waiting, more = bob.panel, await bob.press(bob.panel, "More")
    await bob.press(more, "Back")
    with stalling(world, lambda call: call.path.endswith(f"/{waiting.id}")) as held:
        await tap_and_see(world, ann, "Draw")
        menu = ann.panel.menu("Discard")
        ann.fire(ann.panel, menu["custom_id"], menu["options"][0]["value"])
        await world.until(lambda: held)
        click = tap(bob, more, "Pause")
        await until_saved(world, lambda room: room.paused)
        world.tick(1.5)
        await world.until(lambda: click.acknowledged)
    await world.env.settle()
    assert "**Paused.**" in bob.panel.text


async def test_a_reply_not_ready_in_a_second_and_a_half_is_deferred(world, monkeypatch):
    ann, _ = await two_people(world)
    drawing, go_on, draw = threading.Event(), threading.Event(), pictures.draw_table

    def draw_slowly(*cards, **options):
        drawing.set()
        go_on.wait(60)
        return draw(*cards, **options)

    monkeypatch.setattr(pictures, "draw_table", draw_slowly)
    click, command = tap(ann, ann.panel, "Draw"), ann.fire_command("solo")
    await world.until(drawing.is_set)
    world.tick(1.4)
    assert not click.acknowledged
    world.tick(0.1)
    await world.until(lambda: click.deferred and world.is_thinking(command))

    world.tick(5)
    go_on.set()
    await world.env.settle()
    table_panel, solo_panel = ann.private
    assert table_panel.menu("Discard")
    assert solo_panel.button("Draw")


async def test_one_person_clicking_wildly_holds_nobody_else_up(world):
    ann, bob = await two_people(world)
    wild = set()
    with stalling(world, lambda call: call.token in wild):
        taps = [tap(bob, bob.panel, "Refresh") for _ in range(60)]
        wild.update(each.token for each in taps)
        await tap_and_see(world, ann, "Draw")
        assert ann.panel.menu("Discard")
    await world.env.settle()
    assert all(each.acknowledged for each in taps)
    assert "more taps than I can follow" in bob.latest.text
    await end_turn(ann)
    assert bob.panel.button("Draw")


async def test_a_flurry_on_the_table_is_not_drawn_for_each_click(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    lobby = await bob.press(await ann.slash("play"), "Join")
    with stalling(world, is_answer):
        taps = [tap(bob, lobby, "Switch side") for _ in range(15)] + [tap(cy, lobby, "Join")]
        await until_saved(world, lambda room: len(room.people) == 3)
    await world.env.settle()
    assert all(each.acknowledged for each in taps)
    assert sum(not each.deferred for each in taps) <= 3
    assert "**Cy**" in world.table().text


async def test_no_panel_is_sent_through_a_click_that_is_not_yet_answered(world):
    ann, bob = world.people("Ann", "Bob")
    lobby = await bob.press(await ann.slash("play"), "Join")
    start = tap(ann, lobby, "Start")
    with stalling(world, lambda call: is_answer(call) and call.token == start.token) as held:
        await world.until(lambda: held)
        bob.fire_command("hand")
        await world.until(lambda: bob.panel)
        await tap_and_see(world, bob, "Refresh")
        assert not ann.private
    await world.env.settle()
    assert ann.panel.button("Draw")
