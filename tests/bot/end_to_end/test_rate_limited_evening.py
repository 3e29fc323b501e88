"""`handfoot run` with its usual settings, on a Discord whose buckets keep running out."""

import re

from bot.discord_io.wire.reply import CUT_OFF_AFTER
from bot.discord_io.wire.trouble import REQUEST_PATIENCE
from tests.kit.loopback.evening import Evening, stored_games
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import started
from tests.kit.loopback.server import serving
from tests.kit.loopback.troubles import chatting, is_answer

CROSSINGS = (10008, 40060)
"""What no bot can rule out: a press on a panel as it is replaced, and on a busy machine a late
answer that crosses with its deferral. The click must be acknowledged all the same."""


def public(table, label):
    return [each for each in table.channel.newest_first(None) if each.button(label)]


async def play_a_game_and_a_rematch(evening, table):
    ann = table.people[0]
    await ann.ask("play", hands=1)
    await evening.play(table, [chatting] * 4, lambda: table.is_won)
    await ann.use(table.message, "Rematch")
    await evening.play(table, [chatting] * 4, lambda: table.is_won)


async def play_and_post_the_daily_deal(evening, table):
    for person in table.people:
        await person.use(await person.ask("daily"), "Start today’s deal")
    await evening.play(table, [], lambda: all(p.offering("Post score") for p in table.people))
    for person in table.people:
        card = await person.use(person.offering("Post score"), "Post score")
        assert card.viewer is None
        assert person.name in str(card.components)


async def read_the_boards(table):
    for person in table.people:
        board = await person.ask("leaderboard")
        assert all(each.name in board.text for each in table.people), board.text
        assert person.name in (await person.ask("stats")).text
    assert "2 games" in (await table.people[0].ask("record")).text


async def keep_and_correct_a_pad(bot, table):
    ann, joe, zoe, _ = table.people

    def shows(*totals):
        return all(f"**{each}**" in public(table, "Totals only")[0].text for each in totals)

    await ann.press(
        await ann.fill_in(await ann.ask("scorepad"), "Players", table.people, ""), "Start"
    )
    await bot.until(lambda: public(table, "Totals only"))
    (pad,) = public(table, "Totals only")
    await joe.fill_in(pad, "Totals only", "1200", "850")
    await bot.until(lambda: shows("1,200", "850"))
    await zoe.fill_in(await zoe.use(pad, "Correct"), "Totals only", "1250", "850")
    await bot.until(lambda: shows("1,250", "850"))
    assert public(table, "Totals only") == [pad]


async def test_four_people_have_a_whole_evening_on_exhausted_buckets(tmp_path):
    async with serving() as discord, started(discord, tmp_path) as bot:
        evening, table, buckets = Evening(discord), Table(discord), discord.buckets
        table.opens_tables = False
        await bot.connected()
        buckets.size, buckets.seconds = 2, 0.2
        # Each of these outlasts the time that the bot gives a request of its kind.
        answer = buckets.empty_after(is_answer, CUT_OFF_AFTER + 0.5)
        token = buckets.empty_after(lambda call: call.route == "token edit", REQUEST_PATIENCE + 1)
        route = buckets.empty_after(lambda call: call.route == "post", REQUEST_PATIENCE + 1)

        await play_a_game_and_a_rematch(evening, table)
        await play_and_post_the_daily_deal(evening, table)
        await read_the_boards(table)
        await keep_and_correct_a_pad(bot, table)
        faults = await evening.close(bot, tmp_path)

    del faults["Not acknowledged within 3 s"]  # That measures the machine.
    refused = [
        (call.route, code)
        for call, code in discord.refused
        if call.route != "callback" or code not in CROSSINGS or call.path == answer.struck.path
    ]
    assert {name: found for name, found in faults.items() if found} == {}
    assert refused == []
    assert all(made.acknowledged for made in discord.interactions.values())
    assert stored_games(tmp_path) == [("table", "over", 1)] * 2 + [("daily", "over", 1)] * 4
    assert all(shortage.struck for shortage in (answer, token, route))
    assert min(buckets.emptied[name] for name in ("token", "edit")) > 1
    # A request behind a lock that was left held would time out, or still be waiting at the end.
    assert re.findall(r".*(?:out of date|a panel is lost|unsure|tasks unfinished).*", bot.log) == []
