"""Post score."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.daily import results
from bot.features.daily.boards import Boards
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import Calendar
from bot.features.daily.queries import cards, tries
from bot.features.daily.screens import deal
from bot.model.parts import Screen
from bot.play.ratings import Ratings
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import Database, StorageError
from renders.names import Name


@dataclass
class Posting(Feature):
    db: Database
    rooms: Rooms
    calendar: Calendar
    boards: Boards
    ratings: Ratings
    sender: Sender

    @OnClick(DailyDo.POST_SCORE)
    @OnClick(DailyDo.POST_AGAIN)
    async def post(self, request: Request, number: int, instead_of: int = -1) -> None:
        """`instead_of` is the card that they say was deleted, so a double tap posts only one."""
        screen = await self._card(request, number)
        card = (request.person.id, number, request.place.channel_id)
        async with self.rooms.person_locks[request.person.id]:
            before = await cards.message_of(self.db, card)
            if before is not None and before != instead_of:
                there = await self._is_there(request, before, screen)
                if there or instead_of >= 0:
                    raise Refusal(deal.ALREADY_POSTED)
                if there is None:
                    await request.reply.send(deal.posted_before(number, before))
                    return
            await cards.put(self.db, card, None)
            try:
                posted = await request.reply.send(screen, public=True, in_words=False)
            except Undelivered:
                await cards.withdraw(self.db, card)
                raise
            with suppress(StorageError):  # It is posted, and only its message is not known.
                await cards.put(self.db, card, posted.message_id)

    async def _card(self, request: Request, number: int) -> Screen:
        person, group_id = request.person, request.place.group_id
        done = await tries.get(self.db, number, person.id)
        if done is None or done.score is None:
            raise Refusal("Only a counted try that was finished in time can be posted.")
        if group_id is None:
            raise Refusal(
                "Use `/daily` in the server’s channel or group DM where you want your score posted."
            )
        await self.ratings.catch_up(done.game_id)
        name = await self.boards.name_of(group_id, person.id, person.names)
        final = self.calendar.is_closed(number)
        brag = await results.brag_of(self.db, done, request.place, final=final)
        return deal.card_screen(brag, Name(name, person.username))

    async def _is_there(self, request: Request, message_id: int, screen: Screen) -> bool | None:
        """Found by editing it, which needs no right to read the channel. None if unknown."""
        if not message_id or not request.place.bot_can_post:
            return None
        try:
            posted = Posted(channel_id=request.place.channel_id, message_id=message_id)
            await self.sender.edit(posted, screen, in_words=False)
        except Undelivered as error:
            return False if error.trouble is Trouble.MESSAGE_GONE else None
        return True
