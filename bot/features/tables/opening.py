"""Getting a table into a channel: /play, /table, Resume and Rematch."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.discord_io import access
from bot.discord_io.trouble import Undelivered
from bot.runtime.errors import Refusal
from bot.discord_io import options
from bot.features.solo import handlers
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.play import deadlines
from bot.play import news
from bot.play import flow
from bot.play import presence
from bot.model.room import Kind
from bot.model.room import News
from bot.model.room import Pace
from bot.model.room import Room
from bot.model.room import Seat
from bot.model.room import Status
from bot.ui.access import CONNECT
from bot.ui.access import invitation
from bot.ui.access import remedy
from bot.ui.controls import Do
from bot.features.tables.screens import shelf_screen
from bot.storage import games
from engine.game import Game
from renders.wording import listed

_MOST_OFFERED = 5


@app_commands.command(name="play", description="Open a table of Hand and Foot in this channel")
@app_commands.describe(**options.DESCRIPTIONS, pace="What happens when someone is slow to play")
@app_commands.choices(
    **options.CHOICES,
    pace=[
        app_commands.Choice(
            name="friendly: after 3 minutes the others may step in", value="friendly"
        ),
        app_commands.Choice(name="timed: after 3 minutes a computer plays the turn", value="timed"),
        app_commands.Choice(
            name="relaxed: after 24 hours a computer plays the turn", value="relaxed"
        ),
    ],
)
@app_commands.autocomplete(rules=options.suggest_rules)
async def play_command(
    interaction: discord.Interaction,
    preset: str | None = None,
    rules: str | None = None,
    players: options.Players | None = None,
    sides: options.Sides | None = None,
    level: str = "normal",
    pace: str = "friendly",
) -> None:
    async def open_table(request: Request) -> None:
        if interaction.guild_id is None or access.is_absent(interaction):
            await _invite(request)
            return
        room = await options.new_room(request, Kind.TABLE, preset, rules, players, sides, level)
        room.pace = Pace(pace)
        await _set_up(request, room)
        await _offer_more(request, room)

    await serve(interaction, open_table)


@app_commands.command(name="table", description="Bring the table to the bottom of the channel")
@app_commands.guild_only()
async def table_command(interaction: discord.Interaction) -> None:
    await serve(interaction, bring_down)


async def bring_down(request: Request) -> None:
    room = await request.rooms.table_in(request.channel_id)
    if room is None:
        raise Refusal("There is no table in this channel. Use `/play` to open one.")
    _require_access(request)
    await request.visit(room.id)
    await request.show_table(room.id)


async def resume(request: Request, game_id: int) -> None:
    _require_access(request)
    async with request.rooms.channel_locks[request.channel_id]:
        room = await request.rooms.get(game_id)
        request.seat_in(room)
        if room.guild_id != request.interaction.guild_id:
            raise Refusal("That game can only be resumed in the server it began in.")
        _require_resumable(request, room)
        await _clear_channel(request, resuming=room)
        async with request.rooms.edit(game_id) as room:
            _require_resumable(request, room)
            presence.close(room, Status.SHELVED, "it was being moved")
        async with request.edit(game_id) as room:
            _require_resumable(request, room)
            old, panels = room.table, [seat.panel for seat in room.seats]
            presence.resume(room, request.channel_id)
            presence.come_back(room, request.person, request.services.clock.now())
            news.announce(room, request.seat_in(room), News.RESUMED)
            await flow.carry_on(room)
    await request.show_panel(game_id)
    sender, moved = request.services.sender, f"This game is now in <#{room.channel_id}>."
    if old and old.channel_id != room.channel_id:
        with suppress(Undelivered):
            await sender.edit(old, [moved], in_words=False)
    else:
        await sender.remove(old)
    for panel in panels:
        await sender.amend(panel, [moved])


async def rematch(request: Request, game_id: int) -> None:
    old = await request.rooms.get(game_id)
    request.seat_in(old)
    if old.status is not Status.OVER:
        raise Refusal("That game is not over yet.")
    if old.kind not in (Kind.TABLE, Kind.SOLO):
        raise Refusal("There is no rematch of that game. Use `/solo` or `/play`.")
    if old.kind is Kind.SOLO:
        await handlers.begin(request, _again(request, old))
        return
    current = await request.rooms.table_in(request.channel_id)
    if current and current.tag == str(old.id):
        raise Refusal("The rematch is already open in this channel. `/table` brings it down.")
    room = _again(request, old)
    room.tag = str(old.id)
    if len(room.people) == 1:
        await flow.start(room)
    room.seats[request.seat_in(room)].panel = request.reply.handle(None)
    await _set_up(request, room)


def _again(request: Request, old: Room) -> Room:
    """The same rules, with the same people in the same seats."""
    room = Room(
        kind=old.kind,
        host=request.person.id,
        level=old.level,
        pace=old.pace,
        hints=old.hints,
        rules_name=old.rules_name,
        sizes=[size for size in old.sizes if size[0] >= old.rules.players],
        seats=[Seat(person=seat.sitter) for seat in old.seats],
    )
    room.game = Game(old.rules)
    room.seats[request.seat_in(old)] = Seat(person=request.person)
    return room


async def _set_up(request: Request, room: Room) -> None:
    _require_access(request)
    room.guild_id, room.channel_id = request.interaction.guild_id, request.channel_id
    async with request.rooms.channel_locks[request.channel_id]:
        await _clear_channel(request)
        await request.add(room)
    await request.show_table(room.id)


async def _clear_channel(request: Request, *, resuming: Room | None = None) -> None:
    """Shelve the channel's table if it is idle; refuse if it is not."""
    current = await request.rooms.table_in(request.channel_id)
    if current is None:
        return
    async with request.rooms.edit(current.id) as room:
        in_lobby = room.status is Status.LOBBY
        if resuming and in_lobby and _gathers_for(room, resuming, request.person.id):
            presence.close(room, Status.ENDED, "a saved game was resumed instead")
        elif deadlines.is_idle(room, request.services.clock.now()):
            presence.close(room, Status.SHELVED, "it was idle, and the channel was wanted")
        elif room.open:
            raise Refusal(
                f"This channel already has a table, {'filling up' if in_lobby else 'in play'}. "
                "`/table` shows it. For another, use `/play` in a different channel or a thread."
            )
    request.touched[room.id] = room.game.step


def _gathers_for(lobby: Room, saved: Room, asker: int) -> bool:
    """Whether the asker is in the lobby, with nobody but fellow players of the saved game."""
    fellows = all(saved.seat_of(person.id) is not None for person in lobby.people)
    return fellows and lobby.seat_of(asker) is not None


async def _offer_more(request: Request, room: Room) -> None:
    """What the opener of a table may want to know, in private."""
    if not access.may_attach(request.interaction):
        await request.tell(
            "I do not have **Attach Files** in this channel, so the table will be in words. "
            "A server admin can allow it at any time."
        )
    suspects = access.suspects(request.interaction.app_permissions, request.interaction.channel)
    if suspects and not room.shut_out:
        await request.tell(
            f"If the table stops updating, a server admin should allow me {CONNECT} here. "
            "A voice channel’s chat may need it."
            if CONNECT in suspects
            else remedy(suspects)
        )
    db, now = request.services.db, request.services.clock.now()
    ids = []
    for state in (Status.PLAYING, Status.SHELVED):
        found = await games.of_person(db, request.person.id, Kind.TABLE, state, room.guild_id)
        ids += found[:_MOST_OFFERED]
    saved = [each for each in await request.rooms.readable(ids) if deadlines.may_be_resumed(each, now)]
    saved.sort(key=lambda each: each.active_at, reverse=True)
    if saved:
        await request.reply.send(shelf_screen(saved[:_MOST_OFFERED]))


async def _invite(request: Request) -> None:
    client = request.interaction.client
    await request.reply.send(
        invitation(
            access.invite_url(client),
            in_a_server=request.interaction.guild_id is not None,
            public=not client.application or client.application.bot_public,
        )
    )


def _require_resumable(request: Request, room: Room) -> None:
    if deadlines.may_be_resumed(room, request.services.clock.now()):
        return
    if room.status is Status.PLAYING:
        raise Refusal(f"That game is already going again, in <#{room.channel_id}>.")
    raise Refusal("That game is over.")


def _require_access(request: Request) -> None:
    interaction = request.interaction
    if interaction.guild_id is None or access.is_absent(interaction):
        raise Refusal("A table needs a server that has added me. `/play` has the link.")
    if missing := access.lacking(interaction.app_permissions, interaction.channel):
        raise Refusal(
            f"I need {listed(missing)} in this channel to run a table. Ask a server admin, "
            "or try another channel."
        )


FEATURE = Feature([play_command, table_command], {Do.RESUME: resume, Do.REMATCH: rematch})
