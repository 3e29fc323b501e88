"""An import on the loopback Discord, with the bot as a process that can be killed."""

import sqlite3
from contextlib import closing

from tests.kit.loopback.people import Table
from tests.kit.loopback.process import DATABASE, started
from tests.kit.loopback.server import serving


async def test_a_bot_killed_in_the_middle_of_an_import_comes_back_with_none_of_it(tmp_path):
    def games():
        with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
            return db.execute("SELECT count(*) FROM results").fetchone()[0]

    async with serving() as discord:
        home = Table(discord, 1)
        (manager,) = home.people
        home.channel.managers.add(manager.id)
        async with started(discord, tmp_path) as bot:
            await bot.connected()
            file = ("Date,Ann,Bob\n" + "2024-03-21,1,2\n" * 5000).encode()
            await manager.press(await manager.send_file("record", "scores.csv", file), "Import")
            await bot.until(games)
        assert 0 < games() < 5000
        async with started(discord, tmp_path) as bot:
            await bot.connected()
            assert games() == 0
