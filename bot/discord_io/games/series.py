"""The series between some sides, as a table or a scorepad may tell it in its channel."""

from bot.discord_io.wire.audiences import Audiences
from bot.model import names
from bot.model.result import Lineup
from bot.storage import record_book
from renders.wording import counted, listed


async def series_in(
    audiences: Audiences,
    book_id: int,
    channel_id: int,
    lineup: Lineup,
    until: float,
    least: int = 2,
) -> str:
    """Games in channels with fewer readers than this one are left out."""
    closed = await audiences.more_private_than(book_id, channel_id)
    wins, games = await record_book.series(audiences.db, book_id, lineup, until, closed)
    if games < least:
        return ""
    won = dict(enumerate(wins))
    first, second, *_ = order = sorted(won, key=lambda side: -won[side])
    score = "–".join(str(won[side]) for side in order)
    tied = games - sum(won.values())
    ties = f", with {counted(tied, 'tie')}" if tied else ""
    if won[first] == won[second]:
        return f"The series is level at {score}{ties}."
    who = sorted(names.escaped(player.name) for player in lineup.sides[first])
    return f"{listed(who)} {'lead' if who[1:] else 'leads'} {score}{ties}."
