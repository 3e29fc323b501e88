"""A short spell of the chaos that `benchmarks.chaos` keeps up for 100,000 clicks."""

from tests.bot import chaos


async def test_every_click_is_answered_and_every_game_finishes_and_replays(tmp_path):
    tally = (await chaos.run(tmp_path / "handfoot.db", "ci", clicks=1000)).tally

    assert tally["answered"] + tally["answers that Discord refused"] == tally["clicks"]
    for kind in ("injected errors", "clicks on old messages", "clock jumps", "games replayed"):
        assert tally[kind], kind
