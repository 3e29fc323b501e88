"""A pest, and what the opener and the moderators can do about one."""

import pytest

from bot.ui.controls import Do
from tests.kit.situations import HOUR, MINUTE, a_card, ask_to_end, end_turn, headline, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


async def remove(person, name):
    more = await person.press(person.table, "More")
    if more.button("Pace and players"):
        more = await person.press(more, "Pace and players")
    people = await person.press(more, "Remove a player")
    return await person.press(await person.choose(people, "Choose a player", name), "Remove them")


async def test_someone_removed_from_a_lobby_cannot_get_back_in(world):
    ann, pest = world.people("Ann", "*Pest*")
    lobby = await ann.slash("play")
    await pest.press(lobby, "Join")
    assert (await pest.press(lobby, "More")).labels == ["Rules", "End table"]
    for button in (await ann.press(lobby, "More")).buttons:
        if button["label"] not in ("Rules", "End table"):
            assert "Only" in (await pest.send_control(lobby, button["custom_id"])).text

    await remove(ann, "*Pest*")
    assert r"Ann removed \*Pest\* from the table." in world.table().text
    assert world.table().text.count("Pest") == 1
    await world.restart()
    assert "You were removed" in (await pest.press(lobby, "Join")).text
    await ann.press(world.table(), "Start")
    assert "You were removed" in (await pest.press(world.table(), "Take a seat")).text


@pytest.mark.parametrize("by", ["Ann", "Mod"])
@pytest.mark.parametrize("has_left", [False, True])
async def test_a_pest_loses_their_seat_for_good_and_the_game_goes_on(world, by, has_left):
    ann, pest, cy = world.people("Ann", "Pest", "Cy")
    mod = world.person("Mod", manage_messages=True)
    await world.start_table(ann, pest, cy)
    await end_turn(ann)
    turn, more = pest.panel, await pest.press(pest.table, "More")
    assert not more.button("Pace and players")
    ending = await ask_to_end(pest)
    await pest.press(ending, "Vote to end it")
    await pest.press(more, "Pause")
    gone = await pest.slash("leave") if has_left else None

    await remove(ann if by == "Ann" else mod, "Pest")
    assert f"{by} handed Pest’s seat to a computer for good." in world.table().text
    assert "voted" not in world.table().text
    await mod.press(world.table(), "Resume")
    assert "Mod resumed the game." in world.table().text
    assert headline(world.table()) == "Cy’s turn"

    await world.restart()
    assert (await pest.press(world.table(), "More")).labels == ["Rules"]
    tries = [(turn, a_card(turn)), (more, "Pause"), (more, "Change pace"), (ending, "Vote")]
    tries += [(world.table(), "My hand"), (world.table(), "Take a seat")]
    for message, label in tries + [(gone, "Come back")] * has_left:
        answer = await pest.press(message, label)
        assert "You were removed" in answer.text or "Only the table’s players" in answer.text
    for person in (cy, ann, cy):
        await person.slash("hand")
        await end_turn(person)
    assert headline(world.table()) == "Ann’s turn"
    assert "Pest" not in (await world.room()).model_dump_json()


async def test_their_panel_says_what_happened(world):
    ann, bob = await two_people(world)
    await remove(ann, "Bob")
    assert bob.latest.text.startswith("Ann handed your seat to a computer")


async def test_nobody_else_can_remove_or_resume(world):
    ann, bob = await two_people(world)
    cy, elsewhere = world.person("Cy"), world.guild.create_text_channel("other")
    mod = world.person("Mod", channel=elsewhere, manage_messages=True)
    control = f"hf:removenow:{(await world.room()).id}:{ann.id}"
    for person in (bob, cy, mod):
        answer = await person.send_control(await person.slash("rules"), control)
        assert "Only whoever opened" in answer.text
    await bob.press_in_more(bob.table, "Pause")
    assert "watching" in (await cy.press(world.table(), "Resume")).text


async def test_a_removed_opener_is_succeeded_and_the_last_removal_ends_the_game(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    mod = world.person("Mod", manage_messages=True)
    await world.start_table(ann, bob, cy)
    await remove(mod, "Ann")
    await remove(bob, "Cy")
    await remove(mod, "Bob")
    assert "removed its last player" in world.table().text


async def test_a_moderator_cannot_make_a_deserted_table_play_itself(world):
    ann, _ = await two_people(world, pace="timed")
    await world.wait(12 * MINUTE)
    mod = world.person("Mod", manage_messages=True)
    table, resume = world.table(), f"hf:{Do.UNPAUSE}:{(await world.room()).id}"
    assert not table.button("Resume")
    assert "comes back with **My hand**" in table.text
    assert "Everyone is away" in (await mod.send_control(table, resume)).text
    await ann.press(table, "My hand")
    assert headline(world.table()) == "Ann’s turn"


@pytest.mark.parametrize("who", ["Mod", "Bob"])
async def test_erasing_takes_a_name_out_of_the_news_but_lifts_no_ban(world, who):
    _, bob = await two_people(world)
    mod = world.person("Mod", manage_messages=True)
    await remove(mod, "Bob")
    await world.wait(HOUR)
    person = mod if who == "Mod" else bob
    await person.send_control(await person.slash("settings"), "hf:erasenow")
    assert who not in world.table().text + (await world.room()).model_dump_json()
    assert "You were removed" in (await bob.press(world.table(), "Take a seat")).text
