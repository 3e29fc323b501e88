"""A family's rules are set up, posted as a card, carried to another server and played."""

import pytest

from bot.features.house_rules.card import card
from bot.model.rule_sets import RuleSet
from bot.storage import rule_sets
from engine.rules import Rules
from tests.bot.features.house_rules.test_codes import CODE, FAMILY
from tests.bot.features.house_rules.test_editor import loading_page, open_editor
from tests.bot.features.rulebook.test_rulebook import one_change_each, room_with
from tests.kit.players import play_on
from tests.kit.tries import another_server

pytestmark = pytest.mark.usefixtures("undrawn")

BUTTON, MENU = 1, 2
"""Touches."""


async def enter_code(person, text):
    await person.press(await loading_page(person), "Enter a code")
    return await person.fill_in(text)


async def test_rules_are_set_up_in_a_few_touches_carried_and_played_out(world):
    ann = world.person("Ann")
    page, touches = await ann.press(await ann.slash("play"), "House rules"), BUTTON
    for question, answer in {
        "What does a black 3 cost?": "Black 3s cost 100",
        "What are 8s and 9s worth?": "8s and 9s are worth 5",
        "When does the first meld go up?": "By score: 2,000 / 4,000 / 6,000",
        "What does taking the pile need?": "No pair needed for the pile",
    }.items():
        page = await ann.choose(page, question, answer)
        touches += MENU
    assert (await world.room()).rules == Rules.of(**FAMILY)
    assert touches == 9

    posted = await ann.press(page, "Post as a card")
    assert not posted.private
    assert f"`{CODE}`" in posted.text

    zed = world.person("Zed", **another_server(world))
    await zed.slash("play", preset="classic", level="normal")
    loaded = await enter_code(zed, posted.text.replace("\n", " "))
    await zed.press(loaded, "Save as")
    await zed.fill_in("Ann’s")
    for phrase in ("Black 3s cost 100", "worth 5", "90 from 2,000", "No pair needed"):
        assert phrase in zed.table.text
    room = await world.room(zed.channel)
    await zed.press(zed.table, "Start")
    await play_on([zed], until=lambda: zed.table.button("Rematch"))

    game = (await world.services.rooms.get(room.id)).game
    assert game.rules == Rules.of(**FAMILY)
    assert len(game.scores) == 4


async def test_a_code_that_cannot_be_used_changes_nothing(world):
    ann, *others = world.people("Ann", "Bob", "Cy")
    away = ann.at(world.guild.create_text_channel("two"))
    for_two = await away.press(await open_editor(away, players=2), "Post as a card")
    await open_editor(ann, players=3)
    for person in others:
        await person.press(person.table, "Join")

    assert "cut short" in (await enter_code(ann, CODE[:-3])).text
    assert "3 people have joined" in (await enter_code(ann, for_two.text)).text
    assert (await world.room()).rules == Rules.of(players=3)


def test_the_card_tells_every_setting_in_words():
    def words(rules):
        return card(room_with(rules))[0].splitlines()[1:-2]

    assert [name for name, one, other in one_change_each() if words(one) == words(other)] == []


@pytest.mark.parametrize(
    ("steps", "hands", "minimums"),
    [
        ((2000, 4000, 6000), 1, "First melds of 15"),
        ((2000, 4000, 6000), 3, "by score: 15, then 50 from 2,000, 90 from 4,000\n"),
        (
            (2000, 4000, 6000),
            8,
            "by score: 15, then 50 from 2,000, 90 from 4,000, 120 from 6,000\n",
        ),
        ((0, 1500, 3000), 1, "· 1 hand ·"),
        ((0, 1500, 3000), 2, "by score: 50, then 90 from 1,500\n"),
    ],
)
async def test_a_number_of_hands_keeps_a_minimum_that_follows_the_score(
    world, steps, hands, minimums
):
    saved = RuleSet("Ours", "standard", {"minimums": (15, 50, 90, 120), "minimum_steps": steps})
    await rule_sets.save(world.services.db, world.guild.id, saved)
    ann = world.person("Ann")

    assert minimums in (await ann.slash("play", rules="Ours", hands=hands)).text
    rules = (await world.room()).rules
    assert len(rules.minimums) == hands
    assert rules.minimum(0, 0) == Rules.of(**saved.settings).minimum(0, 0)
    assert (await ann.slash("solo", rules="Ours", hands=hands)).starts_a_turn
