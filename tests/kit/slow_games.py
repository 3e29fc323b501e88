"""Setting oneself up for a game that takes days, and reading its deadlines."""

import re

from tests.kit.mishaps import refusing


def in_dms(person):
    return person.at(person.actor.user.dm_channel)


def dm_pings(person):
    return [each for each in in_dms(person).sees() if each.text.startswith("<@")]


def closed_dms(person):
    path = f"/channels/{in_dms(person).channel.id}/messages"
    return refusing(person.world, 50007, lambda call: call.path == path)


def stamp(message):
    """The first timestamp on a message, or None."""
    found = re.search(r"<t:(\d+):", message.text)
    return found and int(found[1])


def now(world):
    return world.env.now().timestamp()


async def wait_until(world, moment):
    await world.wait(moment - now(world))


async def open_page(person):
    return await person.press(await person.slash("settings"), "Open")


async def use_dms(person):
    return await person.press(await open_page(person), "Use DMs")


async def type_place(person, place):
    """Turn quiet hours on, in the first zone that is offered for that place."""
    page = await open_page(person)
    if page.button("Set hours"):
        page = await person.press(page, "Set hours")
    chooser = await person.press(page, "Change place") if page.button("Change place") else page
    await person.press(chooser, "Somewhere else")
    answer = await person.fill_in(place)
    if not answer.button("Yes, save it"):
        answer = await person.choose(answer, "Choose", answer.options("Choose")[0])
    return await person.press(answer, "Yes, save it")


async def quiet_from(person, hour, hours=10):
    """For so many hours from that one, in UTC."""

    def called(hour):
        return {0: "midnight", 12: "noon"}.get(hour, f"{hour % 12} {'am' if hour < 12 else 'pm'}")

    page = await type_place(person, "UTC")
    page = await person.choose(page, "From", f"From {called(hour % 24)}")
    return await person.choose(page, "Until", f"Until {called((hour + hours) % 24)}")
