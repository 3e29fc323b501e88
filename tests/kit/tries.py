"""Ways to get a Daily Deal played in a test."""

from datetime import datetime

from bot.features.daily.days import number_of
from bot.features.daily.queries import boards, tries
from bot.storage import meta
from engine.analysis.rating import JUDGE
from tests.kit.players import click_once

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
TODAY = 366
"""SimCord's clock starts at midnight UTC on Thursday 1 January 2026."""


async def fix_the_secret(world):
    await meta.put(world.services.db, "daily secret", "00")
    await world.daily.deals.open()


async def go_to(world, moment):
    await world.wait((datetime.fromisoformat(moment) - world.env.now()).total_seconds())


async def begin(person):
    return await person.press(await person.slash("daily"), "Start today’s deal")


async def finish(person):
    """Play on from the panel, and return the result with the panel before the last click."""
    while not person.latest.button("Practice"):
        before = person.latest
        assert await click_once(person), before
    return person.latest, before


async def play(person):
    await begin(person)
    return (await finish(person))[0]


async def stored(world, person, number=TODAY):
    return await tries.get(world.services.db, number, person.id)


async def given(world, scores, *, par=None, guild=None, skills=None):
    """Store today's results without playing them. None is a try left unfinished."""
    db, number = world.services.db, number_of(world.env.now().date())
    await db.write(
        "INSERT INTO daily_deals (number, par, par_level, record, judge)"
        " VALUES (?, ?, 'expert', '{}', ?) ON CONFLICT DO UPDATE SET par = excluded.par"
        " WHERE ?",
        (number, par or 2000, JUDGE, par is not None),
    )
    for person, score in scores.items():
        await boards.enrol(db, (guild or world.guild).id, person.id, person.actor.user.global_name)
        done = tries.Try(number, person.id, 1, score, skill=(skills or {}).get(person))
        async with db.transaction() as tx:
            await tries.begin(tx, done)
            if score is not None:
                await tries.finish(tx, done)
                tries.rate(tx, done, person.id)


def rows(board):
    """A board's lines, without their medals and bold."""
    plain = (line.replace("**", "").lstrip("🥇🥈🥉 ") for line in board.text.splitlines())
    return [line for line in plain if " · " in line and line[0].isdigit()]


def another_server(world):
    guild = world.env.create_guild("Club")
    return {"guild": guild, "channel": guild.create_text_channel("games")}


async def choose_recap_channel(person, channel):
    await person.slash("settings")
    settings = person.world.last_result[person.id].response
    await person.actor.select(settings, [channel], custom_id="hf:recap:in")
    return person.latest
