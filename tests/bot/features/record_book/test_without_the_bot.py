"""The books of group DMs, and of servers that have not added the bot."""

import pytest

from tests.kit.sitting import finish


def installed(channel, *people):
    """The same people in that channel, where the bot is not."""
    there = [person.at(channel) for person in people]
    for person in there:
        person.own_install = True
    return there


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
