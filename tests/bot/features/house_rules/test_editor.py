"""House rules through SimCord, using only what is on screen."""

import pytest

from bot.model.rule_sets import MOST_SAVED
from bot.ui.rule_questions import SETTINGS, TOPICS
from engine.rules import SETTINGS as ENGINE_SETTINGS
from engine.rules import Rules
from tests.kit.players import play_on
from tests.kit.tries import another_server, begin


async def open_editor(person, **options):
    await person.slash("play", **options)
    return await person.press(person.table, "House rules")


async def change(person, topic, *answers):
    page = await person.press(person.latest, topic)
    for answer in answers:
        (menu,) = (m for m in page.menus if answer in [o["label"] for o in m["options"]])
        page = await person.choose(page, menu["placeholder"], answer)
    await person.press(page, "Back")
    return page


async def type_in(person, topic, question, text):
    page = await person.press(person.latest, topic)
    await person.choose(page, question, "Something else")
    page = await person.fill_in(text)
    await person.press(page, "Back")
    return page


async def save_as(person, name):
    editor = await person.press(person.table, "House rules")
    await person.press(editor, "Save as")
    return await person.fill_in(name)


async def suggestions(person, command, typed=""):
    found = await person.actor.autocomplete(person.channel, command, "rules", typed)
    return [choice["name"] for choice in found]


async def test_a_family_sets_up_its_rules_saves_them_and_plays_to_the_end(world):
    ann = world.person("Ann")
    await open_editor(ann)
    await change(ann, "The deal", "11 in the hand", "13 in the foot")
    await change(ann, "The pile", "Take the whole pile")
    await change(ann, "Red 3s", "Red 3s cost you if you hold them", "500 points a red 3")
    await change(
        ann,
        "Books to go out",
        *("3 books in all to go out", "2 clean books to go out", "1 dirty book to go out"),
    )
    assert "13 in the foot · Take the whole pile · Red 3s cost you" in ann.table.text
    assert "Saved as **Grandma’s**" in (await save_as(ann, " Grandma’s ")).text
    await ann.press(ann.table, "Leave")
    await world.restart()

    assert await suggestions(ann, "play", "GRAND") == ["Grandma’s"]
    await world.start_table(ann, rules="grandma's")
    room = await world.room()
    assert room.rules == Rules.of(
        foot_size=13,
        pile_take=0,
        red_threes="penalty",
        red_three_points=500,
        need_books=3,
        need_dirty=1,
    )
    assert "Differs from standard:** 13 in the foot" in (await ann.slash("rules")).text
    await play_on([ann], until=lambda: world.table().button("Rematch"))
    assert len((await world.services.rooms.get(room.id)).game.scores) == 4


async def test_every_setting_can_be_changed_from_a_menu(world):
    assert set(SETTINGS) == set(ENGINE_SETTINGS)
    ann = world.person("Ann")
    await open_editor(ann)
    changed = set()
    for topic in TOPICS.values():
        page = await ann.press(ann.latest, topic)
        for number in range(len(page.menus)):
            before = (await world.room()).rules.to_dict()
            name = page.menus[number]["custom_id"].rpartition(":")[2]
            for option in reversed(page.menus[number]["options"]):
                if not option.get("default") and option["label"] != "Something else…":
                    page = await ann.choose(
                        page, page.menus[number]["placeholder"], option["label"]
                    )
                    if (await world.room()).rules.to_dict()[name] != before[name]:
                        changed.add(name)
                        break
                    assert "Not changed" in page.text
            if name == "need_clean":
                page = await ann.choose(page, "How many of those must be clean", "No clean")
            if name == "need_dirty":
                page = await ann.choose(page, "How many of those must be dirty", "No dirty")
        await ann.press(page, "Back")
    assert changed == set(ENGINE_SETTINGS)


async def test_typed_numbers_are_read_as_typed(world):
    ann = world.person("Ann")
    await open_editor(ann)

    await type_in(ann, "Table and length", "When does the game end", "12,000")
    page = await type_in(ann, "Table and length", "What must the first", "60/90/120")

    rules = (await world.room()).rules
    assert (rules.target_score, rules.minimums) == (12_000, (60, 90, 120))
    chosen = [o["label"] for menu in page.menus for o in menu["options"] if o.get("default")]
    assert chosen[2:] == ["First melds of 60 / 90 / 120", "Play to 12,000 points"]


@pytest.mark.parametrize(
    ("question", "text", "cause"),
    [
        ("When does the game end", "lots", "cannot read"),
        ("When does the game end", "5,000,000", "too large"),
        ("What must the first", "1 2 3 4 5 6 7 8 9", "9 hands"),
    ],
)
async def test_a_bad_number_changes_nothing_and_says_why(world, question, text, cause):
    ann = world.person("Ann")
    await open_editor(ann)

    assert cause in (await type_in(ann, "Table and length", question, text)).text
    assert (await world.room()).rules == Rules.of()


@pytest.mark.parametrize(
    ("topic", "answer", "reason"),
    [
        ("Books to go out", "1 wild book to go out", "wild melds are not allowed"),
        ("Books to go out", "3 dirty books to go out", "add up to 5, more than the 4"),
        ("The deal", "1 deck", "Too few cards"),
        ("Table and length", "2 players", "3 people have joined"),
    ],
)
async def test_settings_that_cannot_work_together_are_refused(world, topic, answer, reason):
    ann, *others = world.people("Ann", "Bob", "Cy")
    await open_editor(ann)
    for person in others:
        await person.press(person.table, "Join")

    page = await change(ann, topic, answer)

    assert reason in page.text
    assert answer not in [o["label"] for m in page.menus for o in m["options"] if o.get("default")]
    assert (await world.room()).rules == Rules.of()


async def test_house_rules_stay_as_the_table_grows(world):
    ann, *others = world.people("Ann", "Bob", "Cy", "Di", "Ed")
    await open_editor(ann, preset="kitchen")
    await change(ann, "The deal", "Draw 3 cards")
    for person in others:
        await person.press(person.table, "Join")

    assert (await world.room()).rules == Rules.of("kitchen", players=5, draw=3)


async def test_only_the_host_edits_and_only_before_the_game(world):
    ann, bob = world.people("Ann", "Bob")
    page = await ann.press(await open_editor(ann), "The deal")
    await bob.press(bob.table, "Join")

    assert "Only **Ann**" in (await bob.press(bob.table, "House rules")).text
    await ann.press(ann.table, "Start")
    assert "rules are fixed" in (await ann.choose(page, "How many do you draw", "Draw 3")).text
    assert (await world.room()).rules == Rules.of()


async def test_the_servers_default_serves_play_and_solo_but_not_the_daily(world):
    boss, ann = world.person("Boss", manage_guild=True), world.person("Ann")
    await open_editor(boss)
    await change(boss, "The deal", "7 in the hand")
    await change(boss, "Table and length", "3 players")
    await save_as(boss, "Quick")
    await boss.press(boss.table, "Leave")
    await boss.choose(await boss.slash("settings"), "Default rules", "Quick")

    async def newest_rules():
        newest = "SELECT game_id FROM players WHERE user_id = ? ORDER BY since DESC"
        await world.wait(1)
        game_id = await world.services.db.value(newest, (ann.id,))
        return (await world.services.rooms.get(game_id)).rules

    await ann.slash("solo")
    assert await newest_rules() == Rules.of(hand_size=7, players=3)
    await ann.slash("play", players=6)
    assert await newest_rules() == Rules.of(hand_size=7, players=6)
    await ann.press(ann.table, "Leave")
    await ann.slash("play", preset="standard")
    assert await newest_rules() == Rules.of()
    await begin(ann)
    assert await newest_rules() == Rules.of(minimums=[50])

    stranger = world.person("Zed", **another_server(world))
    assert "Quick" not in await suggestions(stranger, "solo")
    assert "no saved rules by that name" in (await stranger.slash("solo", rules="Quick")).text


async def test_saved_rules_belong_to_their_author_and_the_managers(world):
    ann, bob = world.people("Ann", "Bob")
    boss = world.person("Boss", manage_guild=True)
    await open_editor(ann)
    await save_as(ann, "**Ours** @everyone")
    question = await save_as(ann, "**ours** @everyone")
    assert "Replaced **\\*\\*ours" in (await ann.press(question, "Replace")).text
    assert "already a preset" in (await save_as(ann, "Classic")).text
    assert "1 to 40 letters" in (await save_as(ann, "x" * 41)).text
    await ann.press(ann.table, "Leave")

    assert not (await open_editor(bob)).menu("Delete")
    assert "someone else’s" in (await save_as(bob, "**OURS** @everyone")).text
    await bob.press(bob.table, "Leave")

    question = await boss.choose(await open_editor(boss), "Delete", "**ours**")
    assert len(await suggestions(boss, "play")) == 4
    await boss.press(question, "Delete")
    assert await suggestions(boss, "play") == ["standard", "classic", "kitchen"]


async def test_a_server_saves_as_many_as_its_menus_hold(world):
    boss = world.person("Boss", manage_guild=True)
    await open_editor(boss)
    for number in range(MOST_SAVED):
        await save_as(boss, f"Set {number}")

    assert "Delete one first" in (await save_as(boss, "One more")).text
    assert len((await boss.slash("settings")).options("Default rules")) == 25
    assert len(await suggestions(boss, "play")) == 25
