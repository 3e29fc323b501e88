"""The real discord.py on the loopback Discord, with waits that outlast the bot's patience."""

import asyncio

import discord
import pytest

from bot.app import create_bot
from bot.config import Config
from bot.discord_io.wire import reply, trouble
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.trouble import Trouble, Undelivered
from tests.kit.loopback import payloads
from tests.kit.loopback.line import Fate
from tests.kit.loopback.server import BOT_TOKEN, serving
from tests.kit.loopback.troubles import is_answer

PATIENCE = 1.2
LONGER = PATIENCE + 0.3


class Wire:
    def __init__(self, server, bot):
        self.server, self.bot = server, bot
        self.channel, self.sender = server.add_channel(), bot.services.sender

    def command(self):
        """Gives Discord's side of it, and the bot's."""
        user, services = payloads.user(1, "Ann"), self.bot.services
        made = self.server.interact(self.channel, user, {})
        event = payloads.interaction(made.id, made.token, self.channel.id, user, {})
        event |= {"guild_id": None, "user": user}
        interaction = discord.Interaction(data=event, state=self.bot._connection)
        return made, Reply(interaction, services.layouts, services.tasks, services.tokens)

    async def writer(self, route):
        """Gives a function that makes a new message by that route."""
        if route == "post":
            return lambda text: self.sender.post(self.channel.id, [text])
        posted = await self.command()[1].send(["first"])
        self.channel.messages.clear()
        return lambda text: self.sender.whisper(posted, [text], in_words=False)

    @property
    def texts(self):
        return sorted(message.text for message in self.channel.messages.values())


@pytest.fixture
async def wire(tmp_path, monkeypatch):
    monkeypatch.setattr(trouble, "REQUEST_PATIENCE", PATIENCE)
    bot = create_bot(Config(database_path=tmp_path / "handfoot.db"))
    async with serving() as server, bot, asyncio.timeout(60):
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        await bot.http.static_login(BOT_TOKEN)
        bot._connection.application_id = payloads.APPLICATION_ID
        yield Wire(server, bot)


def by(route):
    return lambda call: call.route == route


@pytest.mark.parametrize("route", ["post", "follow-up"])
@pytest.mark.parametrize(("shortage", "refusals"), [("empty_after", 0), ("empty_before", 1)])
async def test_a_bucket_is_waited_out_by_its_request_and_those_behind(
    wire, route, shortage, refusals
):
    write = await wire.writer(route)
    getattr(wire.server.buckets, shortage)(by(route), LONGER)
    await asyncio.gather(write("a"), write("b"), write("c"))
    await write("d")
    assert wire.texts == ["a", "b", "c", "d"]
    assert len(wire.server.refused) == refusals


@pytest.mark.parametrize("route", ["post", "follow-up"])
@pytest.mark.parametrize("fate", [Fate.HANGS, Fate.BODY_HANGS])
async def test_a_hang_is_given_up_and_the_request_behind_it_goes(wire, route, fate):
    write = await wire.writer(route)
    wire.server.line.once(fate, by(route))
    hung, behind = await asyncio.gather(write("a"), write("b"), return_exceptions=True)
    assert hung.trouble is (Trouble.PASSING if route == "post" else Trouble.UNSURE)
    assert wire.channel.find(behind.message_id).text == "b"


async def test_a_hang_after_a_429_is_given_up(wire):
    write, buckets = await wire.writer("follow-up"), wire.server.buckets
    shortage = buckets.empty_before(by("follow-up"), 0.1)
    hang = wire.server.line.once(Fate.HANGS, lambda _: shortage.struck)
    with pytest.raises(Undelivered):
        await write("a")
    assert hang.struck.is_set()
    await write("b")
    assert wire.texts == ["b"]


async def test_server_errors_are_retried_only_while_there_is_time(wire):
    write = await wire.writer("post")
    for _ in range(5):
        wire.server.line.once(Fate.FAILS, by("post"))
    with pytest.raises(Undelivered, match="passing"):
        await write("a")
    assert wire.server.counts["post"] <= 2


async def test_a_first_answer_that_empties_its_bucket_is_a_success(wire):
    wire.server.buckets.empty_after(is_answer, reply.CUT_OFF_AFTER + 0.3)
    made, answer = wire.command()
    posted = await answer.send(["a"], public=True)
    assert (posted.message_id, wire.texts) == (made.original.id, ["a"])
    assert (wire.server.counts["callback"], wire.server.counts["token get"]) == (1, 0)


async def test_a_first_answer_that_must_wait_too_long_gives_way_to_a_deferral(wire):
    wire.server.buckets.empty_before(is_answer, reply.CUT_OFF_AFTER + 0.1)
    made, answer = wire.command()
    await answer.send(["a"])
    assert made.acknowledged
    assert (wire.server.counts["token edit"], wire.texts) == (1, ["a"])
