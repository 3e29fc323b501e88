"""Saving a person's time zone or quiet hours, which their tables are waiting by."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.discord_io.incoming.request import Request
from bot.play import limits
from bot.play.registry import Rooms
from bot.storage.preferences import Preferences, PreferenceStore

_MOST_TABLES = 50


@dataclass
class OwnTime:
    rooms: Rooms
    preferences: PreferenceStore

    async def change(self, request: Request, change: Callable[[Preferences], Preferences]) -> None:
        """A change is no sign of life at their tables, so it starts no wait afresh."""
        rooms, user_id = self.rooms, request.person.id
        async with rooms.person_locks[user_id]:
            old = await self.preferences.of(user_id)
            new = change(old)
            await self.preferences.set(user_id, new)
            for table in await rooms.in_play(user_id, at_tables=True, most=_MOST_TABLES):
                if table.seat_of(user_id) in table.awaited:
                    async with rooms.edit(table.id) as room:
                        now = request.actor.now
                        limits.change_quiet_hours(room, user_id, now, old.quiet, new.quiet)
