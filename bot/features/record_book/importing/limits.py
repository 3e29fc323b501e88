"""How large a file may be. docs/importing.md states the same."""

from bot.runtime.errors import Refusal

MEGABYTE = 1 << 20
MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_ROWS = 300_000
MOST_CELLS = 3_000_000
MOST_COLUMNS = 200
MOST_GAMES = 50_000


def too_large(why: str) -> Refusal:
    return Refusal(
        f"That file {why}, so nothing was read. I take up to {MOST_BYTES // MEGABYTE} MB, "
        f"{MOST_ROWS:,} rows and {MOST_GAMES:,} games at a time. Split it, and send each part."
    )
