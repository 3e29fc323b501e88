"""A DM, at the hour a person chose, on days when they have not finished the Daily Deal."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Deals
from bot.features.daily.queries import reminders, tries
from bot.features.daily.queries.reminders import Reminder
from bot.features.daily.screens import reminders as screens
from bot.features.daily.screens.reminders import ReminderDo
from bot.model.daily_time import DailyTime, is_zone
from bot.model.parts import DirectMessage, Screen
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage.database import Database, StorageError
from bot.storage.preferences import PreferenceStore

log = logging.getLogger(__name__)

_TOO_LATE = 2 * 60 * 60
"""So long after its hour, a reminder is dropped."""
_RETRY_AFTER = 60
_QUARTER_HOUR = 15 * 60
"""Every zone's hours begin on one, so a look at each finds a reminder wherever it has moved."""
_JOB = "the Daily Deal's reminders"


@dataclass
class Reminders(Feature):
    db: Database
    rooms: Rooms
    calendar: Calendar
    deals: Deals
    sender: Sender
    tasks: Tasks
    preferences: PreferenceStore
    _sending: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def start(self) -> None:
        await reminders.give_zones(self.db, self.calendar.zone.key, wall_time())
        self.tasks.start(self._catch_up(), _JOB)

    async def own_settings(self, request: Request) -> Screen:
        wish = await reminders.get(self.db, request.person.id)
        return screens.setting(await self._next(wish))

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        reminders.delete(tx, user_id)

    @OnClick(ReminderDo.OFFER)
    async def offer(self, request: Request) -> None:
        """In a message of its own, so that the result it is offered on stays."""
        await request.reply.send(await self._chooser(request.person.id))

    @OnClick(ReminderDo.CHOOSE)
    async def choose(self, request: Request, hour: int = -1) -> None:
        await request.reply.show(await self._chooser(request.person.id, hour))

    @OnClick(ReminderDo.SET)
    async def set_hour(self, request: Request, hour: int, zone: str) -> None:
        if hour not in range(24) or not is_zone(zone):
            raise Refusal("That is not an hour on offer. Choose one in `/settings`.")
        user_id = request.person.id
        async with self.rooms.person_locks[user_id]:
            today, own_zone = self.calendar.today(), (await self.preferences.of(user_id)).zone
            time = DailyTime(hour, zone).seen_from(own_zone or zone, wall_time())
            sent = await tries.is_spent(self.db, today, self.deals.reminded_mark(today, user_id))
            wish = Reminder(user_id, *time, today if sent or self._is_due(time) else 0)
            await reminders.put(self.db, wish)
        self.tasks.start(self._catch_up(), _JOB)
        due = await self._next(wish)
        await request.reply.show(screens.confirmation(due, has_zone=own_zone is not None))

    @OnClick(ReminderDo.STOP)
    async def stop(self, request: Request) -> None:
        await self._turn_off(request.person.id)
        await request.reply.show(screens.stopped())

    async def _chooser(self, user_id: int, hour: int = -1) -> Screen:
        """It opens at their hour, or else at this one, when they are evidently free to play."""
        wish, now = await reminders.get(self.db, user_id), wall_time()
        zone = wish.zone if wish else (await self.preferences.of(user_id)).zone
        zone = zone or self.calendar.zone.key
        if hour not in range(24):
            hour = int(wish.hour) if wish else datetime.fromtimestamp(now, ZoneInfo(zone)).hour
        moment = DailyTime(hour, zone).after(now)
        return screens.chooser(hour, zone, moment, on=wish is not None)

    async def _turn_off(self, user_id: int) -> None:
        async with self.rooms.person_locks[user_id], self.db.transaction() as tx:
            reminders.delete(tx, user_id)

    async def _next(self, wish: Reminder | None) -> int | None:
        if wish is None:
            return None
        today = self.calendar.today()
        if wish.reminded < today and await self._message(wish.user_id, today):
            return wish.time.after(wall_time())
        return wish.time.after(self.calendar.ends(today) - 1)

    def _is_due(self, time: DailyTime) -> bool:
        """A reminder belongs to the deal that is out at its hour, and is dropped when that ends."""
        now, deal_began = wall_time(), self.calendar.ends(self.calendar.today() - 1)
        return time.after(max(now - _TOO_LATE, deal_began - 1)) <= now

    async def _catch_up(self) -> None:
        """Send what is owed, and arrange to be called again if anyone has a reminder."""
        async with self._sending:
            delay: float | None = _RETRY_AFTER
            try:
                times, began = await reminders.times(self.db), wall_time()
                for time in filter(self._is_due, times):
                    await self._send_all(time)
                next_look = began - began % _QUARTER_HOUR + _QUARTER_HOUR + 1
                delay = max(next_look - wall_time(), 0) if times else None
            except (StorageError, Undelivered) as error:
                log.warning("The Daily Deal's reminders will try again: %s", error)
            finally:
                self.tasks.later(_JOB, delay, self._catch_up)

    async def _send_all(self, time: DailyTime) -> None:
        """One at a time, so that a table's request never waits behind more than one of them."""
        number = self.calendar.today()
        for wish in await reminders.owed(self.db, time, number):
            if self.tasks.closing or not self._is_due(time) or self.calendar.today() != number:
                return
            message = await self._message(wish.user_id, number)
            # Claimed before it is sent: a crash in between loses a reminder but never doubles one.
            if message and await self._claim(wish, number):
                await self._send(wish, number, message)

    async def _message(self, user_id: int, number: int) -> DirectMessage | None:
        """None if they have no counted try left to begin or finish."""
        tried = await tries.get(self.db, number, user_id)
        if tried is None:
            spent = await tries.is_spent(self.db, number, self.deals.mark(number, user_id))
            return None if spent else screens.reminder(number, begun=False)
        rooms = await self.rooms.readable([tried.game_id] if tried.score is None else [])
        return screens.reminder(number, begun=True) if rooms and rooms[0].open else None

    async def _claim(self, wish: Reminder, number: int) -> bool:
        async with self.rooms.person_locks[wish.user_id]:
            mark = self.deals.reminded_mark(number, wish.user_id)
            return await reminders.claim(self.db, wish, number, mark)

    async def _send(self, wish: Reminder, number: int, message: DirectMessage) -> None:
        """Raises `Undelivered` if Discord is failing, so that the rest wait for it."""
        try:
            await self.sender.direct(wish.user_id, message)
        except Undelivered as error:
            if error.trouble is Trouble.PASSING:
                mark = self.deals.reminded_mark(number, wish.user_id)
                await reminders.release(self.db, wish, number, mark)
            if error.trouble in (Trouble.PASSING, Trouble.UNSURE):
                raise
            if error.trouble is Trouble.DMS_CLOSED:
                await self._turn_off(wish.user_id)
            else:
                log.warning("A reminder of deal %d was not sent: %s", number, error)
