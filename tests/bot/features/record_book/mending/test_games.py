"""Correcting, redating and throwing away a game from its sheet."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.storage.preferences import Preferences
from tests.bot.features.record_book.test_record_book import enter, tab, told
from tests.kit.own_installs import fill, installed, tokens_only
from tests.kit.scorepads import book, play_out, standing, start_pad
from tests.kit.sitting import prefer

NOON = datetime(2019, 6, 5, 12, tzinfo=UTC).timestamp()
ONLY_NAMES = ["Two names, one person", "Back"]


async def put_right(person, number=""):
    sheet = await person.choose(await person.slash("record"), "Open", number)
    return await person.press(sheet, "Put right")


async def form(person, label, answers):
    await person.press(await put_right(person), label)
    return await person.fill_in(answers)


async def dated(world):
    (result,) = await book(world)
    return f"{datetime.fromtimestamp(result.ended, UTC):%Y-%m-%d %H:%M}"


@pytest.fixture
async def boss(world):
    """A manager, whose book has one imported game."""
    await enter(world, ["Gran", "Joe"], (500, 100), (50, 10), with_cards=True, ended=NOON)
    return world.person("Flo", manage_guild=True)


@pytest.fixture
async def pair(world):
    """Ann has kept a pad on which she beat Bob."""
    ann, bob = world.people("Ann", "Bob")
    await start_pad(ann, [bob])
    await play_out(ann)
    return ann, bob


async def test_a_manager_corrects_an_imported_game_and_the_wins_follow(world, boss):
    sheet = await form(boss, "Correct hand 2", {"Joe": "1,000 + 2x5"})
    assert "1,110" in sheet.pictures[0]["description"]
    assert [hand.totals for hand in (await book(world))[0].hands] == [(500, 100), (50, 1010)]
    assert told(await tab(boss, "Wins")) == ["Joe won 1 of 1", "Gran won 0 of 1"]


async def test_a_number_in_doubt_is_asked_about(world, boss):
    assert "one number or two" in (await form(boss, "Correct", {"Joe": "1.250"})).text
    assert "was empty" in (await form(boss, "Correct", {})).text
    asked = await form(boss, "Correct", {"Joe": "600 380"})
    assert "yours makes 980" in asked.text
    assert (await book(world))[0].totals == (550, 110)
    await boss.press(asked, "Use mine")
    assert (await book(world))[0].totals == (550, 1080)


async def test_two_people_correcting_at_once_lose_nothing(world, boss):
    people = [boss, *(world.person(name, manage_guild=True) for name in ("Gus", "Hal"))]
    for each in people:
        await each.press(await put_right(each), "Correct")
    await people[0].fill_in({"Gran": "1"})
    await people[1].fill_in({"Joe": "2"})
    asked = await people[2].fill_in({"Gran": "-3"})
    assert "the book has 1, and yours makes −3" in asked.text
    assert (await book(world))[0].hands[1].totals == (1, 2)
    await form(boss, "Correct", {"Gran": "4"})
    asked = await people[2].press(asked, "Use mine")
    assert "the book has 4" in asked.text
    await people[2].press(asked, "Use mine")
    assert (await book(world))[0].hands[1].totals == (-3, 2)


async def test_the_last_of_seven_sides_can_be_corrected(world):
    await enter(world, list("ABCDEFG"), (1,) * 7, with_cards=True)
    await form(world.person("Flo", manage_guild=True), "Correct the others", {"G": "9"})
    assert (await book(world))[0].totals == (*[1] * 6, 9)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("03/04/2018", ["4 March 2018", "3 April 2018"]), ("2 Jan", ["2 January 2019"])],
)
async def test_a_date_with_two_readings_is_asked_about(world, boss, typed, offered):
    asked = await form(boss, "Change date", typed)
    assert asked.labels[: len(offered)] == offered
    assert len(asked.labels) == 3
    assert await dated(world) == "2019-06-05 12:00"
    await boss.press(asked, offered[0])
    assert await dated(world) == f"{datetime.strptime(offered[0], '%d %B %Y'):%F} 12:00"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *[(each, "future") for each in ("tomorrow", "1/2/2999")],
        *[(each, "back only") for each in ("1 May 1900", "99999999999 days ago")],
        ("31 Feb 2020", "no such day"),
        ("soon", "cannot read"),
    ],
)
async def test_an_impossible_date_changes_nothing(world, boss, typed, why):
    assert why in (await form(boss, "Change date", typed)).text
    assert await dated(world) == "2019-06-05 12:00"


async def test_a_date_is_on_the_readers_calendar_and_never_later_than_now(world, boss):
    async with world.inside_the_bot():
        await world.services.preferences.set(boss.id, Preferences(zone="Pacific/Kiritimati"))
    await form(boss, "Change date", "25/12/2020")
    assert await dated(world) == "2020-12-24 12:00"
    await form(boss, "Change date", "today")
    ended, zone = (await book(world))[0].ended, ZoneInfo("Pacific/Kiritimati")
    assert ended <= world.env.now().timestamp()
    assert datetime.fromtimestamp(ended, zone).date() == world.env.now().astimezone(zone).date()


async def test_throwing_away_asks_first_and_a_form_left_open_brings_nothing_back(world, boss):
    gus = world.person("Gus", manage_guild=True)
    await gus.press(await put_right(gus), "Correct")
    asked = await boss.press(await put_right(boss), "Throw")
    assert "Gran** beat Joe" in asked.text
    assert (await boss.press(asked, "Keep it")).pictures
    await boss.press(await boss.press(await put_right(boss), "Throw"), "Throw")
    assert "not in this server" in (await gus.fill_in({"Joe": "5"})).text
    assert await book(world) == []


async def send_every_change(person, result):
    day, seen = datetime(2018, 1, 1).toordinal(), int(result.ended)
    for control in (
        f"recordusescores:{result.id}:0:0:x:7,7",
        f"recordusedate:{result.id}:{seen}:{day}",
        f"paddate:{result.id}:{seen}:{10**9}",
        f"recordthrownow:{result.id}",
        f"padthrownow:{result.id}",
    ):
        answer = await person.send_control(await person.slash("rules"), f"hf:{control}")
        assert not answer.button("Use mine")


async def test_only_a_manager_changes_an_imported_game(world, boss):
    cy, before = world.person("Cy", manage_messages=True), await book(world)
    assert (await put_right(cy)).labels == ONLY_NAMES
    await send_every_change(cy, before[0])
    assert await book(world) == before


async def test_nobody_changes_a_tables_result(world):
    flo = world.person("Flo", manage_guild=True, manage_messages=True)
    result = await enter(world, [flo, world.person("Ann")], (1, 2))
    assert (await flo.choose(await flo.slash("record"), "Open", "1")).labels == ["Back"]
    await send_every_change(flo, result)
    assert await book(world) == [result]


async def test_a_table_from_another_servers_export_has_only_its_names_to_put_right(world):
    result = await enter(world, ["Ann", "Bob"], (1, 2))
    flo = world.person("Flo", manage_guild=True)
    assert (await put_right(flo)).labels == ONLY_NAMES
    await send_every_change(flo, result)
    assert await book(world) == [result]


async def test_a_game_with_a_pad_is_changed_only_by_those_who_may_change_the_pad(world, pair):
    flo, before = world.person("Flo", manage_guild=True), await book(world)
    assert (await put_right(flo)).labels == ONLY_NAMES
    await send_every_change(flo, before[0])
    assert await book(world) == before
    assert (await put_right(pair[1])).labels == ["Correct hand 4", "Change date", *ONLY_NAMES]


async def test_a_pad_and_its_message_follow_from_another_channel(world, pair):
    ann, other = pair[0], world.guild.create_text_channel("other")
    away = ann.at(other)
    await form(away, "Change date", "2020-02-03")
    await away.press(await away.press(await put_right(away), "Correct"), "Totals only")
    await away.fill_in({"Bob": "2,000"})
    assert standing(ann.table) == (await book(world))[0].totals == (4000, 4700)
    assert (await dated(world)).startswith("2020-02-03")

    more = await ann.press_in_more(ann.table, "Throw")
    await away.press(await away.press(await put_right(away), "Throw"), "Throw")
    assert "thrown away" in world.messages()[-1].text
    await ann.press(more, "Throw")
    assert await book(world) == world.messages(other) == []


async def test_a_pad_whose_message_is_gone_is_not_posted_in_another_channel(world, pair):
    ann, other = pair[0], world.guild.create_text_channel("other")
    await world.delete(ann.table)
    away = ann.at(other)
    await away.press(await away.press(await put_right(away), "Correct"), "Totals only")
    assert "Now Bob wins" in (await away.fill_in({"Bob": "2,000"})).text
    assert world.messages(other) == []


async def test_a_pad_does_not_name_someone_hidden_in_another_channel(world, pair):
    ann, bob = pair
    await prefer(bob, "hidden", on=True)
    away = ann.at(world.guild.create_text_channel("other"))
    assert "Bob" not in str((page := await put_right(away)).components)
    assert "Open `/record` there" in (await away.press(page, "Correct")).text
    assert (await ann.press(await put_right(ann), "Correct")).button("Totals only")


@pytest.mark.parametrize("on_a_pad", [True, False])
async def test_of_two_dates_given_at_once_the_first_stands(world, on_a_pad):
    ann, bob = (world.person(name, manage_guild=True) for name in ("Ann", "Bob"))
    if on_a_pad:
        await start_pad(ann, [bob])
        await play_out(ann)
    else:
        await enter(world, ["Gran", "Joe"], (1, 2), with_cards=True)
    await bob.press(await put_right(bob), "Change date")
    await form(ann, "Change date", "2020-02-03")
    assert "that stands" in (await bob.fill_in("2021-02-03")).text
    assert (await dated(world)).startswith("2020-02-03")


async def test_in_a_group_dm_an_imported_game_is_anyones_to_put_right(world):
    ann, bob = world.people("Ann", "Bob")
    group = ann.actor.user.dm_channel
    await enter(world, ["Gran", "Joe"], (1, 2), guild=group, with_cards=True)
    (bob,) = installed(group, bob)
    with tokens_only(world):
        await fill(bob, await put_right(bob), "Correct scores", "30")
        assert told(await bob.slash("record")) == ["Gran beat Joe"]
        await bob.press(await bob.press(await put_right(bob), "Throw"), "Throw")
    assert "No finished" in (await bob.slash("record")).text
