"""Pings by DM, and quiet hours."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.discord_io.feature import Feature, OnClick
from bot.discord_io.request import Request
from bot.discord_io.sender import Sender
from bot.discord_io.trouble import Trouble, Undelivered
from bot.features.settings import reach_screens as screens
from bot.features.settings import zones
from bot.features.settings.reach_screens import ReachDo
from bot.model.parts import Screen
from bot.model.quiet_hours import MOST_HOURS, QuietHours
from bot.play import limits
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage.preferences import PreferenceStore
from bot.ui.controls import Do

_MOST_TABLES = 50


@dataclass
class Reach(Feature):
    rooms: Rooms
    preferences: PreferenceStore
    sender: Sender

    async def own_settings(self, request: Request) -> Screen:
        return screens.setting(await self.preferences.of(request.person.id))

    @OnClick(ReachDo.PAGE)
    async def page(self, request: Request) -> None:
        await self._show(request)

    @OnClick(ReachDo.BY_DM)
    async def by_dm(self, request: Request, on: int) -> None:
        """A first DM shows at once whether they get through."""
        store, user_id, notice = self.preferences, request.person.id, ""
        if on:
            try:
                await self.sender.direct(user_id, screens.FIRST_DM)
            except Undelivered as error:
                notice = screens.DMS_CLOSED if error.trouble is Trouble.DMS_CLOSED else ""
        async with self.rooms.person_locks[user_id]:
            await store.set(
                user_id, replace(await store.of(user_id), by_dm=bool(on) and not notice)
            )
        await self._show(request, notice)

    @OnClick(Do.ZONE)
    @OnClick(ReachDo.ZONES)
    async def offer_zones(self, request: Request) -> None:
        await request.reply.show(screens.zone_chooser(wall_time()))

    @OnClick(ReachDo.ASK_PLACE)
    async def ask_place(self, request: Request) -> None:
        await request.reply.ask(screens.PLACE_FORM)

    @OnClick(ReachDo.PLACE)
    async def find_place(self, request: Request) -> None:
        typed = request.choice or ""
        found = zones.find(typed, wall_time())
        if len(found) == 1:
            await self._move(request, found[0])
        else:
            await request.reply.show(screens.zone_chooser(wall_time(), typed, found))

    @OnClick(ReachDo.ZONE)
    async def choose_zone(self, request: Request) -> None:
        if not zones.exists(zone := request.choice or ""):
            raise Refusal("That is not a place on offer. Choose one in `/settings`.")
        await self._move(request, zone)

    @OnClick(ReachDo.HOUR)
    async def choose_hour(self, request: Request, field: str) -> None:
        if field not in ("start", "end") or (request.choice or "") not in map(str, range(24)):
            raise Refusal("That is not an hour on offer. Choose one in `/settings`.")
        hour = int(request.choice or 0)

        def change(old: QuietHours | None) -> QuietHours:
            if old is None:
                raise Refusal("Your quiet hours are off. Set them again in `/settings`.")
            new = replace(old, start=hour) if field == "start" else replace(old, end=hour)
            if 0 < new.hours <= MOST_HOURS:
                return new
            if field == "end":
                raise Refusal(f"Quiet hours can last from 1 to {MOST_HOURS} hours.")
            return replace(new, end=(hour + old.hours) % 24)

        await self._change(request, change)

    @OnClick(ReachDo.NO_QUIET)
    async def turn_off(self, request: Request) -> None:
        await self._change(request, lambda _: None)

    async def _move(self, request: Request, zone: str) -> None:
        await self._change(request, lambda old: replace(old or QuietHours(zone), zone=zone))

    async def _change(
        self, request: Request, change: Callable[[QuietHours | None], QuietHours | None]
    ) -> None:
        """It is no sign of life at their tables, so it starts no wait afresh."""
        rooms, user_id = self.rooms, request.person.id
        async with rooms.person_locks[user_id]:
            chosen = await self.preferences.of(user_id)
            new = change(chosen.quiet)
            zone = new.zone if new else chosen.zone
            await self.preferences.set(user_id, replace(chosen, zone=zone, quiet=new))
            for table in await rooms.in_play(user_id, shared=True, most=_MOST_TABLES):
                if table.seat_of(user_id) in table.awaited:
                    async with rooms.edit(table.id) as room:
                        now = request.actor.now
                        limits.change_quiet_hours(room, user_id, now, chosen.quiet, new)
        await self._show(request)

    async def _show(self, request: Request, notice: str = "") -> None:
        chosen = await self.preferences.of(request.person.id)
        await request.reply.show(screens.page(chosen, wall_time(), notice))
