"""House rules through SimCord, using only what is on screen."""

import pytest

from bot.model.rule_sets import MOST_SAVED
from bot.ui.rule_questions import SETTINGS, TOPICS, under
from engine.rules import SETTINGS as ENGINE_SETTINGS
from engine.rules import Rules
from tests.kit.players import play_on
from tests.kit.sitting import assert_within_limits
from tests.kit.tries import another_server, begin

ALL_CHANGED = {
    **{"players": 6, "sides": 3, "decks": 8, "hand_size": 13, "foot_size": 15, "draw": 3},
    **{"minimums": (15, 60, 100), "minimum_steps": (-100, 2500), "target_score": 12_345},
    **{"pile_take": 0, "pile_needs": "meld", "short_stock": "ends", "meld_limit": 0},
    **{"wilds": "fewer", "max_wilds": 2, "foot_after_discard": "next_turn"},
    **{"need_books": 7, "need_clean": 1, "need_dirty": 2, "need_wild": 1},
    **{"red_threes": "penalty", "red_three_points": 500, "black_three_points": 0, "tens_from": 9},
    **{"clean_bonus": 700, "dirty_bonus": 250, "wild_bonus": 2000, "sevens_bonus": 5000},
    **{"going_out_bonus": 200, "wild_melds": True, "take_wilds": True, "need_sevens": True},
    **{"open_before_taking": True, "one_open_meld": True, "final_discard": True},
    **{"partner_in_foot": True, "ask_partner": True},
}
"""Every setting away from standard's."""


async def open_editor(person, **options):
    await person.slash("play", **options)
    return await person.press(person.table, "House rules")


async def open_form(person, topic):
    editor = await person.press(person.table, "House rules")
    await person.choose(editor, "More rules", topic)


async def change(person, topic, *choices, typed=()):
    """Fill in a topic's form: `choices` are options' labels, and `typed` is by question."""
    await open_form(person, topic)
    answers = {}
    for question, field in person.form.items():
        offered = [option["label"] for option in field.get("options", ())]
        if picked := [choice for choice in choices if choice in offered]:
            answers[question] = picked
    assert sum(map(len, answers.values())) == len(choices)
    return await person.fill_in(answers | dict(typed))


async def loading_page(person):
    return await person.press(await person.press(person.table, "House rules"), "Load")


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
    await change(ann, "The pile", typed={"How many": "all"})
    await change(ann, "3s", "Red 3s cost you if held", typed={"How much": "-500"})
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


async def test_every_setting_can_be_changed_in_eight_forms(world):
    assert set(SETTINGS) == set(ENGINE_SETTINGS) == set(ALL_CHANGED)
    ann = world.person("Ann")
    await open_editor(ann)
    for topic, label in TOPICS.items():
        wanted = [(SETTINGS[name], ALL_CHANGED[name]) for name in under(topic)]
        choices = [setting.say(value) for setting, value in wanted if not setting.typed]
        typed = {each.question: str(value).strip("()") for each, value in wanted if each.typed}
        page = await change(ann, label, *choices, typed=typed)
        assert "Not changed" not in page.text

    rules = (await world.room()).rules
    assert rules == Rules.of(**ALL_CHANGED)
    assert all(getattr(rules, name) != getattr(Rules.of(), name) for name in SETTINGS)
    for name in rules.differences().keys() - {"minimums", "minimum_steps"}:
        assert SETTINGS[name].say(ALL_CHANGED[name]) in ann.table.text
    assert "First meld by score: 15, then 60 from -100, 100 from 2,500" in ann.table.text
    for shown in (ann.table, await ann.press(ann.table, "House rules"), await ann.slash("rules")):
        assert_within_limits(shown)

    for label in TOPICS.values():
        assert "✅" not in (await change(ann, label)).text
    assert (await world.room()).rules == rules


def test_no_question_is_cut_short_in_a_form():
    assert max(len(setting.question) for setting in SETTINGS.values()) <= 45


async def test_something_else_opens_the_form_and_comes_back_to_the_first_page(world):
    ann = world.person("Ann")
    await ann.choose(await open_editor(ann), "When does the first meld", "Something else")

    page = await ann.fill_in(
        {"What score": "12,000", "What must": "60/90/120", "When does": "5,000, 10,000"}
    )

    assert (await world.room()).rules == Rules.of(
        target_score=12_000, minimums=[60, 90, 120], minimum_steps=[5000, 10_000]
    )
    chosen = [o["label"] for menu in page.menus for o in menu["options"] if o.get("default")]
    assert chosen[-1] == "By score: 5,000 / 10,000"
    page = await ann.choose(page, "When does the first meld", "The minimum goes by the hand")
    assert (await world.room()).rules == Rules.of(target_score=12_000, minimums=[60, 90, 120])


@pytest.mark.parametrize(
    ("question", "text", "cause"),
    [
        ("What score", "*lots*", "“\\*lots\\*”. I cannot read"),
        ("What score", "5,000,000", "too large"),
        ("What must", "1 2 3 4 5 6 7 8 9", "9 hands"),
        ("When does", "1500 3000", "1,500 / 3,000. Each minimum but the first"),
        ("When does", "3000 2000 4000", "must be above the last"),
    ],
)
async def test_a_bad_number_is_explained_and_the_rest_of_its_form_kept(
    world, question, text, cause
):
    ann = world.person("Ann")
    await open_editor(ann)

    page = await change(ann, "Table and length", "6 players", typed={question: text})

    assert cause in page.text
    assert (await world.room()).rules == Rules.of(players=6)


@pytest.mark.parametrize(
    ("topic", "answers", "reason", "kept"),
    [
        ("Books", ["1 book in all to go out"], "add up to 2, more than the 1", {}),
        (
            "Books",
            ["3 books in all to go out", "3 dirty books to go out"],
            "3 dirty books to go out. The clean, dirty and wild books needed add up to 5",
            {"need_books": 3},
        ),
        ("The deal", ["1 deck", "Draw 3 cards"], "1 deck. Too few cards", {"draw": 3}),
        ("Table and length", ["2 players"], "3 people have joined", {}),
        ("Table and length", ["3 sides"], "4 players cannot make 3", {}),
    ],
)
async def test_what_cannot_work_is_explained(world, topic, answers, reason, kept):
    ann, *others = world.people("Ann", "Bob", "Cy")
    await open_editor(ann)
    for person in others:
        await person.press(person.table, "Join")

    assert reason in (await change(ann, topic, *answers)).text
    assert (await world.room()).rules == Rules.of(**kept)


@pytest.mark.parametrize(
    ("topic", "answer", "told", "settings"),
    [
        (
            "The pile",
            "A wild on the pile can be taken with two like it",
            "Melds of only wilds are allowed",
            {"take_wilds": True, "wild_melds": True},
        ),
        (
            "Books",
            "1 wild book to go out",
            "Melds of only wilds are allowed · 3 books in all",
            {"need_wild": 1, "wild_melds": True, "need_books": 3},
        ),
        (
            "Books",
            "A clean book of 7s to go out",
            "3 books in all",
            {"need_sevens": True, "need_books": 3},
        ),
        ("Table and length", "3 players", "4 decks · 3 sides", {"players": 3}),
    ],
)
async def test_a_change_carries_its_companion_along(world, topic, answer, told, settings):
    ann = world.person("Ann")
    await open_editor(ann, preset="kitchen")

    assert f"**To go with that:** {told}" in (await change(ann, topic, answer)).text
    assert (await world.room()).rules == Rules.of("kitchen", **settings)


async def test_what_rests_on_a_setting_follows_it(world):
    ann = world.person("Ann")
    await ann.choose(await open_editor(ann, preset="classic"), "When does", "By score: 2,000")

    assert "No wild book" in (await change(ann, "Melds", typed={"Tick": []})).text
    await change(ann, "Table and length", typed={"What must": "50 90 120"})

    assert (await world.room()).rules == Rules.of(
        "classic", wild_melds=False, need_wild=0, minimums=[50, 90, 120], minimum_steps=[2000, 4000]
    )


@pytest.mark.parametrize(
    ("topic", "answers", "settings"),
    [
        ("The deal", {"How many do": "Draw 3"}, {"draw": 3}),
        ("Table and length", {"What score": "9000"}, {"target_score": 9000}),
    ],
)
async def test_a_form_left_open_as_people_join_does_not_undo_the_larger_table(
    world, topic, answers, settings
):
    ann, *others = world.people("Ann", "Bob", "Cy", "Di", "Ed")
    await open_editor(ann)
    await open_form(ann, topic)
    for person in others:
        await person.press(person.table, "Join")

    assert "Not changed" not in (await ann.fill_in(answers)).text
    assert (await world.room()).rules == Rules.of(players=5, **settings)


async def test_house_rules_stay_as_the_table_grows(world):
    ann, *others = world.people("Ann", "Bob", "Cy", "Di", "Ed")
    await open_editor(ann, preset="kitchen")
    await change(ann, "The deal", "Draw 3 cards")
    for person in others:
        await person.press(person.table, "Join")

    assert (await world.room()).rules == Rules.of("kitchen", players=5, draw=3)


async def test_only_the_host_edits_and_only_before_the_game(world):
    ann, bob = world.people("Ann", "Bob")
    page = await open_editor(ann)
    await bob.press(bob.table, "Join")

    assert "Only **Ann**" in (await bob.press(bob.table, "House rules")).text
    await ann.press(ann.table, "Start")
    assert "rules are fixed" in (await ann.choose(page, "What are 8s", "8s are")).text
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

    await open_editor(bob)
    assert not (await loading_page(bob)).menu("Delete")
    assert "someone else’s" in (await save_as(bob, "**OURS** @everyone")).text
    await bob.press(bob.table, "Leave")

    await open_editor(boss)
    question = await boss.choose(await loading_page(boss), "Delete", "**ours**")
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
