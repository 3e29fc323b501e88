"""An action needs a person and a game, and no interaction. Its commit is what publishes."""

import asyncio

import pytest

from bot.model.rights import Viewer
from bot.play import presence, turns
from bot.play.actors import Actor
from bot.runtime.errors import Refusal
from engine.moves import Move, Verb
from tests.kit.mishaps import full_disk
from tests.kit.situations import MINUTE, headline, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


async def act(world, seat, action):
    room = await world.room()
    person = room.seats[seat].person
    async with world.inside_the_bot(), world.services.rooms.acting(person, room) as room:
        await action(room, Actor(person, world.services.clock.now(), Viewer(person.id)))


async def test_a_change_made_by_no_click_reaches_the_table_and_the_panels(world):
    ann, bob = await two_people(world)
    await act(world, 1, lambda room, actor: presence.set_paused(room, actor, paused=True))
    assert headline(world.table()) == "Paused"
    assert all("**Paused.**" in each.panel.text for each in (ann, bob))


async def test_the_turn_is_guarded_whoever_calls(world):
    await two_people(world)

    def draw_for(seat):
        move = [Move(seat, Verb.DRAW)]
        return lambda room, actor: turns.take(room, actor, seat, room.game.step, lambda *_: move)

    with pytest.raises(Refusal, match="Ann’s move"):
        await act(world, 1, draw_for(1))
    with pytest.raises(Refusal, match="That button is for"):
        await act(world, 1, draw_for(0))
    await act(world, 0, draw_for(0))
    assert (await world.room()).game.step == 2


async def test_saving_a_token_neither_waits_for_the_game_nor_rewrites_it(world):
    _, bob = await two_people(world)
    room, rooms, db = await world.room(), world.services.rooms, world.services.db
    stored = await db.rows("SELECT * FROM games")

    async with rooms.edit(room.id), asyncio.timeout(30):
        await world.services.shown[room.id].change(lambda record: record.panels.pop(bob.id))
        assert str(bob.id) not in await db.value("SELECT state FROM messages")
        assert await db.rows("SELECT * FROM games") == stored


async def test_a_seat_and_its_token_are_saved_together_or_not_at_all(world, errors):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    with full_disk():
        await bob.press(world.table(), "Join")
    errors.clear()
    assert not (await world.record_of(await world.room())).panels

    await bob.press(world.table(), "Join")
    await world.restart(downtime=MINUTE)
    await ann.press(world.table(), "Start")
    assert "You play after Ann" in bob.panel.text
