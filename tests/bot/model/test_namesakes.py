"""One rule for names, on every surface."""

import re

import pytest

from tests.bot.features.tables.test_seats import ask_for
from tests.kit.situations import headline, two_people
from tests.kit.tries import begin, given, rows

HEBREW = "שרה"


def person(world, name, username):
    return world.person(name, user=world.env.create_user(username, global_name=name))


def order(message):
    """The names in the table picture's alt text."""
    players = re.search(r"Playing order: (.*?)\. ", message.pictures[0]["description"])[1]
    return re.findall(r"(?:^|, )(.*?) \(\d+ in", players)


@pytest.mark.parametrize(
    ("first", "second", "called"),
    [
        ("Mom", "MOM\u200d", ["one", "two"]),
        ("\u3164", "\u2800", ["one", "two"]),
        ("Mom 🌸", "Mom 🔥", ["one", "two"]),
        ("Two", "\u3164", ["one", "two"]),
        ("Glen", "Great Grandmother Josephine", ["Glen", "Great Grandmother Josep…"]),
    ],
)
async def test_lobby_text_and_picture_call_people_the_same(world, first, second, called):
    one, two = person(world, first, "one"), person(world, second, "two")
    await one.slash("play")
    await two.press(world.table(), "Join")
    assert re.findall(r"Side \d: \*\*(.*?)\*\*", world.table().text) == called
    await one.press(world.table(), "Start")
    assert headline(world.table()) == f"{called[0]}’s turn"
    assert order(world.table())[:2] == called
    assert len(set(order(world.table()))) == 4


async def test_a_person_and_a_computer_called_glen_are_told_apart(world):
    ann, _ = await two_people(world)
    await ask_for(world.person("glen"), "Patsy’s seat")
    await ann.press(world.table(), "Let them in")
    assert order(world.table()) == ["Ann", "Bob", "glen", "Glen (computer)"]
    assert (await world.person("Di").press(world.table(), "Take a seat")).options(
        "Choose a seat"
    ) == ["Glen (computer)’s seat"]


@pytest.mark.parametrize(
    ("name", "asking"),
    [
        ("Ann", "**asker** would like to take over from **Glen**"),
        ("\u2800", "**asker** would like to take over from **Glen**"),
        ("Glen", "**Glen** would like to take over from **Glen (computer)**"),
    ],
)
async def test_someone_asking_for_a_seat_is_told_from_those_seated(world, undrawn, name, asking):
    await two_people(world)
    await ask_for(person(world, name, "asker"), "Glen’s seat")
    assert asking in world.table().text


async def test_only_a_name_that_runs_right_to_left_is_isolated(world, undrawn):
    sarah, bob = world.people(HEBREW, "Bob")
    await world.start_table(sarah, bob)
    await world.wait(180)
    assert world.table().button(f"Play this turn for \u2068{HEBREW}\u2069")
    await bob.press(world.table(), "Play this turn")
    assert f"**\u2068{HEBREW}\u2069**, " in world.table().text
    assert world.table().text.count("\u2068") == 1

    await given(world, {sarah: 900, bob: 800})
    assert rows(await bob.slash("leaderboard")) == [
        f"1st · \u2068{HEBREW}\u2069 · 900",
        "2nd · Bob (you) · 800",
    ]


async def test_two_moms_are_told_apart_on_boards_stats_and_cards(world):
    one, two = person(world, "Mom", "one"), person(world, "mom", "two")
    ann = world.person("Ann")
    await given(world, {one: 900, two: 800})
    assert rows(await ann.slash("leaderboard")) == ["1st · Mom (1) · 900", "2nd · mom (2) · 800"]

    for each in (one, two):
        await each.slash("daily", date="yesterday")
    assert rows(await ann.slash("leaderboard")) == ["1st · one · 900", "2nd · two · 800"]
    assert "## two\n" in (await ann.slash("stats", member=two.actor)).text
    card = await one.send_control(await one.slash("stats"), "hf:postscore:366")
    assert card.pictures[0]["description"].startswith("one’s score")


async def test_a_hidden_namesake_does_not_show_in_what_another_is_called(world):
    one, two, ann = world.people("Mom", "Mom", "Ann")
    await given(world, {one: 900, two: 800})
    await two.send_control(await two.slash("settings"), "hf:prefer:hidden:1")
    assert rows(await ann.slash("leaderboard")) == ["1st · Mom · 900"]


async def test_an_invisible_name_stored_without_its_username_leaves_no_gap(world):
    blank, ann = world.people("Blank", "Ann")
    await given(world, {blank: 900})
    await world.services.db.write("UPDATE daily_members SET name = ?", ("\u3164",))
    assert rows(await ann.slash("leaderboard")) == ["1st · Player · 900"]


@pytest.mark.parametrize("name", ["Patsy", "GLEN", "Herb\u3164"])
async def test_the_daily_deal_names_the_real_partner_and_opponents(world, name):
    player = world.person(name)
    promised = re.search(
        r"you and (\w+) against (\w+) and (\w+)", (await player.slash("daily")).text
    )
    _, left, partner, right = order(await begin(player))
    assert promised.groups() == (partner, left, right)
    assert name[:4].title() not in [each[:4] for each in promised.groups()]
