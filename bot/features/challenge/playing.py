"""Play, Standings and Compare."""

import asyncio
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.challenge import comparison, queries, screens
from bot.features.challenge.cards import Cards, past_automod
from bot.features.challenge.challenge import Standings
from bot.features.challenge.controls import ChallengeDo
from bot.features.challenge.kind import ChallengeKind
from bot.play.opening import open_private_game
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import Database


@dataclass
class Playing(Feature):
    db: Database
    rooms: Rooms
    cards: Cards
    kind: ChallengeKind

    @OnClick(ChallengeDo.PLAY)
    async def play(self, request: Request, challenge_id: int) -> None:
        """Begins their one try, or brings it back."""
        person = request.person
        async with self.rooms.person_locks[person.id]:
            standings = await self.cards.standings_for(request, challenge_id)
            challenge, game_id = standings.challenge, standings.own and standings.own.game_id
            if not (challenge.closed or await queries.has_tried(self.db, challenge, person.id)):
                room = self.kind.room_for(person, challenge)
                await open_private_game(self.rooms, room, request.companion_for(room))
                game_id = room.id
        await self.cards.pressed(request, challenge)
        if game_id:
            await request.visit(game_id)
            await request.show_panel(game_id)
        elif challenge.closed:
            raise Refusal("This challenge has closed. Press **Another** on its card for a new one.")
        else:
            raise Refusal(
                "You had your try at this challenge before erasing your data. "
                "Press **Another** on its card for new cards."
            )

    @OnClick(ChallengeDo.STANDINGS)
    async def standings(
        self, request: Request, challenge_id: int, page: int = 0, _button: str = ""
    ) -> None:
        standings = await self.cards.standings_for(request, challenge_id)
        await self.cards.pressed(request, standings.challenge)
        may_close = request.actor.rights.may_control(standings.ownership)
        await past_automod(
            standings,
            lambda each: request.reply.show(
                screens.standings_page(each, page, may_close=may_close)
            ),
        )

    @OnClick(ChallengeDo.COMPARE)
    async def compare(
        self, request: Request, challenge_id: int, number: int, hand: int = 0, _button: str = ""
    ) -> None:
        """`number` is that of the other's try."""
        standings = await self.cards.standings_for(request, challenge_id)
        if (own := standings.own) is None or own.margin is None:
            raise Refusal(
                "Comparing shows the cards, so it is for those who finish in time. "
                f"Press **{'Another' if standings.challenge.closed else 'Play'}** on the card."
            )
        other = next((each for _, each in standings.ranked if each.number == number), own)
        if other is own:
            raise Refusal("That result is not on the standings. Choose another from **Standings**.")
        mine, theirs = await self.rooms.get(own.game_id), await self.rooms.get(other.game_id)
        hand = min(hand, len(mine.game.logs) - 1)
        parted = await asyncio.to_thread(
            comparison.parting, mine.game.logs[hand], theirs.game.logs[hand]
        )

        async def show(each: Standings) -> None:
            room = mine.model_copy(update={"masked": mine.masked or each.challenge.masked})
            await request.reply.show(comparison.page(each, other, room, theirs.game, hand, parted))

        await past_automod(standings, show)
