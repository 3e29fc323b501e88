"""Learn to play."""

from bot.handlers import solo
from bot.handlers.request import Request
from bot.handlers.router import Feature
from bot.lesson import deal
from bot.rooms import computers, lobby, play, presence
from bot.rooms.room import Kind, Room, Status
from bot.screens import names
from bot.screens.controls import Do
from bot.screens.lesson import intro_screen


async def introduce(request: Request) -> None:
    """In a message of its own, since the button may be on the panel of a real game."""
    saved = await solo.saved_game(request, Kind.LESSON)
    _, teacher = names.seated_with(request.person, deal.RULES, saved)
    await request.reply.send(intro_screen(saved.id if saved else None, teacher))


async def start(request: Request) -> None:
    room = Room(kind=Kind.LESSON, host=request.person.id, level=computers.TEACHER)
    lobby.seat_host(room, request.person, deal.RULES)
    await play.start(room, deal.deck())
    async with request.rooms.person_locks[request.person.id]:
        saved = await solo.saved_game(request, Kind.LESSON)
        if saved and saved.game == room.game:
            room = saved
        else:
            await request.add(room)
            if saved:
                async with request.rooms.edit(saved.id) as old:
                    presence.close(old, Status.ENDED, "you started the lesson over")
    await request.show_panel(room.id)


FEATURE = Feature([], {Do.LEARN: introduce, Do.LESSON: start})
