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
from bot.features.tables import channel_screens
from bot.features.tables.controls import TableDo
from bot.features.tables.kind import TABLE, Origin
from bot.features.tables.screens import shelf_screen
from bot.model.parts import row
from bot.model.place import Place, Venue
from bot.model.room import Pace, Room, Status
from bot.play import deadlines, flow, lobby, opening, presence
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage import games, rule_sets
from bot.storage.database import Database
from bot.ui.access import CONNECT, invitation, remedy
from bot.ui.controls import Do, UnknownControl, control
from bot.ui.status import PACES, my_hand
from engine.players import LEVELS
from engine.rules import MAX_HANDS, MAX_PLAYERS
from renders.wording import listed

_MOST_OFFERED = 5
_MOST_READ = 20
"""Of a person's saved games, since those of all their group DMs are found together."""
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
    @OnClick(Do.PLAY)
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
        if request.place.venue is Venue.DM:
            await _invite(request)
            return
        chosen = await chosen_rules(self.db, request.place.server_id, preset, rules)
        room = lobby.new_room(TABLE, request.person, chosen, players, sides, level, hands)
        room.pace, room.details = Pace(pace), Origin()
        try:
            await self._open(request, room, beside_others=False)
        except opening.ChannelHasTables:
            terms = (chosen.mark, level, pace, players or 0, sides or 0, hands or 0)
            tables = await self.rooms.tables_in(request.place.channel_id)
            another = control(TableDo.ANOTHER, *terms)
            await request.reply.send(channel_screens.taken(tables, request.person.id, another))
        else:
            await self._offer_more(request, room)

    @OnClick(TableDo.ANOTHER)
    async def another(
        self,
        request: Request,
        rules: str,
        level: str,
        pace: Pace,
        players: int,
        sides: int,
        hands: int,
    ) -> None:
        """The button holds the options that /play was given."""
        if level not in LEVELS or hands > MAX_HANDS or max(players, sides) > MAX_PLAYERS:
            raise UnknownControl
        chosen = await rule_sets.marked(self.db, request.place.server_id, rules)
        if chosen is None:
            raise Refusal("Those saved rules have been deleted since. Use `/play` again.")
        room = lobby.new_room(TABLE, request.person, chosen, players, sides, level, hands)
        room.pace, room.details = pace, Origin()
        await self._open(request, room)
        await self._offer_more(request, room)

    @Command("table", "Bring the table to the bottom of the channel")
    async def find_table(self, request: Request) -> None:
        match await self.rooms.tables_in(request.place.channel_id):
            case []:
                raise Refusal("There is no table in this channel. Use `/play` to open one.")
            case [room]:
                await self.bring_down(request, room.id)
            case tables:
                await request.reply.send(channel_screens.listing(tables, request.person.id))

    @OnClick(TableDo.SHOW)
    async def bring_down(self, request: Request, game_id: int) -> None:
        room = await self.rooms.get(game_id)
        if not room.open or room.channel_id != request.place.channel_id:
            raise Refusal("That table is no longer here. `/table` shows those that are.")
        _require_access(request)
        request.reserve(room, table=True)
        await request.visit(game_id)
        await request.show_table(game_id)

    @OnClick(TableDo.RESUME)
    async def resume(self, request: Request, game_id: int) -> None:
        _require_access(request)
        room, place = await self.rooms.get(game_id), request.place
        request.actor.seat_in(room)
        if not _began_in(room, place):
            where = room.place.group_word if room.place else "server"
            raise Refusal(f"That game can only be resumed in the {where} it began in.")
        await self._require_resumable(request, room)
        await request.note_channel()
        space = opening.space_in(self.rooms, place, room, request.person.id)
        async with space as others, request.edit(game_id, greeting=False) as room:
            await self._require_resumable(request, room)
            old, old_channel_id = await self.shown.messages_of(room), room.channel_id
            opening.put_in(room, place, others)
            await presence.resume(room, request.actor)
            request.note(Messages.start_afresh)
        await opening.name_tables(self.rooms, old_channel_id or 0)
        await request.show_panel(game_id)
        if room.without_bot and (await self.shown.messages_of(room)).table is None:
            await request.show_table(game_id)
        moved = f"This game is now in {room.location}."
        if old.table and old.table.channel_id != room.channel_id:
            with suppress(Undelivered):
                await self.sender.edit(old.table, [moved], in_words=False)
        elif old.table and old.table.message_id != request.reply.clicked:
            await self.sender.remove(old.table)
        for panel in old.panels.values():
            await self.sender.amend(
                panel, [moved, *row(my_hand(room) if room.without_bot else None)]
            )

    @OnClick(Do.REMATCH, TABLE.name)
    async def rematch(self, request: Request, game_id: int, new_partners: int = 0) -> None:
        old = await self.rooms.get(game_id)
        channels = (old.channel_id, request.place.channel_id)
        barred = await games.barred_since(self.db, old.guild_id, channels, old.active_at)
        seating = lobby.with_new_partners if new_partners else lobby.again
        room = seating(old, request.actor, barred)
        if request.place.venue is Venue.DM:
            raise Refusal(f"A table needs its channel. Press **Rematch** in {old.location}.")
        if len(room.people) > 1 and await self._has_new_readers(request, old):
            raise Refusal(
                "That game’s players are not for everyone here to see. "
                f"Press **Rematch** in {old.location}, or use `/play` here."
            )
        room.details = Origin(rematch_of=game_id)
        for other in await self.rooms.tables_in(request.place.channel_id):
            if other.details == room.details:
                await request.reply.send(channel_screens.rematch_is_open(other))
                return
            for seat in room.seats:
                if seat.person and seat.person.id != room.host and other.has_sitter(seat.person.id):
                    seat.person = None
        if len(room.people) == 1:
            await flow.start(room)
        request.expect_panel()
        await self._open(request, room)

    async def _has_new_readers(self, request: Request, old: Room) -> bool:
        """Whether someone may see this channel who cannot see the old game's."""
        if old.guild_id != request.place.guild_id or not request.place.bot_can_post:
            return old.channel_id != request.place.channel_id
        closed = await self.audiences.more_private_than(old.guild_id or 0, request.place.channel_id)
        return old.channel_id in closed

    async def _open(self, request: Request, room: Room, *, beside_others: bool = True) -> None:
        _require_access(request)
        await request.note_channel()
        request.reserve(room, table=True)
        request.note_reach(room)
        await opening.open_table(
            self.rooms,
            room,
            request.place,
            request.companion_for(room),
            beside_others=beside_others,
        )
        await request.show_table(room.id)

    async def _offer_more(self, request: Request, room: Room) -> None:
        """What the opener of a table may want to know, in private."""
        interaction = request.interaction
        if not (room.without_bot or permissions.may_attach(interaction)):
            await request.tell(
                "I do not have **Attach Files** in this channel, so the table will be in words. "
                "A server admin can allow it at any time."
            )
        suspects = permissions.suspects(interaction.app_permissions, interaction.channel)
        if suspects and not room.without_bot and not (await self.shown.messages_of(room)).shut_out:
            await request.tell(
                f"If the table stops updating, a server admin should allow me {CONNECT} here. "
                "A voice channel’s chat may need it."
                if CONNECT in suspects
                else remedy(suspects)
            )
        ids = []
        for state in (Status.PLAYING, Status.SHELVED):
            found = await games.of_person(self.db, request.person.id, TABLE, state, room.guild_id)
            ids += found[:_MOST_READ]
        saved = [
            each
            for each in await self.rooms.readable(ids)
            if _began_in(each, request.place) and await self._resumable(request, each)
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
            raise Refusal(f"That game is already going again, in {room.location}.")
        raise Refusal("That game is over.")


def _began_in(room: Room, place: Place) -> bool:
    """Whether the place is in the room's server, or is its group DM."""
    return room.place is not None and room.place.group_id == place.group_id


async def _invite(request: Request) -> None:
    client = request.interaction.client
    await request.reply.send(
        invitation(
            permissions.invite_url(client),
            public=not client.application or client.application.bot_public,
        )
    )


def _require_access(request: Request) -> None:
    interaction = request.interaction
    if request.place.venue is Venue.DM:
        raise Refusal("A table needs a server’s channel or a group DM. Use `/play` in one.")
    missing = permissions.lacking(interaction.app_permissions, interaction.channel)
    if missing and request.place.bot_can_post:
        raise Refusal(
            f"I need {listed(missing)} in this channel to run a table. Ask a server admin, "
            "or try another channel."
        )
