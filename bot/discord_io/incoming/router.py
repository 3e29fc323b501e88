"""Takes every interaction to its handler, and sees that it is answered whatever happens.

One router, not a view for each message: it also gets clicks on controls that have since been
replaced, or were posted before a restart.
"""

import asyncio
import inspect
import logging
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.discord_io.incoming.feature import Handler, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.incoming.services import Services
from bot.discord_io.incoming.turnstile import Turnstile
from bot.discord_io.wire.modals import without_digest
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.room import Status
from bot.runtime.errors import Refusal
from bot.storage.database import StorageError
from bot.ui.controls import PREFIX, UnknownControl
from engine.errors import IllegalMove

log = logging.getLogger(__name__)

MOST_AT_ONCE = 20
"""Interactions of one person in flight. Quick fingers stay well under it."""
MOST_IN_ALL = 300
"""The same for everyone. Beyond it answers would come too late, so a click is turned away."""
_LARGEST_NUMBER = 2**63 - 1
_GAME_ID = re.compile(rf"{PREFIX}:\w+:([0-9]{{1,18}})\b")
_COMMAND = re.compile(r"`/[a-z]+`")
_OUT_OF_DATE = "That button is out of date, so nothing has changed."
_WAY_BACK = "Use the command that showed it again, or `/hand` for your cards."
_MADE_PRIVATE = (
    "Discord would not let me post that here for you, so nobody else saw it. Try another channel, "
    "or ask a server admin to allow you **Send Messages** and **Use External Apps**."
)


class _Route(NamedTuple):
    handler: Handler
    types: list[Any]
    """Of the words that follow the control's own."""
    least: int
    """How many of those it cannot do without."""


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._routes: dict[str, dict[str, _Route]] = {}
        """By a control's word, and then by the kind of game, if that matters."""
        self._in_flight: Counter[int] = Counter()
        """How many interactions of each person are being handled."""
        self._turnstile = Turnstile()

    def add(self, click: OnClick, handler: Handler) -> None:
        routes = self._routes.setdefault(click.word, {})
        assert click.kind not in routes, f"two features answer {click}"
        _, *wanted = inspect.signature(handler).parameters.values()
        least = sum(each.default is each.empty for each in wanted)
        routes[click.kind] = _Route(handler, [each.annotation for each in wanted], least)

    async def route(self, request: Request, control_id: str) -> None:
        if control_id.endswith(":"):  # See `menu_control`.
            control_id += request.choice or ""
        named, message = _GAME_ID.match(control_id), request.interaction.message
        public = message is not None and not message.flags.ephemeral
        if named and public and not request.place.bot_can_post and not request.reply.answered:
            await request.keep_up_pressed_table(int(named[1]))
        try:
            handler, arguments = await self._find(control_id)
            await handler(request, *arguments)
        except UnknownControl:
            await self._answer_unknown(request, control_id)

    async def _find(self, control_id: str) -> tuple[Handler, list[Any]]:
        try:
            prefix, word, *words = without_digest(control_id).split(":")
            routes, kind = self._routes[word if prefix == PREFIX else ""], ""
            if routes.keys() != {""}:
                kind = (await self._services.rooms.get(_read(int, words[0]))).kind.name
            handler, types, least = routes.get(kind) or routes[""]
            given = types[: max(len(words), least)]
            return handler, [_read(kind, word) for kind, word in zip(given, words, strict=True)]
        except (LookupError, TypeError, ValueError):
            raise UnknownControl from None

    async def _answer_unknown(self, request: Request, control_id: str) -> None:
        """The general answer: the table that was pressed, else their cards, else a way back."""
        rooms = self._services.rooms
        for table in await rooms.tables_in(request.place.channel_id):
            messages = await self._services.shown.messages_of(table)
            if messages.shows_the_table(request.reply.clicked):
                await request.show_table(table.id)
                raise Refusal(f"{_OUT_OF_DATE} The table has its current buttons now.")
        named = _GAME_ID.match(control_id)
        for room in await rooms.readable([int(named[1])] if named else []):
            if room.has_sitter(request.person.id) and room.status is not Status.LOBBY:
                await request.visit(room.id)
                await request.show_panel(room.id, _OUT_OF_DATE)
                return
        raise Refusal(f"{_OUT_OF_DATE} {_WAY_BACK}")

    async def serve(
        self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[None]]
    ) -> None:
        """The one error handler is here."""
        services, user_id = self._services, interaction.user.id
        reply = Reply(interaction, services.layouts, services.tasks, services.tokens)
        request = Request(
            interaction,
            reply,
            services.rooms,
            services.shown,
            services.publisher,
            services.audiences,
            self.route,
        )
        if task := asyncio.current_task():
            services.tasks.track(task)
        self._in_flight[user_id] += 1
        with reply.once_answered:
            try:
                if services.tasks.closing:
                    raise Refusal("I am restarting. Your game is saved; try again in a moment.")
                if self._in_flight[user_id] > MOST_AT_ONCE:
                    raise Refusal("That is more taps than I can follow, so this one did nothing.")
                if self._in_flight.total() > MOST_IN_ALL:
                    raise Refusal("I am very busy, so that did nothing. Try again in a moment.")
                await self._turnstile.enter(request.place.channel_id)
                reply.in_words = (await services.preferences.of(user_id)).text_mode
                await handler(request)
                await reply.update_clicked()
            except Exception as error:
                try:
                    await request.tell(_explain(request, error))
                except Undelivered as refusal:
                    with suppress(Undelivered):
                        await request.tell(_explain(request, refusal))
            finally:
                self._in_flight[user_id] -= 1
                if not self._in_flight[user_id]:
                    del self._in_flight[user_id]
            await reply.acknowledge()
        interaction.message = None  # An interaction is freed only by the garbage collector.


def _read(kind: Any, word: str) -> Any:
    value = kind(word)
    if kind is int and not 0 <= value <= _LARGEST_NUMBER:
        raise ValueError(word)
    return value


def _without_commands(refusal: str) -> str:
    """For someone who has none: less each sentence, after the first, that names a command."""
    first, *rest = re.split(r"(?<=\.) ", refusal)
    return " ".join([first, *(each for each in rest if not _COMMAND.search(each))])


def _explain(request: Request, error: Exception) -> str:
    if isinstance(error, Refusal | IllegalMove):
        return str(error) if request.has_commands else _without_commands(str(error))
    where = ", ".join(f"game {game} move {step}" for game, step in request.games.items())
    where = where or "no game"
    way_back = f"{'`/hand`' if request.has_commands else '**My hand**'} shows where you are."
    if isinstance(error, Undelivered):
        if error.trouble is Trouble.MADE_PRIVATE:
            return _MADE_PRIVATE
        log.warning("%s: a reply was lost: %s", where, error)
        if error.trouble is Trouble.UNSURE:
            return "Discord may have lost my answer. If you do not see it, try again."
        who = "This server’s AutoMod" if error.trouble is Trouble.AUTOMOD else "Discord"
        return f"{who} would not take my answer. Nothing is lost: {way_back}"
    if isinstance(error, StorageError):
        log.error("%s: %s", where, error)
        return (
            "I could not save that, so it did not happen and nothing has changed. Try again; "
            "if it keeps up, the bot’s host should look at its disk."
        )
    log.error("%s: a click failed", where, exc_info=error)
    return f"Something went wrong on my side. Your game is saved: {way_back}"
