"""Has a game's table and panels brought up to date after each commit."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial

from bot.discord_io.games.panels import Panels
from bot.discord_io.games.shown_games import MessagesChanged, ShownGame, ShownGames
from bot.discord_io.games.tables import Tables
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.sender import Sender
from bot.model.events import PreferencesChanged, RoomChanged
from bot.play.registry import LIVE_ROOMS, NoSuchGame, Rooms
from bot.runtime.events import Events
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.tasks import Tasks
from bot.storage.database import StorageError

PANELS_AT_ONCE = 100
"""Any more panels wait undrawn, and each then shows its game as it is by that time."""
TABLES_AT_ONCE = 100
"""The same for tables that no token reaches, which wait for Discord's rate limit."""


class _KeptMessages(dict[int | None, KeptMessage]):
    """One game's, by user id. The table is under None."""


class Publisher:
    def __init__(
        self,
        rooms: Rooms,
        games: ShownGames,
        tables: Tables,
        panels: Panels,
        sender: Sender,
        tasks: Tasks,
        events: Events,
    ) -> None:
        self._rooms, self._games, self._tables, self._panels = rooms, games, tables, panels
        self._sender, self._tasks = sender, tasks
        self._kept = KeyedCache[int, _KeptMessages](_KeptMessages, LIVE_ROOMS)
        self._panel_slots = asyncio.Semaphore(PANELS_AT_ONCE)
        self._table_slots = asyncio.Semaphore(TABLES_AT_ONCE)
        events.listen(RoomChanged, lambda event: self._publish(games[event.room.id]))
        events.listen(MessagesChanged, lambda event: self._publish(event.game))
        events.listen(PreferencesChanged, self._follow_settings)

    async def answer_with_panel(self, reply: Reply, game: ShownGame, notice: str = "") -> None:
        panel = self._message(game.room.id, reply.interaction.user.id)
        await self._panels.answer(panel, game, reply, notice)

    async def answer_with_table(self, reply: Reply, game: ShownGame) -> None:
        await self._tables.answer(table := self._message(game.room.id), game, reply)
        if game.messages.table and table.needs_replacing(game.messages.table):
            self._publish(game)

    @contextmanager
    def reserving(self, game_id: int, user_id: int, *, table: bool) -> Iterator[None]:
        """Keep a person's panel, and perhaps the table, for the answer to their interaction."""
        with ExitStack() as reservations:
            reservations.enter_context(self._message(game_id, user_id).reserved())
            if table:
                reservations.enter_context(self._message(game_id).reserved())
            yield

    async def table_was_deleted(self, game_id: int, table: Posted) -> None:
        self._message(game_id).give_up(table, deleted=True)
        await self.catch_up(game_id)

    async def catch_up(self, game_id: int) -> None:
        """For when something other than a commit has left a message out of date."""
        with suppress(NoSuchGame):
            self._publish(await self._games.get(game_id))

    async def _follow_settings(self, event: PreferencesChanged) -> None:
        with suppress(StorageError):  # Their next click shows the change.
            for at_tables in (True, False):
                for room in await self._rooms.in_play(event.user_id, at_tables=at_tables):
                    await self.catch_up(room.id)

    def _publish(self, game: ShownGame) -> None:
        room, panels = game.room, game.messages.panels
        if room.place:
            table = self._message(room.id)
            needs_slot = table.scene != game.scene and not game.messages.table_has_token
            update = partial(_unless_gone, self._tables.update, table, game)
            table.refresh(update, (lambda: self._table_slots) if needs_slot else nullcontext)
            mortal = [*panels.values(), game.messages.table if room.without_bot else None]
            fresh = (each.fresh_for for each in mortal if each and not each.stale)
            again = partial(self.catch_up, room.id)
            self._tasks.later(f"game {room.id}: stale panels", min(fresh, default=None), again)
        for user_id in panels:
            panel = self._message(room.id, user_id)
            update = partial(_unless_gone, self._panels.update, panel, game, user_id)
            panel.refresh(update, partial(self._after_the_table, room.id, game))

    @asynccontextmanager
    async def _after_the_table(self, game_id: int, game: ShownGame) -> AsyncIterator[None]:
        """A fresh panel belongs below the table, so it waits for one that is being posted."""
        with suppress(NoSuchGame):
            if game.room.place and self._tables.will_post(table := self._message(game_id), game):
                async with table.turn():
                    pass
        async with self._panel_slots:
            yield

    def _message(self, game_id: int, user_id: int | None = None) -> KeptMessage:
        """That person's panel, or with no person the table."""
        game = self._kept[game_id]
        if user_id not in game:
            name = f"game {game_id}: " + (f"panel {len(game)}" if user_id else "the table")
            game[user_id] = KeptMessage(self._sender, self._tasks, name, private=bool(user_id))
        return game[user_id]


async def _unless_gone(update: Callable[..., Awaitable[None]], *arguments: object) -> None:
    with suppress(NoSuchGame):
        await update(*arguments)
