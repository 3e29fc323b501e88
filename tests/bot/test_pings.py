"""Turn pings, and the panel that keeps a player from needing one."""

import pytest

from tests.bot.mishaps import refusing
from tests.bot.situations import HOUR, MINUTE, end_turn, headline, is_panel_edit, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


def pinged(world):
    return [ping.notified for ping in world.pings]


async def test_people_who_play_promptly_are_never_notified(world):
    ann, bob = await two_people(world)
    for person in (ann, bob, ann):
        await world.wait(40)
        assert not any(message.notified for message in world.messages())
        await end_turn(person)


async def test_a_ping_comes_once_for_that_person_alone_and_goes_when_they_act(world):
    ann, _ = await two_people(world)
    await world.wait(45)
    (ping,) = world.pings
    assert ping.notified == [ann.id]
    assert world.env.http_requests[-1].json["allowed_mentions"]["parse"] == []
    await world.wait(HOUR)
    await world.restart()
    assert [each.id for each in world.pings] == [ping.id]

    assert (await ann.press(ping, "My hand")).button("Draw")
    assert not world.pings


async def test_someone_who_has_begun_their_turn_is_not_pinged(world):
    ann, _ = await two_people(world)
    await ann.press(ann.panel, "Draw")
    await world.wait(2 * MINUTE)
    assert not world.pings


async def test_a_player_whose_token_has_died_is_pinged_at_once(world):
    ann, bob = await two_people(world)
    await world.wait(16 * MINUTE)
    await end_turn(ann)
    assert pinged(world) == [[bob.id]]


async def test_so_is_one_whose_token_turns_out_to_be_dead(world):
    ann, bob = await two_people(world)
    with refusing(world, 10015, is_panel_edit(bob)):
        await end_turn(ann)
    assert pinged(world) == [[bob.id]]


async def test_pings_can_be_turned_off_for_oneself(world):
    ann, bob = await two_people(world)
    await ann.press(await ann.slash("settings"), "Turn off")
    await world.restart()
    await world.wait(20 * MINUTE)
    assert not world.pings
    await end_turn(ann)
    assert pinged(world) == [[bob.id]]


async def test_someone_playing_with_computers_holds_nobody_up(world):
    await world.start_table(world.person("Ann"))
    await world.wait(HOUR)
    assert not world.pings
    assert not world.table().button("Play this turn")


async def test_a_ping_goes_when_the_turn_is_played_for_them(world):
    _, bob = await two_people(world)
    await world.wait(3 * MINUTE)
    assert world.pings
    await bob.press(world.table(), "Play this turn")
    assert not world.pings


async def test_a_ping_that_discord_failed_to_delete_is_deleted_later(world):
    ann, _ = await two_people(world)
    await world.wait(MINUTE)
    with refusing(world, 0, lambda call: call.method == "DELETE"):
        await ann.press(ann.panel, "Draw")
    assert world.pings
    await world.wait(10)
    assert not world.pings


async def test_a_panel_says_tap_to_refresh_before_its_token_dies(world):
    ann, bob = await two_people(world)
    await world.wait(14 * MINUTE)
    assert "tap to refresh" not in bob.panel.text
    await world.wait(50)
    assert all("tap to refresh" in person.panel.text for person in (ann, bob))

    await bob.press(bob.panel, "Refresh")
    await end_turn(ann)
    assert "tap to refresh" not in ann.panel.text + bob.panel.text
    assert bob.panel.button("Draw")


async def test_a_buried_panel_is_sent_afresh_when_the_turn_comes(world):
    ann, bob = await two_people(world)
    old = bob.panel
    await ann.say(times=6)
    await end_turn(ann)
    (new,) = bob.private
    assert new.id > max(old.id, world.table().id)
    assert new.button("Draw")


async def test_a_little_chat_moves_nothing(world):
    ann, bob = await two_people(world)
    before = [message.id for message in bob.sees()]
    await ann.say(times=2)
    await end_turn(ann)
    assert [message.id for message in bob.sees()] == before


async def test_a_buried_table_comes_down_at_most_once_a_round(world):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    tables = []
    for person in people * 2:
        await person.say(times=5)
        await end_turn(person)
        (table,) = world.messages()
        tables.append(table.id)
    assert len(set(tables[:4])) == len(set(tables[4:])) == 1
    assert tables[0] < tables[4]


async def test_slash_table_brings_the_table_down_for_anyone(world):
    await two_people(world)
    old = world.table()
    await world.person("Cy").slash("table")
    (table,) = world.messages()
    assert table.id > old.id
    assert headline(table) == "Ann’s turn"
