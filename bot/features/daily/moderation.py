"""Taking a result or a member off a server's boards, and putting them back."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.daily import titles
from bot.features.daily.boards import Boards, called
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import Calendar
from bot.features.daily.queries import removals, tries
from bot.features.daily.recap.bulletins import Bulletins
from bot.features.daily.screens import moderation as screens
from bot.features.daily.screens.moderation import FLAGGED_DAYS, Roll
from bot.model.parts import Screen
from bot.runtime.errors import Refusal
from bot.storage.database import Database


@dataclass
class Moderation(Feature):
    db: Database
    calendar: Calendar
    boards: Boards
    bulletins: Bulletins

    async def server_settings(self, request: Request, guild_id: int) -> Screen:
        return screens.setting(await self._roll(guild_id))

    @OnClick(DailyDo.MANAGE)
    async def manage(self, request: Request) -> None:
        """From a button, or from the form with part of a name."""
        roll = await self._roll(request.managed_server())
        await request.reply.show(screens.overview(roll, request.answers.text(screens.NAME)))

    @OnClick(DailyDo.FIND_MEMBER)
    async def find(self, request: Request) -> None:
        request.managed_server()
        await request.reply.ask(screens.FIND)

    @OnClick(DailyDo.MEMBER)
    async def choose_member(self, request: Request) -> None:
        await self._show(request, _number(request.choice))

    @OnClick(DailyDo.TAKE_OFF)
    async def take_off(self, request: Request, user_id: int, off: int, _menu: str = "") -> None:
        """The result chosen in a menu, or from a button the member."""
        guild_id = request.managed_server()
        _require_member(await self._roll(guild_id), user_id)
        numbers = [each.number for each in await tries.history(self.db, user_id)]
        number = removals.WHOLE
        if request.choice is not None:
            if (number := _number(request.choice)) not in numbers:
                raise Refusal("They have no result on that deal.")
            numbers = [number]
        await removals.set_removed(self.db, guild_id, user_id, number, off=bool(off))
        await titles.award_again(self.db, self.boards, guild_id, numbers)
        self.bulletins.outdated(guild_id)
        await self._show(request, user_id)

    async def _show(self, request: Request, user_id: int) -> None:
        roll = await self._roll(request.managed_server())
        _require_member(roll, user_id)
        results = await tries.history(self.db, user_id)
        await request.reply.show(screens.member(roll, user_id, results))

    async def _roll(self, guild_id: int) -> Roll:
        named = called(await removals.manageable(self.db, guild_id))
        identical = await removals.identical(self.db, self.calendar.today() - FLAGGED_DAYS + 1)
        flags = [(number, users) for number, users in identical if named.keys() & users]
        return Roll(named, await removals.of(self.db, guild_id), flags)


def _number(choice: str | None) -> int:
    return int(choice) if choice and choice.isdecimal() else 0


def _require_member(roll: Roll, user_id: int) -> None:
    if user_id not in roll.named:
        raise Refusal("That person is no longer on this server’s leaderboards.")
