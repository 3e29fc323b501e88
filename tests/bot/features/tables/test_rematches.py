"""Who sits where in a rematch, who leads it, and who is kept out of it."""

import pytest

from bot.model.room import Status
from bot.play import flow
from engine import players
from tests.bot.features.tables.test_moderation import remove
from tests.kit.sitting import finish
from tests.kit.situations import ask_to_end

pytestmark = pytest.mark.usefixtures("undrawn")


async def seating(world):
    return [s.person.name if s.person else s.computer for s in (await world.room()).seats]


async def test_everyone_keeps_their_neighbours_and_the_lead_passes_on(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob)
    order = await seating(world)
    for games, presser in enumerate((bob, ann, bob, bob), 1):
        await presser.press(await finish(world, ann, wins=True), "Rematch")
        assert f"Ann and Patsy lead {games}–0." in world.table().text
        await presser.press(world.table(), "Start")
        order = [*order[1:], order[0]]
        assert await seating(world) == order
    assert "lead 5–0." in (await finish(world, ann, wins=True)).text


async def test_new_partners_gives_each_partner_once_and_another_leader_each_time(world):
    people = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    orders = [await seating(world)]
    for _ in range(2):
        await people[0].press(await finish(world, people[0], wins=True), "New partners")
        await people[0].press(world.table(), "Start")
        orders.append(await seating(world))
    assert len({order[0] for order in orders}) == 3
    assert {order[order.index("Ann") - 2] for order in orders} == {"Bob", "Cy", "Di"}


@pytest.mark.parametrize("later_game", ["rematch", "another table"])
@pytest.mark.parametrize("it_was", ["won", "ended"])
async def test_an_older_games_rematch_is_no_way_back_in(world, later_game, it_was):
    ann, bob, pest = world.people("Ann", "Bob", "Pest")
    await world.start_table(ann, bob, pest)
    older = await finish(world, ann, wins=True)
    await world.wait(60)
    if later_game == "rematch":
        await ann.press(older, "Rematch")
        await ann.press(world.table(), "Start")
    else:
        await world.start_table(ann, bob, pest)
    await remove(ann, "Pest")
    if it_was == "won":
        await finish(world, ann, wins=True)
    for person in (ann, bob) * (it_was == "ended"):
        question = await ask_to_end(person)
        await person.press(question, question.labels[0])

    for label in ("Rematch", "New partners"):
        assert "You were removed" in (await pest.press(older, label)).text
    await bob.press(older, "Rematch")
    assert "Pest" not in await seating(world)
    assert "You were removed" in (await pest.press(world.table(), "Join")).text


async def test_someone_let_in_again_by_a_new_table_can_have_its_rematch(world):
    ann, pest = world.people("Ann", "Pest")
    await world.start_table(ann, pest)
    await remove(ann, "Pest")
    await finish(world, ann, wins=True)
    await world.wait(60)
    await world.start_table(ann, pest)
    await pest.press(await finish(world, ann, wins=True), "Rematch")
    assert "Pest" in await seating(world)


async def test_when_the_opener_leaves_another_player_can_remove_a_pest(world):
    ann, bob, pest = world.people("Ann", "Bob", "Pest")
    await world.start_table(ann, bob, pest)
    await ann.slash("leave")
    await remove(bob, "Pest")
    assert "Bob handed Pest’s seat" in world.table().text


async def play_for(world, going_on):
    """Bob plays far better than Ann. Each move is made as the person's own."""
    async with world.inside_the_bot(), world.services.rooms.edit((await world.room()).id) as room:
        while room.status is Status.PLAYING and going_on(room):
            if room.game.in_play:
                seat = room.game.table.to_act
                move = players.choose(("easy", "normal")[seat], room.game.view(seat))
                await flow.make(room, [move])
            for each in room.seats:
                each.ready = True
            await flow.carry_on(room)
    return room


@pytest.mark.parametrize(
    ("by", "after_hands", "keeps"), [("Ann", 1, True), ("Mod", 1, False), ("Mod", 3, True)]
)
async def test_a_removed_leader_keeps_the_result_unless_a_moderator_removed_them_early(
    world, by, after_hands, keeps
):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob, players=2)
    room = await play_for(world, lambda room: len(room.game.finished) < after_hands)
    assert room.game.table.totals[1] > room.game.table.totals[0]
    await remove(ann if by == "Ann" else world.person("Mod", manage_messages=True), "Bob")
    await play_for(world, lambda room: True)

    winner = "Bob" if keeps else "Glen"
    assert f"{winner} wins" in world.table().text
    assert f"**{winner}** beat Ann" in (await ann.slash("record")).text
    assert f"Table games: **{keeps:d}** finished" in (await bob.slash("stats")).text


async def test_removing_the_others_does_not_let_an_opener_end_the_game(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await world.start_table(ann, bob, cy)
    question = await ask_to_end(ann)
    await remove(ann, "Bob")
    assert "1 of the 2 needed" in (await ann.press(question, "Vote")).text
    await remove(ann, "Cy")
    assert "few are left" in (await ann.press(question, "Vote")).text
    assert (await world.room()).status is Status.PLAYING


async def test_an_ended_table_says_who_ended_it(world):
    ann, bob, cy = world.people("Ann", "*Bob*", "Cy")
    await world.start_table(ann, bob, cy)
    for person in (ann, bob):
        question = await ask_to_end(person)
        await person.press(question, question.labels[0])
    assert r"This game was ended: Ann and \*Bob\* chose to stop." in world.table().text
