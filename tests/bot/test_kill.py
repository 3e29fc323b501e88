from tests.bot.loopback.killing import kill_repeatedly


async def test_no_acknowledged_move_is_lost_or_made_twice_when_the_bot_is_killed(tmp_path):
    ledger, log = await kill_repeatedly(tmp_path, kills=3, seed=0)

    assert ledger.faults == {}
    assert "ERROR" not in log
