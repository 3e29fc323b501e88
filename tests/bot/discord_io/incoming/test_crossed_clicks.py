"""A click that looks at a game while an earlier click's change to it is still being saved."""

import asyncio

import pytest

from bot.features.solo.handlers import SOLO
from bot.model.room import Status
from bot.storage import games
from tests.kit.mishaps import STATUS_OF, slow_disk
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal
from tests.kit.situations import MINUTE, end_turn, headline, is_table_edit, two_people
from tests.kit.soundness import stored_rooms

pytestmark = [pytest.mark.real_threads, pytest.mark.usefixtures("undrawn")]


def tap(person, message, label):
    return person.fire(message, message.button(label)["custom_id"])


def statuses(world):
    return sorted(room.status for room in stored_rooms(world).values())


async def about_to_erase(person):
    return await person.press(await person.slash("settings"), "Erase my data")


async def test_play_does_not_shelve_a_lobby_that_has_just_emptied(world):
    ann, bob = world.people("Ann", "Bob")
    lobby = await ann.slash("play")
    async with slow_disk(world) as meanwhile:
        tap(ann, lobby, "Leave")
        await meanwhile()
        bob.fire_command("play")
    assert statuses(world) == [Status.ENDED, Status.LOBBY]


async def test_play_does_not_revive_a_game_that_has_just_been_ended(world):
    ann, mod = world.person("Ann"), world.person("Mod", manage_messages=True)
    await world.start_table(ann)
    await ann.slash("leave")
    question = await mod.press_in_more(mod.table, "End game")
    async with slow_disk(world) as meanwhile:
        tap(mod, question, "End the game")
        await meanwhile()
        ann.fire_command("play")
    assert statuses(world) == [Status.ENDED, Status.LOBBY]
    assert not ann.latest.button("Resume")


async def test_starting_anew_does_not_undo_a_win(world):
    ann = world.person("Ann")
    await ann.slash("solo")
    (game_id,) = await games.of_person(world.services.db, ann.id, SOLO)
    deal = situation(
        "K K K", melds=STANDARD_BOOKS, in_foot=True, played_from_foot=[2], minimums=[50]
    )
    await put_deal(world, game_id, deal)
    panel, offer = await ann.slash("hand"), await ann.slash("solo")
    async with slow_disk(world) as meanwhile:
        tap(ann, panel, "Go out")
        await meanwhile()
        tap(ann, offer, "Start")
    assert (await world.services.rooms.get(game_id)).status is Status.OVER


async def test_a_game_goes_when_its_last_two_players_erase_their_data_together(world):
    ann, bob = await two_people(world)
    for person in (ann, bob):
        await person.slash("leave")
    questions = [await about_to_erase(person) for person in (ann, bob)]
    async with slow_disk(world):
        for person, question in zip((ann, bob), questions, strict=True):
            tap(person, question, "Erase everything")
    assert statuses(world) == []


async def test_erasing_does_not_empty_a_seat_that_has_just_been_taken_back(world):
    ann, bob = await two_people(world)
    left = await ann.slash("leave")
    question = await about_to_erase(ann)
    async with slow_disk(world) as meanwhile:
        tap(ann, left, "Come back")
        await meanwhile()
        tap(ann, question, "Erase everything")
    assert any("still have a seat" in message.text for message in ann.private)
    await end_turn(bob)
    assert headline(world.table()) == "Ann’s turn"


@pytest.mark.parametrize("code", [10003, 50001, 160005])
async def test_a_refusal_from_the_old_channel_does_not_follow_a_game_to_its_new_one(world, code):
    ann, _ = await two_people(world)
    await world.wait(31 * MINUTE)
    den = world.guild.create_text_channel("den")
    offer = await ann.at(den).slash("play")
    wanted, held, released = is_table_edit(world), [], asyncio.Event()

    async def refuse_late(call):
        if wanted(call):
            held.append(call)
            await released.wait()
            call.refuse(STATUS_OF[code], code)
        return await call.send()

    await world.restart()  # So that the table is written again at the next click on it.
    with world.intercepting(refuse_late):
        tap(world.person("Cy"), world.table(), "My hand")
        await world.until(lambda: held)
        click = tap(ann, offer, "Resume")
        await world.until(lambda: click.acknowledged)
        released.set()
        await world.env.settle()
    assert headline(world.table(den)) == "Ann’s turn"
    assert world.table(den).pictures
