"""The loopback Discord keeps the documented rules that the bot, when right, never breaks."""

import asyncio

import aiohttp
import pytest

from tests.kit.loopback import payloads
from tests.kit.loopback.line import Fate
from tests.kit.loopback.payloads import ATTACH_FILES, EPHEMERAL, INVITED_WITH, V2
from tests.kit.loopback.places import Kind
from tests.kit.loopback.server import BOT_TOKEN, serving
from tests.kit.loopback.witness import Witness

ANN = payloads.user(7, "Ann")
HELLO = {"content": "Hello"}
PICTURE = {
    "flags": V2,
    "components": [{"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}],
    "attachments": [{"id": 0}],
}


def in_v2(text):
    return {"flags": V2, "components": [{"type": 10, "content": text}]}


@pytest.fixture
async def discord():
    async with serving(deadline=3) as discord:
        yield discord


@pytest.fixture
async def ask(discord):
    """Makes a request, and gives the error's code or else the reply."""

    async def ask(route, target, body=None, message="", upload=False):
        method, path, _ = discord.routes[route]
        token = getattr(target, "token", "")
        path = path.format(app=1, id=1, token=token, channel=target and target.id, message=message)
        sending = {"json": body}
        if upload:
            sending = {"data": aiohttp.FormData()}
            sending["data"].add_field("payload_json", session.json_serialize(body))
            sending["data"].add_field("files[0]", bytes(1000), filename="a.png")
        async with session.request(method, f"/api{path}", **sending) as response:
            reply = await response.json(content_type=None) if response.status < 500 else None
            return reply if response.ok else reply["code"] if reply else response.status

    headers = {"Authorization": f"Bot {BOT_TOKEN}"}
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{discord.port}", headers=headers
    ) as session:
        yield ask


async def test_only_an_allowed_mention_in_a_new_message_notifies_and_v2_has_no_text(discord, ask):
    channel = discord.add_channel()
    quiet = await ask("post", channel, {"content": "<@7>", "allowed_mentions": {"parse": []}})
    await ask("edit", channel, {"content": "<@7>!"}, quiet["id"])
    await ask("post", channel, in_v2("<@7>, your turn"))
    await ask("post", channel, {"content": "<@7> <@8>", "allowed_mentions": {"users": [8]}})
    assert channel.notifications == [(7, ""), (8, "<@7> <@8>")]


async def test_v2_has_no_content_and_is_for_good(discord, ask):
    channel = discord.add_channel()
    assert await ask("post", channel, in_v2("a") | HELLO) == 50035
    plain = await ask("post", channel, HELLO)
    assert await ask("edit", channel, in_v2("a"), plain["id"]) == 50035
    assert (await ask("edit", channel, in_v2("a") | {"content": None}, plain["id"]))["flags"] == V2
    assert await ask("edit", channel, HELLO | {"flags": 0, "components": []}, plain["id"]) == 50035


async def test_a_repeat_shows_twice_unless_it_is_a_callback_or_keeps_its_nonce(discord, ask):
    channel, witness = discord.add_channel(), Witness(discord)
    made = discord.interact(channel, ANN, {})
    once = HELLO | {"nonce": "1", "enforce_nonce": True}
    for route, target, body in (
        ("callback", made, {"type": 4, "data": {"content": "First"}}),
        ("post", channel, once),
        ("post", channel, {"content": "Unenforced", "nonce": "2"}),
        ("follow-up", made, {"content": "More"}),
    ):
        discord.line.once(Fate.REPLY_FAILS, lambda _: True)
        assert await ask(route, target, body) == 502
        await ask(route, target, body)
    assert discord.counts["code 40060"] == 1
    assert witness.posted_twice == ["Unenforced", "More"]


@pytest.mark.parametrize(("kind", "sixth"), [(Kind.GROUP_DM, 40094), (Kind.TEXT, None)])
async def test_without_the_bot_a_token_gives_five_follow_ups(discord, ask, kind, sixth):
    discord.install_for(7)
    made = discord.interact(discord.add_channel(kind), ANN, {})
    await ask("callback", made, {"type": 4, "data": HELLO})
    replies = [await ask("follow-up", made, HELLO) for _ in range(6)]
    assert [each if isinstance(each, int) else None for each in replies] == [None] * 5 + [sixth]


async def test_a_user_install_is_refused_while_the_application_has_them_off(discord, ask):
    discord.user_installs = False
    assert await ask("register", None, [{"name": "a", "integration_types": [0, 1]}]) == 50035
    assert (await ask("register", None, [{"name": "a"}]))[0]["integration_types"] == [0]


async def test_attach_files_is_needed_only_for_channel_routes(discord, ask):
    channel = discord.add_channel(permissions=INVITED_WITH & ~ATTACH_FILES)
    made = discord.interact(channel, ANN, {})
    assert await ask("post", channel, PICTURE, upload=True) == 50013
    await ask("callback", made, {"type": 4, "data": PICTURE}, upload=True)
    assert list(made.original.files) == ["a.png"]
    channel.uploads_limited = True
    assert await ask("follow-up", made, PICTURE, upload=True) == 400001


async def test_an_upload_counts_toward_the_deadline(discord, ask):
    made = discord.interact(discord.add_channel(), ANN, {})
    made.made_at -= 2.9
    discord.line.bytes_a_second = 10_000
    assert await ask("callback", made, {"type": 4, "data": PICTURE}, upload=True) == 10062


async def test_a_deferred_reply_stays_private_and_swallows_the_first_follow_up(discord, ask):
    channel = discord.add_channel()
    made = discord.interact(channel, ANN, {})
    await ask("callback", made, {"type": 5, "data": {"flags": EPHEMERAL}})
    await ask("follow-up", made, HELLO)
    assert [(each.viewer, each.text) for each in channel.messages.values()] == [(7, "Hello")]
    assert await ask("edit", channel, HELLO, made.original.id) == 10008


async def test_an_old_message_takes_only_a_few_edits(discord, ask):
    channel, discord.backdated_by = discord.add_channel(), 3601
    old = await ask("post", channel, HELLO)
    await asyncio.gather(*(ask("edit", channel, HELLO, old["id"]) for _ in range(4)))
    assert discord.counts["HTTP 429"] == discord.counts["code 30046"] == 1
