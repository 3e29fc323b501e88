"""A recap that the bot may not post."""

from unittest import mock

import pytest

from bot.model.place import Place, Venue
from tests.kit.tries import DAY, HOUR, choose_recap_channel, given


@pytest.fixture
def boss(world):
    return world.person("Boss", manage_guild=True)


@pytest.fixture
async def news(world, boss):
    """The recap's channel, with a recap to come at midnight."""
    channel = world.guild.create_text_channel("news")
    await choose_recap_channel(boss, channel)
    await world.delete(*world.messages(channel))
    await given(world, {world.person("Ann"): 400})
    await world.wait(HOUR + 2)
    world.forget()
    return channel


def names_the_winner(post):
    return "High score: **Ann**, 400" in post.text


def posts(world, channel):
    path = f"/channels/{channel.id}/messages"
    return sum(each.path == path for each in world.env.http_requests)


async def test_settings_name_what_is_missing_and_the_recap_comes_once(world, boss, news):
    await world.deny("send_messages", channel=news)
    assert "I need **Send Messages** there" in (await boss.slash("settings")).text
    await world.wait(DAY + 60)
    assert "A recap is waiting" in (await boss.slash("settings")).text

    await world.deny(channel=news)

    assert names_the_winner(*world.messages(news))
    assert "⚠️" not in (await boss.slash("settings")).text
    await world.restart(downtime=HOUR)
    assert len(world.messages(news)) == 1


async def test_it_outlasts_a_restart_and_a_day_that_nobody_finished(world, boss, news):
    await world.deny("view_channel", channel=news)
    await world.wait(DAY + 60)
    await given(world, {boss: None})
    await world.restart(downtime=2 * DAY)
    assert "A recap is waiting" in (await boss.slash("settings")).text

    await world.deny(channel=news)
    await world.wait(HOUR + 1)

    assert names_the_winner(*world.messages(news))


async def test_it_goes_to_another_channel_when_one_is_chosen(world, boss, news):
    await world.deny("send_messages", channel=news)
    await world.wait(DAY + 60)

    assert "⚠️" not in (await choose_recap_channel(boss, world.channel)).text
    assert names_the_winner(*world.messages())


@pytest.mark.parametrize(("code", "said"), [(50013, "would not let me"), (200000, "AutoMod")])
async def test_an_unexplained_refusal_is_shown_and_tried_hourly(world, boss, news, code, said):
    refused = []

    async def refuse(call):
        refused.append(call)
        call.refuse(403, code)

    with world.intercepting(refuse):
        await world.wait(DAY + 4.5 * HOUR)

    assert len(refused) == 6
    assert said in (await boss.slash("settings")).text
    await world.wait(HOUR)
    assert len(world.messages(news)) == 1


async def test_discord_is_not_asked_for_what_it_is_known_to_refuse(world, news):
    await world.deny("send_messages", channel=news)
    await world.wait(DAY + 3 * HOUR)
    await world.deny("attach_files")
    assert posts(world, news) == 0

    await world.deny(channel=news)
    assert posts(world, news) == 1


async def test_settings_say_when_the_channel_is_gone(world, boss, news):
    await world.delete_channel(news)
    assert "cannot find that channel" in (await boss.slash("settings")).text


async def test_a_server_without_the_bot_has_no_settings(world, boss):
    old = await boss.choose(await boss.slash("settings"), "Default rules", "Classic")

    absent = Place(Venue.SERVER_WITHOUT_BOT, world.channel.id, world.guild.id)
    with mock.patch("bot.discord_io.wire.permissions.place_of", return_value=absent):
        settings = await boss.slash("settings")
        refused = await boss.choose(old, "Default rules", "Kitchen")
        rules = await boss.slash("rules")

    assert "Turn pings" in settings.text
    assert [p["placeholder"] for p in settings.parts if "placeholder" in p] == [
        "Turn one on or off…"
    ]
    assert "I am not in this server" in refused.text
    assert "A new solo game: **Standard rules**" in rules.text
