"""What each person has chosen in /settings."""

from dataclasses import astuple, dataclass, replace
from typing import Any

from cachetools import LRUCache

from bot.model.daily_time import DailyTime
from bot.model.events import PreferencesChanged
from bot.model.quiet_hours import QuietHours
from bot.runtime.clock import wall_time
from bot.runtime.events import Events
from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class Preferences:
    pings: bool = True
    text_mode: bool = False
    hidden: bool = False
    """Left off the leaderboards."""
    draw_for_me: bool = True
    confirm_discards: bool = False
    by_dm: bool = False
    """Pings come as direct messages."""
    zone: str | None = None
    """Their time zone, by a name that `ZoneInfo` opens."""
    quiet: QuietHours | None = None
    """Quiet hours are always in `zone`."""

    def in_zone(self, zone: str) -> "Preferences":
        return replace(self, zone=zone, quiet=self.quiet and replace(self.quiet, zone=zone))


class PreferenceStore:
    """Cached, since every click asks."""

    def __init__(self, db: Database, events: Events) -> None:
        self._db = db
        self._known: LRUCache[int, Preferences] = LRUCache(_REMEMBERED)
        self._events = events

    async def of(self, user_id: int) -> Preferences:
        if user_id not in self._known:
            rows = await self._db.rows(
                "SELECT pings, text_mode, hidden, draw_for_me, confirm_discards, by_dm,"
                " zone, quiet_start, quiet_end FROM preferences WHERE user_id = ?",
                (user_id,),
            )
            self._known.setdefault(user_id, _read(*rows[0]) if rows else Preferences())
        return self._known[user_id]

    async def set(self, user_id: int, preferences: Preferences) -> None:
        *switches, zone, quiet = astuple(preferences)
        old_zone = (await self.of(user_id)).zone
        async with self._db.transaction() as tx:
            if preferences == Preferences():
                tx.queue("DELETE FROM preferences WHERE user_id = ?", (user_id,))
            else:
                tx.queue(
                    "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (user_id, *switches, zone, *(quiet[1:] if quiet else (None, None))),
                )
            if zone and zone != old_zone:
                await _move_reminder(tx, user_id, zone, is_first_zone=old_zone is None)
        self._known[user_id] = preferences
        self._events.publish(PreferencesChanged(user_id))


async def _move_reminder(tx: Transaction, user_id: int, zone: str, *, is_first_zone: bool) -> None:
    """Someone who moves keeps their hour. Someone who only says where they are keeps the moment."""
    for hour, old_zone in await tx.execute_fetchall(
        "SELECT hour, zone FROM daily_reminders WHERE user_id = ?", (user_id,)
    ):
        if is_first_zone:
            hour = DailyTime(hour, old_zone).seen_from(zone, wall_time()).hour
        tx.queue(
            "UPDATE daily_reminders SET hour = ?, zone = ? WHERE user_id = ?", (hour, zone, user_id)
        )


def _read(*row: Any) -> Preferences:
    *switches, zone, start, end = row
    quiet = None if start is None else QuietHours(zone, start, end)
    fields: list[Any] = [*map(bool, switches), zone, quiet]
    return Preferences(*fields)
