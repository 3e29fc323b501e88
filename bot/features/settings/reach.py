"""Where and when a person is reached: pings by DM, quiet hours, and their time zone."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.settings import reach_screens as screens
from bot.features.settings import zone_screens
from bot.features.settings.reach_screens import ReachDo
from bot.features.settings.zone_screens import Purpose, ZoneDo
from bot.features.settings.zone_search import Match, ZoneSearch
from bot.model.daily_time import is_zone
from bot.model.parts import Screen
from bot.model.quiet_hours import MOST_HOURS, QuietHours
from bot.play import limits
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage.preferences import Preferences, PreferenceStore
from bot.ui.controls import Do

SEARCH = ZoneSearch()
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

    @OnClick(ReachDo.QUIET)
    async def turn_on(self, request: Request) -> None:
        def change(old: Preferences) -> Preferences:
            return replace(old, quiet=old.quiet or QuietHours(old.zone)) if old.zone else old

        if (await self.preferences.of(request.person.id)).zone:
            await self._change_time(request, change)
            await self._show(request)
        else:
            await self.offer_zones(request, Purpose.QUIET_HOURS)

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

        await self._change_time(request, lambda old: replace(old, quiet=change(old.quiet)))
        await self._show(request)

    @OnClick(ReachDo.NO_QUIET)
    async def turn_off(self, request: Request) -> None:
        await self._change_time(request, lambda old: replace(old, quiet=None))
        await self._show(request)

    @OnClick(Do.ZONE)
    async def open_zones(self, request: Request) -> None:
        await self.offer_zones(request, Purpose.NOTHING)

    @OnClick(ZoneDo.MENU)
    async def offer_zones(self, request: Request, purpose: str) -> None:
        chosen = await self.preferences.of(request.person.id)
        await request.reply.show(zone_screens.menu(purpose, wall_time(), chosen.zone))

    @OnClick(ZoneDo.ASK_PLACE)
    async def ask_place(self, request: Request, purpose: str) -> None:
        await request.reply.ask(zone_screens.place_form(purpose))

    @OnClick(ZoneDo.PLACE)
    async def find_place(self, request: Request, purpose: str) -> None:
        typed = request.answers.text(zone_screens.PLACE)
        found = await asyncio.to_thread(SEARCH.find, typed, wall_time())
        if len(found) == 1:
            screen = zone_screens.question(purpose, wall_time(), found[0])
        elif found:
            screen = zone_screens.several(purpose, wall_time(), found)
        elif typed.strip():
            screen = zone_screens.not_found(purpose, wall_time(), typed)
        else:
            screen = zone_screens.menu(purpose, wall_time())
        await request.reply.show(screen)

    @OnClick(ZoneDo.CHOOSE)
    async def choose_zone(self, request: Request, purpose: str) -> None:
        match = Match(_checked(request.choice or ""), "")
        await request.reply.show(zone_screens.question(purpose, wall_time(), match))

    @OnClick(ZoneDo.AGREE)
    async def save_zone(self, request: Request, purpose: str, zone: str) -> None:
        """Every way of choosing a zone ends at the question that this answers."""

        def move(old: Preferences) -> Preferences:
            new = old.in_zone(_checked(zone))
            if purpose == Purpose.QUIET_HOURS and not new.quiet:
                return replace(new, quiet=QuietHours(zone))
            return new

        await self._change_time(request, move)
        if purpose == Purpose.NOTHING:
            await request.reply.show(zone_screens.saved(zone, wall_time()))
        else:
            await self._show(request)

    async def _change_time(
        self, request: Request, change: Callable[[Preferences], Preferences]
    ) -> None:
        """Their tables wait by it. A change is no sign of life, so it starts no wait afresh."""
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

    async def _show(self, request: Request, notice: str = "") -> None:
        chosen = await self.preferences.of(request.person.id)
        await request.reply.show(screens.page(chosen, wall_time(), notice))


def _checked(zone: str) -> str:
    if not is_zone(zone):
        raise Refusal("That is not a place on offer. Choose one in `/settings`.")
    return zone
