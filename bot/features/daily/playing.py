"""/daily: starting, resuming and practising a day's deal, and posting its score."""

import discord
from discord import app_commands

from bot.features.daily import dates
from bot.features.daily import results
from bot.features.daily.deals import Attempt
from bot.discord_io.trouble import Undelivered
from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.discord_io.request import serve
from bot.discord_io.router import Feature
from bot.model.room import Room
from bot.features.daily.screens import deal
from bot.features.lesson import screens
from bot.ui.controls import Do
from bot.features.daily.queries import boards
from bot.storage import people
from bot.features.daily.queries import tries
from renders.names import Name


@app_commands.command(name="daily", description="Play the Daily Deal: one hand, the same for all")
@app_commands.describe(date="A past deal to practice: yesterday, 24 Dec, 2026-12-24 or its number")
async def daily_command(interaction: discord.Interaction, date: str | None = None) -> None:
    async def open_day(request: Request) -> None:
        today = request.services.calendar.today()
        await _open(request, dates.deal_number(date, today) if date and date.strip() else today)

    await serve(interaction, open_day)


async def open_today(request: Request) -> None:
    await _open(request, request.services.calendar.today())


async def start(request: Request) -> None:
    """The button says "today’s deal", and means the day on which it is pressed."""
    services, user_id = request.services, request.person.id
    async with request.rooms.person_locks[user_id]:
        number = services.calendar.today()
        if await _has_first_try(request, number):
            await request.add(await services.deals.room_for(request.person, Attempt(number)))
    await _open(request, number)


async def practice(request: Request, number: int) -> None:
    """While the counted try is still to come or under way, this leads there instead."""
    services = request.services
    dates.deal_number(str(number), services.calendar.today())
    async with request.rooms.person_locks[request.person.id]:
        room = None
        if not await _has_first_try(request, number):
            room = await _open_try(request, number) or await _open_practice(request, number)
            if room is None:
                room = await services.deals.room_for(request.person, Attempt(number, practice=True))
                await request.add(room)
    await (request.show_panel(room.id) if room else _open(request, number))


async def post_score(request: Request, number: int) -> None:
    db, interaction = request.services.db, request.interaction
    done = await tries.get(db, number, request.person.id)
    if done is None or done.score is None:
        raise Refusal("Only a counted try that was finished in time can be posted.")
    if interaction.guild_id is None:
        raise Refusal("Use `/daily` in the server’s channel where you want your score posted.")
    person = request.person
    name = await request.services.boards.name_of(interaction.guild_id, person.id, person.names)
    screen = deal.card_screen(await results.brag_of(db, done), Name(name, person.username))
    if not await tries.claim_post(db, done, request.channel_id):
        raise Refusal("You have already posted this score in this channel.")
    try:
        await request.reply.send(screen, public=True, in_words=False)
    except Undelivered:
        await tries.withdraw_post(db, done, request.channel_id)
        raise


async def _open(request: Request, number: int) -> None:
    services, person = request.services, request.person
    db, calendar = services.db, services.calendar
    if guild_id := request.interaction.guild_id:
        await boards.enrol(db, guild_id, person.id, person.name, person.username)
    if await _has_first_try(request, number):
        offer = screens.OFFER if await people.is_newcomer(db, person.id) else []
        yesterday = await tries.get(db, number - 1, person.id)
        await request.reply.show(deal.start_screen(calendar, person, yesterday, offer=offer))
        # Par takes a moment to play, and they are about to need it.
        await services.deals.get(number)
        return
    tried = await tries.get(db, number, person.id)
    rooms = await request.rooms.readable([tried.game_id] if tried else [])
    if rooms and (number == calendar.today() or rooms[0].open):
        await request.visit(rooms[0].id)
        await request.show_panel(rooms[0].id)
    else:
        saved = await _open_practice(request, number)
        await request.reply.show(deal.practice_screen(calendar, person, number, tried, saved))


async def _has_first_try(request: Request, number: int) -> bool:
    services, user_id = request.services, request.person.id
    return (
        number == services.calendar.today()
        and await tries.get(services.db, number, user_id) is None
        and not await tries.is_spent(services.db, number, services.deals.mark(number, user_id))
    )


async def _open_try(request: Request, number: int) -> Room | None:
    tried = await tries.get(request.services.db, number, request.person.id)
    return await _if_open(request, tried.game_id if tried else None)


async def _open_practice(request: Request, number: int) -> Room | None:
    game_id = await tries.practice_game(request.services.db, number, request.person.id)
    return await _if_open(request, game_id)


async def _if_open(request: Request, game_id: int | None) -> Room | None:
    rooms = await request.rooms.readable([game_id] if game_id else [])
    return next((room for room in rooms if room.open), None)


FEATURE = Feature(
    [daily_command],
    {Do.DAILY: open_today, Do.DAILY_START: start, Do.PRACTICE: practice, Do.POST_SCORE: post_score},
)
