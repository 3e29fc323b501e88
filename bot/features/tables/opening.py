"""Getting a table into a channel: /play, /table, Resume and Rematch."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord_io.games.messages import Messages
from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.feature import Argument, Command, Feature, OnClick
from bot.discord_io.incoming.options import GAME_OPTIONS, chosen_rules
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire import permissions
from bot.discord_io.wire.audiences import Audiences
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Undelivered
from bot.features.tables.controls import TableDo
from bot.features.tables.kind import TABLE, Origin
from bot.features.tables.screens import shelf_screen
from bot.model.room import Pace, Room, Status
from bot.play import deadlines, flow, lobby, opening, presence
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage import games
from bot.storage.database import Database
from bot.ui.access import CONNECT, invitation, remedy
from bot.ui.controls import Do
from bot.ui.status import PACES
from renders.wording import listed

_MOST_OFFERED = 5
_PACE = Argument(
    "What happens when someone is slow to play",
    {pace.value: f"{pace}: {meaning}" for pace, meaning in PACES.items()},
)


@dataclass
class Opening(Feature):
    db: Database
    rooms: Rooms
    shown: ShownGames
    sender: Sender
    audiences: Audiences

    @Command(
        "play", "Open a table of Hand and Foot in this channel", GAME_OPTIONS | {"pace": _PACE}
    )
    async def play(
        self,
        request: Request,
        preset: str | None = None,
        rules: str | None = None,
        players: int | None = None,
        sides: int | None = None,
        level: str = "normal",
        pace: str = "friendly",
        hands: int | None = None,
    ) -> None:
        if not request.place.bot_can_post:
            await _invite(request)
            return
        chosen = await chosen_rules(self.db, request.place.server_id, preset, rules)
        room = lobby.new_room(TABLE, request.person, chosen, players, sides, level, hands)
        room.pace, room.details = Pace(pace), Origin()
        await self._open(request, room)
        await self._offer_more(request, room)

    @Command("table", "Bring the table to the bottom of the channel", needs_the_bot=True)
    async def bring_down(self, request: Request) -> None:
        room = await self.rooms.table_in(request.place.channel_id)
        if room is None:
            raise Refusal("There is no table in this channel. Use `/play` to open one.")
        _require_access(request)
        await request.visit(room.id)
        await request.show_table(room.id)

    @OnClick(TableDo.RESUME)
    async def resume(self, request: Request, game_id: int) -> None:
        _require_access(request)
        room = await self.rooms.get(game_id)
        request.actor.seat_in(room)
        if room.guild_id != request.place.guild_id:
            raise Refusal("That game can only be resumed in the server it began in.")
        await self._require_resumable(request, room)
        await request.note_channel()
        channel = opening.free_channel(self.rooms, request.place, room, request.person.id)
        async with channel, request.edit(game_id, greeting=False) as room:
            await self._require_resumable(request, room)
            old = await self.shown.messages_of(room)
            await presence.resume(room, request.actor, request.place.channel_id)
            request.note(Messages.start_afresh)
        await request.show_panel(game_id)
        moved = f"This game is now in <#{room.channel_id}>."
        if old.table and old.table.channel_id != room.channel_id:
            with suppress(Undelivered):
                await self.sender.edit(old.table, [moved], in_words=False)
        else:
            await self.sender.remove(old.table)
        for panel in old.panels.values():
            await self.sender.amend(panel, [moved])

    @OnClick(Do.REMATCH, TABLE.name)
    async def rematch(self, request: Request, game_id: int, new_partners: int = 0) -> None:
        old = await self.rooms.get(game_id)
        channels = (old.channel_id, request.place.channel_id)
        barred = await games.barred_since(self.db, old.guild_id, channels, old.active_at)
        seating = lobby.with_new_partners if new_partners else lobby.again
        room = seating(old, request.actor, barred)
        if request.place.guild_id is None:
            raise Refusal(f"A table needs its channel. Press **Rematch** in <#{old.channel_id}>.")
        if len(room.people) > 1 and await self._has_new_readers(request, old):
            raise Refusal(
                "That game’s players are not for everyone here to see. "
                f"Press **Rematch** in <#{old.channel_id}>, or use `/play` here."
            )
        room.details = Origin(rematch_of=game_id)
        current = await self.rooms.table_in(request.place.channel_id)
        if current and current.details == room.details:
            raise Refusal("The rematch is already open in this channel. `/table` brings it down.")
        if len(room.people) == 1:
            await flow.start(room)
        request.expect_panel()
        await self._open(request, room)

    async def _has_new_readers(self, request: Request, old: Room) -> bool:
        """Whether someone may see this channel who cannot see the old game's."""
        if old.guild_id != request.place.guild_id:
            return True
        closed = await self.audiences.more_private_than(old.guild_id or 0, request.place.channel_id)
        return old.channel_id in closed

    async def _open(self, request: Request, room: Room) -> None:
        _require_access(request)
        await request.note_channel()
        await opening.open_table(self.rooms, room, request.place, request.companion_for(room))
        await request.show_table(room.id)

    async def _offer_more(self, request: Request, room: Room) -> None:
        """What the opener of a table may want to know, in private."""
        interaction = request.interaction
        if not permissions.may_attach(interaction):
            await request.tell(
                "I do not have **Attach Files** in this channel, so the table will be in words. "
                "A server admin can allow it at any time."
            )
        suspects = permissions.suspects(interaction.app_permissions, interaction.channel)
        if suspects and not (await self.shown.messages_of(room)).shut_out:
            await request.tell(
                f"If the table stops updating, a server admin should allow me {CONNECT} here. "
                "A voice channel’s chat may need it."
                if CONNECT in suspects
                else remedy(suspects)
            )
        ids = []
        for state in (Status.PLAYING, Status.SHELVED):
            found = await games.of_person(self.db, request.person.id, None, state, room.guild_id)
            ids += found[:_MOST_OFFERED]
        saved = [
            each for each in await self.rooms.readable(ids) if await self._resumable(request, each)
        ]
        saved.sort(key=lambda each: each.active_at, reverse=True)
        if saved:
            await request.reply.send(shelf_screen(saved[:_MOST_OFFERED]))

    async def _resumable(self, request: Request, room: Room) -> bool:
        shut_out = bool((await self.shown.messages_of(room)).shut_out)
        return deadlines.may_be_resumed(room, request.actor.now, shut_out=shut_out)

    async def _require_resumable(self, request: Request, room: Room) -> None:
        if await self._resumable(request, room):
            return
        if room.status is Status.PLAYING:
            raise Refusal(f"That game is already going again, in <#{room.channel_id}>.")
        raise Refusal("That game is over.")


async def _invite(request: Request) -> None:
    client = request.interaction.client
    await request.reply.send(
        invitation(
            permissions.invite_url(client),
            in_a_server=request.place.guild_id is not None,
            public=not client.application or client.application.bot_public,
        )
    )


def _require_access(request: Request) -> None:
    interaction = request.interaction
    if not request.place.bot_can_post:
        raise Refusal("A table needs a server that has added me. `/play` has the link.")
    if missing := permissions.lacking(interaction.app_permissions, interaction.channel):
        raise Refusal(
            f"I need {listed(missing)} in this channel to run a table. Ask a server admin, "
            "or try another channel."
        )
