"""How a table gives up its channel: expiring, ending, shelving and Resume."""

import pytest

from tests.kit.mishaps import refusing
from tests.kit.situations import (
    HOUR,
    MINUTE,
    a_card,
    ask_to_end,
    begin_turn,
    end_turn,
    headline,
    is_table_edit,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")


async def vote(person):
    question = await ask_to_end(person)
    return await person.press(question, question.labels[0])


async def resume_in(channel, person):
    there = person.at(channel)
    return await there.press(await there.slash("play"), "Resume")


async def test_a_lobby_expires_half_an_hour_after_anyone_last_came(world):
    ann, bob = world.people("Ann", "Bob")
    lobby = await ann.slash("play")
    await world.wait(20 * MINUTE)
    await bob.press(lobby, "Join")
    await world.restart(downtime=HOUR)
    await world.wait(30 * MINUTE - 1)
    assert world.table().button("Start")

    await world.wait(1)
    assert not world.table().buttons
    assert "nobody started it" in (await ann.press(lobby, "Start")).text
    assert (await bob.slash("play")).button("Start")


async def test_a_majority_of_the_tables_people_end_it(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await world.start_table(ann, bob, cy)
    playing = ann.panel
    for _ in range(2):
        assert "1 of the 2 needed" in (await vote(ann)).text
    assert "1 of the 2 needed" in world.table().text
    assert (await ann.press_in_more(world.table(), "End game")).button("Vote to end it")

    await vote(bob)
    for message in (world.table(), cy.latest, await ann.press(playing, a_card(playing))):
        assert "This game was ended" in message.text
        assert not message.buttons
    assert (await cy.slash("play")).button("Start")


async def test_those_who_are_away_do_not_block_an_ending(world):
    _, bob = await two_people(world, pace="timed")
    for _ in range(2):
        await world.wait(3 * MINUTE)
        await end_turn(bob)
    assert "is ended" in (await vote(bob)).text


@pytest.mark.parametrize("started", [True, False], ids=["a game", "a lobby"])
async def test_manage_messages_ends_a_table_at_once_and_a_watcher_cannot(world, started):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await (world.start_table(ann, bob) if started else ann.slash("play"))
    moderator = world.person("Mo", manage_messages=True)
    question = await ask_to_end(moderator)
    assert not (await cy.press(cy.table, "More")).button("End")
    assert "Manage Messages" in (await cy.press(question, "End the")).text

    await moderator.press(question, "End the")
    assert "Mo, a moderator, stopped it" in world.table().text
    assert (await cy.slash("play")).button("Start")


async def test_a_lobbys_people_can_vote_it_closed(world):
    ann, bob = world.people("Ann", "Bob")
    await bob.press(await ann.slash("play"), "Join")
    await vote(bob)
    assert "1 of the 2 needed" in world.table().text
    await vote(ann)
    assert "This table is closed" in world.table().text


@pytest.mark.parametrize(("pace", "idle"), [("friendly", 30 * MINUTE), ("relaxed", 48 * HOUR)])
async def test_an_idle_table_is_shelved_by_a_new_play_and_resumed_elsewhere(world, pace, idle):
    ann, bob = await two_people(world, pace=pace)
    cy = world.person("Cy")
    await begin_turn(ann)
    await world.wait(idle - 1)
    assert "already has a table" in (await cy.slash("play")).text
    await world.wait(1)
    old = world.table()
    assert (await cy.slash("play")).button("Start")
    assert "shelved" in world.messages()[0].text
    assert "shelved" in (await bob.press(old, "My hand")).text

    offer = await ann.at(den := world.guild.create_text_channel("den")).slash("play")
    await ann.press(offer, "Resume")
    assert world.table(den).text == old.text
    assert "You play after Ann" in (await bob.at(den).slash("hand")).text
    assert "already going again" in (await ann.press(offer, "Resume")).text
    assert world.table().button("Start")


async def test_players_back_from_a_long_break_can_resume_in_the_same_channel(world):
    ann, bob = await two_people(world)
    await world.wait(HOUR)
    await resume_in(world.channel, bob)
    assert [ping.notified for ping in world.pings] == [[ann.id]]
    assert not world.table().button("Play this turn")
    await ann.press(world.pings[0], "My hand")
    await end_turn(ann)
    assert headline(world.table()) == "Bob’s turn"


async def test_resume_is_only_for_its_players_in_a_free_channel_of_its_server(world):
    ann, _ = await two_people(world)
    cy = world.person("Cy")
    await world.wait(HOUR)
    assert not (await cy.slash("play")).button("Resume")
    club = world.env.create_guild("Club")
    visitor = world.person(
        "", guild=club, channel=club.create_text_channel("c"), user=ann.actor.user
    )
    assert not (await visitor.slash("play")).button("Resume")

    den = world.guild.create_text_channel("den")
    offer = await ann.at(den).slash("play")
    await cy.press(world.table(den), "Join")
    assert "Ann has a seat at another table" in (await ann.press(offer, "Resume")).text


async def test_a_table_in_play_is_not_offered_elsewhere(world):
    ann, _ = await two_people(world)
    assert not (await ann.at(world.thread()).slash("play")).button("Resume")


@pytest.mark.parametrize(
    "loss", ["channel", "thread", "thread's channel", "channel, unheard", "server", "10003"]
)
async def test_a_game_outlives_its_channel(world, loss):
    first, den = world.channel, world.guild.create_text_channel("den")
    if loss.startswith("thread"):
        world.channel = world.thread()
    ann, bob = await two_people(world)
    await begin_turn(ann)

    if loss == "server":
        await world.remove_bot()
        assert "removed from the server" in bob.latest.text
    elif loss == "10003":
        with refusing(world, 10003, is_table_edit(world)):
            await bob.press_in_more(bob.panel, "Pause")
        assert "its channel is gone" in bob.latest.text
    else:
        lost = world.channel if loss == "thread" else first
        await world.delete_channel(lost, unheard=loss.endswith("unheard"))
        await world.wait(MINUTE if loss.endswith("unheard") else 0)
    await world.restart()

    assert (await resume_in(den, ann)).menu("Discard")
    assert headline(world.table(den)) == "Ann’s turn"


async def test_resume_works_although_a_fellow_player_pressed_join(world):
    ann, bob = await two_people(world)
    await bob.press_in_more(bob.panel, "Pause")
    await world.wait(31 * MINUTE)
    offer = await ann.slash("play")
    await bob.press(world.table(), "Join")
    assert (await ann.press(offer, "Resume")).starts_a_turn


async def test_a_game_whose_channel_went_while_the_bot_was_down_is_offered(world):
    ann, bob = await two_people(world, pace="relaxed")
    den = world.guild.create_text_channel("den")
    await bob.press_in_more(bob.panel, "Pause")
    await world.wait(16 * MINUTE)
    await world.delete_channel(world.channel, unheard=True)
    await world.restart(downtime=HOUR)
    assert (await resume_in(den, ann)).starts_a_turn


async def test_a_game_moved_by_someone_who_had_left_leaves_word_behind(world):
    ann, bob = await two_people(world)
    den = world.guild.create_text_channel("den")
    await bob.slash("leave")
    await ann.press_in_more(world.table(), "Pause")
    await world.wait(31 * MINUTE)
    await resume_in(den, bob)
    assert world.table().text == f"This game is now in <#{den.id}>."


async def test_a_host_who_has_wandered_off_does_not_hold_the_lobby(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await bob.press(await ann.slash("play"), "Join")
    await world.wait(5 * MINUTE)
    await ann.press(world.table(), "Switch side")
    await world.wait(10 * MINUTE - 1)
    assert "10 minutes, anyone seated can" in (await bob.press(world.table(), "Start")).text

    await world.wait(1)
    assert "Only **Ann**" in (await cy.press(world.table(), "Start")).text
    await bob.press(world.table(), "Start")
    assert world.table().button("My hand")
