"""Every screen of the Daily Deal has few buttons, and its result says three things."""

import pytest
from discord import ButtonStyle

from tests.bot.features.daily.test_boards import PERIODS, board
from tests.kit.tries import (
    DAY,
    HOUR,
    TODAY,
    another_server,
    begin,
    choose_recap_channel,
    finish,
    given,
    play,
    stored,
)

pytestmark = pytest.mark.usefixtures("undrawn")


def plain(screen, *, main=(1,)):
    """Checks that it has at most six buttons, and how many of them are coloured."""
    assert len(screen.buttons) <= 6, screen.labels
    coloured = [each for each in screen.buttons if each["style"] != ButtonStyle.secondary.value]
    assert len(coloured) in main, screen.labels
    return screen


async def test_the_screens_of_a_deal(world):
    ann, bob = world.people("Ann", "Bob")
    plain(await ann.slash("daily"))
    await begin(bob)
    result = plain(await play(ann))
    assert result.labels == ["Post score", "Leaderboard", "Practice", "More"]
    plain(await ann.press(result, "Post score"))
    plain(await ann.press(result, "More"))
    plain(await ann.at(ann.actor.user.dm_channel).slash("daily"))
    await ann.press(await ann.slash("daily"), "Practice")
    assert "Par is" in plain(await ann.press(plain((await finish(ann))[0]), "More")).text

    await world.wait(DAY)
    assert plain(await bob.slash("daily")).button("Finish it")
    await world.wait(4 * HOUR)
    assert plain(await ann.slash("daily")).button("Review")
    for label in ("Your result", "Last practice"):
        old = plain(await ann.press(plain(await ann.slash("daily", date="yesterday")), label))
        assert old.button("Review")
        assert plain(await ann.press(old, "More")).button("Export")
    plain(await bob.send_control(await bob.slash("stats"), f"hf:reviewday:{TODAY}"))
    await bob.slash("daily", date="yesterday")
    plain((await finish(bob))[0])
    assert plain(await ann.slash("stats")).labels == ["Practise this"]


async def test_every_page_of_every_leaderboard(world):
    ann, *crowd = world.people("Ann", *(f"Player {n}" for n in range(21)))
    for _ in range(2):
        await world.wait(DAY)
        await given(world, {each: n for n, each in enumerate(crowd)}, skills={crowd[0]: 50})
    assert (await board(ann, "Today")).button("Next")
    for person in (ann, crowd[0]):
        for period in PERIODS:
            shown = await board(person, period)
            if shown.button("Next"):
                shown = await person.press(plain(shown, main=(0, 1)), "Next")
            if period == "Streaks":
                plain(shown, main=(0, 1))
            else:
                plain(await person.press(plain(shown), "By Skill"))


async def test_reminders_moderation_and_the_days_post(world):
    ann, boss = world.person("Ann"), world.person("Flo", manage_guild=True)
    news = world.guild.create_text_channel("daily")
    await choose_recap_channel(boss, news)
    more = await ann.press(await play(ann), "More")
    chooser = plain(await ann.press(more, "Remind me"))
    plain(await ann.press(plain(await ann.press(chooser, "Set reminder")), "Change"))
    await world.wait(DAY + HOUR)
    for post in (*world.messages(news), *world.messages(ann.actor.user.dm_channel)):
        plain(post)

    manage = plain(await boss.send_control(await boss.slash("stats"), "hf:manage"))
    member = plain(await boss.choose(manage, "Choose a member", "Ann"))
    plain(await boss.press(member, "Take them off"))


async def test_the_result_and_the_card_give_the_same_score_skill_and_place(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    elsewhere = another_server(world)
    assert "**1st**: nobody else has played this deal yet" in (await play(ann)).text
    done = await stored(world, ann)

    await given(world, {world.person("Zed", **elsewhere): 99_000}, guild=elsewhere["guild"])
    assert "**2nd of 2** among everyone on this bot so far" in (await ann.slash("daily")).text
    await given(world, {bob: done.score, cy: None})
    result = await ann.slash("daily")
    assert f"scored {done.score:,}" in result.text
    assert f"**Skill {done.skill}** out of 100" in result.text
    assert "**joint 1st of 3** in this server so far" in result.text
    card = await ann.press(result, "Post score")
    assert card.pictures[0]["description"].endswith(
        f"{done.score:,} points · Skill {done.skill} out of 100 · "
        "joint 1st of 3 in this server so far."
    )

    boss = world.person("Flo", manage_guild=True)
    await boss.send_control(await boss.slash("stats"), f"hf:takeoff:{ann.id}:1")
    assert "**joint 2nd of 4** among everyone" in (await ann.slash("daily")).text


async def test_more_shows_nobody_elses_game(world):
    ann, bob = world.people("Ann", "Bob")
    more = (await play(ann)).button("More")["custom_id"]
    for control in (more, f"hf:dailymore:{TODAY}"):
        assert "no result" in (await bob.send_control(await bob.slash("stats"), control)).text
    assert "Par is" in (await ann.send_control(ann.latest, f"hf:dailymore:{TODAY}")).text
