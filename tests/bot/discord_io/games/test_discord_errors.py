"""Each of Discord's errors, on tables, score sheets, panels and replies."""

import pytest

from bot.storage import games
from tests.kit.mishaps import STATUS_OF, refusing
from tests.kit.situations import (
    HOUR,
    MINUTE,
    about_to_go_out,
    begin_turn,
    end_turn,
    headline,
    is_answer,
    is_panel_edit,
    is_post,
    is_table_edit,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")

DEAD_TOKEN = (10015, 50027)
ON_MESSAGES = [code for code in STATUS_OF if code not in (10003, 10062, 40060, 40094, 400001)]


def ids(messages):
    return [message.id for message in messages]


async def test_a_deleted_table_is_posted_again_at_once(world):
    ann = world.person("Ann")
    await world.delete(await ann.slash("play"))
    await ann.press(world.table(), "Start")
    await world.delete(world.table())
    (table,) = world.messages()
    assert headline(table) == "Ann’s turn"
    assert table.pictures


async def test_so_is_one_deleted_while_the_bot_was_down(world):
    await two_people(world)
    await world.wait(16 * MINUTE)
    with world.unheard():
        await world.delete(world.table())
    await world.restart()
    assert headline(world.table()) == "Ann’s turn"


async def test_a_start_leaves_an_idle_table_alone_and_the_next_does_not_load_it(world):
    await two_people(world)
    await world.wait(16 * MINUTE)
    assert await games.awake(world.services.db)
    await world.wait(HOUR)
    with refusing(world, 0, is_table_edit(world)) as edits:
        await world.restart()
    assert not edits
    assert not await games.awake(world.services.db)


@pytest.mark.parametrize("code", [10008, 30046, 50083])
@pytest.mark.parametrize("age", [0, 2 * HOUR], ids=["through a token", "as the bot"])
async def test_a_table_that_cannot_be_edited_is_replaced(world, code, age):
    ann, _ = await two_people(world)
    await world.wait(age)
    old = world.table()
    with refusing(world, code, is_table_edit(world)) as refused:
        await end_turn(ann)
    assert len(refused) == 1
    assert world.table().id != old.id
    assert headline(world.table()) == "Bob’s turn"
    assert (code == 10008 and age) or old.id not in ids(world.messages())


async def test_a_click_on_a_table_too_old_to_edit_brings_a_new_one(world):
    ann, _ = await two_people(world)
    await ann.press_in_more(ann.panel, "Pause")
    old = world.table()
    with refusing(world, 30046, is_answer, times=1) as refused:
        await ann.press(old, "Resume")
    assert refused
    (table,) = world.messages()
    assert table.id != old.id
    assert headline(table) == "Ann’s turn"


@pytest.mark.parametrize("code", [*DEAD_TOKEN, 0, 50001, 50013, 160005, 200000])
async def test_one_refused_edit_costs_the_table_no_more_than_a_turn(world, code):
    ann, bob = await two_people(world)
    table = world.table()
    with refusing(world, code, is_table_edit(world), times=1) as refused:
        await end_turn(ann)
    await end_turn(bob)
    assert refused
    assert world.table().id == table.id
    assert headline(world.table()) in ("Ann’s turn", "Player 1’s turn")
    assert world.table().text.count("discarded") == 3


async def test_a_table_catches_up_by_itself_after_an_outage(world):
    ann, bob = await two_people(world)
    with refusing(world, 0, lambda call: call.method == "PATCH"):
        await end_turn(ann)
        await world.wait(15)
    assert headline(world.table()) == "Ann’s turn"
    await world.wait(30)
    assert headline(world.table()) == "Bob’s turn"
    assert bob.panel.starts_a_turn


@pytest.mark.parametrize("code", ON_MESSAGES)
async def test_a_panel_that_is_refused_gets_through_or_its_owner_is_pinged(world, code):
    ann, bob = await two_people(world)
    with refusing(world, code, is_panel_edit(bob), times=1) as refused:
        await end_turn(ann)
    await world.wait(10)
    assert refused
    if code in (*DEAD_TOKEN, 10008, 160005):
        await bob.press(world.pings[0], "My hand")
    assert not world.pings
    assert bob.panel.starts_a_turn
    assert world.table().pictures


@pytest.mark.parametrize("code", STATUS_OF)
@pytest.mark.usefixtures("pressing_draw")
async def test_a_move_stands_whatever_becomes_of_its_reply(world, code):
    ann, _ = await two_people(world)
    with refusing(world, code, is_answer, times=1) as refused:
        click = ann.fire(ann.panel, ann.panel.button("Draw")["custom_id"])
        await world.env.settle()
    assert ann.panel.menu("Discard")
    if code in (*DEAD_TOKEN, 10062):
        assert not any(refused[0].token in each.path for each in world.env.http_requests)
    elif code != 40060:
        assert click.acknowledged


@pytest.mark.parametrize("code", [0, 50001, 50013, 50083, 160005, 200000, 10062])
async def test_a_lobby_appears_although_the_reply_to_play_is_refused(world, code):
    ann = world.person("Ann")
    with refusing(world, code, is_answer, times=1):
        command = ann.fire_command("play")
        await world.env.settle()
    assert not world.is_thinking(command)
    (lobby,) = world.messages()
    await ann.press(lobby, "Start")
    assert ann.panel.starts_a_turn


@pytest.mark.parametrize(
    ("code", "buried"),
    [*((code, False) for code in ON_MESSAGES), *((code, True) for code in (0, 50013, 50083))],
)
async def test_a_score_sheet_is_posted_once_whatever_discord_says(world, code, buried):
    ann = world.person("Ann")
    await about_to_go_out(world, [ann])
    await ann.say(times=5 * buried)
    with refusing(world, code, is_post if buried else is_table_edit(world), times=1) as refused:
        await ann.press(ann.panel, "Go out")
    await world.wait(10)
    await ann.press(ann.panel, "Next hand")
    assert "went out" in refused[0].text
    sheet, table = world.messages()[-2:]
    assert sum("went out" in message.text for message in world.messages()) == 1
    assert "went out" in sheet.text
    assert table.button("My hand")


async def test_without_attach_files_play_goes_on_in_words_and_pictures_return_with_it(world):
    await world.deny("attach_files")
    with refusing(world, 50013, lambda call: call.files and not call.token) as refused:
        ann, bob = await two_people(world)
        await end_turn(ann)
    assert not refused
    assert "Attach Files" in world.table().text
    assert "Stock:" in world.table().text
    assert bob.panel.pictures

    await world.deny()
    await end_turn(bob)
    assert world.table().pictures
    assert ann.panel.pictures


async def test_pictures_return_without_a_click_when_a_role_allows_them_again(world):
    await world.deny_in_server("attach_files")
    await two_people(world)
    assert not world.table().pictures
    await world.deny_in_server()
    assert world.table().pictures


async def test_play_goes_on_in_words_when_discord_refuses_files_without_warning(world):
    ann, bob = await two_people(world)
    with refusing(world, 50013, lambda call: call.files):
        await end_turn(ann)
        assert headline(world.table()) == "Bob’s turn"
        assert "Stock:" in bob.panel.text
        assert (await begin_turn(bob)).button("Clear")


@pytest.mark.parametrize(
    ("permission", "name"), [("view_channel", "View Channel"), ("send_messages", "Send Messages")]
)
async def test_without_access_the_players_are_told_and_other_tables_play_on(
    world, permission, name
):
    ann, bob = await two_people(world)
    cy = world.person("Cy", channel=world.guild.create_text_channel("den"))
    await world.start_table(cy)
    await world.deny(permission)
    await world.wait(MINUTE)
    assert name in bob.panel.text
    assert name in (await cy.at(world.channel).slash("play")).text

    await world.wait(15 * MINUTE)
    mark = len(world.env.http_requests)
    await end_turn(ann)
    assert name in ann.panel.text
    assert not any("/channels/" in request.path for request in world.requests_since(mark))
    assert "⚠️" not in (await end_turn(cy)).text

    await world.deny()
    assert name not in (await bob.slash("hand")).text
    assert headline(world.table()) == "Bob’s turn"


async def test_a_table_in_a_locked_thread_says_so_and_can_be_moved(world):
    channel, world.channel = world.channel, world.thread()
    ann, bob = await two_people(world)
    with refusing(world, 160005, is_table_edit(world)):
        await end_turn(ann)
    assert "thread being unlocked" in ann.panel.text

    await ann.press(await ann.at(channel).slash("play"), "Resume")
    assert headline(world.table(channel)) == "Bob’s turn"
    assert bob.latest.text == f"This game is now in <#{channel.id}>."


async def test_a_table_catches_up_when_its_thread_is_unlocked(world):
    world.channel = world.thread()
    ann, _ = await two_people(world)
    with refusing(world, 160005, is_table_edit(world)):
        await end_turn(ann)
    await world.unlock(world.channel)
    assert headline(world.table()) == "Bob’s turn"
    assert "unlocked" not in ann.panel.text


async def test_a_name_that_automod_refuses_becomes_a_number(world):
    ann, rude = world.people("Ann", "Dratted")
    with refusing(world, 200000, lambda call: "Dratted" in call.text):
        await world.start_table(ann, rude)
        await end_turn(ann)
        assert headline(world.table()) == "Player 2’s turn"
        assert "You are **Player 2**" in rude.panel.text
        assert (await begin_turn(rude)).button("Clear")


async def test_so_it_does_in_a_private_game(world):
    with refusing(world, 200000, lambda call: "Dratted" in call.text):
        assert (await world.person("Dratted").slash("solo")).starts_a_turn


async def test_a_reply_that_automod_refuses_is_explained(world):
    ann, bob = world.people("Dratted", "Bob")
    await bob.press(await ann.slash("play"), "Join")
    with refusing(world, 200000, lambda call: "Dratted" in call.text):
        assert "AutoMod" in (await bob.press(world.table(), "Start")).text
