"""Leaderboards, /stats and the recap through SimCord."""

import json

import pytest

from bot.features.daily.standing import day_points
from tests.bot.features.house_rules.test_editor import change
from tests.kit.players import play_on
from tests.kit.tries import DAY, TODAY, another_server, given, go_to, rows

PERIODS = (
    "Today",
    "Yesterday",
    "This week",
    "Last week",
    "This month",
    "Last month",
    "All time",
    "Streaks",
)


async def board(person, period):
    return await person.choose(await person.slash("leaderboard"), "Show another", period)


async def test_every_board_can_be_empty(world):
    ann = world.person("Ann")
    for period in PERIODS:
        shown = await board(ann, period)
        assert period.lower() in shown.text
        assert "Nobody in this server" in shown.text
    assert (
        "belong to a server" in (await ann.at(ann.actor.user.dm_channel).slash("leaderboard")).text
    )


async def test_equal_scores_share_a_place_and_unfinished_stands_last(world):
    ann, bob, cy, di, ed = world.people("Ann", "Bob", "Cy", "Di", "Ed")
    await given(world, {ann: 1830, bob: 1830, cy: None, di: -400, ed: 900})

    assert rows(await ed.slash("leaderboard")) == [
        "1st · Ann · 1,830",
        "1st · Bob · 1,830",
        "3rd · Ed (you) · 900",
        "4th · Di · −400",
        "5th · Cy · unfinished",
    ]


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([5000, 10, 0], [100, 60, 20]),
        ([12, 11, 10], [100, 60, 20]),
        ([7, 7, 1], [80, 80, 20]),
        ([-50, None], [100]),
        ([900], [60]),
    ],
)
def test_a_day_is_worth_its_standing_not_its_scores(scores, points):
    assert list(day_points(dict(enumerate(scores))).values()) == points


async def test_longer_boards_add_up_each_days_standing(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await go_to(world, "2026-01-03T12:00Z")
    await given(world, {ann: 9000, bob: 100})
    await world.wait(DAY)
    await given(world, {ann: 500, bob: 510})
    await world.wait(DAY)  # Monday.
    await given(world, {ann: 500, bob: 510, cy: 505})

    month = await board(cy, "This month")
    assert rows(month) == [
        "1st · Bob · 220 points in 3 days",
        "2nd · Ann · 140 points in 3 days",
        "3rd · Cy (you) · 60 points in 1 day",
    ]
    assert "High score**, in leaderboard points" in month.text
    assert "earns 20 to 100 leaderboard points" in month.text
    assert "or 60 if nobody else played" in month.text
    assert rows(await board(cy, "This week"))[0] == "1st · Bob · 100 points in 1 day"

    await world.restart(downtime=30 * DAY)
    assert rows(await board(cy, "All time")) == rows(month)
    assert not rows(await board(cy, "This month"))


async def test_a_streak_lasts_until_a_whole_day_is_missed(world):
    ann, bob = world.people("Ann", "Bob")
    for scores in ({ann: 1, bob: 1}, {ann: 1, bob: 1}, {ann: 1, bob: None}, {ann: 1, bob: 1}):
        await given(world, scores)
        await world.wait(DAY)

    assert rows(await board(bob, "Streaks")) == [
        "1st · Ann · 4 days (longest 4)",
        "2nd · Bob (you) · 1 day (longest 2)",
    ]
    await world.wait(DAY)
    assert not rows(await board(bob, "Streaks"))


async def test_paging_is_private_and_always_shows_the_readers_own_row(world):
    people = world.people(*(f"P{n}" for n in range(25)))
    await given(world, {person: 1000 - n for n, person in enumerate(people)})
    reader, other = people[12], people[0]
    others = await other.slash("leaderboard")

    page, own = await reader.slash("leaderboard"), "13th · P12 (you) · 988"
    assert page.private
    assert not page.button("Previous")
    assert rows(page)[9:] == ["10th · P9 · 991", own]
    page = await reader.press(page, "Next")
    assert (len(rows(page)), rows(page)[2]) == (10, own)
    page = await reader.press(page, "Next")
    assert rows(page)[:2] == [own, "21st · P20 · 980"]
    assert not page.button("Next")
    assert other.latest.text == others.text


async def test_other_servers_are_only_counts(world):
    club = another_server(world)
    ann, zed = world.person("Ann"), world.person("Zed", **club)
    lurking = world.person("Zed", user=zed.actor.user)
    await given(world, {ann: 100})
    await given(world, {zed: 7777}, guild=club["guild"])

    for period in PERIODS:
        assert "Zed" not in json.dumps((await board(ann, period)).components)
    assert "2 players in all, counting other servers" in (await board(ann, "Today")).text
    assert "7,777" not in (await ann.slash("stats", member=lurking.actor)).text

    await lurking.slash("daily", date="yesterday")
    assert rows(await board(ann, "Today"))[0] == "1st · Zed · 7,777"
    assert "-# " not in ann.latest.text.partition("7,777")[2]


async def test_a_hidden_person_is_seen_only_by_themselves(world):
    ann, bob = world.people("Ann", "Bob")
    await given(world, {ann: 900, bob: 100})
    await ann.send_control(await ann.slash("settings"), "hf:prefer:hidden:1")

    for period in PERIODS:
        assert "Ann" not in (await board(bob, period)).text
    assert "private" in (await bob.slash("stats", member=ann.actor)).text
    own = await board(ann, "Today")
    assert rows(own)[0] == "1st · Ann (you) · 900"
    assert "Only you see your row" in own.text


async def test_a_member_who_left_and_awkward_names_stay_text(world):
    names = ("@everyone", "**x**|<@1>", "Bob'); DROP TABLE games;--", "\u202e# 王" + "w" * 26)
    people = world.people("Ann", *names)
    await given(world, {person: 50 - n for n, person in enumerate(people)})
    world.guild.remove_member(people[1].actor)
    await world.env.settle()

    shown = await people[0].slash("leaderboard")

    assert "2nd · @\u200beveryone · 49" in shown.text
    assert "\\*\\*x\\*\\*\\|\\<@\u200b1\\>" in shown.text
    assert "\u202e" not in shown.text
    assert len(rows(shown)) == 5
    assert not shown.notified


async def test_stats_tell_dailies_streaks_and_best(world):
    ann, bob = world.people("Ann", "Bob")
    for score in (2500, None, 1000, 3100):
        await given(world, {ann: score})
        await world.wait(DAY)

    stats = await bob.slash("stats", member=ann.actor)

    assert "**3** finished, 1 unfinished" in stats.text
    assert "Streak: **2 days** · longest 2 days" in stats.text
    assert f"**3,100**, on deal #{TODAY + 3}" in stats.text


async def test_stats_count_table_games_played_and_won(world):
    ann, bob = world.people("Ann", "Bob")
    await ann.slash("play", players=2)
    await bob.press(bob.table, "Join")
    await change(ann, "Table and length", typed={"What must": "50"})
    await ann.press(ann.table, "Start")
    await play_on([ann, bob], until=lambda: world.table().button("Rematch"))

    for person, name in ((ann, "Ann"), (bob, "Bob")):
        won = int(name in world.table().text)
        assert f"Table games: **1** finished, **{won}** won" in (await person.slash("stats")).text
