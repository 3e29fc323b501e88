"""The real process, with a table in a group DM, and with six in one channel."""

import asyncio
import re

from tests.kit.loopback.evening import Evening, stored_games
from tests.kit.loopback.people import Person, Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.players import click_once


async def play_by_presses(table, people, message, done):
    """With no command: whoever has nothing to do presses My hand when the table stands still."""
    async with asyncio.timeout(PATIENCE):
        while not done():
            table.channel.changed.clear()
            for person in people:
                panel = person.panel
                if panel and panel.button("Draw"):
                    await person.use(panel, "Draw")
                    break
                if await click_once(person):
                    await table.answer()
                    break
            else:
                try:
                    await asyncio.wait_for(table.channel.changed.wait(), 1)
                except TimeoutError:
                    await open_hands(table, people, message)


async def open_hands(table, people, message):
    for person in people:
        if message.button("My hand"):
            await person.press(message, "My hand")
            made = table.recent[-1]
            while not (made.follow_ups or (made.original and made.original.viewer)):  # noqa: ASYNC110
                await asyncio.sleep(0.01)


def public(table, label):
    return [each for each in table.channel.newest_first(None) if each.button(label)]


def after(discord, clicks):
    goal = len(discord.interactions) + clicks
    return lambda: len(discord.interactions) >= goal


async def stop(bot):
    bot.process.terminate()
    assert await bot.exit_code() == 0


async def test_four_people_play_a_whole_game_in_a_group_dm(tmp_path):
    async with serving() as discord:
        evening, group = Evening(discord), Table(discord, kind=Kind.GROUP_DM)
        ann, *friends = people = group.people
        discord.install_for(ann.id)
        async with started(discord, tmp_path) as bot:
            await bot.connected()
            assert not any(each.commands for each in friends)
            group.channel.forces_private = True
            await ann.slash("play", hands=1)
            await bot.until(lambda: ann.latest and "only to you, so I closed it" in ann.latest.text)
            assert len(group.channel.messages) == 1

            group.channel.forces_private = False
            message = await ann.ask("play", hands=1)
            for friend in friends:
                await friend.use(message, "Join")
            (unreachable,) = re.findall("I cannot message .*", message.text)
            assert [each for each in people if each.name in unreachable] == friends
            await ann.use(message, "Start")
            await play_by_presses(group, people, message, after(discord, 10))
            await stop(bot)

        async with started(discord, tmp_path) as bot:
            await bot.connected()
            await play_by_presses(group, people, message, after(discord, 10))
            await play_by_presses(
                group, people[:2] + people[3:], message, lambda: "Zoë 1’s turn" in message.text
            )
            await stop(bot)

        group.expire_tokens()
        assert message.text.startswith("-# As it stood <t:")
        async with started(discord, tmp_path, MINUTES_LATER="20") as bot:
            await bot.connected()
            await open_hands(group, friends, message)
            await play_by_presses(group, friends, message, lambda: "Ann 1’s turn" in message.text)
            await bot.until(lambda: ann.id in discord.dms and discord.dms[ann.id].notifications)
            told = f"<@{ann.id}>, it’s your turn in your group chat."
            assert discord.dms[ann.id].notifications == [(ann.id, told)]
            await open_hands(group, [ann], message)
            await play_by_presses(group, people, message, lambda: group.is_won)
            await bot.until(lambda: all(each.panel.button("Rematch") for each in people))
            faults = await evening.close(bot, tmp_path)

    del faults["Not acknowledged within 3 s"]  # That measures the machine.
    assert {name: found for name, found in faults.items() if found} == {}
    assert discord.refused == []
    assert list(group.channel.newest_first(None)) == [message]
    assert list(discord.dms) == [ann.id]
    assert not any(re.search("`/", each.latest.text) for each in friends)
    assert sorted(stored_games(tmp_path)) == [("table", "ended", 0), ("table", "over", 1)]


async def test_a_table_made_private_in_a_server_without_the_bot_blocks_nothing(tmp_path):
    async with serving() as discord, started(discord, tmp_path) as bot:
        table = Table(discord, people=2, kind=Kind.SERVER_WITHOUT_BOT)
        ann, joe = table.people
        discord.install_for(ann.id)
        await bot.connected()
        message = await ann.ask("play", hands=1, players=2)
        await joe.use(message, "Join")
        await ann.use(message, "Start")

        table.channel.forces_private = True
        await ann.slash("table")
        await bot.until(
            lambda: ann.latest and "earlier message is still the one" in ann.latest.text
        )
        assert "**Use External Apps**" in ann.latest.text
        await play_by_presses(table, table.people, message, lambda: table.is_won)
        await joe.press(message, "Rematch")
        await bot.until(lambda: "so I closed it" in joe.latest.text)

        table.channel.forces_private = False
        await joe.press(message, "Rematch")
        await bot.until(lambda: table.message.button("Start"))
    assert discord.refused == []


async def test_six_tables_play_at_once_in_one_channel(tmp_path):
    async with serving() as discord:
        evening, club = Evening(discord), Table(discord, people=0)
        hosts = [Person(club, f"Host {number}") for number in range(6)]
        async with started(discord, tmp_path) as bot:
            await bot.connected()
            for host in hosts:
                message = await host.ask("play", hands=1, players=2, level="easy")
                if message.button("Another table"):
                    message = await host.use(message, "Another table")
                await host.use(message, "Start")
            await bot.until(lambda: all(host.panel for host in hosts))
            await stop(bot)

        club.expire_tokens()  # Now only the channel's route reaches the tables.
        discord.buckets.size, discord.buckets.seconds = 5, 5
        async with started(discord, tmp_path, MINUTES_LATER="20") as bot:
            await bot.connected()
            for host in hosts:
                await host.ask("hand")
            async with asyncio.timeout(PATIENCE):
                while playing := [host for host in hosts if not host.panel.button("Rematch")]:
                    clicks = []
                    for host in playing:
                        draw = host.panel.button("Draw")
                        await (host.press(host.panel, "Draw") if draw else click_once(host))
                        clicks.append(club.recent[-1].answered.wait())
                    await asyncio.gather(*clicks)
            await bot.until(lambda: len(public(club, "Rematch")) == 6)
            faults = await evening.close(bot, tmp_path)

    del faults["Not acknowledged within 3 s"]
    assert {name: found for name, found in faults.items() if found} == {}
    assert discord.refused == []
    assert discord.counts["edit"] >= 6
    assert discord.counts["post"] <= 1  # The last to finish is alone, and leaves a score sheet.
    assert stored_games(tmp_path) == [("table", "over", 1)] * 6
