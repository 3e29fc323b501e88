"""Sits people down in the middle of a hand, so that a test can start where its story does."""

from dataclasses import replace

from engine.game import Game
from tests.kit.positions import held, melded, situation


async def sit_down(world, people, hand, **details):
    """A table in a rule test's `situation`, with `people` from the first seat on. Gives its id."""
    deal = situation(hand, **details)
    await world.start_table(*people, players=deal.table.rules.players)
    game_id = (await world.room(people[0].channel)).id
    await put_deal(world, game_id, deal)
    for person in people:
        await person.slash("hand")
    return game_id


async def put_deal(world, game_id, deal):
    """The stored deck does not lead to `deal`, so the game cannot be restarted."""
    world.services.layouts._pictures.clear()
    async with world.inside_the_bot(), world.services.rooms.edit(game_id) as room:
        room.game = Game(deal.table.rules, (replace(room.game.logs[-1], deal=deal),))


async def finish(world, person, *, wins):
    """They go out of the only hand of their table's game, with more books than others or fewer."""
    room = await world.room(person.channel)
    seat, theirs = room.seat_of(person.id), [] if wins else [f"{rank}*7" for rank in "456789"]
    books = ["K*7", "Q*7", "J*7", "T*7"]
    deal = situation("A A A", melds=books, their_melds=theirs, in_foot=True, minimums=[50])
    await put_deal(world, room.id, _moved_to(seat, deal))
    await person.slash("hand")
    await tap(person, "Go out")
    return person.table


def _moved_to(seat, deal):
    """The same position, turned round the table until the first seat is `seat`."""

    def turned(items):
        at = -seat % len(items)
        return (*items[at:], *items[:at])

    table = deal.table
    table = replace(table, turn=seat, players=turned(table.players), sides=turned(table.sides))
    return replace(deal, table=table, held=turned(deal.held), feet=turned(deal.feet))


async def deal_at(world, channel=None):
    return (await world.room(channel)).game.logs[-1].deal


async def cards_held(world, seat=0):
    return held(await deal_at(world), seat)


async def melds_down(world, side=0):
    return melded(await deal_at(world), side)


async def tap(person, *labels):
    """Press these buttons of a person's panel in turn, and return the panel."""
    for label in labels:
        if label == "Draw":
            await person.draw()
        elif label in ("Pause", "History"):
            await person.press_in_more(person.panel, label)
        else:
            await person.press(person.panel, label)
    return person.panel


async def discard(person, label):
    await person.choose(person.panel, "Discard", label)
    return person.panel


async def text_mode(person):
    await prefer(person, "text_mode", on=True)


async def prefer(person, setting, *, on):
    page = await person.slash("settings")
    wanted = f"{setting}:{int(on)}"
    (label,) = (o["label"] for o in page.menu("Turn one")["options"] if o["value"] == wanted)
    return await person.choose(page, "Turn one", label)


def assert_within_limits(message):
    """Discord's limits on one message, and nothing cut short to meet them."""
    ids = [part["custom_id"] for part in message.parts if "custom_id" in part]
    assert len(message.parts) <= 40
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert sum(len(part.get("content", "")) for part in message.parts) < 4000
    assert all(len(label) < 80 for label in message.labels)
    assert all(0 < len(menu["options"]) <= 25 for menu in message.menus)
    assert all(0 < len(picture["description"]) <= 1024 for picture in message.pictures)
