"""A pad in a group DM or a server without the bot, where only interaction tokens reach."""

import pytest
from discord import PermissionOverwrite

from bot.features.scorepad.screens import THROWN_AWAY
from tests.bot.features.housekeeping.test_departures import add_bot
from tests.kit.own_installs import fill, installed, tokens_only
from tests.kit.scorepads import standing
from tests.kit.sitting import prefer

TOKENS_DIE = 20 * 60
SHUT, OPEN = PermissionOverwrite(view_channel=False), PermissionOverwrite(view_channel=True)


async def start(keeper, *members, names=""):
    page = await keeper.slash("scorepad", preset="standard")
    await keeper.press(await fill(keeper, page, "Players", [keeper, *members], names), "Start")
    return keeper.table


async def hands(person, count):
    for _ in range(count):
        await fill(person, person.table, "Totals only", "1000", "900")


def copies(person):
    return [each for each in person.sees() if not each.private and each.button("More")]


def now(person, message):
    return next(each for each in person.sees() if each.id == message.id)


@pytest.fixture(params=["group DM", "server"])
async def two(world, request):
    """Ann against Bob, after one hand."""
    ann, bob = world.people("Ann", "Bob")
    channel = world.channel if request.param == "server" else ann.actor.user.dm_channel
    ann, bob = installed(channel, ann, bob)
    with tokens_only(world):
        await start(ann, bob)
        await hands(bob, 1)
        yield ann, bob


@pytest.fixture
async def group(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    ann, bob, cy = installed(ann.actor.user.dm_channel, ann, bob, cy)
    await start(ann, bob)
    return ann, bob, cy


async def test_one_message_serves_from_start_to_winner_and_leads_to_the_book(world, two):
    ann, bob = two
    for _ in range(3):
        await world.restart(TOKENS_DIE)
        await hands(bob, 1)
    await world.wait(TOKENS_DIE)
    await fill(bob, await bob.press(bob.table, "Correct"), "Totals only", "1000", "2000")

    (pad,) = copies(ann)
    assert "Bob wins" in pad.text
    assert standing(pad) == (4000, 4700)
    assert "/record" not in pad.text
    book = await bob.press(pad, "Record book")
    assert book.private
    assert "**Bob** beat Ann" in book.text
    assert (await bob.press(book, "My settings")).button("Erase")


async def test_a_question_about_a_form_leaves_the_pad_within_reach(world, two):
    ann, bob = two
    await world.wait(TOKENS_DIE)
    page = await fill(bob, bob.table, "Totals only", "much", "5")
    await fill(bob, page, "Fix it", "10", "5")
    assert [standing(each) for each in copies(ann)] == [(1010, 905)]


async def test_a_change_that_comes_too_late_is_posted_and_the_old_copy_is_dated(world, two):
    ann, bob = two
    page = await bob.press(bob.table, "Correct")
    await world.wait(TOKENS_DIE)
    await fill(bob, page, "Totals only", "700", "900")

    old, new = copies(ann)
    assert (standing(old), standing(new)) == ((1000, 900), (700, 900))
    then, later = (int(each.text.split("As of <t:")[1].split(":")[0]) for each in (old, new))
    assert later - then >= TOKENS_DIE

    assert (await ann.press(old, "More")).private
    assert [now(ann, old).text] == ["-# This scorepad is now further down."]
    assert [each.id for each in copies(ann)] == [new.id]


async def test_a_score_entered_on_an_old_copy_leaves_the_lowest_copy_the_latest(world, two):
    ann, bob = two
    await world.wait(TOKENS_DIE)
    await ann.slash("scorepad")
    first, _ = copies(ann)
    await world.wait(TOKENS_DIE)
    await fill(bob, first, "Totals only", "10", "20")
    assert [standing(each) for each in copies(ann)] == [(1000, 900), (1010, 920)]


async def test_the_command_takes_the_old_copy_away_while_it_can(two):
    ann, _ = two
    old = ann.table
    await ann.slash("scorepad")
    (new,) = copies(ann)
    assert new.id != old.id


async def test_a_pad_thrown_away_too_late_is_said_to_be_and_its_copy_goes_when_pressed(world, two):
    ann, bob = two
    pad = ann.table
    question = await ann.press_in_more(pad, "Throw it away")
    await world.wait(TOKENS_DIE)
    await ann.press(question, "Throw it away")
    assert bob.table.text == "The scorepad above, for Ann against Bob, was thrown away."

    await bob.choose(pad, "Who went out", "Bob")
    assert [now(bob, pad).text] == THROWN_AWAY


async def test_a_group_has_no_moderators_and_no_sentence_names_them(group):
    _, bob, cy = group
    refusals = [
        await cy.press(cy.table, "Totals only"),
        await bob.press_in_more(bob.table, "Throw it away"),
    ]
    assert all("whoever started" in each.text for each in refusals)
    assert not any("Manage" in each.text for each in refusals)


async def test_a_groups_pad_is_out_of_reach_from_anywhere_else(world, group):
    ann, bob, _ = group
    pad = ann.table
    controls = [part["custom_id"] for part in pad.parts if "custom_id" in part]
    controls.append(pad.button("More")["custom_id"].replace("padmore", "padthrownow"))
    (in_another,) = installed(bob.actor.user.dm_channel, ann)
    theirs = await start(in_another, names="Zed")

    for there in (ann.at(ann.channel), ann.at(world.channel), in_another):
        page = theirs if there is in_another else await there.slash("rules")
        for control in controls:
            assert "no longer here" in (await there.send_control(page, control)).text
    assert now(in_another, theirs).text == theirs.text
    assert "Bob" not in repr((await in_another.slash("scorepad", preset="standard")).parts)
    assert "in a server, a group DM" in (await ann.at(ann.channel).slash("scorepad")).text


async def test_hiding_and_erasing_hold_and_leave_no_pad_that_nobody_can_change(world, group):
    ann, bob, cy = group
    await hands(ann, 4)
    await prefer(bob, "hidden", on=True)
    question = await ann.press(await ann.slash("settings"), "Erase")
    await ann.press(question, "Erase everything")

    book = await cy.press(cy.table, "Record book")
    assert "**A former player** beat Hidden player" in book.text
    question = await cy.press_in_more(cy.table, "Throw it away")
    assert "Ann" not in cy.table.text
    await cy.press(question, "Throw it away")
    assert not await world.services.db.rows("SELECT * FROM results")


async def test_channels_stay_apart_without_the_bot_and_go_by_their_readers_with_it(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    hidden = world.guild.create_text_channel(
        "hidden", overwrites={world.guild.default_role: SHUT, ann.actor: OPEN}
    )
    await world.remove_bot()
    with tokens_only(world):
        secret = await start(ann.at(hidden), names="Secret")
        await hands(ann.at(hidden), 4)
        setup = await ann.slash("scorepad")
        assert "Secret" not in repr(setup.parts)
        forged = await ann.send_control(setup, secret.button("More")["custom_id"])
        assert "no longer here" in forged.text
        await ann.press(await fill(ann, setup, "Players", [ann, bob]), "Start")
        await hands(bob, 4)
        assert "1 game" in (await cy.slash("record")).text
        third = cy.at(world.guild.create_text_channel("third"))
        assert "No finished" in (await third.slash("record")).text

    await add_bot(world)
    assert "Secret" not in (book := await third.slash("record")).text
    assert "beat Bob" in book.text
    assert "2 games" in (await ann.slash("record")).text
    await bob.choose(await bob.press(bob.table, "Correct"), "Who went out", "Bob")
    assert "As of" not in bob.table.text
