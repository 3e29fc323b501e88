"""Which game a person means by a command that names none."""

from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.request import Request
from bot.model.room import Room
from bot.play.registry import Rooms


async def being_played(
    rooms: Rooms, shown: ShownGames, request: Request, table: Room | None
) -> Room | None:
    """`table`, the one in this channel, if they sit at it; or the private game last played.

    With both, it is the table unless they have since turned to the private game in this channel,
    and nobody is waiting for them.
    """
    user_id = request.person.id
    private = next(iter(await rooms.in_play(user_id, at_tables=False, most=1)), None)
    if table is None or not table.has_sitter(user_id):
        return private
    if private is None or private.active_at < table.active_at:
        return table
    holds_up = len(table.people) > 1 and table.seat_of(user_id) in table.awaited
    panel = (await shown.messages_of(private)).panels.get(user_id)
    return (
        private
        if panel and panel.channel_id == request.place.channel_id and not holds_up
        else table
    )
