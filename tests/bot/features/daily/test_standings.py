"""Weeks and months that are over, their titles, outages, and what managers take off."""

import pytest

from bot.features.daily.standing import streaks
from tests.bot.features.daily.test_boards import board
from tests.kit.tries import DAY, HOUR, TODAY, another_server, given, go_to, play, rows


@pytest.fixture
def boss(world):
    return world.person("Boss", manage_guild=True)


async def member(boss, name):
    manage = await boss.press(await boss.slash("settings"), "Manage")
    return await boss.choose(manage, "Choose a member", name)


async def test_a_week_and_a_month_that_are_over_keep_their_boards_and_give_titles(world):
    ann, bob = world.people("Ann", "Bob")
    await given(world, {ann: 900, bob: 100}, skills={ann: 50, bob: 70})
    await go_to(world, "2026-01-05T02:00Z")
    assert rows(await board(bob, "Last week"))[0] == "1st · Ann · 100 points in 1 day"
    assert not rows(await board(bob, "This week"))
    assert "Titles" not in (await ann.slash("stats")).text

    await world.wait(2 * HOUR)
    assert "High score of the week of 29 December 2025" in (await ann.slash("stats")).text
    await world.restart(downtime=30 * DAY)

    last = await ann.press(await board(ann, "Last month"), "By Skill")
    assert "January 2026" in last.text
    assert rows(last)[0] == "1st · Bob · 100 points in 1 day"
    stats = (await ann.slash("stats", member=bob.actor)).text
    assert "Best played of January 2026\n🎯 Best played of the week of 29 December" in stats
    assert "High score" not in stats


@pytest.mark.parametrize(
    ("finished", "excused", "runs"),
    [([1, 2, 5], {3, 4}, [1, 2, 3]), ([1, 2, 5], {3}, [1, 2, 1]), ([1, 2, 3], {2}, [1, 2, 3])],
)
def test_an_excused_day_neither_breaks_a_streak_nor_adds_to_it(finished, excused, runs):
    assert list(streaks(finished, excused).values()) == runs


@pytest.mark.parametrize(("down", "kept"), [(2 * HOUR, True), (DAY, True), (10 * 60, False)])
async def test_a_day_on_which_the_bot_was_down_breaks_no_streak(world, down, kept):
    ann = world.person("Ann")
    await given(world, {ann: 1})
    await go_to(world, "2026-01-02T12:00:02Z")
    for _ in range(1 if kept else 8):
        await world.restart(downtime=down)
    await go_to(world, "2026-01-03T18:00Z")

    assert bool(rows(await board(ann, "Streaks"))) == kept
    assert f"Streak: **{int(kept)} day" in (await ann.slash("stats")).text
    await given(world, {ann: 1})
    assert f"· {1 + kept} day" in rows(await board(ann, "Streaks"))[0]
    assert f"Streak: **{1 + kept} day" in (await ann.slash("stats")).text


async def test_so_does_a_day_on_which_it_ran_but_could_not_reach_discord(world):
    ann = world.person("Ann")
    await given(world, {ann: 1})
    await go_to(world, "2026-01-02T12:00Z")
    world.services.servers.shards_down.add(0)
    await world.wait(2 * HOUR)
    world.services.servers.shards_down.clear()
    await world.wait(DAY)

    assert rows(await board(ann, "Streaks"))


@pytest.mark.parametrize("days_later", [0, 5])
async def test_a_result_is_taken_off_one_servers_boards_and_put_back(world, boss, days_later):
    club = another_server(world)
    ann, bob = world.people("Ann", "Bob")
    there = world.person("Ann", user=ann.actor.user, **club)
    await given(world, {ann: 900, bob: 100}, skills={ann: 90, bob: 70})
    await there.slash("daily", date="yesterday")
    await world.wait(days_later * DAY)

    async def seen():
        month = await board(bob, "This month")
        day = await bob.send_control(month, f"hf:dayboard:{TODAY}")
        by_skill = await bob.press(month, "By Skill")
        return [*rows(month), *rows(day), *rows(by_skill)], (await bob.slash("stats")).text

    before = await seen()
    page = await boss.choose(await member(boss, "Ann"), "Take a result off", f"#{TODAY}")

    lines, stats = await seen()
    assert [line.split(" · ")[:2] for line in lines] == [["1st", "Bob (you)"]] * 3
    assert ("Titles" in stats) == bool(days_later)
    assert "A manager" in (await board(ann, "This month")).text
    assert rows(await board(there, "This month")) == ["1st · Ann (you) · 100 points in 1 day"]
    await boss.choose(page, "Put a result back", f"#{TODAY}")
    assert await seen() == before


async def test_a_member_stays_off_until_put_back_and_only_a_manager_may(world, boss):
    ann, bob = world.people("Ann", "Bob")
    await given(world, {ann: 900, bob: 100})
    world.guild.remove_member(ann.actor)
    page = await member(boss, "Ann")
    stolen = page.button("Take them off")["custom_id"]
    assert "Manage Server" in (await bob.send_control(await bob.slash("settings"), stolen)).text

    await boss.press(page, "Take them off")
    await world.restart(downtime=DAY)
    await given(world, {ann: 900, bob: 100})
    for period in ("Today", "Yesterday", "This week", "All time", "Streaks"):
        assert "Ann" not in (await board(bob, period)).text
    world.guild.add_member(ann.actor.user)
    assert "900" not in (await bob.slash("stats", member=ann.actor)).text

    await boss.press(await member(boss, "Ann"), "Put them back")
    assert rows(await board(bob, "All time"))[0] == "1st · Ann · 200 points in 2 days"
    assert "Best score: **900**" in (await bob.slash("stats", member=ann.actor)).text
    await boss.choose(await member(boss, "Ann"), "Take a result off", f"#{TODAY}")
    assert "Daily Deals: **1** finished" in (await bob.slash("stats", member=ann.actor)).text


async def test_identical_moves_are_flagged_and_change_nothing(world, boss, undrawn):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await play(ann)
    await given(world, {cy: 5})
    assert "Identical" not in (await boss.slash("settings")).text
    await play(bob)

    settings = await boss.slash("settings")
    assert "Identical moves: 1 case" in settings.text
    assert f"Deal #{TODAY}: **Ann** and **Bob**\n" in (await boss.press(settings, "Manage")).text
    assert [line[:3] for line in rows(await cy.slash("leaderboard"))] == ["1st", "1st", "3rd"]


async def test_a_member_of_a_large_server_is_found_by_name(world, boss):
    await given(world, dict.fromkeys(world.people(*(f"P{n}" for n in range(30)), "Zoë"), 1))
    manage = await boss.press(await boss.slash("settings"), "Manage")
    assert "Zoë" not in manage.options("Choose a member")

    await boss.press(manage, "Find by name")
    found = await boss.fill_in(" ZOË")
    assert found.options("Choose a member") == ["Zoë"]
