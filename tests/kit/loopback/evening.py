"""The bot's main job: four people's game in a private thread, and a Daily Deal in a group DM."""

import asyncio
import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, nullcontext
from pathlib import Path

from tests.kit.databases import stored_hands
from tests.kit.loopback.client import Discord
from tests.kit.loopback.ledger import Ledger
from tests.kit.loopback.people import Table
from tests.kit.loopback.places import Kind
from tests.kit.loopback.process import DATABASE, PATIENCE, Bot
from tests.kit.loopback.troubles import Trouble
from tests.kit.loopback.witness import Witness

DEADLINE = 3
_CLICKS_A_TROUBLE = 6
_MOST_CLICKS = 5000


class Evening:
    """Each of the troubles given lasts for a few clicks."""

    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self.witness, self.ledger = Witness(self.discord), Ledger(self.discord)

    async def play_game(self, hands: int, troubles: Iterable[Trouble]) -> Table:
        """The bot is let into the thread once the cards are dealt. Ends at that score sheet."""
        table = Table(self.discord, kind=Kind.PRIVATE_THREAD)
        await table.play_until(lambda: any(person.panel for person in table.people))
        self.discord.say(table.channel, table.people[0].user, mentioning_bot=True)
        await self.play(table, troubles, lambda: len(table.sheets) >= hands or table.is_won)
        return table

    async def play_daily(self, troubles: Iterable[Trouble]) -> Table:
        """Through one person's own install. Ends at the result."""
        group = Table(self.discord, people=1, kind=Kind.GROUP_DM)
        (ann,) = group.people
        self.discord.install_for(ann.id)
        await ann.press(await ann.ask("daily"), "Start today’s deal")
        await group.answer()
        await self.play(
            group, troubles, lambda: ann.latest and "Your side scored" in ann.latest.text
        )
        return group

    async def play(
        self, table: Table, troubles: Iterable[Trouble], done: Callable[[], object]
    ) -> None:
        troubles = iter(troubles)
        for _ in range(_MOST_CLICKS // _CLICKS_A_TROUBLE):
            with next(troubles, nullcontext)(table):
                for _ in range(_CLICKS_A_TROUBLE):
                    if done():
                        return
                    async with asyncio.timeout(PATIENCE):
                        await table.play_one(until=done)
        raise AssertionError("The game does not end.")

    async def close(self, bot: Bot, folder: Path) -> Mapping[str, list[object]]:
        """Stop the bot, and list each kind of fault. All the lists should be empty."""
        bot.process.terminate()
        code = await bot.exit_code()
        self.ledger.audit(folder / DATABASE)
        self.ledger.replay(folder / DATABASE)
        witness = self.witness
        return {
            "Posted twice": [*witness.posted_twice],
            "Not acknowledged within 3 s": [wait for wait in witness.waits if wait > DEADLINE],
            "Notifications with no text": [text for text in witness.notifications if not text],
            "Errors logged": re.findall(r".*(?: ERROR |Traceback).*", bot.log),
            "Moves lost, doubled or not replaying": [*self.ledger.faults.items()],
            "Unclean exits": [code] if code else [],
        }


def stored_games(folder: Path) -> list[tuple[str, str, int]]:
    """The kind and status of each, tables first, and the hands dealt in it."""
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        hands = stored_hands(db)
        rows = db.execute("SELECT id, kind, status FROM games ORDER BY kind DESC")
        return [(kind, status, len(hands[game_id])) for game_id, kind, status in rows]
