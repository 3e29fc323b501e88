from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.settings import screens
from bot.features.settings.screens import PREFER_CONTROL
from bot.play.registry import Rooms
from bot.storage.preferences import PreferenceStore
from bot.ui.access import NOT_A_MEMBER
from bot.ui.controls import Do, UnknownControl


@dataclass
class Settings(Feature):
    rooms: Rooms
    preferences: PreferenceStore
    features: Sequence[Feature]

    @Command(
        "settings",
        "How you play, pings, text mode, privacy, a reminder, and the server's settings",
    )
    @OnClick(Do.SETTINGS)
    async def show(self, request: Request) -> None:
        added = [part for each in self.features for part in await each.own_settings(request)]
        screen = screens.own_settings(await self.preferences.of(request.person.id), added)
        if request.place.server_id and request.actor.rights.manages_server:
            screen.append("## This server")
            for feature in self.features:
                screen += await feature.server_settings(request, request.place.server_id)
        elif request.actor.rights.manages_server:
            screen.append(f"-# {NOT_A_MEMBER}")
        await request.reply.show(screen)

    @OnClick(PREFER_CONTROL)
    async def prefer(self, request: Request, key: str, on: int) -> None:
        if key not in screens.SWITCHES:
            raise UnknownControl
        store, user_id = self.preferences, request.person.id
        change: dict[str, Any] = {key: bool(on)}
        async with self.rooms.person_locks[user_id]:
            await store.set(user_id, replace(await store.of(user_id), **change))
        await self.show(request)

    @OnClick(Do.DISMISS)
    async def dismiss(self, request: Request) -> None:
        if request.reply.on_private:
            await request.reply.dismiss()
