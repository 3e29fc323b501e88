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
    wanted = f"hf:prefer:{setting}:{int(on)}"
    assert any(button["custom_id"] == wanted for button in page.buttons)
    return await person.send_control(page, wanted)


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
