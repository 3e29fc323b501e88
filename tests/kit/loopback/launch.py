"""`handfoot run`, with discord.py pointed at the loopback port given as the only argument.

REQUEST_PATIENCE in the environment shortens the bot's wait for a request that hangs.
"""

import os
import sys

if __name__ == "__main__":  # Worker processes may import this module, and need none of it.
    from bot.discord_io.wire import trouble

    if seconds := os.environ.get("REQUEST_PATIENCE"):
        trouble.REQUEST_PATIENCE = float(seconds)

    from bot.cli import main
    from tests.kit.loopback.pointing import point_at

    point_at(int(sys.argv[1]))
    main(["run"])
