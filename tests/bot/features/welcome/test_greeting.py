"""A server is welcomed once."""

from unittest import mock

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.features.housekeeping import departures
from bot.features.welcome import queries
from bot.storage import backups
from bot.storage.database import StorageError
from tests.bot.features.housekeeping.test_departures import (
    add_bot,
    days_pass,
    mentions,
    restart_without_the_server,
)
from tests.bot.storage.test_stored_formats import restored
from tests.kit.tries import DAY, HOUR

pytestmark = pytest.mark.usefixtures("undrawn")

BUTTONS = ["Play", "Learn to play", "Today’s deal"]


def new_server(world, *names):
    """The world moves to a server that the bot has not heard of. Gives its channels."""
    with world.unheard():
        world.guild = world.env.create_guild("Cousins")
        channels = [world.guild.create_text_channel(name) for name in names or ["general"]]
    world.channel = channels[0]
    return channels


def keep_from(world, channel, who, permission):
    kind = OverwriteType.ROLE if who == world.guild.id else OverwriteType.MEMBER
    denied = discord.Permissions(**{permission: True}).value
    with world.unheard():
        world.env.backend.set_overwrite(channel.id, Overwrite(who, kind, deny=denied))


async def restart_on(world, path):
    world.config = world.config.model_copy(update={"database_path": path})
    await world.restart()


async def test_it_is_two_sentences_and_three_buttons_with_no_ping(world):
    new_server(world)
    await add_bot(world)
    (welcome,) = world.messages()
    assert welcome.labels == BUTTONS
    assert welcome.text.count(".") == 2
    assert not welcome.notified
    assert "@" not in welcome.text


@pytest.mark.parametrize(
    ("everyone_lacks", "bot_lacks", "expected"),
    [
        ({}, {}, "system"),
        ({"system": "view_channel"}, {}, "first"),
        ({}, {"system": "send_messages"}, "first"),
        ({}, {"system": "view_channel", "first": "send_messages"}, "second"),
        ({"system": "view_channel", "first": "send_messages"}, {}, "second"),
        ({"system": "view_channel", "first": "view_channel"}, {"second": "send_messages"}, None),
    ],
)
async def test_it_goes_where_members_see_it_and_the_bot_may_post(
    world, everyone_lacks, bot_lacks, expected
):
    names, backend = ("first", "second", "system"), world.env.backend
    channels = dict(zip(names, new_server(world, *names), strict=True))
    backend.get_guild(world.guild.id).system_channel_id = channels["system"].id
    for name, permission in everyone_lacks.items():
        keep_from(world, channels[name], world.guild.id, permission)
        let_in = discord.Permissions(**{permission: True}).value
        with world.unheard():
            bot = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, allow=let_in)
            backend.set_overwrite(channels[name].id, bot)
    for name, permission in bot_lacks.items():
        keep_from(world, channels[name], backend.bot_user.id, permission)

    await add_bot(world)

    posted = [name for name, channel in channels.items() if world.messages(channel)]
    assert posted == ([expected] if expected else [])


async def test_it_never_comes_twice(world, monkeypatch):
    monkeypatch.setattr(departures, "wall_time", departures.wall_time)
    monkeypatch.setattr(backups, "daily", lambda path: None)
    new_server(world)
    await add_bot(world)
    await world.delete(*world.messages())

    await world.restart()
    async with world.inside_the_bot():
        await world.env.bot.on_ready()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await add_bot(world)
    await world.remove_bot()
    await add_bot(world)
    await world.remove_bot()
    await days_pass(world, 91)
    assert not await mentions(world, world.guild.id)
    await add_bot(world)

    assert world.messages() == []


@pytest.mark.parametrize(("landed", "failures"), [(True, 1), (False, 1), (True, 9)])
async def test_a_post_or_its_reply_may_be_lost(world, landed, failures):
    left = iter(range(failures))

    async def line(call):
        if call.path.startswith("/channels") and next(left, None) is not None:
            if landed:
                await call.send()
            raise ConnectionResetError
        return await call.send()

    new_server(world)
    with world.intercepting(line):
        await add_bot(world)
    await world.wait(HOUR)
    await world.restart()
    assert len(world.messages()) == 1


async def test_it_waits_until_it_can_be_stored(world):
    new_server(world)
    with mock.patch.object(queries, "claim", side_effect=StorageError("The disk is full.")):
        await add_bot(world)
    assert world.messages() == []
    await world.wait(HOUR)
    assert len(world.messages()) == 1


async def test_a_server_that_added_the_bot_while_it_was_down_gets_one(world):
    new_server(world)
    await world.restart(downtime=60 * DAY)
    assert [each.labels for each in world.messages()] == [BUTTONS]


async def test_one_that_is_in_an_outage_gets_it_afterwards(world):
    new_server(world)
    with mock.patch.object(world.services.servers, "ids", return_value=None):
        await add_bot(world)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    async with world.inside_the_bot():
        await world.env.bot.on_ready()
    assert world.messages() == []
    await add_bot(world)
    assert len(world.messages()) == 1


@pytest.mark.parametrize(("days", "welcomes"), [(1, 1), (100, 0)])
async def test_a_new_database_welcomes_only_servers_that_are_new(world, tmp_path, days, welcomes):
    new_server(world)
    world.env.backend.advance_clock(days * DAY)
    await restart_on(world, tmp_path / "new.db")
    assert len(world.messages()) == welcomes


async def test_nor_an_old_one_that_it_first_hears_of_later(world):
    new_server(world)
    backend = world.env.backend
    me = backend.get_guild(world.guild.id).members[backend.bot_user.id]
    me.joined_at = "2020-01-01T00:00:00+00:00"
    await add_bot(world)
    assert world.messages() == []


@pytest.mark.parametrize("schema", [1, 2, 3, 4])
async def test_servers_from_before_the_upgrade_get_none_and_later_ones_do(world, tmp_path, schema):
    await restart_on(world, restored(tmp_path, schema))
    await world.restart()
    assert world.messages() == []

    new_server(world)
    await add_bot(world)
    assert len(world.messages()) == 1


async def test_nor_does_one_that_had_removed_the_bot_before_the_upgrade(world, tmp_path):
    new_server(world)
    path = restored(tmp_path, 4, world.guild.id)
    world.config = world.config.model_copy(update={"database_path": path})
    await restart_without_the_server(world)
    await add_bot(world)
    assert world.messages() == []


async def test_its_buttons_work_for_anyone_for_ever_and_leave_it_as_it_is(world):
    new_server(world)
    await add_bot(world)
    (welcome,) = world.messages()
    await world.restart(downtime=400 * DAY)
    ann, bob = world.people("Ann", "Bob")

    lobby = await ann.press(welcome, "Play")
    assert not lobby.private
    assert lobby.button("Start")
    for person in (ann, bob):
        assert (await person.press(welcome, "Play")).text == (await person.slash("play")).text
        assert (await person.press(welcome, "Learn to play")).button("Start the lesson")
        start = await person.press(welcome, "Today’s deal")
        await person.press(start, "Start today’s deal")
        assert (await person.press(welcome, "Today’s deal")).private
    await bob.press(lobby, "Join")
    await ann.press(ann.table, "Start")

    assert len((await world.room()).people) == 2
    assert world.messages()[0].components == welcome.components
