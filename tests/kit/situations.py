"""Moments of a game that tests of table life start from, reached by clicking."""

import re
from unittest import mock

from bot.ui import pictures
from renders.picture import Picture
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal

MINUTE = 60
HOUR = 60 * MINUTE


def blank_pictures():
    """Drawing is most of the cost of a click, and these tests do not look at the pixels."""
    return mock.patch.multiple(pictures, draw_table=_blank_table, draw_sheet=_blank_sheet)


def _blank_table(table, who, paused):
    return Picture(b"PNG", "A table")


def _blank_sheet(*what):
    return Picture(b"PNG", "A picture")


def headline(message):
    """The last heading on a message: whose turn it is, or what to do."""
    return re.findall(r"^### (.*)", message.text, re.MULTILINE)[-1]


def starts_a_turn(message):
    """For the loopback's messages, which may be missing."""
    return bool(message and (message.button("Draw") or "You drew" in message.text))


def shows_cards(message):
    """Of someone's hand, as faces or as buttons."""
    return bool(re.search(r"Your \d+ card|<:card_", message.text) or message.menu("Discard"))


def a_card(panel):
    """The label of the first button that picks a card."""
    return next(each["label"] for each in panel.buttons if ":pick:" in each["custom_id"])


def control_for(panel, action):
    """The id that a control for `action` would have on this panel, whether or not it is there."""
    return panel.menu("Discard")["custom_id"].removesuffix("discard") + action


async def begin_turn(person):
    """Draw and pick a card, which is a sign of life even if the draw was made for them."""
    panel = await person.draw()
    return await person.press(panel, a_card(panel))


async def two_people(world, **options):
    """Ann and Bob have started a game, and it is Ann's turn. Patsy and Herb are computers."""
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob, **options)
    assert headline(world.table()) == "Ann’s turn"
    return ann, bob


async def end_turn(person):
    """Draw, and discard a card that is not wild. Returns the answer."""
    await person.draw()
    options = person.panel.menu("Discard")["options"]
    tame = next(option for option in options if "Wild" not in option["description"])
    return await person.choose(person.panel, "Discard", tame["label"])


async def ask_to_end(person):
    return await person.press_in_more(person.table, "End")


async def about_to_go_out(world, people, melds=STANDARD_BOOKS, preset="standard", **options):
    """A new table at which the first of `people` holds three kings and has the books."""
    await world.start_table(*people, **options)
    await deal_the_ending(world, people, melds, preset)


async def deal_the_ending(world, people, melds=STANDARD_BOOKS, preset="standard"):
    deal = situation("K K K", melds=melds, in_foot=True, played_from_foot=[2], preset=preset)
    await put_deal(world, (await world.room()).id, deal)
    for person in people:
        await person.slash("hand")


def is_table_edit(world):
    """A test for requests: those that edit the table as it is now, without a click to answer."""
    table_id = world.table().id
    return lambda call: call.method == "PATCH" and call.path.endswith(f"/{table_id}")


def is_panel_edit(person):
    panel_id = person.panel.id
    return lambda call: call.method == "PATCH" and call.path.endswith(f"/{panel_id}")


def is_post(call):
    return call.method == "POST" and call.path.startswith("/channels/")


def is_answer(call):
    return call.path.endswith("/callback")
