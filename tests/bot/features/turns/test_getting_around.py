"""Finding a game again: /solo, /hand, /table, /leave, rematches, /rules, threads and restarts."""

import re

import pytest

from bot.features.rulebook.screens import TOPICS
from tests.kit.players import play_turn
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import discard, put_deal, sit_down, tap
from tests.kit.situations import a_card, begin_turn

LAST_CARD = {"in_foot": True, "melds": STANDARD_BOOKS, "minimums": [50]}


def game_of(panel):
    return int(panel.button("More")["custom_id"].split(":")[2])


def has_moved(name, message):
    return re.search(rf"\*\*{name}\*\* [^.]*discarded", message.text)


def in_dm(person):
    return person.at(person.actor.user.dm_channel)


@pytest.mark.parametrize("where", [lambda person: person, in_dm], ids=["elsewhere", "in a DM"])
async def test_a_solo_game_is_continued_wherever_its_player_goes(world, where):
    ann = world.person("Ann")
    await ann.slash("solo")
    drawn = await begin_turn(ann)
    assert not world.messages()

    ann = where(ann.at(world.guild.create_text_channel("garden")))
    offer = await ann.slash("solo")
    assert "You have a game going" in offer.text
    assert (await ann.press(offer, "Continue")).labels == drawn.labels
    panel = await discard(ann, "")
    assert has_moved("Herb", panel)
    assert panel.starts_a_turn
    assert len(panel.pictures) == 1


async def test_starting_anew_ends_the_saved_game(world):
    ann = in_dm(world.person("Ann"))
    old = await ann.slash("solo")
    new = await ann.press(await ann.slash("solo", players=2), "Start anew")
    assert (await world.services.rooms.get(game_of(new))).rules.players == 2
    assert game_of(await ann.slash("hand")) == game_of(new) != game_of(old)
    assert "you started another" in (await ann.press(old, a_card(old))).text


async def test_hand_brings_one_fresh_panel_with_the_picks_kept(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "4 9 K K K")
    old = await tap(ann, "K")
    new = await ann.slash("hand")
    assert new.picked == ["K ×3"]
    assert [message.id for message in ann.private] == [new.id] != [old.id]


async def test_table_brings_the_table_below_the_chat(world):
    ann, watcher = world.people("Ann", "Wes")
    await world.start_table(ann)
    old = ann.table
    await watcher.say()
    new = await watcher.slash("table")
    assert new.text == old.text
    assert [message.id for message in world.messages()] == [new.id] != [old.id]
    await play_turn(ann)
    assert has_moved("Herb", ann.table)


async def test_a_computer_plays_for_a_leaver_until_they_come_back(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob, players=2)
    goodbye = await ann.slash("leave")
    assert "Bob’s turn" in bob.table.text
    assert "Ann" not in bob.table.text.replace("Ann left, and Herb took over.", "")

    await ann.press(goodbye, "Come back")
    await play_turn(bob)
    assert "Ann’s turn" in bob.table.text
    assert ann.panel.starts_a_turn


async def test_the_next_hand_is_dealt_when_everyone_is_ready(world):
    ann, bob = world.people("Ann", "Bob")
    await sit_down(world, [ann, bob], "4", **LAST_CARD | {"minimums": [50, 90]})
    await discard(ann, "4")
    sheet = world.messages()[0]
    assert "Hand 1 of 2: Ann went out" in sheet.text

    await tap(ann, "Next hand")
    assert "Waiting for Bob" in ann.table.text
    await bob.press(bob.table, "Next hand")
    assert bob.panel.starts_a_turn
    assert world.messages()[0].components == sheet.components


async def test_a_rematch_seats_the_same_people_once(world):
    ann, bob, watcher = world.people("Ann", "Bob", "Wes")
    old_id = await sit_down(world, [ann, bob], "4", **LAST_CARD)
    await discard(ann, "4")
    finished = ann.table
    assert "Ann & Patsy win" in finished.text
    assert "did not have a seat" in (await watcher.press(finished, "Rematch")).text

    await bob.press(finished, "Rematch")
    assert "already open" in (await ann.press(finished, "Rematch")).text
    await bob.press(bob.table, "Start")
    room = await world.room()
    assert room.id != old_id
    assert [person.id for person in room.people] == [bob.id, ann.id]
    assert room.rules.minimums == (50,)
    assert (await bob.press(bob.table, "My hand")).starts_a_turn


async def test_a_solo_rematch_deals_at_once(world):
    ann = world.person("Ann")
    old_id = game_of(await ann.slash("solo"))
    await put_deal(world, old_id, situation("4", **LAST_CARD))
    await ann.slash("hand")
    panel = await tap(ann, "Go out", "Rematch")
    assert panel.starts_a_turn
    assert game_of(panel) != old_id


async def test_rules_are_those_of_the_table_here_topic_by_topic(world):
    ann = world.person("Ann")
    assert "Standard rules" in (await ann.slash("rules")).text
    await ann.slash("play", preset="classic")
    page = await ann.slash("rules")
    assert page.private
    assert "You get 13 cards" in page.text
    for title, _ in TOPICS.values():
        page = await ann.choose(page, "Another topic", title)
        assert page.text.startswith(f"## {title}\n")
        assert "Classic rules" in page.text


async def test_a_person_plays_in_a_channel_its_thread_and_alone_at_once(world):
    here = world.person("Ann")
    thread = here.at(world.thread())
    alone = here.at(world.guild.create_text_channel("garden"))
    await world.start_table(here)
    await world.start_table(thread)
    assert f"<#{thread.channel.id}>" in (await alone.slash("hand")).text
    await alone.slash("solo")

    await play_turn(thread)
    await begin_turn(alone)
    games = [game_of(await each.slash("hand")) for each in (here, thread, alone)]
    tables = [(await world.services.rooms.get(game)).game.table for game in games]
    assert [(table.turns_played, table.phase) for table in tables] == [
        (0, "draw"),
        (4, "draw"),
        (0, "play"),
    ]
    assert has_moved("Herb", thread.table)
    assert not has_moved("Herb", here.table)


async def test_buttons_on_screen_carry_on_after_every_restart(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    for person, where, label in [
        (bob, "table", "Join"),
        (ann, "table", "Start"),
    ]:
        await world.restart()
        await person.press(getattr(person, where), label)
    await world.restart()
    picked = await begin_turn(ann)
    assert picked.picked

    await world.restart()
    assert (await ann.press(ann.table, "My hand")).labels == picked.labels
    await world.restart()
    await discard(ann, "")
    assert "Bob’s turn" in bob.table.text
    assert bob.panel.starts_a_turn
