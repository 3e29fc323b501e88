"""Keeps each challenge's public card as current as Discord allows, and closes it on time."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.challenge import queries, screens
from bot.features.challenge.challenge import Attempt, Challenge, Standings
from bot.model.events import HandRated, PreferencesChanged, RoomChanged
from bot.model.parts import Screen
from bot.model.place import Place
from bot.model.room import Room
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage.database import Database, StorageError
from bot.ui.access import VIEW

log = logging.getLogger(__name__)

_ROUND = "the challenges' round"
_RETRY_AFTER = 60
_LONGEST_SLEEP = 60 * 60
"""Timers stand still while a machine sleeps, and a challenge's three days do not."""


class Cards(Feature):
    def __init__(self, db: Database, sender: Sender, tasks: Tasks, servers: Servers) -> None:
        self._db, self._tasks, self._servers = db, tasks, servers
        numbers = count(1)
        self._kept: KeyedCache[int, KeptMessage] = KeyedCache(
            lambda: KeptMessage(sender, tasks, f"challenge card {next(numbers)}"), 0
        )

    async def start(self) -> None:
        self._tasks.start(self._go_round(), _ROUND)

    async def standings_for(self, request: Request, challenge_id: int) -> Standings:
        """As that person sees them, if they may."""
        standings = await queries.standings(self._db, challenge_id, request.person.id)
        if standings is None:
            raise Refusal("That challenge is no longer here. Use `/challenge` for a new one.")
        theirs = standings.ownership
        if not (request.actor.rights.may_see(theirs) or (await request.viewer()).may_see(theirs)):
            raise Refusal("That challenge is in a channel that you cannot see from here.")
        return standings

    async def post(self, request: Request, new: Challenge) -> None:
        """Store a challenge and answer with its card. If nobody can see that, there is none."""
        async with (kept := self._kept[new.id]).turn():
            await queries.add(self._db, new)
            try:
                await self._draw(Standings(new, ()), self._answerer(kept, request, new))
            except Undelivered:
                await queries.withdraw(self._db, new.id)
                raise

    async def pressed(self, request: Request, challenge: Challenge) -> None:
        """Before the answer to a press. One on the card updates it, and renews its token.

        That is spared where the bot keeps the card current by itself and has a live token.
        """
        card = challenge.card
        if card is None:  # The bot stopped between posting the card and storing where it is.
            here = request.place.channel_id == challenge.place.channel_id
            if request.reply.on_private or not here:
                return
        elif card.message_id != request.reply.clicked or (
            challenge.place.bot_can_post and card.has_token
        ):
            return
        challenge = replace(challenge, card=request.reply.handle(request.reply.clicked))
        async with (kept := self._kept[challenge.id]).turn():
            with suppress(Undelivered, StorageError):  # The card says how old it is.
                if standings := await queries.standings(self._db, challenge.id):
                    await self._draw(standings, self._answerer(kept, request, challenge))

    def refresh(self, challenge_id: int) -> KeptMessage:
        kept = self._kept[challenge_id]
        kept.refresh(partial(self._update, kept, challenge_id))
        return kept

    def try_changed(self, room: Room) -> None:
        if isinstance(room.details, Attempt):
            self.refresh(room.details.challenge_id)

    def result_changed(self, event: HandRated | RoomChanged) -> None:
        if not event.room.open:
            self.try_changed(event.room)

    async def person_changed(self, event: PreferencesChanged) -> None:
        """They may have hidden. Erasing ends with this event too."""
        with suppress(StorageError):
            await queries.note_change_of_person(self._db, event.user_id)
            await self._refresh_outdated()

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        queries.erase_person(tx, user_id)

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        queries.forget_server(tx, guild_id)

    async def _go_round(self) -> None:
        due = wall_time() + _RETRY_AFTER
        try:
            if (closes := await queries.next_closing(self._db)) and closes <= wall_time():
                await queries.close(self._db)
            await self._refresh_outdated()
            latest = wall_time() + _LONGEST_SLEEP
            due = min(await queries.next_closing(self._db) or latest, latest) + 1
        except StorageError as error:
            log.warning("Challenges will be closed later: %s", error)
        finally:
            self._tasks.later(_ROUND, due - wall_time(), self._go_round)

    async def _refresh_outdated(self) -> None:
        for challenge_id in await queries.outdated(self._db):
            if not self._tasks.closing:
                await self.refresh(challenge_id).refreshed()

    async def _update(self, kept: KeptMessage, challenge_id: int) -> None:
        """A card that cannot be edited waits for its next press. A deleted one stays deleted."""
        if (standings := await queries.standings(self._db, challenge_id)) is None:
            return
        challenge = standings.challenge
        card = challenge.card and challenge.card.reached(by_channel=self._bot_sees(challenge.place))
        if card and card.in_reach and challenge.drawn != _digest(standings):
            save = partial(queries.put_card, self._db, challenge_id)
            try:
                await self._draw(standings, partial(kept.show, card, save=save, replace_on=()))
                return
            except Undelivered as error:
                if error.trouble is Trouble.PASSING:
                    raise
                log.info("challenge %d: its card cannot be edited: %s", challenge_id, error)
        await queries.note_seen(self._db, challenge, challenge.drawn)

    def _bot_sees(self, place: Place) -> bool:
        if not place.server_id or self._servers.lacks_the_bot(place.server_id):
            return False
        return VIEW not in self._servers.lacking_in(place.channel_id)

    def _answerer(
        self, kept: KeptMessage, request: Request, challenge: Challenge
    ) -> Callable[[Screen], Awaitable[object]]:
        save = partial(queries.put_card, self._db, challenge.id)
        return partial(kept.answer, request.reply, challenge.card, save=save, in_words=False)

    async def _draw(
        self, standings: Standings, write: Callable[[Screen], Awaitable[object]]
    ) -> None:
        standings = await past_automod(standings, lambda each: write(screens.card(each)))
        with suppress(StorageError):  # It is drawn, and at worst will be drawn again.
            await queries.note_seen(self._db, standings.challenge, _digest(standings))


async def past_automod(
    standings: Standings, write: Callable[[Standings], Awaitable[object]]
) -> Standings:
    """If AutoMod refuses a name, write them with numbers instead. Gives them as written."""
    try:
        await write(standings)
    except Undelivered as error:
        if error.trouble is not Trouble.AUTOMOD or standings.challenge.masked:
            raise
        standings = replace(standings, challenge=replace(standings.challenge, masked=True))
        await write(standings)
    return standings


def _digest(standings: Standings) -> str:
    shown = (standings.challenge.closed, standings.shown)
    return hashlib.blake2b(repr(shown).encode(), digest_size=8).hexdigest()
