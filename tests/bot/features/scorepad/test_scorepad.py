"""The scorepad, with only what is on screen. Scores are worked out by hand."""

from unittest import mock

import pytest

from bot.model.rule_sets import RuleSet
from bot.storage import rule_sets
from engine.rules import Rules
from renders.sheet import draw_sheet
from tests.kit.scorepads import GOOD, book, copy_game, play_out, score, standing, start_pad, totals
from tests.kit.sitting import prefer

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
def drawn(undrawn):
    with mock.patch("bot.ui.pictures.draw_sheet", draw_sheet):
        yield


async def test_a_hand_is_scored_and_the_next_minimum_shown(world, four):
    ann, bob = four
    assert "First meld: **50**" in ann.table.text
    await score(ann, "Ann & Grandma", GOOD | {"Other": "100"})
    await score(bob, "Bob & Joe", {"Red 3s": "2-1", "Points left": "310"})
    assert "Still to enter: who went out." in ann.table.text
    await bob.choose(bob.table, "Who went out", "Grandma")

    (pad,) = world.messages()
    assert standing(pad) == (2475, -610)  # Bob's side never melded, so all its red 3s cost it.
    assert "First meld: **90**" in pad.text
    assert pad.pictures
    assert await world.room() is None
    assert (await ann.slash("play")).button("Join")


@pytest.mark.parametrize(
    ("preset", "players", "sides"), [("standard", 4, 2), ("classic", 6, 3), ("kitchen", 3, 3)]
)
async def test_its_totals_are_the_engines(world, preset, players, sides):
    rules = Rules.of(preset, players=players, sides=sides)
    pairs, game = await copy_game(world.person("Ann"), rules, "slice", preset=preset)
    assert [pad for _, pad in pairs] == [table.totals for table in game.finished]
    assert "⚠️" not in world.messages()[-1].text
    (result,) = await book(world)
    assert [hand.scores for hand in result.hands] == [t.outcome.scores for t in game.finished]


async def test_saved_rules_with_a_book_of_7s_and_a_target(world):
    saved = RuleSet("Gran’s *own*", "standard", {"sevens_bonus": 3000, "target_score": 4000})
    await rule_sets.save(world.services.db, world.guild.id, saved)
    ann = world.person("Ann")
    await start_pad(ann, names="Bob", rules=saved.name)
    assert "Gran’s \\*own\\*" in ann.table.text
    await ann.choose(ann.table, "Who went out", "Ann")
    await score(
        ann, "Ann", {"Books": "1 clean, 1 sevens", "Points melded": "400", "Points left": "0"}
    )
    await totals(ann, {"Bob": "-85"})
    assert standing(ann.table) == (4000, -85)
    assert "Ann wins" in ann.table.text
    assert "Hand 1, Ann: went out, but still needed 2 books of any kind." in ann.table.text


async def test_a_familys_own_bonuses_and_a_minimum_for_each_side(world):
    bonuses = {"clean_bonus": 700, "dirty_bonus": 250, "wild_bonus": 2000, "going_out_bonus": 200}
    ours = bonuses | {"wild_melds": True, "minimum_steps": [2000, 4000, 6000]}
    await rule_sets.save(world.services.db, world.guild.id, RuleSet("Ours", "standard", ours))
    ann = world.person("Ann")
    await start_pad(ann, names="Bob", rules="Ours")
    assert "First meld: **50** points" in ann.table.text

    await ann.choose(ann.table, "Who went out", "Ann")
    await score(ann, "Ann", GOOD | {"Books": "2 clean 1 dirty 1 wild"})
    await score(ann, "Bob", GOOD | {"Books": "1 clean 2 dirty"})

    assert standing(ann.table) == (1400 + 250 + 2000 + 200 + 675, 700 + 500 + 675)
    assert "First meld: **120** for Ann, **50** for Bob." in ann.table.text
    await totals(ann, {"Ann": "-600", "Bob": "125"})
    assert "First meld: **90** points" in ann.table.text


async def test_every_fault_is_named_and_what_was_typed_outlives_a_restart(world, four):
    ann, _ = four
    typed = {"Books": "1 wild", "Red 3s": "200", "Points melded": "1.250", "Points left": "85"}
    answer = await score(ann, "Ann", typed)
    assert answer.private
    for fault in ("no wild books", "not their points", "**Points melded:** “1\\.250”"):
        assert fault in answer.text
    assert ann.table.button("Score Ann")

    await world.restart(downtime=3600)
    await ann.press(answer, "Fix it")
    assert [field.get("value") for field in ann.form.values()] == [*typed.values(), None]
    await ann.fill_in({"Books": "", "Red 3s": "2", "Points melded": "1250"})
    assert ann.table.button("Ann & Grandma: 1,365")


async def test_a_mended_form_leaves_the_pad_where_it_is(four):
    ann, _ = four
    before = ann.table.id
    await ann.press(await score(ann, "Ann", {"Points left": "?"}), "Fix it")
    await ann.fill_in(GOOD)
    assert ann.table.button("Ann & Grandma: 2,275")
    assert ann.table.id == before


async def test_an_empty_form_scores_nothing(four):
    ann, _ = four
    assert "type 0" in (await totals(ann, {})).text
    assert ann.table.button("Score Ann")


async def test_two_sides_submitted_at_the_same_moment_are_both_kept(world, four):
    ann, bob = four
    pad = ann.table
    await ann.press(pad, "Totals only")
    await bob.press(pad, "Totals only")
    for person, side in ((ann, 0), (bob, 1)):
        form = world.last_result[person.id].modal
        only = form | {"components": form["components"][side : side + 1]}
        person.fire_form(pad, only, f"{side + 1}00")
    await world.env.settle()
    assert standing(ann.table) == (100, 200)


@pytest.mark.parametrize(("choice", "total"), [("Use mine", "10"), ("Keep the pad’s", "2,275")])
async def test_a_stale_form_asks_before_it_overwrites(four, choice, total):
    ann, bob = four
    await bob.press(bob.table, "Score Ann")
    await score(ann, "Ann", GOOD)
    asked = await bob.fill_in({"Points melded": "10", "Points left": "0"})
    assert "the pad has 2,275, and yours makes 10" in asked.text
    assert ann.table.button("Ann & Grandma: 2,275")
    await bob.press(asked, choice)
    assert ann.table.button(f"Ann & Grandma: {total}")


async def test_only_one_player_can_have_gone_out(four):
    ann, bob = four
    stale = bob.table
    await ann.choose(ann.table, "Who went out", "Ann")
    assert "that stands" in (await bob.choose(stale, "Who went out", "Bob")).text
    await score(ann, "Ann", GOOD)
    await score(bob, "Bob", GOOD)
    assert standing(ann.table) == (2375, 2275)
    await bob.choose(await bob.press(bob.table, "Correct"), "Who went out", "Bob")
    assert standing(ann.table) == (2275, 2375)


async def test_the_record_book_follows_the_pad(world, four):
    ann, _ = four
    await play_out(ann, 3)
    assert await book(world) == []
    await play_out(ann, 1)
    assert "Ann & Grandma win" in ann.table.text
    (first,) = await book(world)
    assert (first.with_cards, first.totals) == (True, (4000, 3600))

    await world.wait(3600)
    page = await ann.choose(await ann.press(ann.table, "Correct"), "Another hand", "Hand 2")
    await ann.press(page, "Bob & Joe: 900")
    page = await ann.fill_in(GOOD)
    assert [(each.totals, each.ended) for each in await book(world)] == [
        ((4000, 4975), first.ended)
    ]
    assert "Choose who went out" in page.text
    assert "Who went out in hand 2?" in ann.table.text
    await ann.choose(page, "Who went out", "Joe")
    assert "Bob & Joe win" in ann.table.text
    assert "Who went out in" not in ann.table.text
    assert [(each.totals, each.ended) for each in await book(world)] == [
        ((4000, 5075), first.ended)
    ]


async def test_finishing_early_carrying_on_and_throwing_away(world, four):
    ann, bob = four
    await play_out(ann, 2)
    await bob.press(bob.table, "Score Bob")
    await ann.press_in_more(ann.table, "Finish after hand 2")
    assert "What you typed is kept" in (await bob.fill_in(GOOD)).text
    assert [result.totals for result in await book(world)] == [(2000, 1800)]
    await ann.press_in_more(ann.table, "Carry on")
    assert await book(world) == []
    await score(bob, "Bob", {})
    assert ann.table.button("Bob & Joe: 2,275")

    await ann.press_in_more(ann.table, "Finish")
    assert "Only whoever started" in (await bob.press_in_more(bob.table, "Throw")).text
    old = ann.table
    await ann.press(await ann.press_in_more(old, "Throw"), "Throw")
    assert await book(world) == []
    assert ann.table.text == "This scorepad was thrown away."
    assert "no longer here" in (await ann.press(old, "Correct")).text


async def test_who_may_write(world, four):
    cy, mod = world.person("Cy"), world.person("Mo", manage_messages=True)
    assert "cannot write" in (await cy.press(cy.table, "Score Ann")).text
    assert "cannot write" in (await cy.choose(cy.table, "Who went out", "Ann")).text
    await play_out(mod, 1)
    assert "cannot write" in (await cy.press_in_more(cy.table, "Finish")).text
    assert standing(cy.table) == (1000, 900)


async def test_it_is_found_again_and_next_week_takes_one_press(world, four):
    ann, bob = four
    await play_out(ann, 1)
    await world.restart(downtime=3600)
    await bob.slash("scorepad")
    (pad,) = world.messages()
    assert standing(pad) == (1000, 900)
    await play_out(bob, 3)
    await world.delete(ann.table)

    page = await bob.slash("scorepad")
    assert "**Ann & Grandma** against **Bob & Joe**" in page.text
    await bob.press(page, "Start")
    assert bob.table.button("Score Ann & Grandma")
    page = await ann.press_in_more(ann.table, "New")
    earlier = page.menu("An earlier")
    (won,) = (each for each in earlier["options"] if each["description"].startswith("Finished"))
    await ann.send_control(page, earlier["custom_id"], won["value"])
    assert standing(ann.table) == (4000, 3600)


async def test_partners_can_change_and_a_typed_name_is_the_same_person(world, four):
    ann, _ = four
    await play_out(ann)
    await ann.press(await ann.press(ann.table, "New scorepad"), "Players")
    page = await ann.fill_in({"Others": ["Joe"], "Anyone": " GRAND ma"})
    await ann.press(page, "Partners")
    page = await ann.fill_in({"Side 1": ["Ann"]})
    assert "must be equal" in page.text
    await ann.press(page, "Partners")
    page = await ann.fill_in({"Side 1": ["Ann", "Bob"]})
    await ann.press(page, "Start")
    for _ in range(4):
        await totals(ann, {"Ann & Bob": "5", "GRAND ma": "0"})
    first, second = await book(world)
    assert {each.key for each in first.players} == {each.key for each in second.players}


@pytest.mark.parametrize(
    ("names", "said"), [("", "Press **Players**"), ("a,b,c,d,e,f,g,h", "9 players, and 8 is")]
)
async def test_it_takes_two_to_eight(world, names, said):
    ann = world.person("Ann")
    await ann.press(await ann.slash("scorepad"), "Players")
    page = await ann.fill_in({"Anyone": names})
    assert said in page.text
    assert not page.button("Start")


async def test_seven_sides_fit(world):
    ann = world.person("Ann")
    await start_pad(ann, names="B, C, D, E, F, G")
    for button in ("The first 5 totals", "The other totals"):
        await ann.press(ann.table, button)
        await ann.fill_in("5")
    assert standing(ann.table) == (5,) * 7


async def test_typed_names_stay_text(world):
    ann = world.person("Ann")
    await start_pad(ann, names=f"@everyone, <@{ann.id}>, **[x](y)**")
    await totals(ann, "5")
    pad = ann.table
    assert not [raw for raw in ("@everyone", "<@", "[x]") if raw in pad.text.replace("\\<", "")]
    assert "\\*\\*\\[x\\](y)\\*\\*" in pad.text
    assert pad.notified == []


async def test_a_pad_that_cannot_be_edited_is_posted_again(world, four):
    ann, _ = four
    await play_out(ann, 1)
    await world.wait(3600)
    await world.deny("view_channel", "send_messages")
    await ann.press(await ann.press(ann.table, "Correct"), "Totals only")
    await ann.fill_in({"Ann": "70"})
    assert standing(ann.table) == (70, 900)


async def test_text_mode_gets_a_hand_in_words_and_leaves_the_pad_its_picture(four):
    ann, _ = four
    await ann.send_control(await ann.slash("settings"), "hf:prefer:text_mode:1")
    await ann.choose(ann.table, "Who went out", "Nobody")
    await score(ann, "Ann", GOOD | {"Other": "100"})
    await totals(ann, {"Bob": "900"})
    assert ann.table.pictures
    page = await ann.press(ann.table, "Correct")
    assert "cards left -85, other bonus +100. This hand 2,375" in page.text
    assert "**Bob & Joe**: total only. This hand 900" in page.text


async def test_erasing_leaves_nothing_of_a_person_and_the_others_their_game(world, four):
    ann, bob = four
    await score(ann, "Ann", {"Points left": "secret"})
    await ann.send_control(await ann.slash("settings"), "hf:erasenow")
    db = world.services.db
    for table in ("scorepads", "scorepad_seats", "scorepad_drafts"):
        stored = str(await db.rows(f"SELECT * FROM {table}"))
        assert not [each for each in (str(ann.id), "Ann", "secret") if each in stored]
    await bob.slash("scorepad")
    assert bob.table.button("Score A former player & Grandma")

    async with world.inside_the_bot(), db.transaction() as tx:
        for feature in world.services.features:
            feature.forget_server(tx, world.guild.id)
    assert await db.rows("SELECT * FROM scorepad_seats") == []


@pytest.mark.parametrize(
    ("books", "melded", "left", "said"),
    [
        ("1 dirty", "12500", "0", "12,500 points melded is more than the 2,900 in 5 decks."),
        ("3 clean 2 dirty", "100", "0", "100 points melded is too few, with at least 205 in"),
        ("", "1253", "0", "1,253 points melded looks wrong, as cards count in 5s."),
        ("", "0", "2955", "2,955 points left is more than the 2,950 in 5 decks."),
        ("", "0", "47 pts", "47 points left looks wrong"),
        ("3 clean 2 dirty", "205", "2745", None),
    ],
)
async def test_impossible_points_are_asked_about_and_then_keep_a_warning(
    four, books, melded, left, said
):
    ann, _ = four
    await ann.choose(ann.table, "Who went out", "Nobody")
    asked = await score(ann, "Ann", {"Books": books, "Points melded": melded, "Points left": left})
    if said:
        assert said in asked.text
        assert ann.table.button("Score Ann")
        await ann.press(asked, "Yes, write it")
    before = ann.table
    await totals(ann, {"Bob": "5"})
    assert standing(ann.table)[1] == 5
    for page in (before, ann.table, await ann.press(ann.table, "Correct")):
        assert f"⚠️ Hand 1, Ann & Grandma: {said}" in page.text if said else "⚠️" not in page.text


async def test_finishing_says_first_which_hand_it_leaves_out(four, drawn):
    ann, bob = four
    await play_out(ann, 1)
    stale = await bob.press(bob.table, "More")
    assert "leaves out" not in stale.text
    await score(ann, "Ann", GOOD)
    await score(ann, "Bob", GOOD)
    assert "has changed since" in (await bob.press(stale, "Finish")).text
    more = await ann.press(ann.table, "More")
    assert "Finishing now leaves out hand 2. Still to enter: who went out." in more.text

    await ann.press(more, "Finish after hand 1")
    sheet = await ann.choose(await ann.slash("record"), "Open", "1")
    for page in (ann.table, sheet, await ann.press(ann.table, "Correct")):
        assert "Finished after hand 1" in page.pictures[0]["description"]
        assert "of 4" not in page.text + page.pictures[0]["description"]


async def test_a_finished_pad_gives_the_series_unless_someone_is_hidden(four, drawn):
    ann, bob = four
    await play_out(ann)
    assert "lead" not in ann.table.text
    await ann.press(await ann.press(ann.table, "New scorepad"), "Start")
    await play_out(ann)
    assert "Ann and Grandma lead 2–0." in ann.table.text
    assert "Hand 4 of 4" in ann.table.pictures[0]["description"]
    await ann.press(await ann.press(ann.table, "New scorepad"), "Start")
    await prefer(bob, "hidden", on=True)
    await play_out(ann)
    assert "lead" not in ann.table.text


async def test_a_total_is_corrected_as_a_total_and_a_new_winner_is_told(four, drawn):
    ann, _ = four
    await play_out(ann)
    await ann.press(await ann.press(ann.table, "Correct"), "Totals")
    assert "Now Bob & Joe win." in (await ann.fill_in({"Bob": "9000"})).text


async def test_four_sides_or_more_are_scored_from_a_menu(world):
    ann = world.person("Ann")
    await start_pad(ann, names="B, C, D", sides="Everyone")
    assert ann.table.labels == ["Totals only", "More"]
    await score(ann, "C", GOOD)
    assert ann.table.options("Enter a score") == ["Score Ann", "Score B", "C: 2,275", "Score D"]
    await ann.choose(ann.table, "Enter a score", "C")
    await ann.fill_in({"Points left": "60"})
    assert "C: 2,300" in ann.table.options("Enter a score")
