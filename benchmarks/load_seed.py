"""Fills a database for the load benchmark, with the code of whichever checkout is on the path.

Its arguments are the database and the package of that checkout that simulates Discord. Its input is
the tables, as JSON.
"""

import asyncio
import json
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

_DIFFERENT_GAMES = 12

if __name__ == "__main__":
    database, kit = sys.argv[1:]
    tables = json.load(sys.stdin, object_hook=lambda fields: SimpleNamespace(**fields))
    seat_mid_game = import_module(f"{kit}.seeding").seat_mid_game
    asyncio.run(seat_mid_game(Path(database), tables, _DIFFERENT_GAMES))
