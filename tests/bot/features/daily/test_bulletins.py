"""A server's one post a day."""

import pytest

from tests.kit.tries import (
    DAY,
    HOUR,
    TODAY,
    choose_recap_channel,
    finish,
    given,
    go_to,
    play,
    rows,
)

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
def boss(world):
    return world.person("Boss", manage_guild=True)


@pytest.fixture
async def news(world, boss):
    channel = world.guild.create_text_channel("news")
    await choose_recap_channel(boss, channel)
    return channel


def edits(world, channel):
    path = f"/channels/{channel.id}/messages/"
    return sum(r.method == "PATCH" and r.path.startswith(path) for r in world.env.http_requests)


async def test_it_is_posted_at_once_edited_as_people_finish_and_offers_review(world, news):
    ann, bob = world.person("Ann").at(news), world.person("Bob").at(news)
    (post,) = world.messages(news)
    assert "Nobody here has finished" in post.text
    assert not post.button("Review")
    assert (await ann.press(post, "Play today’s deal")).button("Start today’s deal")

    await play(ann)
    (post,) = world.messages(news)
    assert rows(post)[0].startswith("1st · Ann")
    assert "Best played: **Ann**" in post.text
    assert not post.notified

    await go_to(world, "2026-01-02T00:01Z")
    results, today = world.messages(news)
    assert results.id == post.id
    assert "the results" in results.text
    assert "**Yesterday**\n🏆 High score: **Ann**" in today.text
    assert "opens" in (await ann.press(today, "Review yesterday")).text
    await world.wait(3 * HOUR)
    await ann.press(today, "Review yesterday")
    assert "Review" in ann.latest.text
    none = await bob.press(today, "Review yesterday")
    assert "no finished try" in none.text
    assert "Practice, does not count" in (await bob.press(none, "Play it as practice")).text


async def test_there_is_one_a_day_across_restarts_and_each_opens_its_own_board(world, news):
    ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    await given(world, {ann: 10})
    await world.wait(DAY + 60)
    await given(world, {ann: 400, bob: 300, cy: 200, di: 100}, par=250)
    await world.wait(DAY)
    await world.restart()
    await world.wait(6 * HOUR)
    await world.restart()

    first, recap, _ = world.messages(news)
    assert rows(recap) == ["1st · Ann · 400", "2nd · Bob · 300", "3rd · Cy · 200"]
    assert "streak: **2 days**" in recap.text
    own_day = await di.at(news).press(first, "Leaderboard")
    assert rows(own_day) == ["1st · Ann · 10"]
    assert f"deal #{TODAY}" in (await di.at(news).press(own_day, "By Skill")).text

    before = edits(world, news)
    await world.wait(12 * HOUR)
    assert (len(world.messages(news)), edits(world, news)) == (3, before)


async def test_the_results_do_not_wait_for_an_open_try_and_take_it_in(world, news):
    ann, bob = world.people("Ann", "Bob")
    await go_to(world, "2026-01-01T23:00Z")
    await bob.press(await bob.slash("daily"), "Start today’s deal")
    await given(world, {ann: -4000})

    await go_to(world, "2026-01-02T00:01Z")
    results, today = world.messages(news)
    assert rows(results) == ["1st · Ann · −4,000"]
    assert "An open try counts until" in results.text
    assert "Yesterday, so far" in today.text

    await bob.press(await bob.slash("daily"), "Finish it")
    await finish(bob)
    results, today = world.messages(news)
    assert rows(results)[0].startswith("1st · Bob")
    assert "open try" not in results.text
    assert "**Yesterday**\n🏆 High score: **Bob**" in today.text


async def test_both_champions_of_a_week_and_a_month_are_named_once(world, news):
    ann, bob = world.people("Ann", "Bob")
    await world.restart(downtime=29 * DAY)
    await given(world, {ann: 900, bob: 100}, skills={ann: 50, bob: 70})
    await go_to(world, "2026-02-03T01:00Z")

    *_, saturday, sunday, monday, tuesday = (each.text for each in world.messages(news))
    won = "100 leaderboard points"
    both = f"**\n🏆 High score: **Ann**, {won}\n🎯 Best played: **Bob**, {won}"
    assert f"Champions of January 2026{both}" in sunday
    assert f"Champions of the week of 26 January 2026{both}" in monday
    assert [text.count("Champions") for text in (saturday, sunday, monday, tuesday)] == [0, 1, 1, 0]


async def test_after_downtime_one_post_tells_what_was_missed(world, news):
    await given(world, {world.person("Ann"): 400})

    await world.restart(downtime=5 * DAY)
    await world.restart()

    recap, today = world.messages(news)
    assert rows(recap) == ["1st · Ann · 400"]
    assert "**Thursday 1 January 2026**" in today.text
    assert "Champions of the week" in today.text


async def test_a_post_that_meets_an_outage_is_sent_afterwards(world, news):
    await given(world, {world.person("Ann"): 400})

    async def outage(call):
        call.refuse(503, 0)

    with world.intercepting(outage):
        await go_to(world, "2026-01-02T00:02Z")
    assert len(world.messages(news)) == 1
    await world.wait(120)
    recap, _ = world.messages(news)
    assert "the results" in recap.text


async def test_a_crowd_makes_one_edit_in_five_seconds_and_the_last_is_right(world, news):
    for n, person in enumerate(world.people(*(f"P{n}" for n in range(40)))):
        await given(world, {person: n})
        await person.send_control(await person.slash("settings"), "hf:prefer:pings:0")
        await world.wait(0.5)
    await world.wait(5)

    assert edits(world, news) == 5
    assert rows(*world.messages(news))[0] == "1st · P39 · 39"


@pytest.mark.parametrize("control", ["hf:prefer:hidden:1", "hf:erasenow"])
async def test_someone_who_hides_or_erases_leaves_the_post(world, news, control):
    ann = world.person("Ann")
    await given(world, {ann: 400})
    await world.wait(HOUR + 10)
    assert rows(*world.messages(news))

    await ann.send_control(await ann.slash("settings"), control)
    await world.wait(6)
    assert not rows(*world.messages(news))


async def test_a_deleted_post_returns_only_when_its_channel_is_chosen_again(world, boss, news):
    await choose_recap_channel(boss, news)
    await world.delete(*world.messages(news))
    await given(world, {boss: 400})
    await world.wait(2 * HOUR)
    assert not world.messages(news)

    await choose_recap_channel(boss, news)
    assert len(world.messages(news)) == 1
    await choose_recap_channel(boss, world.channel)
    assert (len(world.messages(news)), len(world.messages())) == (0, 1)


async def test_only_a_manager_sets_the_recap_and_only_where_the_bot_can_post(world, boss):
    ann = world.person("Ann")
    settings = await ann.slash("settings")
    assert "This server" not in settings.text
    assert "Manage Server" in (await ann.send_control(settings, "hf:recap")).text

    closed = world.guild.create_text_channel("closed")
    await world.deny("send_messages", channel=closed)
    assert "**Send Messages**" in (await choose_recap_channel(boss, closed)).text

    settings = await choose_recap_channel(boss, world.channel)
    assert f"recap: in <#{world.channel.id}>" in settings.text
    assert "recap: off" in (await boss.send_control(settings, "hf:recap")).text
    await given(world, {ann: 400})
    await world.wait(2 * DAY)
    assert len(world.messages()) == 1


async def test_a_result_taken_off_the_morning_after_leaves_yesterdays_post(world, boss, news):
    ann, bob = world.people("Ann", "Bob")
    await given(world, {ann: 900, bob: 100})
    await world.restart(downtime=DAY + 9 * HOUR)
    await world.wait(HOUR)

    await boss.send_control(await boss.slash("settings"), f"hf:takeoff:{ann.id}:1")
    await world.wait(6)

    assert [("Ann" in each.text, "Bob" in each.text) for each in world.messages(news)] == [
        (False, True)
    ] * 2
