"""Pings by DM, and quiet hours."""

from dataclasses import dataclass, replace

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.settings import reach_screens as screens
from bot.features.settings.own_time import OwnTime
from bot.features.settings.reach_screens import ReachDo
from bot.features.settings.zone_screens import Purpose, ZoneDo
from bot.model.parts import Screen
from bot.model.quiet_hours import MOST_HOURS, QuietHours
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage.preferences import Preferences, PreferenceStore


@dataclass
class Reach(Feature):
    rooms: Rooms
    preferences: PreferenceStore
    sender: Sender
    own_time: OwnTime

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
            await self.own_time.change(request, change)
            await self._show(request)
        else:
            await request.go_to(ZoneDo.MENU, Purpose.QUIET_HOURS)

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

        await self.own_time.change(request, lambda old: replace(old, quiet=change(old.quiet)))
        await self._show(request)

    @OnClick(ReachDo.NO_QUIET)
    async def turn_off(self, request: Request) -> None:
        await self.own_time.change(request, lambda old: replace(old, quiet=None))
        await self._show(request)

    async def _show(self, request: Request, notice: str = "") -> None:
        chosen = await self.preferences.of(request.person.id)
        await request.reply.show(screens.page(chosen, wall_time(), notice))
