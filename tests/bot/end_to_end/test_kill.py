import asyncio

from tests.kit.loopback.killing import kill_repeatedly
from tests.kit.loopback.ledger import Click
from tests.kit.loopback.messages import BUTTON, ROW, Message
from tests.kit.loopback.people import Table
from tests.kit.loopback.process import PATIENCE, started
from tests.kit.loopback.server import serving
from tests.kit.situations import starts_a_turn


async def test_no_acknowledged_move_is_lost_or_made_twice_when_the_bot_is_killed(tmp_path):
    ledger, log = await kill_repeatedly(tmp_path, kills=3, seed=0)

    assert ledger.faults == {}
    assert "ERROR" not in log


async def test_play_goes_on_when_an_old_games_winner_lands_under_the_table(tmp_path):
    async with serving() as discord:
        table = Table(discord, people=1)
        (ann,) = table.people
        async with started(discord, tmp_path) as bot, asyncio.timeout(PATIENCE):
            await bot.connected()
            while not (starts_a_turn(ann.panel) and table.message.button("More")):
                await table.play_one()
            rematch = {"type": BUTTON, "label": "Rematch", "custom_id": "hf:rematch:1", "style": 1}
            row = {"type": ROW, "components": [rematch]}
            Message(table.channel, viewer=None).write({"components": [row]}, uploads={})

            for _ in ("/play", "/table", "a move"):
                await table.play_one()

    assert Click.of(table.recent[-1])
