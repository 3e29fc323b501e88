"""What a table's public messages show: the table, the score sheets and the pings."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import discord

from bot.discord_io.games.automod import past_automod
from bot.discord_io.games.messages import Messages
from bot.discord_io.games.pings import Pings
from bot.discord_io.games.shared_channels import SharedChannels
from bot.discord_io.games.shown_games import ShownGame
from bot.discord_io.wire import permissions
from bot.discord_io.wire.chatter import Chatter
from bot.discord_io.wire.kept_message import UNUSABLE, KeptMessage, Save
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.parts import Screen, lines
from bot.model.room import Room, Status
from bot.play import endings, seat_requests
from bot.play.actors import BOT_REMOVED
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.ui.access import LIKELIEST, UNLOCKED_THREAD, unseen_table
from bot.ui.table import dated, sheet_screen, table_screen

log = logging.getLogger(__name__)

REQUEST_LAPSED = "That seat is no longer on offer. **Take a seat** on the table shows any that are."


class AddsSeries(Protocol):
    async def series(self, room: Room) -> str: ...


@dataclass
class Tables:
    client: discord.Client
    rooms: Rooms
    pings: Pings
    sender: Sender
    chatter: Chatter
    shared: SharedChannels
    features: Sequence[AddsSeries]

    async def answer(self, kept: KeptMessage, game: ShownGame, reply: Reply) -> None:
        """Answer with the table: in place if it was clicked, or else at the foot of the channel."""
        if game.room.without_bot:
            await self._answer_without_bot(kept, game, reply)
            return
        async with kept.turn(reply) as overtaken:
            scene, old, words = game.scene, game.messages.table, game.messages.no_pictures
            in_place = old is not None and old.message_id == reply.clicked
            if in_place and overtaken:
                return
            save = partial(_save, game) if in_place else partial(_save, game, refused_at=None)
            try:
                await kept.answer(reply, old, await self._screen(game), save, in_words=words)
            except Undelivered as error:
                # The update that follows every click knows what to do about each trouble.
                log.warning("game %d: table not shown: %s", game.room.id, error)
                if old and (not in_place or error.trouble is Trouble.CANNOT_EDIT):
                    kept.give_up(old)
                if not in_place:
                    await reply.send(["Discord refused the table as my answer, so I will post it."])
            else:
                kept.scene = scene

    async def update(self, kept: KeptMessage, game: ShownGame) -> None:
        await self._drop_lapsed_requests(game)
        if game.room.without_bot:
            try:
                await self._show_by_token(kept, game)
            finally:
                await self.pings.update(game)
            return
        for _ in Trouble:
            room, messages = game.room, game.messages
            if kept.is_reserved:
                return
            if messages.shut_out and not messages.table_has_token:
                await self.pings.update(game, direct_only=True)
                return
            try:
                await self._show_sheets(kept, game)
                await self._show_table(kept, game)
                await self.pings.update(game)
                return
            except Undelivered as error:
                log.warning("game %d move %d: %s", room.id, room.game.step, error)
                if not await self._adapt(game, room, error):
                    return

    def will_post(self, kept: KeptMessage, game: ShownGame) -> bool:
        """Whether the next update puts a new message at the foot of the channel."""
        table = game.messages.table
        if game.messages.owes_a_post(game.room) and (game.room.has_own_channel or not table):
            return True
        if table and game.room.open and not game.room.without_bot and kept.needs_replacing(table):
            return True
        return kept.scene != game.scene and self._is_buried_by_chat(game)

    async def lose_server(self, game: ShownGame) -> None:
        """A table that has been doing without the bot goes on."""
        if not game.room.without_bot:
            beside = partial(game.beside, change=Messages.lose_channel)
            async with self.rooms.edit(game.room.id, beside) as room:
                endings.close(room, Status.SHELVED, BOT_REMOVED)

    async def lose_channel(self, game: ShownGame, channel_id: int) -> None:
        def lost(messages: Messages) -> None:
            if room.channel_id == channel_id:
                messages.lose_channel()

        async with self.rooms.edit(game.room.id, partial(game.beside, change=lost)) as room:
            if room.open and room.channel_id == channel_id:
                endings.close(room, Status.SHELVED, "its channel is gone")

    async def _answer_without_bot(self, kept: KeptMessage, game: ShownGame, reply: Reply) -> None:
        """Only an answer can show such a table. Whichever copy is pressed is then kept up."""
        in_place = game.messages.shows_the_table(reply.clicked)

        async def answer() -> None:
            scene, screen = game.scene, await self._screen(game)
            old = reply.handle(reply.clicked) if in_place else game.messages.table
            await kept.answer(reply, old, screen, partial(_save, game), in_words=False)
            kept.scene = scene

        if not in_place:
            await reply.update_clicked()
        async with kept.turn(reply) as overtaken:
            try:
                if not (in_place and overtaken):
                    await past_automod(self.rooms, game, answer)
            except Undelivered as error:
                log.warning("game %d: table not shown: %s", game.room.id, error)
                if in_place:
                    return
                if error.trouble is Trouble.UNSURE:
                    raise
                raise await self._give_up(game, error.trouble) from None

    async def _give_up(self, game: ShownGame, trouble: Trouble) -> Refusal:
        """A table that nobody can see must not keep its people's seats or its place."""
        if unseen := game.messages.table is None:
            async with self.rooms.edit(game.room.id) as room:
                endings.close(room, Status.SHELVED, "nobody could see its table")
        return Refusal(
            unseen_table(game.room, closed=unseen, private=trouble is Trouble.MADE_PRIVATE)
        )

    async def _show_by_token(self, kept: KeptMessage, game: ShownGame) -> None:
        room, table = game.room, game.messages.table
        if table is None or not table.has_token or kept.is_reserved:
            return
        stale = room.open and table.stale
        scene = (game.scene, "stale") if stale else game.scene
        if kept.scene == scene:
            return
        try:
            screen = await self._screen(game, stale=stale)
            await kept.show(table, screen, partial(_save, game), replace_on=())
            kept.scene = scene
        except Undelivered as error:
            if error.trouble is Trouble.PASSING:
                raise
            if error.trouble is Trouble.AUTOMOD and not room.masked:
                await self.rooms.mask(room.id)
            else:
                log.info("game %d: the table waits for a press: %s", room.id, error)
                await _save(game, table.model_copy(update={"token": None}))

    async def _screen(self, game: ShownGame, *, stale: bool = False) -> Screen:
        room, messages, series = game.room, game.messages, ""
        if room.status in (Status.LOBBY, Status.OVER):
            series = lines(*[await feature.series(room) for feature in self.features])
        screen = table_screen(room, series, messages.shut_out, in_words=messages.no_pictures)
        may_change = room.open or room.status is Status.SHELVED
        if room.without_bot and may_change:
            return dated(screen, int(wall_time()), stale=stale)
        return screen

    async def _drop_lapsed_requests(self, game: ShownGame) -> None:
        def forget(asker: int, posted: Posted, messages: Messages) -> None:
            if messages.askers.get(asker) == posted:
                del messages.askers[asker]

        for asker, posted in game.messages.askers.items():
            if not seat_requests.request_of(game.room, asker):
                await game.change(partial(forget, asker, posted))
                await self.sender.amend(posted, [REQUEST_LAPSED])

    async def _show_sheets(self, kept: KeptMessage, game: ShownGame) -> None:
        """The table's message becomes each finished hand's score sheet, and stays behind."""

        def leave_behind(messages: Messages) -> None:
            messages.table = None
            messages.sheets_posted += 1

        while (room := game.room).has_own_channel and game.messages.owes_a_sheet(room):
            sheet = sheet_screen(room, game.messages.sheets_posted)
            buried = self.chatter.buries(game.messages.table)
            await _show(kept, game, sheet, partial(_save, game), afresh=buried)
            await game.change(leave_behind, room.channel_id)

    async def _show_table(self, kept: KeptMessage, game: ShownGame) -> None:
        scene, room = game.scene, game.room
        owes_the_end = not room.has_own_channel and game.messages.owes_a_sheet(room)
        outdated = game.messages.table and (kept.scene != scene or owes_the_end)
        if self.will_post(kept, game) or (outdated and self.shared.may_edit(game)):
            save, buried = partial(_save, game), self._is_buried_by_chat(game)
            if buried:
                turn = (room.game.table.number, room.game.table.turns_played)
                save = partial(save, table_posted_at=turn)
            await _show(kept, game, await self._screen(game), save, afresh=buried)
            kept.scene = scene
            if owes_the_end:
                hands = len(room.game.finished)
                await game.change(lambda messages: setattr(messages, "sheets_posted", hands))

    def _is_buried_by_chat(self, game: ShownGame) -> bool:
        """A buried table is posted again, but at most once a round."""
        room, messages = game.room, game.messages
        if room.status is not Status.PLAYING or messages.shut_out or not room.has_own_channel:
            return False
        number, turn = messages.table_posted_at
        table = room.game.table
        rested = table.number != number or table.turns_played - turn >= room.rules.players
        return rested and self.chatter.buries(messages.table)

    async def _adapt(self, game: ShownGame, tried: Room, error: Undelivered) -> bool:
        """Work round a trouble, and say whether to try again at once."""
        room, channel_id = game.room, tried.channel_id or 0

        async def note(**fields: object) -> None:
            await game.change(lambda messages: vars(messages).update(fields), channel_id)

        match error.trouble:
            case _ if room.without_bot:  # The commit that made it so has asked for an update.
                pass
            case _ if room.channel_id != channel_id:  # It has been resumed elsewhere.
                return True
            case Trouble.AUTOMOD if not tried.masked:
                await self.rooms.mask(room.id)
                return True
            case Trouble.NO_ACCESS if missing := permissions.why_refused(self.client, channel_id):
                await note(shut_out=missing)
            case Trouble.NO_ACCESS if not game.messages.no_pictures:
                await note(no_pictures=True, refused_at=room.cue)
                return True
            case Trouble.NO_ACCESS:
                await note(shut_out=LIKELIEST, no_pictures=False, refused_at=room.cue)
            case Trouble.LOCKED | Trouble.CANNOT_EDIT:
                await note(shut_out=[UNLOCKED_THREAD], refused_at=room.cue)
            case Trouble.CHANNEL_GONE:
                await self.lose_channel(game, channel_id)
            case _:
                raise error
        return False


async def _show(
    kept: KeptMessage, game: ShownGame, screen: Screen, save: Save, *, afresh: bool
) -> None:
    """A closed table is edited if it can be, but never posted again."""
    room, messages = game.room, game.messages
    at = messages.table or Posted(channel_id=room.channel_id or 0)
    wanted = room.open or messages.owes_a_post(room)
    try:
        await kept.show(
            at,
            screen,
            save,
            in_words=messages.no_pictures,
            afresh=afresh,
            replace_on=UNUSABLE if wanted else (),
        )
    except Undelivered as error:
        if wanted or error.trouble not in UNUSABLE:
            raise


async def _save(game: ShownGame, table: Posted, **fields: object) -> bool:
    return await game.change(
        lambda edited: vars(edited).update(fields, table=table), table.channel_id
    )
