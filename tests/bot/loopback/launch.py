"""`handfoot run`, with discord.py pointed at the loopback port given as the only argument."""

import sys

if __name__ == "__main__":  # Worker processes may import this module, and need none of it.
    from bot.cli import main
    from tests.bot.loopback.pointing import point_at

    point_at(int(sys.argv[1]))
    main(["run"])
