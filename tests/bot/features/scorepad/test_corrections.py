"""A finished game keeps its place, its date and its hands, and players keep their partners."""

import pytest

from bot.features.scorepad.pad import Pad
from bot.model.result import Player
from tests.kit.scorepads import GOOD, book, play_out, score, standing, start_pad_to, totals

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
async def ann(world):
    """She keeps a pad to 3,000."""
    ann = world.person("Ann")
    await start_pad_to(ann, 3000)
    return ann


async def correct_first_hand(person, by_side):
    page = await person.choose(await person.press(person.table, "Correct"), "Another", "Hand 1")
    await person.press(page, "Totals only")
    return await person.fill_in(by_side)


async def dated(world):
    return [(each.totals, each.ended) for each in await book(world)]


async def test_a_total_that_falls_below_the_target(world, ann):
    await play_out(ann, 3)
    ((_, date),) = await dated(world)
    await world.wait(3600)
    page = await correct_first_hand(ann, {"Ann": "100"})
    assert await dated(world) == [((2100, 2700), date)]
    for each in (page, ann.table):
        assert "Nobody has 3,000, but the game stands as finished after hand 3" in each.text

    assert "out of the record book" in page.text
    await ann.press(page, "Carry on playing")
    assert await book(world) == []
    await play_out(ann, 1)
    assert await dated(world) == [((3100, 3600), date)]


async def test_a_correction_that_is_put_back_leaves_nothing_to_carry_on(ann):
    await play_out(ann, 3)
    await correct_first_hand(ann, {"Ann": "100"})
    page = await correct_first_hand(ann, {"Ann": "1000"})
    assert "Nobody has" not in page.text
    assert not (await ann.press(ann.table, "More")).button("Carry on")


async def test_taking_away_the_bonus_for_going_out(world, ann):
    await ann.choose(ann.table, "Who went out", "Ann")
    await score(ann, "Ann", GOOD | {"Other": "625"})
    await totals(ann, {"Bob": "900"})
    ((_, date),) = await dated(world)
    await world.wait(3600)
    await ann.choose(await ann.press(ann.table, "Correct"), "Who went out", "Nobody")
    assert await dated(world) == [((2900, 900), date)]


async def test_hands_after_the_one_that_now_reaches_the_target_still_count(world, ann):
    await play_out(ann, 3)
    page = await correct_first_hand(ann, {"Bob": "3000"})
    assert "3,000 was reached in hand 1" in page.text
    assert [each.totals for each in await book(world)] == [(3000, 4800)]


async def test_a_correction_that_ends_the_game_names_the_hand_it_leaves_out(ann):
    await play_out(ann, 2)
    await totals(ann, {"Ann": "50"})
    page = await correct_first_hand(ann, {"Bob": "3000"})
    assert "before hand 3, so that hand is left out" in page.text
    await ann.press(await correct_first_hand(ann, {"Bob": "300"}), "Carry on")
    assert ann.table.button("Ann: 50")


def test_a_pad_of_the_last_release_loads():
    pad = Pad.model_validate_json(
        '{"id":1,"guild_id":2,"sides":2,"preset":"standard","settings":{},"rules_name":"",'
        '"started":true,"hands":[{"entries":{"0":{"score":50,"typed":{},"revision":1},'
        '"1":{"score":5,"typed":{},"revision":1}},"went_out":null}],"stopped_after":1,'
        '"ended":9.0,"revision":1,"posted":null}'
    )
    pad.players = [Player("A"), Player("B")]
    assert (pad.result(pad.ended).totals, pad.winners) == ((50, 5), (0,))


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("AC BD", ["ACDX"], "AC XD"),
        ("AD BC", ["ABCX"], "AX BC"),
        ("AC BD", ["ACD", "ACDX"], "AC DX"),
        ("AC BD", ["ABCDX", "ACDX"], "AC DX"),
        ("AD BC", ["ABCDXY"], "ADX BCY"),
        ("ACE BDF", ["ACDF"], "AC DF"),
        ("AD BE CF", ["ACDEFX"], "AD XE CF"),
        ("AD BE CF", ["ACDEF", "ACDEFX"], "AD EX CF"),
        ("AD BE CF", ["ACDF"], "AD CF"),
        ("A B C D", ["ACDX"], "A C D X"),
    ],
)
def test_those_who_stay_keep_their_partners(before, changes, after):
    sides = before.split()
    players = [Player(name) for row in zip(*sides, strict=True) for name in row]
    pad = Pad(guild_id=1, players=players, sides=len(sides))
    for names in changes:
        pad.seat([Player(name) for name in names])
    now = [{each.name for each in pad.players[n :: pad.sides]} for n in range(pad.sides)]
    assert now == [set(side) for side in after.split()]


async def test_next_weeks_stand_in_takes_the_empty_place(four):
    ann, _ = four
    await play_out(ann)
    await ann.press(await ann.press(ann.table, "New scorepad"), "Players")
    page = await ann.fill_in({"Others": ["Joe"], "Anyone": "Sue"})
    assert "**Ann & Sue** against **Bob & Joe**" in page.text


@pytest.mark.parametrize("moved", [False, True])
async def test_a_copy_that_could_not_be_deleted_still_takes_a_score_and_points_to_the_pad(
    world, four, moved
):
    async def line(call):
        if call.method == "DELETE":
            call.refuse(403, 50013)
        return await call.send()

    ann, _ = four
    old, there = ann.table, ann.at(world.guild.create_text_channel("den")) if moved else ann
    with world.intercepting(line):
        page = await there.slash("scorepad")
        if moved:
            await there.choose(page, "An earlier", page.options("An earlier")[0])
    await ann.press(old, "Totals only")
    await ann.fill_in({"Ann": "1,000", "Bob": "900"})

    assert standing(there.table) == (1000, 900)
    (copy,) = [each for each in ann.sees() if each.id == old.id]
    assert (f"in <#{there.channel.id}>" if moved else "further down") in copy.text
