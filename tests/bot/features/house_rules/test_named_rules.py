"""Saved rules keep their name, and are replaced only on request."""

import pytest

from bot.storage import rule_sets
from tests.bot.features.house_rules.test_editor import change, loading_page, open_editor, save_as
from tests.kit.sitting import assert_within_limits

pytestmark = pytest.mark.usefixtures("undrawn")


async def saved_settings(world):
    return [each.settings for each in await rule_sets.of(world.services.db, world.guild.id)][3:]


async def test_rules_go_by_their_name_until_they_are_changed(world):
    ann, *others = world.people("Ann", "Bob", "Cy", "Di", "Ed")
    await open_editor(ann)
    await change(ann, "The deal", "Draw 3 cards")
    assert "Saved as **Gran’s \\***" in (await save_as(ann, "Gran’s *")).text
    await ann.press(ann.table, "Leave")

    editor = await open_editor(ann, rules="gran's *")
    for person in others:
        await person.press(person.table, "Join")
    assert "Gran’s \\*" in editor.text
    for shown in (ann.table, await others[0].slash("rules")):
        assert "**Gran’s \\*** ·" in shown.text
    await change(ann, "The deal", "Draw 3 cards", "1 deck")
    assert "Gran’s" in ann.table.text

    await change(ann, "The deal", "7 in the hand")
    assert "**House rules**" in ann.table.text
    await ann.choose(await loading_page(ann), "Start again from", "Gran’s")
    assert "Gran’s" in ann.table.text
    await ann.choose(await loading_page(ann), "Start again from", "Classic")
    assert "**Classic rules**" in ann.table.text


@pytest.mark.parametrize("name", ["Ours: 100%", "王:" * 20])
async def test_save_as_asks_before_it_replaces(world, name):
    ann = world.person("Ann")
    await open_editor(ann)
    await save_as(ann, name)
    await change(ann, "The deal", "Draw 3 cards")

    await ann.press(await save_as(ann, name), "Keep them")
    question = await save_as(ann, name)
    assert_within_limits(question)
    assert await saved_settings(world) == [{}]

    await world.restart()
    assert "Replaced" in (await ann.press(question, "Replace")).text
    assert await saved_settings(world) == [{"draw": 3}]
    assert (await world.room()).rules_name == name


async def test_rules_that_have_since_become_the_default_are_not_replaced(world):
    ann, boss = world.person("Ann"), world.person("Boss", manage_guild=True)
    await open_editor(ann)
    await save_as(ann, "Ours")
    await change(ann, "The deal", "Draw 3 cards")
    question = await save_as(ann, "Ours")
    await boss.choose(await boss.slash("settings"), "Default rules", "Ours")

    assert "server’s default" in (await ann.press(question, "Replace")).text
    assert await saved_settings(world) == [{}]
