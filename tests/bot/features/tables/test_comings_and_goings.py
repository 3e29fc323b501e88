"""Whose past moves are, who came and went, and withdrawing a vote or a request."""

import re

import pytest

from tests.bot.features.tables.test_seats import ask_for
from tests.kit.sitting import tap, text_mode
from tests.kit.situations import (
    ask_to_end,
    deal_the_ending,
    end_turn,
    headline,
    two_people,
)

pytestmark = pytest.mark.usefixtures("undrawn")


async def one_round_in(world):
    ann, bob = await two_people(world)
    await end_turn(ann)
    await end_turn(bob)
    return ann, bob


async def seat(person, label, host):
    await ask_for(person, label)
    await host.press(host.table, "Let them in")


async def movers(person):
    """Of the last round, as History tells it."""
    history = await person.press_in_more(person.panel, "History")
    await person.press(history, "Back")
    return re.findall(r"^\*\*(.*?)\*\* .*discarded", history.text, re.MULTILINE)


async def movers_in_words(world):
    """Of the last round, as the table tells it."""
    return re.findall(r"\*\*(.*?)\*\* .*discarded", world.table().text)


async def discarders(person):
    history = await person.press_in_more(person.panel, "History")
    await person.press(history, "Back")
    return re.findall(r"^\*\*(.*?)\*\*: ", history.text, re.MULTILINE)


async def test_a_computers_moves_do_not_pass_to_whoever_takes_its_seat(world):
    ann, bob = await one_round_in(world)
    cy = world.person("Cy")
    await seat(cy, "Patsy’s seat", ann)
    await world.restart()
    assert await movers_in_words(world) == ["Bob", "Patsy", "Glen"]
    assert await movers(cy) == ["Patsy", "Glen"]

    for person in (ann, bob, cy):
        await end_turn(person)
    assert await movers(cy) == ["You", "Glen"]
    assert await discarders(ann) == ["Ann", "Bob", "Patsy", "Cy", "Glen"]


async def test_moves_made_before_leaving_and_while_gone_stay_apart(world):
    ann, bob = await one_round_in(world)
    left = await bob.slash("leave")
    assert await movers_in_words(world) == ["Bob", "Patsy", "Glen"]
    await end_turn(ann)
    await bob.press(left, "Come back")
    assert await movers(bob) == ["Herb", "Patsy", "Glen"]
    assert await discarders(bob) == ["Ann", "Bob", "Herb", "Patsy", "Glen"]


async def test_the_moves_of_someone_whose_seat_was_taken_are_not_the_newcomers(world):
    ann, bob = await one_round_in(world)
    await bob.slash("leave")
    cy = world.person("Cy")
    await seat(cy, "Herb’s seat", ann)
    assert await movers(cy) == ["A former player", "Patsy", "Glen"]


async def test_history_says_which_discards_a_computer_made_for_someone(world):
    _, bob = await two_people(world, pace="timed")
    await world.wait(180)
    assert "For **Ann**, a computer: " in (await bob.press_in_more(bob.panel, "History")).text


async def test_whoever_went_out_keeps_the_credit_after_leaving(world):
    ann, bob = await two_people(world)
    await text_mode(bob)
    await deal_the_ending(world, [ann, bob])
    await tap(ann, "Go out")
    await ann.slash("leave")
    assert "Ann went out" in bob.panel.text
    assert "**Ann & Patsy**" in bob.panel.text
    assert "Ann left, and Herb took over." not in ann.latest.text


@pytest.mark.parametrize("taken", [False, True])
async def test_erasing_leaves_no_name_in_the_moves_or_the_news(world, taken):
    ann, bob = await one_round_in(world)
    await tap(bob, "Pause")
    await bob.slash("leave")
    if taken:
        await seat(world.person("Cy"), "Herb’s seat", ann)
    await bob.press(await bob.press(await bob.slash("settings"), "Erase"), "Erase")
    stored = await world.services.db.value("SELECT room FROM games")
    assert '"Ann"' in stored
    assert '"Bob"' not in stored
    assert bob.actor.name not in re.findall(r'"username":"(.*?)"', stored)
    assert "Bob" not in (await ann.slash("hand")).text


async def test_the_others_are_told_who_left_came_back_and_sat_down_for_a_round(world):
    ann, bob = await two_people(world)
    left = await bob.slash("leave")
    for message in (world.table(), ann.panel):
        assert "Bob left, and Herb took over." in message.text

    await bob.press(left, "Come back")
    cy = world.person("Cy")
    await seat(cy, "Glen’s seat", ann)
    await end_turn(ann)
    await end_turn(bob)
    for message in (world.table(), ann.panel):
        assert "-# Bob came back. Cy sat down in place of Glen.\n" in message.text + "\n"
    assert "Bob came back" not in bob.panel.text

    await end_turn(cy)
    for message in (world.table(), ann.panel, bob.panel, cy.panel):
        assert not re.search("came back|sat down|left", message.text)


async def test_the_others_are_told_who_paused_and_who_resumed(world):
    ann, bob = await two_people(world)
    before = await ann.press(ann.panel, "More")
    await tap(bob, "Pause")
    await ann.press(before, "Pause")
    for message in (world.table(), ann.panel):
        assert "Bob paused the game." in message.text

    await tap(ann, "Resume")
    for message in (world.table(), bob.panel):
        assert "Ann resumed the game." in message.text
        assert "paused" not in message.text


async def test_nobody_is_said_to_have_paused_a_game_that_has_gone_on(world):
    ann, bob = await two_people(world)
    await tap(bob, "Pause")
    left = await ann.slash("leave")
    await bob.slash("leave")
    await ann.press(left, "Come back")
    assert headline(world.table()) == "Ann’s turn"
    assert "paused" not in world.table().text


@pytest.mark.parametrize("button", ["End game", "End table"])
@pytest.mark.parametrize("answer_lost", [False, True])
async def test_a_vote_to_end_can_be_withdrawn(world, button, answer_lost):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press(world.table(), "Join")
    if button == "End game":
        await ann.press(world.table(), "Start")
    answer = await ann.press(await ask_to_end(ann), "Vote to end it")
    assert "Ann voted to end the game: 1 of the 2 needed" in world.table().text
    assert f"**{button}**, under **More**, casts a vote or withdraws it" in world.table().text
    if answer_lost:
        answer = await ann.press_in_more(world.table(), button)

    assert "is withdrawn" in (await ann.press(answer, "Withdraw my vote")).text
    assert "voted to end" not in world.table().text
    assert "no vote" in (await ann.press(answer, "Withdraw my vote")).text
    await bob.press(await ask_to_end(bob), "Vote to end it")
    assert (await world.room()).open


@pytest.mark.parametrize("answer_lost", [False, True])
async def test_a_request_for_a_seat_can_be_withdrawn(world, answer_lost):
    ann, _ = await two_people(world)
    cy, di = world.people("Cy", "Di")
    answer = await ask_for(cy, "Patsy’s seat")
    asking = world.table()
    if answer_lost:
        await world.delete(answer)
        answer = await cy.press(world.table(), "Take a seat")

    assert "is withdrawn" in (await cy.press(answer, "Withdraw my request")).text
    assert "would like" not in world.table().text + ann.panel.text
    assert "withdrawn" in (await ann.press(asking, "Let them in")).text

    await ask_for(di, "Patsy’s seat")
    assert "no request" in (await cy.press(answer, "Withdraw my request")).text
    assert "**Di** would like" in world.table().text


async def test_the_cards_appear_in_the_newest_message_that_promised_them(world):
    ann, _ = await two_people(world)
    cy = world.person("Cy")
    await ask_for(cy, "Patsy’s seat")
    again = await cy.press(world.table(), "Take a seat")
    await ann.press(world.table(), "Let them in")
    assert [message.id for message in cy.private] == [again.id] == [cy.panel.id]
    assert "already have a seat" in (await cy.press(again, "Withdraw my request")).text


async def test_the_table_puts_no_move_under_the_name_of_someone_who_did_not_make_it(world):
    ann, _ = await one_round_in(world)
    await seat(world.person("Cy"), "Patsy’s seat", ann)
    assert await movers_in_words(world) == ["Bob", "Patsy", "Glen"]
