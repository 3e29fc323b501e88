"""A person's time zone. Every way of choosing one ends at the same question."""

import asyncio
from dataclasses import dataclass, replace

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.settings import zone_screens as screens
from bot.features.settings.own_time import OwnTime
from bot.features.settings.reach_screens import ReachDo
from bot.features.settings.zone_screens import Purpose, ZoneDo
from bot.features.settings.zone_search import Match, ZoneSearch
from bot.model.daily_time import is_zone
from bot.model.quiet_hours import QuietHours
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage.preferences import Preferences, PreferenceStore
from bot.ui.controls import Do

SEARCH = ZoneSearch()


@dataclass
class ZoneChoice(Feature):
    preferences: PreferenceStore
    own_time: OwnTime

    @OnClick(Do.ZONE)
    async def open(self, request: Request) -> None:
        await self.menu(request, Purpose.NOTHING)

    @OnClick(ZoneDo.MENU)
    async def menu(self, request: Request, purpose: str) -> None:
        chosen = await self.preferences.of(request.person.id)
        await request.reply.show(screens.menu(purpose, wall_time(), chosen.zone))

    @OnClick(ZoneDo.ASK_PLACE)
    async def ask_place(self, request: Request, purpose: str) -> None:
        await request.reply.ask(screens.place_form(purpose))

    @OnClick(ZoneDo.PLACE)
    async def find_place(self, request: Request, purpose: str) -> None:
        typed = request.answers.text(screens.PLACE)
        found = await asyncio.to_thread(SEARCH.find, typed, wall_time())
        if len(found) == 1:
            screen = screens.question(purpose, wall_time(), found[0])
        elif found:
            screen = screens.several(purpose, wall_time(), found)
        elif typed.strip():
            screen = screens.not_found(purpose, wall_time(), typed)
        else:
            screen = screens.menu(purpose, wall_time())
        await request.reply.show(screen)

    @OnClick(ZoneDo.CHOOSE)
    async def choose(self, request: Request, purpose: str) -> None:
        match = Match(_checked(request.choice or ""), "")
        await request.reply.show(screens.question(purpose, wall_time(), match))

    @OnClick(ZoneDo.AGREE)
    async def agree(self, request: Request, purpose: str, zone: str) -> None:
        def move(old: Preferences) -> Preferences:
            new = old.in_zone(_checked(zone))
            if purpose == Purpose.QUIET_HOURS and not new.quiet:
                return replace(new, quiet=QuietHours(zone))
            return new

        await self.own_time.change(request, move)
        if purpose == Purpose.NOTHING:
            await request.reply.show(screens.saved(zone, wall_time()))
        else:
            await request.go_to(ReachDo.PAGE)


def _checked(zone: str) -> str:
    if not is_zone(zone):
        raise Refusal("That is not a place on offer. Choose one in `/settings`.")
    return zone
