"""The menu of switches in /settings."""

import pytest

from bot.features.settings.screens import SWITCHES


@pytest.mark.parametrize("key", SWITCHES)
async def test_a_switch_does_what_its_label_says_and_nothing_else(world, key):
    ann, (title, _) = world.person("Ann"), SWITCHES[key]

    async def stored():
        chosen = await world.services.preferences.of(ann.id)
        return {each: getattr(chosen, each) for each in SWITCHES}

    before, page = await stored(), await ann.slash("settings")
    for on in (not before[key], before[key]):
        word = "on" if on else "off"
        page = await ann.choose(page, "Turn one", f"{title}: turn {word}")
        assert f"**{title}: {word}**" in page.text
        assert await stored() == before | {key: on}


@pytest.mark.parametrize("choice", [None, "junk", "junk:1", "pings:on"])
async def test_a_choice_that_leads_nowhere_gets_the_general_answer(world, choice):
    ann = world.person("Ann")
    answer = await ann.send_control(await ann.slash("settings"), "hf:prefer:", choice)
    assert "out of date" in answer.text
