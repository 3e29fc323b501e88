"""`handfoot run`, with discord.py pointed at the loopback port given as the only argument.

REQUEST_PATIENCE in the environment shortens the bot's wait for a request that hangs.
MINUTES_LATER puts its wall clock ahead, as after that much downtime.
ON_A_BUSY_MACHINE keeps its workers from being starved, and then taken to be stuck.
"""

import os
import sys
from datetime import UTC, datetime, timedelta

if __name__ == "__main__":  # Worker processes may import this module, and need none of it.
    from bot.discord_io.wire import trouble
    from bot.runtime import clock, workers

    if seconds := os.environ.get("REQUEST_PATIENCE"):
        trouble.REQUEST_PATIENCE = float(seconds)
    if minutes := os.environ.get("MINUTES_LATER"):
        vars(clock)["utcnow"] = lambda: datetime.now(UTC) + timedelta(minutes=int(minutes))
    if "ON_A_BUSY_MACHINE" in os.environ:
        for pool in (workers.TURNS, workers.STUDY, workers.RATINGS):
            pool._niceness, pool._limit = 0, 300

    from bot.cli import main
    from tests.kit.loopback.pointing import point_at

    point_at(int(sys.argv[1]))
    main(["run"])
