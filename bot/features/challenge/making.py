"""/challenge, Another, and closing a challenge early."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Argument, Command, Feature, OnClick
from bot.discord_io.incoming.options import GAME_OPTIONS, chosen_rules
from bot.discord_io.incoming.request import Request
from bot.features.challenge import queries, screens
from bot.features.challenge.cards import Cards, past_automod
from bot.features.challenge.challenge import DAYS_OPEN, MOST_HANDS, Challenge, Standings
from bot.features.challenge.controls import ChallengeDo
from bot.model.duplicate import SEATED_LEVEL, Secret
from bot.model.kinds import GameKind
from bot.model.place import Venue
from bot.model.room import new_id
from bot.play import lobby
from bot.play.limits import HOUR
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage.database import Database
from bot.ui.controls import Do
from engine.rules import Rules

_OPTIONS = {
    "hands": Argument("How many hands each person plays. 1 if left out", between=(1, MOST_HANDS)),
    "preset": GAME_OPTIONS["preset"],
    "rules": GAME_OPTIONS["rules"],
}


@dataclass
class Making(Feature):
    db: Database
    rooms: Rooms
    cards: Cards

    @Command("challenge", "Friends play the same cards, each in their own time", _OPTIONS)
    @OnClick(Do.CHALLENGE)
    async def challenge(
        self, request: Request, hands: int = 1, preset: str | None = None, rules: str | None = None
    ) -> None:
        if request.place.venue is Venue.DM:
            raise Refusal(
                "Nobody else could play it here. Use `/challenge` in a server’s channel or a "
                "group DM, or `/solo` to play alone."
            )
        if not 1 <= hands <= MOST_HANDS:
            raise Refusal(f"Choose 1 to {MOST_HANDS} `hands`, or leave it out for one.")
        chosen = await chosen_rules(self.db, request.place.server_id, preset, rules)
        room = lobby.new_room(GameKind(), request.person, chosen, None, None, SEATED_LEVEL, hands)
        await self._make(request, room.rules, room.rules_name)

    @OnClick(ChallengeDo.ANOTHER)
    async def another(self, request: Request, challenge_id: int) -> None:
        """While a later one of its series is open, this leads there instead."""
        old = (await self.cards.standings_for(request, challenge_id)).challenge
        if request.place.channel_id != old.place.channel_id:
            raise Refusal("Press **Another** on the challenge’s card, or use `/challenge` here.")
        await self.cards.pressed(request, old)
        async with self.rooms.channel_locks[old.place.channel_id]:
            latest = await queries.latest_of(self.db, old.series) or old
            if latest.id == old.id or latest.closed:
                await self._make(request, old.rules, old.rules_name, after=latest)
                return
        await request.reply.send(screens.already_another(latest))

    @OnClick(ChallengeDo.CLOSE)
    async def ask_to_close(self, request: Request, challenge_id: int) -> None:
        standings = await self._controlled(request, challenge_id)
        if standings.challenge.closed:
            await request.go_to(ChallengeDo.STANDINGS, challenge_id)
        else:
            await past_automod(
                standings, lambda each: request.reply.show(screens.closing_question(each))
            )

    @OnClick(ChallengeDo.CLOSE_NOW)
    async def close(self, request: Request, challenge_id: int) -> None:
        await self._controlled(request, challenge_id)
        await queries.close(self.db, early=challenge_id)
        self.cards.refresh(challenge_id)
        await request.go_to(ChallengeDo.STANDINGS, challenge_id)

    async def _controlled(self, request: Request, challenge_id: int) -> Standings:
        standings = await self.cards.standings_for(request, challenge_id)
        if not request.actor.rights.may_control(standings.ownership):
            raise Refusal(
                "Ask whoever made this challenge, or a member with **Manage Messages** in its "
                "channel, to close it."
            )
        return standings

    async def _make(
        self, request: Request, rules: Rules, rules_name: str, after: Challenge | None = None
    ) -> None:
        if request.place.server_id:
            await request.note_channel()
        own_id = new_id()
        new = Challenge(
            id=own_id,
            series=after.series if after else own_id,
            number=after.number + 1 if after else 1,
            place=request.place,
            maker=request.person.id,
            rules=rules,
            rules_name=rules_name,
            secret=Secret.fresh(),
            closes=int(wall_time()) + DAYS_OPEN * 24 * HOUR,
        )
        await self.cards.post(request, new)
