"""What to tell people when the bot cannot get at a channel."""

from bot.rooms.room import Room
from renders.wording import listed


def missing(room: Room) -> str:
    if not room.shut_out:
        return ""
    return (
        f"⚠️ I cannot update the table in this channel without {listed(room.shut_out)}. "
        "Ask a server admin. You can play on from this panel."
    )
