"""Turn pings, and the panel that keeps a player from needing one."""

import pytest

from tests.kit.mishaps import refusing
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal
from tests.kit.situations import (
    HOUR,
    MINUTE,
    about_to_go_out,
    begin_turn,
    end_turn,
    headline,
    is_panel_edit,
    two_people,
)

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

    assert (await ann.press(ping, "My hand")).starts_a_turn
    assert not world.pings


async def test_someone_who_has_begun_their_turn_is_not_pinged(world):
    ann, _ = await two_people(world)
    await begin_turn(ann)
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
    await ann.choose(await ann.slash("settings"), "Turn one", "Turn pings: turn off")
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
        await begin_turn(ann)
    assert world.pings
    await world.wait(10)
    assert not world.pings


async def test_a_panel_says_tap_to_refresh_before_its_token_dies(world):
    ann, bob = await two_people(world)
    await world.wait(14 * MINUTE)
    assert "Press Refresh" not in bob.panel.text
    await world.wait(50)
    assert all("Press Refresh" in person.panel.text for person in (ann, bob))

    await bob.press(bob.panel, "Refresh")
    await end_turn(ann)
    assert "Press Refresh" not in ann.panel.text + bob.panel.text
    assert bob.panel.starts_a_turn


async def test_a_buried_panel_is_sent_afresh_when_the_turn_comes(world):
    ann, bob = await two_people(world)
    old = bob.panel
    await ann.say(times=6)
    await end_turn(ann)
    (new,) = bob.private
    assert new.id > max(old.id, world.table().id)
    assert new.starts_a_turn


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


async def test_everyone_who_holds_up_next_hand_is_pinged(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await about_to_go_out(world, [ann, bob, cy], pace="relaxed")
    await ann.press(ann.panel, "Go out")
    await ann.press(ann.panel, "Next hand")
    await world.wait(MINUTE)
    assert pinged(world) == [[bob.id], [cy.id]]
    await bob.press(bob.panel, "Next hand")
    assert pinged(world) == [[cy.id]]


async def test_nobody_is_pinged_when_all_take_a_break_between_hands(world):
    ann, bob = world.people("Ann", "Bob")
    await about_to_go_out(world, [ann, bob])
    await ann.press(ann.panel, "Go out")
    await world.wait(HOUR)
    assert not world.pings


async def test_someone_is_pinged_when_a_computer_ends_a_relaxed_hand(world):
    ann, bob = await two_people(world, pace="relaxed")
    deal = situation(
        "9 Q A", melds=STANDARD_BOOKS, in_foot=True, played_from_foot=[0, 2], hands={2: "T"}
    )
    await put_deal(world, (await world.room()).id, deal)
    await ann.slash("hand")
    await end_turn(ann)
    await world.wait(24 * HOUR)  # Bob's turn is played for him, and Patsy goes out.
    assert headline(world.table()) == "Waiting for Ann and Bob"
    assert pinged(world) == [[ann.id], [bob.id]]


async def test_a_ping_that_could_not_be_removed_goes_when_access_is_back(world):
    ann, bob = await two_people(world)
    await world.wait(MINUTE)
    await world.deny("view_channel")
    await end_turn(ann)
    await world.deny()
    await end_turn(bob)
    await end_turn(ann)
    assert headline(world.table()) == "Bob’s turn"
    assert not world.pings


async def test_the_ping_for_next_hand_goes_when_its_button_is_pressed(world):
    ann, bob = world.people("Ann", "Bob")
    await about_to_go_out(world, [ann, bob], pace="timed")
    await ann.press(ann.panel, "Go out")
    await ann.press(ann.panel, "Next hand")
    await world.wait(MINUTE)
    await bob.press(world.pings[0], "My hand")
    assert not world.pings


@pytest.mark.parametrize("given_back", ["while it runs", "while it is down"])
async def test_a_turn_is_pinged_as_soon_as_a_lost_permission_is_back(world, given_back):
    ann, bob = await two_people(world, pace="relaxed")
    await world.wait(HOUR)
    await ann.slash("hand")
    await world.deny("send_messages")
    await end_turn(ann)
    assert not world.pings

    if given_back == "while it runs":
        await world.deny()
    else:
        with world.unheard():
            await world.deny()
        await world.restart()
    assert headline(world.table()) == "Bob’s turn"
    assert pinged(world) == [[bob.id]]
    assert "Send Messages" not in ann.panel.text
