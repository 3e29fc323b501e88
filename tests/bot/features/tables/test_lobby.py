"""A table before its game starts."""

import pytest


async def test_one_person_is_playing_in_two_steps(world):
    ann = world.person("Ann")
    lobby = await ann.slash("play")
    assert not lobby.private
    assert "Side 1: **Ann** & *free seat*\nSide 2: *free seat* & *free seat*" in lobby.text

    await ann.press(lobby, "Start")
    assert ann.table.id == lobby.id
    assert "Ann’s turn" in ann.table.text
    assert ann.panel.starts_a_turn


async def test_those_who_joined_get_their_cards_when_the_host_starts(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press(bob.table, "Join")
    answer = await bob.press(bob.table, "Start")
    assert answer.private
    assert "Only **Ann**" in answer.text

    await ann.press(ann.table, "Start")
    assert "**Your 11 cards.** You play after Ann." in bob.panel.text
    assert bob.panel.button("Refresh")


async def test_the_table_grows_to_eight_and_shrinks_again(world):
    host, *guests, ninth = world.people(*(f"Player {n}" for n in range(9)))
    await host.slash("play")
    seats = []
    for guest in guests:
        await guest.press(guest.table, "Join")
        seats.append((await world.room()).rules.players)
    assert seats == [4, 4, 4, 5, 6, 7, 8]
    assert "This table is full" in (await ninth.press(ninth.table, "Join")).text

    for guest in guests[:4]:
        await guest.press(guest.table, "Leave")
    room = await world.room()
    assert room.rules.players == 4
    assert {person.id for person in room.people} == {each.id for each in (host, *guests[4:])}


async def test_switching_side_makes_partners(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press(bob.table, "Join")
    assert "Side 2: **Bob**" in bob.table.text
    await bob.press(bob.table, "Switch side")
    assert "Side 1: **Ann** & **Bob**" in bob.table.text


async def test_the_next_person_takes_over_from_a_host_who_leaves(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press(bob.table, "Join")
    await ann.press(ann.table, "Leave")
    assert "Ann" not in bob.table.text
    await bob.press(bob.table, "Start")
    assert [person.id for person in (await world.room()).people] == [bob.id]
    assert bob.panel.starts_a_turn


async def test_an_emptied_lobby_frees_the_channel(world):
    ann = world.person("Ann")
    await ann.press(await ann.slash("play"), "Leave")
    assert "everyone left" in ann.table.text
    assert (await ann.slash("play")).button("Join")


async def test_the_options_set_the_game(world):
    ann = world.person("Ann")
    lobby = await ann.slash("play", preset="classic", players=6, sides=3, level="easy")
    assert "Classic rules" in lobby.text
    assert "Side 3:" in lobby.text
    await ann.press(lobby, "Start")
    room = await world.room()
    assert (room.rules.preset, room.rules.players, room.rules.sides) == ("classic", 6, 3)
    assert room.level == "easy"


async def test_individuals_have_no_side_to_switch(world):
    lobby = await world.person("Ann").slash("play", players=3)
    assert "Seat 3:" in lobby.text
    assert not lobby.button("Switch side")


@pytest.mark.parametrize("command", ["play", "solo"])
async def test_options_that_cannot_work_together_are_refused(world, command):
    ann = world.person("Ann")
    answer = await ann.slash(command, players=5, sides=2)
    assert answer.private
    assert answer.text == "5 players cannot make 2 equal sides."
    assert "not in a game" in (await ann.slash("hand")).text


async def test_more_says_what_the_pace_means(world):
    ann = world.person("Ann")
    more = await ann.press(await ann.slash("play", pace="relaxed"), "More")
    assert "slow:** after 24 hours a computer plays the turn" in more.text
