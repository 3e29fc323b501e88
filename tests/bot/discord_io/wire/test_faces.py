"""Card faces, which are the application's emojis."""

import asyncio

import pytest

from bot.app import create_bot
from bot.discord_io.wire import trouble
from bot.discord_io.wire.faces import LOOK_AGAIN_AFTER
from bot.model.parts import Button, Cards, Menu, Option, row
from engine.cards import RANKS
from tests.kit.mishaps import refusing

NAMES = {
    f"card_{name}"
    for name in "red_3 black_3 4 5 6 7 8 9 10 jack queen king ace 2 joker".split()  # noqa: SIM905
}
SCREEN = [
    "You hold",
    Cards((("4", 1), ("Q", 4), ("K", 5)), "4, Q ×4, K ×5"),
    *row(Button("K ×5", "hf:a", face="K", by_face="×5"), Button("Hint", "hf:b")),
    Menu("Discard", "hf:c", (Option("A king", "K", face="K"),)),
]


def uploaded(world):
    return {emoji.name: emoji.id for emoji in world.env.backend.application_emojis.values()}


def lose(world, *names):
    for name in names:
        world.env.backend.delete_application_emoji(uploaded(world)[name])


def emoji_requests(world, mark):
    return [each.method for each in world.requests_since(mark) if each.path.endswith("/emojis")]


async def show(world, screen=SCREEN):
    async with world.inside_the_bot():
        await world.services.sender.post(world.channel.id, screen)
    return world.messages()[-1]


def is_plain(message):
    return (
        message.text == "You hold\n4, Q ×4, K ×5"
        and [button["label"] for button in message.buttons] == ["K ×5", "Hint"]
        and "card_" not in str(message.components)
    )


async def test_faces_are_on_buttons_and_options_and_in_lines(world):
    message, ids = await show(world), uploaded(world)
    four, queen, king = (f"<:card_{n}:{ids[f'card_{n}']}>" for n in ("4", "queen", "king"))
    assert set(ids) == NAMES
    assert message.stored.components[0]["content"] == f"You hold\n{four} {queen * 4} {king}×5"
    card, hint = message.stored.components[1]["components"]
    assert (card["label"], card["emoji"]["name"]) == ("×5", "card_king")
    assert (hint["label"], hint.get("emoji")) == ("Hint", None)
    assert message.menus[0]["options"][0]["emoji"]["name"] == "card_king"


async def test_a_later_start_uploads_only_what_is_missing(world):
    mark = len(world.env.http_requests)
    await world.restart()
    assert emoji_requests(world, mark) == ["GET"]
    lose(world, "card_ace")
    await world.restart()
    assert emoji_requests(world, mark) == ["GET", "GET", "POST"]
    assert set(uploaded(world)) == NAMES


@pytest.mark.parametrize("hangs", [False, True])
async def test_a_failed_upload_means_plain_labels_until_one_works(
    world, caplog, monkeypatch, hangs
):
    async def line(call):
        if call.body.get("name") == "card_ace":
            await asyncio.sleep(60) if hangs else call.refuse(400, 30008)
        return await call.send()

    monkeypatch.setattr(trouble, "REQUEST_PATIENCE", 0.3 if hangs else 10)
    lose(world, "card_ace")
    with world.intercepting(line):
        await world.restart()
        for _ in range(3):
            await world.wait(LOOK_AGAIN_AFTER + 1)
        monkeypatch.undo()
        assert is_plain(await show(world))
        report = await world.person("Ann", manage_guild=True).slash("checkup")
        assert "❌ **Card faces" in report.text
    assert caplog.text.count("plain labels") == 1
    await world.wait(LOOK_AGAIN_AFTER + 61)
    assert not is_plain(await show(world))


async def test_faces_are_back_soon_after_one_passing_failure(world):
    with refusing(world, 0, lambda call: call.path.endswith("/emojis"), times=1):
        await world.restart()
        assert is_plain(await show(world))
        await world.wait(11)
    assert not is_plain(await show(world))


async def test_faces_are_back_after_a_reply_that_is_not_discords(world, errors):
    async def line(call):
        return "<html>" if call.path.endswith("/emojis") else await call.send()

    with world.intercepting(line):
        await world.restart()
    errors.clear()
    await world.wait(11)
    assert not is_plain(await show(world))


async def test_neither_the_start_nor_a_command_waits_for_faces(world):
    release, ann = asyncio.Event(), world.person("Ann")

    async def line(call):
        if call.path.endswith("/emojis"):
            await release.wait()
        return await call.send()

    with world.intercepting(line):
        bot = create_bot(world.config)
        restart = asyncio.ensure_future(world.env.restart_bot(bot))
        await world.until(lambda: bot.is_ready() and bot.guilds)
        asked = ann.fire_command("solo")
        await world.until(lambda: asked.acknowledged)
        assert not bot.services.layouts.faces.emojis
        release.set()
        await restart
        await world.env.settle()
    assert bot.services.layouts.faces.emojis


async def test_a_deleted_face_costs_no_message_and_is_put_back(world):
    gone = str(uploaded(world)["card_king"])

    async def line(call):
        return call.refuse(400, 50035) if gone in call.text else await call.send()

    lose(world, "card_king")
    with world.intercepting(line):
        assert is_plain(await show(world))
        assert str(uploaded(world)["card_king"]) in str((await show(world)).stored.components)


async def test_faces_that_are_always_refused_are_not_tried_at_every_click(world):
    refused = []

    async def line(call):
        if "card_king" in call.text:
            refused.append(call)
            call.refuse(400, 50035)
        return await call.send()

    with world.intercepting(line):
        for _ in range(5):
            assert is_plain(await show(world))
    assert len(refused) == 2


async def test_text_mode_has_no_faces(world):
    sent = []

    async def write(layout):
        sent.append(str(layout.view.to_components()))

    await world.services.layouts.deliver(SCREEN, 0, write, in_words=True)
    assert "card_" not in sent[0]
    assert "You hold\\n4, Q ×4, K ×5" in sent[0]


async def test_a_line_of_faces_that_would_not_fit_is_in_words(world):
    every = Cards(tuple((rank, 4) for rank in RANKS), "many")
    assert (await show(world, [every])).stored.components[0]["content"].count("<:card_") == 60
    assert (await show(world, ["x" * 3000, every])).text == "x" * 3000 + "\nmany"
