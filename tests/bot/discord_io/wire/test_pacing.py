import discord

from bot.app import create_bot
from bot.config import Config
from bot.discord_io.wire.pacing import Pacer
from tests.kit.loopback import payloads
from tests.kit.loopback.server import BOT_TOKEN, REQUESTS_A_SECOND, serving


def test_a_burst_is_spread_out_under_the_limit():
    pacer = Pacer()
    sent = [pacer.wait(0) for _ in range(300)]
    spans = [last - first for first, last in zip(sent, sent[REQUESTS_A_SECOND:], strict=False)]
    assert min(spans) > 1
    assert sent[-1] < 7


def test_requests_under_the_limit_do_not_wait():
    pacer = Pacer()
    assert {pacer.wait(tick / 23) for tick in range(100) for _ in range(2)} == {0}


async def test_the_bot_paces_its_own_requests_but_not_those_of_a_token(tmp_path, monkeypatch):
    paced = []
    monkeypatch.setattr(Pacer, "wait", lambda _, now: paced.append(now) or 0)
    bot = create_bot(Config(database_path=tmp_path / "handfoot.db"))
    async with serving() as server, bot:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api")
        await bot.http.static_login(BOT_TOKEN)
        assert len(paced) == 1

        channel, user = server.add_channel(), payloads.user(1, "Ann")
        made = server.interact(channel, user, {})
        event = payloads.interaction(made.id, made.token, channel.id, user, {})
        event |= {"guild_id": None, "user": user}
        await discord.Interaction(data=event, state=bot._connection).response.defer()
        assert made.original
        assert len(paced) == 1
