"""What a ping says. It has no markup but timestamps, as a phone would show it as typed."""

from bot.model.parts import Button, Notification, Style, lines
from bot.model.room import Room, Status
from bot.play import limits
from bot.ui import status
from bot.ui.controls import Do, control

_BOUNCED = "Your DMs are closed to me, so your pings come here. /settings can try again."


def ping(room: Room, user_id: int, *, direct: bool, bounced: bool) -> Notification:
    seat, button = room.seat_of(user_id) or 0, status.my_hand(room)
    still = "still " * limits.is_warned(room, seat)
    if room.status is Status.LOBBY:
        why, button = "it’s time to play", Button("I’m here", control(Do.HERE, room.id), Style.GO)
    elif room.game.table.outcome:
        why = f"it’s {still}time for the next hand"
    elif room.game.table.unanswered:
        why = f"your partner {still}asks to go out"
    else:
        why = f"it’s {still}your turn"
    where = (room.table_name and f" at {room.table_name}") + f" in {room.location}" * direct
    told = f"{why}{where}. {status.takeover(room, seat)}".strip()
    return Notification(user_id, lines(told, _BOUNCED * bounced), button)
