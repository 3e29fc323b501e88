"""Requests that hang, crawl, or work without the bot hearing that they did."""

import pytest

from bot.discord_io.wire.trouble import REQUEST_PATIENCE
from tests.kit.mishaps import losing_replies, refusing, stalling
from tests.kit.situations import (
    MINUTE,
    end_turn,
    headline,
    is_answer,
    is_post,
    is_table_edit,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn", "pressing_draw")


def is_follow_up(call):
    return call.method == "POST" and call.path.startswith("/webhooks/")


def carries_a_picture(call):
    return is_answer(call) and call.files


async def test_an_edit_that_hangs_is_given_up_and_the_table_catches_up(world):
    ann, _ = await two_people(world)
    await ann.draw()
    is_edit, menu = is_table_edit(world), ann.panel.menu("Discard")
    with stalling(world, lambda call: is_edit(call) and not held) as held:
        ann.fire(ann.panel, menu["custom_id"], menu["options"][0]["value"])
        await world.until(lambda: held)
        world.tick(REQUEST_PATIENCE)
        await world.env.settle()
        await world.wait(10)
        assert headline(world.table()) == "Bob’s turn"


@pytest.mark.parametrize("by", ["click", "command"])
async def test_a_slow_upload_gives_way_to_a_deferral_within_three_seconds(world, by):
    ann, _ = await two_people(world)
    with stalling(world, carries_a_picture) as held:
        draw = ann.panel.button("Draw")["custom_id"]
        asked = ann.fire(ann.panel, draw) if by == "click" else ann.fire_command("solo")
        await world.until(lambda: held)
        world.tick(2)
        await world.env.settle()
        assert asked.acknowledged
        assert not world.is_thinking(asked)
        assert len(ann.private) == 1 + (by == "command")
        assert ann.latest.pictures

        await end_turn(ann)
        assert len(held) == 1, "the next clicks defer first"


@pytest.mark.parametrize(
    ("command", "public", "private"), [("play", 1, 0), ("solo", 0, 1), ("rules", 0, 1)]
)
async def test_an_answer_that_landed_unheard_is_not_sent_again(world, command, public, private):
    ann = world.person("Ann")
    with losing_replies(world, is_answer) as lost:
        await ann.slash(command)
    assert lost
    assert (len(world.messages()), len(ann.private)) == (public, private)


async def test_such_a_panel_is_still_the_one_kept_current(world):
    ann, bob = await two_people(world)
    with losing_replies(world, is_answer):
        await bob.press(world.table(), "My hand")
    await end_turn(ann)
    (panel,) = bob.private
    assert panel.button("Draw")


async def test_a_deferral_that_landed_unheard_never_puts_a_hand_on_the_table(world):
    _, bob = await two_people(world)
    with (
        losing_replies(world, lambda call: is_answer(call) and call.body["type"] == 6) as lost,
        refusing(world, 0, is_answer, times=1),
    ):
        await bob.press(world.table(), "My hand")
    assert lost
    assert headline(world.table()) == "Ann’s turn"
    assert len(world.table().pictures) == 1
    assert "Your 11 cards" in bob.panel.text
    assert "Your 11 cards" not in world.table().text


async def test_a_follow_up_that_may_have_landed_is_not_sent_again(world):
    ann = world.person("Ann")
    await ann.slash("play")
    with losing_replies(world, is_follow_up) as lost:
        await ann.press(world.table(), "Start")
        await world.wait(MINUTE)
    assert lost
    assert len(ann.private) == 1


async def test_a_table_that_landed_unheard_is_posted_once_and_is_current(world):
    ann, _ = await two_people(world)
    with losing_replies(world, is_post, times=2) as lost:
        await world.delete(world.table())
        await end_turn(ann)
        await world.wait(30)
    assert len(lost) == 2
    (table,) = world.messages()
    assert headline(table) == "Bob’s turn"


async def test_a_ping_is_plain_text_and_rings_once(world):
    ann, _ = await two_people(world)
    with losing_replies(world, is_post) as lost:
        await world.wait(MINUTE)
    (ping,) = world.pings
    assert lost
    assert ping.content == f"<@{ann.id}>, it’s your turn."
    assert ping.notified == [ann.id]
    assert (await ann.press(ping, "My hand")).button("Draw")
    assert not world.pings


async def test_a_picture_that_never_gets_through_gives_way_to_words(world):
    ann, _ = await two_people(world)
    with refusing(world, 0, lambda call: call.files):
        await ann.draw()
    assert "Stock:" in ann.panel.text
    assert ann.panel.menu("Discard")


async def test_a_ping_that_landed_unheard_goes_when_it_is_answered_at_once(world):
    ann, _ = await two_people(world)
    with losing_replies(world, is_post):
        await world.wait(45)
        await ann.press(world.pings[0], "My hand")
    assert not world.pings
