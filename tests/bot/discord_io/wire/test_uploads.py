"""A picture that is already on a panel is not uploaded again, and none ever goes missing."""

import contextlib

import pytest

from tests.bot.features.tables.test_seats import ask_for
from tests.kit.mishaps import refusing
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal
from tests.kit.situations import (
    about_to_go_out,
    begin_turn,
    end_turn,
    is_panel_edit,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")

LAST_HAND = situation("K K K", melds=STANDARD_BOOKS, in_foot=True, minimums=[50])


@contextlib.contextmanager
def uploads_to(person, *, refuse_kept=False):
    """Gives the number of files in each refresh of their panel."""
    counts, wanted = [], is_panel_edit(person)

    async def line(call):
        if wanted(call):
            counts.append(call.files)
            if refuse_kept and call.files < len(call.body["attachments"]):
                call.refuse(400, 50035)
        return await call.send()

    with person.world.intercepting(line):
        yield counts


def kinds(message):
    return sorted(each["filename"].partition("-")[0] for each in message.attachments)


async def ask_for_a_seat(world):
    """It changes the words on every panel, and no picture."""
    await ask_for(world.person("Cy"), "Glen’s seat")


@pytest.mark.parametrize("opened_by", ["the start", "a command", "a click"])
async def test_a_refresh_uploads_a_new_table_and_keeps_an_unchanged_one(world, opened_by):
    ann, bob = await two_people(world)
    if opened_by == "a command":
        await bob.slash("hand")
    elif opened_by == "a click":
        await bob.press(bob.panel, "Refresh")
    with uploads_to(bob) as counts:
        await end_turn(ann)
        await ask_for_a_seat(world)
    assert counts == [1, 0]
    assert kinds(bob.panel) == ["table"]


async def test_a_panel_that_was_showing_the_history_gets_its_picture_again(world):
    ann, _ = await two_people(world)
    with uploads_to(ann) as counts:
        await ann.press_in_more(ann.panel, "History")
        await ask_for_a_seat(world)
    assert counts == [1]
    assert kinds(ann.panel) == ["table"]


async def test_if_discord_will_not_keep_a_picture_it_is_uploaded(world):
    ann, _ = await two_people(world)
    with uploads_to(ann, refuse_kept=True) as counts:
        await ask_for_a_seat(world)
    assert counts == [0, 1]
    assert ann.panel.button("Let them in")
    assert kinds(ann.panel) == ["table"]


async def test_after_three_such_refusals_no_picture_is_kept(world):
    ann, _ = await two_people(world)

    def keeps(call):
        return call.files < len(call.body.get("data", call.body).get("attachments", ()))

    with refusing(world, 50035, keeps) as refused:
        for _ in range(6):
            await ann.press(await begin_turn(ann), "Clear")
    assert len(refused) == 3
    assert kinds(ann.panel) == ["table"]


async def test_a_picture_that_discord_drops_without_a_word_is_uploaded(world):
    ann, _ = await two_people(world)
    counts, wanted = [], is_panel_edit(ann)

    async def line(call):
        reply = await call.send()
        if wanted(call):
            counts.append(call.files)
            return reply if call.files else reply | {"components": []}
        return reply

    with world.intercepting(line):
        await ask_for_a_seat(world)
    assert counts == [0, 1]


async def test_where_uploads_are_limited_play_goes_on_in_words_until_that_ends(world):
    with refusing(world, 400001, lambda call: call.files) as refused:
        ann, bob = await two_people(world)
        for person in (ann, bob):
            await end_turn(person)
        assert (await world.person("Cy").slash("solo")).starts_a_turn
    assert len(refused) <= 3
    for message in (world.table(), ann.panel):
        assert "limiting uploads" in message.text
        assert "Stock:" in message.text
        assert "Attach Files" not in message.text

    await world.wait(10 * 60)
    await end_turn(ann)
    assert world.table().pictures
    assert bob.panel.pictures


async def test_and_a_file_that_cannot_be_sent_says_why(world):
    ann = world.person("Ann")
    await about_to_go_out(world, [ann])
    await put_deal(world, (await world.room()).id, LAST_HAND)
    await ann.press(await ann.slash("hand"), "Go out")
    with refusing(world, 400001, lambda call: call.files):
        assert "limiting uploads" in (await ann.press_in_more(world.table(), "Export")).text
