"""The books of group DMs, and of servers that have not added the bot."""

import csv
import io

import pytest

from bot.model.rights import Viewer
from bot.storage.people import games_won
from tests.bot.features.record_book.test_record_book import enter
from tests.kit.own_installs import installed
from tests.kit.sitting import finish


async def play(world, winner, *others):
    """Gives the winner's panel."""
    await world.wait(60)
    await world.start_table(winner, *others)
    await finish(world, winner, wins=True)
    return winner.panel


@pytest.mark.parametrize("in_a_group", [True, False])
async def test_a_table_enters_the_book_of_its_place_and_tells_the_series(world, in_a_group):
    ann, bob = world.people("Ann", "Bob")
    here, other = ann.actor.user.dm_channel, bob.actor.user.dm_channel
    if not in_a_group:
        here, other = world.channel, world.guild.create_text_channel("other")
    await play(world, *installed(other, bob, ann))
    ann, bob = installed(here, ann, bob)
    assert "lead" not in (await play(world, ann, bob)).text
    assert "lead 2–0." in (await play(world, ann, bob)).text
    (cy,) = installed(here, world.person("Cy"))
    assert "2 games" in (await cy.slash("record")).text
    assert "Record book" in (await bob.press(bob.panel, "More")).labels


async def test_a_book_is_not_seen_from_another_group_a_dm_or_a_server(world):
    ann, bob = world.people("Ann", "Bob")
    await play(world, *installed(ann.actor.user.dm_channel, ann, bob))
    game_id = await world.services.db.value("SELECT id FROM results")
    (in_another,) = installed(bob.actor.user.dm_channel, ann)
    in_a_dm = ann.at(ann.actor.user.dm_channel)

    for person, word in ((in_another, "group"), (ann, "server")):
        page = await person.slash("record")
        assert "No finished" in page.text
        forged = await person.send_control(page, f"hf:recordsheet:{game_id}:0:0:all")
        assert f"not in this {word}’s record book" in forged.text
        assert f"in this {word}," in (await person.slash("record", member=bob.actor)).text
    assert "Open it where you played" in (await in_a_dm.slash("record")).text
    for place, won in ((in_a_dm.channel, 1), (in_another.channel, 0), (world.guild, 0)):
        figures = await games_won(world.services.db, ann.id, "table", place.id, Viewer(bob.id))
        assert figures == (won, won)


async def test_without_the_bot_a_channel_that_was_open_to_all_is_no_longer_known_to_be(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await play(world, ann, bob)
    elsewhere = cy.at(world.guild.create_text_channel("other"))
    assert "1 game" in (await elsewhere.slash("record")).text
    await world.remove_bot()

    assert "1 game" in (await cy.slash("record")).text
    assert "No finished" in (await elsewhere.slash("record")).text
    assert "**1** won" in (await cy.slash("stats", member=ann.actor)).text
    assert "**1** won" not in (await elsewhere.slash("stats", member=ann.actor)).text


async def test_a_game_has_the_same_number_in_the_book_in_a_members_pages_and_in_the_export(world):
    ann, bob = world.people("Ann", "Bob")
    for points in range(101, 108):
        await enter(world, [ann, bob if points % 2 else "Joe"], (points, 0))
    page = await ann.slash("record")
    rows = csv.DictReader(io.StringIO((await ann.press(page, "Export")).file().decode("utf-8-sig")))
    exported = {f"{row['Game']}. {row['Total']} to 0" for row in rows if row["Side"] == "1"}

    assert page.options("Open a score")[:2] == ["7. 107 to 0", "6. 106 to 0"]
    older = await ann.press(page, "Older")
    assert {*page.options("Open a score"), *older.options("Open a score")} == exported
    bobs = (await ann.slash("record", member=bob.actor)).options("Open a score")
    assert bobs == [f"{n}. 10{n} to 0" for n in (7, 5, 3, 1)]
