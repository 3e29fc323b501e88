"""Learn to play."""

from bot.features.solo import handlers
from bot.discord_io.request import Request
from bot.discord_io.router import Feature
from bot.features.lesson import deal
from bot.play import computers
from bot.play import lobby
from bot.play import flow
from bot.play import presence
from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Status
from bot.model import names
from bot.ui.controls import Do
from bot.features.lesson.screens import intro_screen


async def introduce(request: Request) -> None:
    """In a message of its own, since the button may be on the panel of a real game."""
    saved = await handlers.saved_game(request, Kind.LESSON)
    _, teacher = names.seated_with(request.person, deal.RULES, saved)
    await request.reply.send(intro_screen(saved.id if saved else None, teacher))


async def start(request: Request) -> None:
    room = Room(kind=Kind.LESSON, host=request.person.id, level=computers.TEACHER)
    lobby.seat_host(room, request.person, deal.RULES)
    await flow.start(room, deal.deck())
    async with request.rooms.person_locks[request.person.id]:
        saved = await handlers.saved_game(request, Kind.LESSON)
        if saved and saved.game == room.game:
            room = saved
        else:
            await request.add(room)
            if saved:
                async with request.rooms.edit(saved.id) as old:
                    presence.close(old, Status.ENDED, "you started the lesson over")
    await request.show_panel(room.id)


FEATURE = Feature([], {Do.LEARN: introduce, Do.LESSON: start})
