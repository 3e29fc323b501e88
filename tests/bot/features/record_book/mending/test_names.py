"""Two names that are one person."""

import re

import pytest

from bot.model.result import Player
from bot.storage import record_book
from tests.bot.features.record_book.mending.test_games import form, put_right
from tests.bot.features.record_book.test_record_book import enter, everything, exported, tab, told
from tests.kit.own_installs import installed, submit, tokens_only
from tests.kit.scorepads import book, start_pad, totals
from tests.kit.sitting import prefer

NANA = Player("Nana").key


async def names_page(person, number=""):
    return await person.press(await put_right(person, number), "Two names")


async def say(person, name, who, number=""):
    """That a name in a game is a member, or another typed name."""
    await person.choose(await names_page(person, number), "Choose a name", name)
    return await person.fill_in({"Or another" if isinstance(who, str) else "Someone": who})


async def question(member):
    return await member.press(member.world.messages(member.channel)[-1], "See the question")


async def join(person, name, member, number=""):
    await say(person, name, member, number)
    return await member.press(await question(member), "Yes")


async def undo(person, name):
    return await person.choose(await names_page(person), "Undo", name)


async def stored(world):
    tables = ("results", "result_seats", "joined_names", "name_questions")
    return [await world.services.db.rows(f"SELECT * FROM {table}") for table in tables]


async def pad_against(keeper, name):
    await keeper.world.wait(60)
    await start_pad(keeper, names=name)
    for _ in range(4):
        await totals(keeper, {"Ann": "1,000", name: "900"})


@pytest.fixture
async def three(world):
    """Ann manages the server. Nana has one imported game, and Rose has none."""
    await enter(world, ["Nana", "Joe", "Lou", "Max"], (9, 1), with_cards=True)
    return world.person("Ann", manage_guild=True), *world.people("Rose", "Cy")


async def test_a_name_becomes_a_members_only_on_their_yes_and_is_undone_exactly(world, three):
    ann, rose, cy = three
    await enter(world, ["Max", "Lou", "Joe", rose], (1, 5))
    await enter(world, [Player("Glen", computer=True), "Joe", "Nana", Player()], (1, 5))
    await enter(world, [Player("Glen", computer=True), "Joe", "Nana", "Al"], (1, 5))
    before = await stored(world)
    await say(ann, "Nana", rose, "1")
    public = world.messages()[-1]
    assert not re.search(f"(?i)nana|{NANA}", str(public.components))
    yes = (await question(rose)).button("Yes")["custom_id"]
    for other in (ann, cy):
        assert "someone else" in (await question(other)).text
        assert "someone else" in (await other.send_control(public, yes)).text
    await rose.press(await question(rose), "No")
    assert "settled" in (await rose.send_control(public, yes)).text
    assert await stored(world) == before

    await join(ann, "Nana", rose, "1")
    assert "Rose won 2 of 2" in told(wins := await tab(cy, "Wins"))
    assert "2–0 against Joe" in told(await cy.choose(wins, "Head", "Rose"))
    assert told(await tab(cy, "Partners")) == ["Lou & Rose won 2 of 2", "Joe & Max won 0 of 2"]
    assert (await exported(cy))[0]["Player 1"] == "Rose"
    lineups = dict(await world.services.db.rows("SELECT id, lineup FROM results"))
    assert lineups == {each.id: each.lineup.key for each in await book(world)}

    await rose.choose(await names_page(rose, "1"), "Undo", "Nana is not Rose")
    assert await stored(world) == before


async def test_it_holds_for_later_pads_imports_corrections_and_the_series(world, three):
    ann, rose, _ = three
    await join(ann, "Nana", rose)
    await form(ann, "Correct", {"Joe": "2"})
    await enter(world, [ann, rose], (2, 1))
    await enter(world, ["NANA", "Joe"], (2, 1), with_cards=True)
    await pad_against(ann, "Nana")
    assert "Ann leads 2–0." in ann.table.text
    assert "Rose won 2 of 4" in told(await tab(ann, "Wins"))
    await undo(ann, "Nana")
    assert {"Nana won 2 of 3", "Rose won 0 of 1"} < set(told(await tab(ann, "Wins")))


async def test_spellings_join_in_a_chain_and_part_one_link_at_a_time(world, three):
    ann, rose, _ = three
    await enter(world, ["Nanna", "Joe"], (2, 1), with_cards=True)
    apart = await stored(world)
    await say(ann, "Nanna", "Nana")
    spelled_alike = await stored(world)
    await join(ann, "Nana", rose)
    assert told(await tab(ann, "Wins"))[0] == "Rose won 2 of 2"
    await undo(ann, "Nana is")
    assert await stored(world) == spelled_alike
    await undo(ann, "Nanna is")
    assert await stored(world) == apart


async def test_two_who_sat_in_one_game_are_not_one_person(world, three):
    ann, rose, _ = three
    assert "same game" in (await say(ann, "Nana", "Joe")).text
    await say(ann, "Nana", rose)
    await enter(world, ["Nana", rose], (1, 2), with_cards=True)
    assert "same game" in (await rose.press(await question(rose), "Yes")).text
    assert "same game" in (await say(ann, "Nana", rose)).text
    await prefer(rose, "hidden", on=True)
    assert "same game" not in (await say(ann, "Nana", rose)).text
    assert (await stored(world))[2] == []


async def test_a_later_game_with_both_gives_nobody_two_seats(world, three):
    ann, rose, _ = three
    await join(ann, "Nana", rose)
    await enter(world, ["Nana", rose], (99, 2), with_cards=True)
    assert told(await ann.slash("record"))[0] == "Nana beat Rose"
    await prefer(rose, "hidden", on=True)
    assert "Nana" not in str((await ann.slash("record")).components)
    assert told(await tab(ann, "Best"))[0] == "Best game: 9"


@pytest.mark.parametrize("how", ["hide", "erase"])
async def test_hiding_and_erasing_follow_the_person_and_no_undo_unmasks_them(world, three, how):
    ann, rose, _ = three
    await pad_against(ann, "Nanna")
    pad = ann.table
    await world.services.db.write("UPDATE scorepad_seats SET typed = NULL")  # As schema 4 had it.
    await say(ann, "Nanna", "Nana")
    await join(ann, "Nana", rose)
    if how == "hide":
        await prefer(rose, "hidden", on=True)
        assert "First turn off" in (await undo(rose, "Nana")).text
    else:
        await rose.send_control(await rose.slash("settings"), "hf:erasenow")
        await ann.press(await ann.press(pad, "Correct"), "Totals only")
        await ann.fill_in({"Ann": "5"})
        pads = await world.services.db.rows("SELECT * FROM scorepad_seats")
        assert not re.search(f"Nan|Rose|{NANA}|{rose.id}", str([await stored(world), pads]))
    for key in (NANA, Player("Nanna").key):
        await ann.send_control(await ann.slash("rules"), f"hf:recordpart:{key}")

    seen = [await everything(ann), (await names_page(ann)).components]
    seen.append((page := await ann.slash("scorepad")).components)
    await ann.press(page, "Players")
    assert not re.search("Nan|Rose", str([seen, ann.form]))


async def test_nobody_takes_a_name_by_typing_it_on_a_pad_of_their_own(world, three):
    _, rose, cy = three
    ann = world.person("Ann")
    await pad_against(ann, "Nana")
    assert not (await names_page(ann)).menus
    assert "Manage Server" in (await ann.send_control(ann.table, f"hf:recordaskwho:{NANA}")).text
    await pad_against(ann, "Gran")
    assert "own word" in (await say(ann, "Gran", ann)).text
    assert "Manage Server" in (await say(ann, "Gran", "Nana")).text
    assert "**Gran** now count as yours" in (await join(ann, "Gran", rose)).text
    assert not (await names_page(cy)).menus
    key = Player("Gran").key
    assert "not yours" in (await cy.send_control(ann.table, f"hf:recordpart:{key}")).text


async def test_a_joined_name_shows_nobody_a_game_in_a_channel_they_cannot_see(world, three):
    ann, rose, cy = three
    den = world.thread(private_to=[ann])
    await world.let_bot_into(den)
    await pad_against(ann.at(den), "Secret")
    await pad_against(ann.at(den), "Nana")
    await ann.at(den).choose(await names_page(ann.at(den), "2"), "Choose a name", "Secret")
    await ann.at(den).fill_in({"Someone": cy})
    call = world.messages(den)[-1].button("See")["custom_id"]
    assert "Secret" not in (await cy.send_control(await cy.slash("rules"), call)).text

    await say(ann, "Nana", rose, "1")
    asked = await question(rose)
    assert "1 game that" in asked.text
    await rose.press(asked, "Yes")
    assert told(await rose.slash("record", member=rose.actor))[0] == "Won 1 of 1."
    for game in await book(world):
        sheet = await rose.send_control(asked, f"hf:recordsheet:{game.id}:0:0:all")
        assert bool(sheet.pictures) == (game.channel_id is None)


async def test_a_join_belongs_to_its_server_and_is_forgotten_with_it(world, three):
    ann, rose, cy = three
    await join(ann, "Nana", rose)
    await say(ann, "Joe", cy)
    other = world.env.create_guild("Other")
    game = await enter(world, ["Nana", "Joe"], (1, 2), guild=other)
    async with world.services.db.transaction() as tx:
        for feature in world.services.features:
            feature.forget_server(tx, world.guild.id)
    assert (await stored(world))[2:] == [[], []]
    assert await record_book.load(world.services.db, other.id, [game.id]) == [game]


async def test_it_works_in_a_group_dm(world):
    ann, rose = world.people("Ann", "Rose")
    group = ann.actor.user.dm_channel
    await enter(world, ["Nana", "Joe"], (2, 1), guild=group, with_cards=True)
    ann, rose = installed(group, ann, rose)
    with tokens_only(world):
        for asker, answer in ((rose, "own word"), (ann, "a question for")):
            await asker.choose(page := await names_page(asker), "Choose a name", "Nana")
            assert answer in (await submit(asker, page, [rose])).text
        await rose.press(await question(rose), "Yes")
        assert told(await ann.slash("record")) == ["Rose beat Joe"]
        await undo(rose, "Nana")
        assert told(await ann.slash("record")) == ["Nana beat Joe"]
