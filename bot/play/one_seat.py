"""A person sits at no more than one of a channel's tables."""

from bot.model import names
from bot.model.room import Room
from bot.play.actors import how_to_leave
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import games


async def require(tx: Transaction, before: Room | None, room: Room) -> None:
    """This is checked inside the commit, since two tables share no lock."""
    if not (room.open and room.channel_id):
        return
    was_here = before and before.open and before.channel_id == room.channel_id
    known = {person.id for person in before.people} if before and was_here else set()
    arriving = [person for person in room.people if person.id not in known]
    elsewhere = await games.seated_at_other_tables(tx, room) if arriving else ()
    for person in arriving:
        if person.id in elsewhere:
            raise Refusal(
                f"{names.of_person(room, person)} has a seat at another table in this channel, "
                "and must leave that one first."
            )


def require_none_at(own: Room | None, wanted_id: int, user_id: int) -> None:
    """Tells someone who asks for a seat where they have one. `own` is `Rooms.table_for` them."""
    if own and own.id != wanted_id and own.has_sitter(user_id):
        raise Refusal(
            f"You have a seat at {own.table_name or 'another table'}, and can sit at only one. "
            f"To change tables, use {how_to_leave(own)} first."
        )
