"""A DM, at the hour a person chose, on days when they have not finished the Daily Deal."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from bot.discord_io.feature import Feature, OnClick
from bot.discord_io.request import Request
from bot.discord_io.sender import Sender
from bot.discord_io.trouble import Trouble, Undelivered
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Deals
from bot.features.daily.queries import reminders, tries
from bot.features.daily.queries.reminders import Reminder
from bot.features.daily.screens import reminders as screens
from bot.features.daily.screens.reminders import ReminderDo
from bot.model.parts import DirectMessage, Screen
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_TOO_LATE = 2 * 60 * 60
"""So long after its hour, a reminder is dropped."""
_RETRY_AFTER = 60
_LONGEST_SLEEP = 60 * 60
"""Timers stand still while a machine sleeps."""
_JOB = "the Daily Deal's reminders"


@dataclass
class Reminders(Feature):
    db: Database
    rooms: Rooms
    calendar: Calendar
    deals: Deals
    sender: Sender
    tasks: Tasks
    _sending: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def start(self) -> None:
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
    async def set_hour(self, request: Request, chosen: str = "") -> None:
        """An older message has a menu of hours in place of the button."""
        if (chosen := chosen or request.choice or "") not in map(str, range(24)):
            raise Refusal("That is not an hour on offer. Choose one in `/settings`.")
        user_id, hour = request.person.id, int(chosen)
        async with self.rooms.person_locks[user_id]:
            today = self.calendar.today()
            sent = await tries.is_spent(self.db, today, self.deals.reminded_mark(today, user_id))
            wish = Reminder(user_id, hour, today if sent or self._has_passed(hour) else 0)
            await reminders.put(self.db, wish)
        await self.start()
        await request.reply.show(screens.confirmation(await self._next(wish)))

    @OnClick(ReminderDo.STOP)
    async def stop(self, request: Request) -> None:
        await self._turn_off(request.person.id)
        await request.reply.show(screens.confirmation(None))

    async def _chooser(self, user_id: int, hour: int = -1) -> Screen:
        """It opens at their hour, or else at this one, when they are evidently free to play."""
        wish = await reminders.get(self.db, user_id)
        if hour not in range(24):
            hour = wish.hour if wish else self._now().hour
        moment = self._moment(hour, days_on=self._has_passed(hour))
        return screens.chooser(hour, moment, on=wish is not None)

    async def _turn_off(self, user_id: int) -> None:
        async with self.rooms.person_locks[user_id], self.db.transaction() as tx:
            reminders.delete(tx, user_id)

    def _now(self) -> datetime:
        return datetime.fromtimestamp(wall_time(), self.calendar.zone)

    def _moment(self, hour: int, days_on: int = 0) -> int:
        """An hour that the clocks skip comes an hour later; one they repeat, the first time."""
        day = self._now().date() + timedelta(days=days_on)
        return int(datetime.combine(day, time(hour), self.calendar.zone).timestamp())

    async def _next(self, wish: Reminder | None) -> int | None:
        if wish is None:
            return None
        today, moment = self.calendar.today(), self._moment(wish.hour)
        to_come = wish.reminded < today and moment > wall_time()
        if to_come and await self._message(wish.user_id, today):
            return moment
        return self._moment(wish.hour, days_on=1)

    def _has_passed(self, hour: int) -> bool:
        return self._moment(hour) <= wall_time()

    def _is_due(self, hour: int) -> bool:
        return 0 <= wall_time() - self._moment(hour) < _TOO_LATE

    async def _catch_up(self) -> None:
        """Send what is owed, and arrange to be called again if anyone has a reminder."""
        async with self._sending:
            delay: float | None = _RETRY_AFTER
            try:
                hours, began = await reminders.hours(self.db), wall_time()
                moments = [self._moment(hour, days) for hour in hours for days in (0, 1)]
                for hour in filter(self._is_due, hours):
                    await self._send_all(hour)
                waits = [moment - wall_time() + 1 for moment in moments if moment > began]
                delay = min(*waits, _LONGEST_SLEEP) if waits else None
            except (StorageError, Undelivered) as error:
                log.warning("The Daily Deal's reminders will try again: %s", error)
            finally:
                self.tasks.later(_JOB, delay, self._catch_up)

    async def _send_all(self, hour: int) -> None:
        """One at a time, so that a table's request never waits behind more than one of them."""
        number = self.calendar.today()
        for wish in await reminders.owed(self.db, hour, number):
            if self.tasks.closing or not self._is_due(hour) or self.calendar.today() != number:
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
