"""A picture that is already on a panel is not uploaded again, and none ever goes missing."""

import contextlib

import pytest

from tests.bot.situations import end_turn, headline, is_panel_edit, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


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


@pytest.mark.parametrize("opened_by", ["the start", "a command", "a click"])
async def test_a_refresh_uploads_the_table_and_keeps_the_hand(world, opened_by):
    ann, bob = await two_people(world)
    if opened_by == "a command":
        await bob.slash("hand")
    elif opened_by == "a click":
        await bob.press(bob.panel, "Refresh")
    with uploads_to(bob) as counts:
        await end_turn(ann)
        await ann.press(ann.panel, "Pause")
    assert counts == [1, 0]
    assert kinds(bob.panel) == ["hand", "table"]


async def test_a_panel_that_was_showing_the_history_gets_both_pictures_again(world):
    ann, bob = await two_people(world)
    with uploads_to(bob) as counts:
        await bob.press(bob.panel, "History")
        await end_turn(ann)
    assert counts == [2]
    assert kinds(bob.panel) == ["hand", "table"]


async def test_if_discord_will_not_keep_a_picture_it_is_uploaded(world):
    ann, bob = await two_people(world)
    with uploads_to(bob, refuse_kept=True) as counts:
        await end_turn(ann)
    assert counts == [1, 2]
    assert "Draw" in headline(bob.panel)
    assert kinds(bob.panel) == ["hand", "table"]
