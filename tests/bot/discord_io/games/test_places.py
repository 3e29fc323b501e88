"""Private threads, voice channels, and places that know the bot only through a person's install."""

import contextlib

import pytest

from tests.kit.mishaps import refusing
from tests.kit.situations import MINUTE, end_turn, headline, two_people
from tests.kit.tries import begin

pytestmark = pytest.mark.usefixtures("undrawn")

PRIVATE = {"daily", "solo", "hand", "stats", "leaderboard", "rules", "settings"}


def shut_out(world):
    return refusing(world, 50001, lambda call: call.path.startswith("/channels/"))


async def test_in_a_private_thread_the_bot_asks_for_a_mention_and_catches_up(world):
    await world.deny_in_server("manage_threads")
    people = world.people("Ann", "Bob")
    world.channel = world.thread(private_to=people)
    ann, bob = (person.at(world.channel) for person in people)
    with shut_out(world) as refused:
        assert "mentions me" in (await ann.slash("play")).text
        await bob.press(world.table(), "Join")
        await ann.press(world.table(), "Start")
        await world.wait(16 * MINUTE)
        panel = await end_turn(ann)
    assert not refused
    assert "mentions me" in panel.text
    assert "Send Messages" not in panel.text

    await world.let_bot_into(world.channel)
    assert headline(world.table()) == "Bob’s turn"
    assert "mentions me" not in world.table().text + ann.panel.text
    assert world.pings[0].notified == [bob.id]


@pytest.mark.parametrize("needed", [True, False])
async def test_in_a_voice_channels_chat_it_asks_for_connect_if_that_is_needed(world, needed):
    world.channel = world.guild.create_voice_channel("Parlour")
    await world.deny_in_server()
    await world.deny("connect")
    with shut_out(world) if needed else contextlib.nullcontext():
        ann, _ = await two_people(world)
        assert "**Connect**" in ann.private[0].text
        await world.wait(16 * MINUTE)
        panel = await end_turn(ann)
    assert ("without **Connect**" in panel.text) == needed

    await world.deny()
    assert headline(world.table()) == "Bob’s turn"
    assert "Connect" not in ann.panel.text


def registered(world):
    return {
        name: world.env.backend.find_command(name, None)
        for name in world.commands(world.person("Host", manage_guild=True))
    }


async def test_every_command_is_offered_everywhere(world):
    commands = registered(world)
    everywhere = {
        name
        for name, command in commands.items()
        if (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])
    }
    assert everywhere == commands.keys() > PRIVATE


async def test_the_bot_starts_if_discord_refuses_commands_for_user_installs(world):
    await world.services.db.write("DELETE FROM meta WHERE key = 'commands'")

    async def line(call):
        if call.method == "PUT" and any(1 in each["integration_types"] for each in call.body):
            call.refuse(400, 50035)
        return await call.send()

    with world.intercepting(line):
        await world.restart()
    assert registered(world)["solo"]["contexts"] == [0, 1]
    assert (await world.person("Ann").slash("solo")).starts_a_turn

    await world.restart()
    assert registered(world)["solo"]["contexts"] == [0, 1, 2]


@pytest.mark.parametrize("place", ["group DM", "server"])
async def test_through_a_persons_own_install_only_the_token_is_used(world, place):
    ann = world.person("Ann", manage_guild=True)
    if place == "group DM":
        ann = ann.at(ann.actor.user.dm_channel)
    ann.own_install = True
    with shut_out(world) as refused:
        await ann.slash("solo")
        assert len((await end_turn(ann)).pictures) == 1
        assert (await ann.slash("hand")).starts_a_turn
        assert (await begin(ann)).starts_a_turn
        for command in ("stats", "rules", "settings"):
            assert "went wrong" not in (await ann.slash(command)).text
    assert not refused
    assert not world.messages(ann.channel)


async def test_play_in_a_dm_with_the_bot_says_where_a_table_can_be(world):
    ann = world.person("Ann")
    invitation = await ann.at(ann.actor.user.dm_channel).slash("play")

    (link,) = (part["url"] for part in invitation.parts if "url" in part)
    assert "scope=bot" in link
    assert "a server or a group DM" in invitation.text
