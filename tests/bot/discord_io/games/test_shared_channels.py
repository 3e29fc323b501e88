"""How tables are shown while their channel has several."""

import pytest

from bot.discord_io.games.shared_channels import EDITS, SECONDS
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import put_deal
from tests.kit.situations import MINUTE, end_turn, headline, two_people

pytestmark = pytest.mark.usefixtures("undrawn")


async def another(person):
    return await person.press(await person.slash("play"), "Another table")


def tables(world):
    return [each for each in world.messages() if not each.text.startswith("<@")]


async def test_a_table_goes_by_its_name_and_stays_put(world):
    ann, bob = await two_people(world)
    await another(world.person("Cy"))
    before = [each.id for each in tables(world)]
    await ann.say(times=6)
    await end_turn(ann)
    await world.wait(MINUTE)

    assert [each.id for each in tables(world)] == before
    assert [each.text[:11] for each in tables(world)] == ["**Table 1**", "## Table 2\n"]
    assert "Table 1" in ann.panel.text
    assert "Table 1" in bob.panel.text
    assert headline(ann.panel) == "Bob’s turn"
    assert ann.panel.pictures
    assert world.pings[0].text == f"<@{bob.id}>, it’s your turn at Table 1."


async def test_a_table_that_is_left_alone_posts_no_old_score_sheets(world):
    ann, bob = await two_people(world)
    cy = world.person("Cy")
    lobby = await another(cy)
    deal = situation("K K K", melds=STANDARD_BOOKS, in_foot=True, played_from_foot=[2])
    await put_deal(world, (await world.room()).id, deal)
    await ann.press(await ann.slash("hand"), "Go out")
    assert "went out" in tables(world)[0].text
    assert "went out" in bob.panel.text
    for person in (ann, bob):
        await person.press(person.panel, "Next hand")

    await cy.press(lobby, "Leave")
    assert len(tables(world)) == 2
    assert "Table 1" not in tables(world)[0].text + ann.panel.text


async def test_tables_without_tokens_take_turns_at_the_channels_route(world):
    hosts = world.people(*"ABCDEF")
    for host in hosts:
        await host.press(await (host.slash("play") if host is hosts[0] else another(host)), "Start")
    await world.wait(16 * MINUTE)
    for host in hosts:
        await host.press_in_more(host.panel, "Pause")

    assert sum(headline(each) == "Paused" for each in tables(world)) == EDITS
    await world.wait(SECONDS)
    assert [headline(each) for each in tables(world)] == ["Paused"] * 6


async def test_a_table_may_be_deleted_while_it_waits_for_its_turn_to_edit(world):
    hosts = world.people(*"ABCDEF")
    for host in hosts:
        await host.press(await (host.slash("play") if host is hosts[0] else another(host)), "Start")
    await world.wait(16 * MINUTE)
    for host in hosts:
        await host.press_in_more(host.panel, "Pause")
    *_, fifth, sixth = await world.services.rooms.tables_in(world.channel.id)

    async with world.inside_the_bot():
        await world.services.rooms.edit_or_delete(fifth.id, lambda _: False)
    await world.wait(SECONDS)
    assert headline(tables(world)[sixth.number - 1]) == "Paused"
