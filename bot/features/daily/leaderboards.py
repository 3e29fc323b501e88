"""/leaderboard and /stats. Each reader has a private copy, so nobody's paging moves another's."""

import discord
from discord import app_commands

from bot.features.daily import results
from bot.features.daily.boards import Period
from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.model.room import Kind
from bot.model.room import Person
from bot.model import names
from bot.features.daily.screens.boards import board_screen
from bot.features.daily.screens.boards import stats_screen
from bot.ui.controls import Do
from bot.model.parts import Screen
from bot.features.daily.queries import boards
from bot.storage import people


@app_commands.command(name="leaderboard", description="This server's Daily Deal leaderboards")
async def leaderboard_command(interaction: discord.Interaction) -> None:
    await serve(interaction, open_board)


@app_commands.command(name="stats", description="Daily Deals, streaks and games won")
@app_commands.describe(member="Whose to show. Yours if left out")
async def stats_command(
    interaction: discord.Interaction, member: discord.User | None = None
) -> None:
    async def show(request: Request) -> None:
        person = request.person
        if member:
            person = Person(id=member.id, name=member.display_name, username=member.name)
        await request.reply.send(await _stats(request, person))

    await serve(interaction, show)


async def open_board(request: Request) -> None:
    await request.reply.send(await _board(request, Period.TODAY, 0))


async def turn_board(request: Request, period: Period, page: int, _button: str = "") -> None:
    await request.reply.show(await _board(request, period, page))


async def _board(request: Request, period: Period, page: int) -> Screen:
    services, person, guild_id = request.services, request.person, request.interaction.guild_id
    if guild_id is None:
        raise Refusal("Leaderboards belong to a server. Here, `/stats` shows your own figures.")
    board = await services.boards.of(period, guild_id, person.id, person.names)
    hidden = (await services.preferences.of(person.id)).hidden
    member = await boards.member_name(services.db, guild_id, person.id) is not None
    return board_screen(board, period, page, person.id, listed=member and not hidden)


async def _stats(request: Request, person: Person) -> Screen:
    """Of someone else, only what they did in this server or have brought to its boards."""
    services, db, guild_id = request.services, request.services.db, request.interaction.guild_id
    name = await services.boards.name_of(guild_id, person.id, person.names)
    today = services.calendar.today()
    if person.id == request.person.id:
        games = {
            "Table games": await people.games_won(db, person.id, Kind.TABLE, None),
            "Solo games": await people.games_won(db, person.id, Kind.SOLO, None),
        }
        return stats_screen(name, await results.form_of(db, person.id, today), games)
    if guild_id is None:
        raise Refusal("Ask for someone else’s figures in a server that you share.")
    if (await services.preferences.of(person.id)).hidden:
        raise Refusal(f"**{names.escaped(name)}** keeps their figures private.")
    member = await boards.member_name(db, guild_id, person.id) is not None
    form = await results.form_of(db, person.id, today) if member else None
    here = await people.games_won(db, person.id, Kind.TABLE, guild_id)
    return stats_screen(name, form, {"Table games in this server": here})


FEATURE = Feature(
    [leaderboard_command, stats_command], {Do.BOARD: open_board, Do.BOARD_PAGE: turn_board}
)
