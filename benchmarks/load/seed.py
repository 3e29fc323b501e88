"""Fills a database for the load benchmark, with the code of whichever checkout is on the path.

Its argument is the database. Its input is the tables, as JSON.
"""

import asyncio
import json
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.kit.loopback.seeding import seat_mid_game

_DIFFERENT_GAMES = 12

if __name__ == "__main__":
    (database,) = sys.argv[1:]
    tables = json.load(sys.stdin, object_hook=lambda fields: SimpleNamespace(**fields))
    asyncio.run(seat_mid_game(Path(database), tables, _DIFFERENT_GAMES))
