"""Ways to get a challenge played in a test."""

from bot.features.challenge import queries
from bot.model.room import Person
from bot.play import flow
from bot.storage import games
from engine.players import CHOOSERS


def card_of(person):
    """The newest public message where they are."""
    return person.world.table(person.channel)


def id_on(card):
    return int(card.button("Standings")["custom_id"].split(":")[2])


def rows(message):
    """The lines of its standings, without their bold."""
    lines = message.text.replace("**", "").splitlines()
    return [line for line in lines if " · " in line and line[0] in "🥇🥈🥉0123456789"]


async def try_of(person):
    """The room of their latest try."""
    services = person.world.services
    ids = await games.of_person(services.db, person.id, services.rooms.kinds["challenge"])
    return await services.rooms.get(ids[0])


async def play_out(person, level="normal", hands=None):
    """Make their moves as that computer would, without clicks: to the end, or of so many hands."""
    world, game_id = person.world, (await try_of(person)).id
    async with world.inside_the_bot(), world.services.rooms.edit(game_id) as room:
        while room.open and len(room.game.finished) != hands:
            if room.game.in_play:
                await flow.make(room, [CHOOSERS[level](room.game.view(0))])
            else:
                room.seats[0].ready = True
                await flow.carry_on(room)
    return room


async def play(person, level="normal"):
    """Press Play and finish. Gives their result."""
    await person.press(card_of(person), "Play")
    await play_out(person, level)
    return await person.press(card_of(person), "Play")


async def given(world, card, margins):
    """Store results by name, without playing them. None is a try left unfinished."""
    db = world.services.db
    challenge = await queries.get(db, id_on(card))
    async with world.inside_the_bot(), db.transaction() as tx:
        for number, (name, margin) in enumerate(margins, 1):
            person = Person(id=number, name=name, username=f"member{number}")
            queries.begin(tx, challenge.id, challenge.secret, person, number)
            if margin is not None:
                queries.finish(tx, challenge.id, number, margin)
    await world.restart()
