"""Watching, leaving, and taking over a computer's seat."""

import pytest

from tests.kit.situations import (
    HOUR,
    a_card,
    deal_the_ending,
    end_turn,
    headline,
    shows_cards,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")


async def ask_for(person, seat):
    return await person.choose(
        await person.press(person.table, "Take a seat"), "Choose a seat", seat
    )


async def test_a_watcher_sees_the_table_and_nobodys_cards(world):
    ann, _ = await two_people(world)
    cy = world.person("Cy")
    assert [len(message.pictures) for message in cy.sees()] == [1]
    for answer in (
        await cy.press(cy.table, "My hand"),
        await cy.slash("hand"),
        await cy.press(ann.panel, a_card(ann.panel)),
    ):
        assert "watching" in answer.text
        assert not shows_cards(answer)
    assert ann.panel.starts_a_turn


async def test_a_seat_is_taken_only_with_a_seated_persons_consent(world):
    ann, bob = await two_people(world)
    cy = world.person("Cy")
    await ask_for(cy, "Patsy’s seat")
    assert "**Cy** would like to take over from **Patsy**" in world.table().text
    assert "watching" in (await cy.press(world.table(), "Let them in")).text
    assert cy.panel is None

    await bob.press(bob.panel, "Let them in")
    assert shows_cards(cy.panel)
    await end_turn(ann)
    await end_turn(bob)
    assert headline(world.table()) == "Cy’s turn"
    assert cy.panel.starts_a_turn


async def test_the_table_may_say_not_now(world):
    ann, bob = await two_people(world)
    cy = world.person("Cy")
    await ask_for(cy, "Patsy’s seat")
    asking = world.table()
    await ann.press(asking, "Not now")
    assert "not now" in cy.latest.text
    assert "has been answered" in (await bob.press(asking, "Let them in")).text
    assert cy.panel is None


async def test_a_second_asker_waits_for_the_first_to_be_answered(world):
    ann, _ = await two_people(world)
    cy, di = world.people("Cy", "Di")
    await ask_for(cy, "Patsy’s seat")
    assert "Someone else has just asked" in (await ask_for(di, "Patsy’s seat")).text
    await ann.press(world.table(), "Let them in")
    assert cy.panel
    assert len((await di.press(world.table(), "Take a seat")).options("Choose a seat")) == 1


async def test_nobody_sees_two_seats_cards_in_one_hand(world):
    ann, bob = await two_people(world)
    cy, di = world.people("Cy", "Di")
    offer = await cy.press(world.table(), "Take a seat")
    patsy, other = offer.options("Choose a seat")
    await cy.choose(offer, "Choose a seat", patsy)
    await ann.press(world.table(), "Let them in")
    await cy.slash("leave")
    await cy.choose(offer, "Choose a seat", other)
    assert not world.table().button("Let them in")

    await ask_for(di, patsy)
    await ann.press(world.table(), "Let them in")
    assert "seen another seat's cards" in (await cy.press(world.table(), "Take a seat")).text
    assert not shows_cards(await cy.press(world.table(), "My hand"))

    await di.slash("leave")
    await deal_the_ending(world, [ann, bob])
    await ann.press(ann.panel, "Go out")
    await ask_for(cy, other)
    await ann.press(world.table(), "Let them in")
    assert cy.panel.button("Next hand")


async def test_someone_who_leaves_is_replaced_at_once_and_may_come_back(world):
    ann, bob = await two_people(world)
    left = await ann.slash("leave")
    assert not shows_cards(left)
    assert headline(world.table()) == "Bob’s turn"

    await ann.press(left, "Come back")
    await end_turn(bob)
    assert headline(world.table()) == "Ann’s turn"


async def test_a_request_lapses_when_the_seats_owner_comes_back(world):
    ann, bob = await two_people(world)
    left = await ann.slash("leave")
    cy = world.person("Cy")
    offer = await cy.press(world.table(), "Take a seat")
    await cy.choose(offer, "Choose a seat", "")
    asking = world.table()

    await ann.press(left, "Come back")
    assert not world.table().button("Let them in")
    assert "no longer free" in (await bob.press(asking, "Let them in")).text
    assert cy.panel is None


async def test_the_seat_of_someone_who_is_only_away_is_not_on_offer(world):
    _, bob = await two_people(world, pace="timed")
    for _ in range(2):
        await world.wait(180)
        await end_turn(bob)
    offer = await world.person("Cy").press(world.table(), "Take a seat")
    assert len(offer.options("Choose a seat")) == 2


async def test_a_lapsed_request_for_a_seat_does_not_come_back(world):
    _, bob = await two_people(world)
    cy = world.person("Cy")
    left = await bob.slash("leave")
    await cy.choose(await cy.press(world.table(), "Take a seat"), "Choose a seat", "Herb’s seat")
    await bob.press(left, "Come back")
    await world.wait(2 * HOUR)
    await bob.slash("leave")
    assert "would like to take over" not in world.table().text


@pytest.mark.parametrize("why", ["the owner is back", "the game is ended"])
async def test_the_asker_is_told_when_their_request_lapses(world, why):
    ann, bob = await two_people(world)
    cy = world.person("Cy")
    left = await bob.slash("leave")
    await cy.choose(await cy.press(world.table(), "Take a seat"), "Choose a seat", "Herb’s seat")
    if why == "the owner is back":
        await bob.press(left, "Come back")
    else:
        await ann.press(await ann.press_in_more(world.table(), "End game"), "End the game")
    assert "no longer on offer" in cy.latest.text
