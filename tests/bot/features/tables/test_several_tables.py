"""A channel with more than one table."""

import pytest

from bot.play.opening import MOST_TABLES
from tests.kit.sitting import finish
from tests.kit.situations import HOUR, two_people


async def another(person, **options):
    """Gives the new table's message."""
    return await person.press(await person.slash("play", **options), "Another table")


async def tables(world):
    return await world.services.rooms.tables_in(world.channel.id)


async def seating(world):
    return {room.table_name: sorted(p.name for p in room.people) for room in await tables(world)}


async def test_another_table_has_the_options_that_play_was_given(world):
    await two_people(world)
    options = {"preset": "kitchen", "players": 6, "sides": 3, "level": "easy", "pace": "timed"}
    lobby = await another(world.person("Cy"), hands=2, **options)

    assert await seating(world) == {"Table 1": ["Ann", "Bob"], "Table 2": ["Cy"]}
    room = (await tables(world))[1]
    rules = room.rules
    assert [rules.preset, rules.players, rules.sides, room.level, room.pace] == [*options.values()]
    assert len(rules.minimums) == 2
    assert [each.id for each in world.messages() if each.button("Join")] == [lobby.id]


async def test_a_person_sits_at_one_table(world):
    ann, _ = await two_people(world)
    cy = world.person("Cy")
    offer = await cy.slash("play")
    lobby = await cy.press(offer, "Another table")

    assert not (await ann.slash("play")).button("Another table")
    assert "You have a seat at Table 1" in (await ann.press(lobby, "Join")).text
    assert "Cy has a seat at another table" in (await cy.press(offer, "Another table")).text

    left = await ann.slash("leave")
    await ann.press(lobby, "Join")
    assert "another table" in (await ann.press(left, "Come back")).text
    assert await seating(world) == {"Table 1": ["Bob"], "Table 2": ["Ann", "Cy"]}


async def test_joining_two_tables_at_once_gives_one_seat(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    for lobby in (await ann.slash("play"), await another(bob)):
        cy.fire(lobby, lobby.button("Join")["custom_id"])
    await world.env.settle()

    assert sum(room.has_sitter(cy.id) for room in await tables(world)) == 1


async def test_nobody_is_asked_to_let_in_someone_who_sits_elsewhere(world):
    await two_people(world)
    first, cy = world.table(), world.person("Cy")
    await another(cy)

    assert "You have a seat at Table 2" in (await cy.press(first, "Take a seat")).text


async def test_commands_find_a_persons_own_table(world):
    ann, _ = await two_people(world)
    cy, di = world.people("Cy", "Di")
    await cy.press(await another(cy), "Start")
    await world.restart()
    first, second = await tables(world)

    assert f":{first.id}" in (await ann.slash("hand")).button("More")["custom_id"]
    assert f":{second.id}" in (await cy.slash("hand")).button("More")["custom_id"]
    assert "`/table` lists them" in (await di.slash("hand")).text
    assert "no seat" in (await di.slash("leave")).text
    await ann.slash("leave")
    assert await seating(world) == {"Table 1": ["Bob"], "Table 2": ["Cy"]}


async def test_table_lists_them_and_brings_down_the_one_chosen(world):
    ann, _ = await two_people(world)
    first = world.table()
    await another(world.person("Cy"))

    listing = await ann.slash("table")
    assert listing.private
    assert "**Table 1** (yours) · In play, with Ann and Bob" in listing.text
    assert "**Table 2** · Filling up, with Cy" in listing.text
    shown = await ann.choose(listing, "Show a table", "Table 1")
    assert [each.id for each in world.messages() if each.button("My hand")] == [shown.id]
    assert shown.id != first.id


async def test_a_ninth_table_is_told_where_to_go(world):
    first, *rest, last = world.people(*(f"{'*_' * 15}{n}" for n in range(MOST_TABLES + 1)))
    await first.slash("play")
    offer = await last.slash("play")
    for person in rest:
        await another(person)

    for answer in (await last.slash("play"), await last.press(offer, "Another table")):
        assert "use `/play` in a different channel" in answer.text
    assert list(await seating(world)) == [f"Table {n + 1}" for n in range(MOST_TABLES)]


async def test_a_table_that_is_left_alone_needs_no_name(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await ann.slash("play")
    await another(bob)
    await ann.slash("leave")
    assert await seating(world) == {"": ["Bob"]}

    await another(cy)
    assert await seating(world) == {"Table 1": ["Cy"], "Table 2": ["Bob"]}


async def test_a_rematch_leaves_out_whoever_has_sat_down_elsewhere(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await world.start_table(ann, bob, cy, hands=1)
    await finish(world, ann, wins=True)
    over = world.table()
    await cy.slash("play")

    await ann.press(over, "Rematch")
    assert await seating(world) == {"Table 1": ["Cy"], "Table 2": ["Ann", "Bob"]}
    assert "already open" in (await bob.press(over, "Rematch")).text


async def test_idle_tables_make_way_together(world):
    await two_people(world)
    cy, di = world.people("Cy", "Di")
    await cy.press(await another(cy), "Start")
    await world.wait(HOUR)

    assert (await di.slash("play")).button("Start")
    assert await seating(world) == {"": ["Di"]}


async def test_deleting_a_channel_shelves_all_its_tables(world):
    await two_people(world)
    cy = world.person("Cy")
    await cy.press(await another(cy), "Start")
    ids = [room.id for room in await tables(world)]

    await world.delete_channel(world.channel)
    assert [room.status for room in await world.services.rooms.readable(ids)] == ["shelved"] * 2


@pytest.mark.parametrize(
    "terms", ["x:normal:timed:0:0:0", "{}:god:timed:0:0:0", "{}:easy:timed:99:0:0"]
)
async def test_a_forged_offer_opens_nothing(world, terms):
    await two_people(world)
    cy = world.person("Cy")
    offer = await cy.slash("play")
    mark = offer.button("Another table")["custom_id"].split(":")[2]

    assert (await cy.send_control(offer, f"hf:anothertable:{terms.format(mark)}")).private
    assert len(await tables(world)) == 1


async def test_my_hand_at_the_wrong_table_gives_a_persons_own_cards(world):
    ann, _ = await two_people(world)
    cy = world.person("Cy")
    await cy.press(await another(cy), "Start")
    theirs = world.table()

    panel = await ann.press(theirs, "My hand")
    assert panel.starts_a_turn
    assert "Table 1" in panel.text
    assert f":{(await tables(world))[0].id}" in panel.button("More")["custom_id"]


@pytest.mark.parametrize("trouble", [(500, 0), (404, 10008), (403, 50013)])
async def test_a_shared_table_whose_last_edit_fails_still_shows_its_winner(world, trouble):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob, hands=1)
    await another(world.person("Cy"))
    await world.wait(16 * 60)
    path = f"/channels/{world.channel.id}/"

    async def line(call):
        if call.path.startswith(path):
            call.refuse(*trouble)
        return await call.send()

    with world.intercepting(line):
        await finish(world, ann, wins=True)
    await ann.press_in_more(ann.panel, "Rules")
    await world.wait(60)

    assert sum(bool(each.button("Rematch")) for each in world.messages()) == 1
