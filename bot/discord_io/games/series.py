"""The series between some sides, as a table or a scorepad may tell it in its channel."""

from bot.discord_io.wire.audiences import Audiences
from bot.model.result import Lineup
from bot.storage import record_book
from bot.ui.series import series_line


async def series_in(
    audiences: Audiences,
    guild_id: int,
    channel_id: int,
    lineup: Lineup,
    until: float,
    least: int = 2,
) -> str:
    """Games in channels with fewer readers than this one are left out."""
    closed = await audiences.more_private_than(guild_id, channel_id)
    wins, games = await record_book.series(audiences.db, guild_id, lineup, until, closed)
    return series_line(lineup, wins, games) if games >= least else ""
