"""Nobody else can tell a player who was drawn for from one who could have taken the pile."""

import re

import pytest

from bot.model.room import Pace
from tests.kit.positions import STANDARD_BOOKS
from tests.kit.sitting import cards_held, deal_at, sit_down, tap, text_mode
from tests.kit.situations import HOUR, MINUTE

OUT = {
    "melds": STANDARD_BOOKS,
    "in_foot": True,
    "played_from_foot": [2],
    "ask_partner": True,
    "phase": "draw",
    "stock": "Q 5 T*40",
}


async def what_others_see(world, hand, presses):
    channel = world.guild.create_text_channel(hand.replace(" ", "-"))
    ann, bob, cy = (world.person(name, channel=channel) for name in ("Ann", "Bob", "Cy"))
    game_id = await sit_down(world, [ann, bob, cy], hand, **OUT)
    async with world.inside_the_bot(), world.services.rooms.edit(game_id) as room:
        room.hints, room.pace = True, Pace.RELAXED
    began = world.env.now().timestamp()
    await text_mode(bob)
    await world.wait(HOUR)
    await ann.slash("hand")
    await tap(ann, *presses)
    await world.wait(MINUTE)

    await cy.slash("table")
    seen = [*world.messages(channel), await cy.slash("hand"), await bob.slash("hand")]
    words = [each.text + str([p["description"] for p in each.pictures]) for each in seen]
    words += [(await bob.press_in_more(bob.panel, "History")).text]
    told = re.sub(r"<t:(\d+)", lambda at: str(round(int(at[1]) - began)), "\n".join(words))
    return re.sub(r"<[@#]\d+>", "", told), (await deal_at(world, channel)).table


@pytest.mark.parametrize(
    ("with_the_pair", "without"),
    [
        *((each, each) for each in (["May I go out?"], ["Hint"], ["Hint", "May I go out?"])),
        *((each, each) for each in (["More"], ["History"], ["Pause"])),
        (["Draw", "K"], ["K"]),
    ],
)
async def test_no_control_shows_who_holds_the_pair(world, with_the_pair, without):
    seen = await what_others_see(world, "9 9 K", with_the_pair)
    assert seen == await what_others_see(world, "4 7 K", without)


@pytest.mark.parametrize("in_words", [False, True])
async def test_the_asker_keeps_the_cards_shown_and_is_told_who_is_to_answer(world, in_words):
    ann, _, cy = people = world.people("Ann", "Bob", "Cy")
    if in_words:
        await text_mode(ann)
    await sit_down(world, people, "Q Q", **OUT)
    waiting = await tap(ann, "May I go out?")
    assert '**Your 4 cards.** Waiting for Cy to answer "May I go out?"' in waiting.text
    assert not re.search("(your|Ann’s) turn", waiting.text + world.table().text)
    assert await cards_held(world) == "Q Q"

    await tap(cy, "Yes")
    assert "You drew a 5 and a queen" in ann.panel.text
    assert "Ann went out" in (await tap(ann, "Go out")).text


async def test_a_pause_does_not_hide_who_is_to_answer(world):
    ann, bob, cy = people = world.people("Ann", "Bob", "Cy")
    await sit_down(world, people, "Q Q", **OUT)
    await tap(ann, "May I go out?")
    await tap(bob, "Pause")
    assert "Waiting for Cy" in ann.panel.text
    assert "Ann is waiting for your answer." in cy.panel.text


async def test_a_hint_shows_no_card_of_the_stock_to_someone_with_a_choice(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "9 9 K", **OUT)
    room = await world.room()
    hint = ann.panel.button("Hint")["custom_id"].rpartition(":")[0]
    assert "💡" not in (await ann.send_control(ann.panel, f"{hint}:{room.game.step + 1}")).text
