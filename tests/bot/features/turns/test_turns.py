"""A turn on the panel: picking, waiting melds, questions, discarding, History and asking."""

import pytest

from tests.kit.positions import CLASSIC_BOOKS, STANDARD_BOOKS
from tests.kit.sitting import (
    cards_held,
    deal_at,
    discard,
    melds_down,
    prefer,
    sit_down,
    tap,
    text_mode,
)
from tests.kit.situations import control_for


@pytest.fixture
def pair(world):
    return world.people("Ann", "Bob")


@pytest.fixture
def ann(pair):
    return pair[0]


async def test_drawn_cards_are_named_and_a_wild_is_called_one(world, pair, ann):
    await sit_down(world, pair, "4 K 2", phase="draw", stock="K 9 T*9")
    panel = await tap(ann, "Draw")
    assert panel.labels[:4] == ["4 ×1", "9 ×1", "K ×2", "2 (wild) ×1"]
    assert "You drew a 9 and a king" in panel.text


async def test_a_natural_picks_all_then_gives_back_and_wilds_count_up(world, pair, ann):
    await sit_down(world, pair, "4 9 K*4 2 2 JK", melds=["Q*3"])
    pictures = ann.panel.attachments

    assert (await tap(ann, "K")).button("Meld four kings")
    panel = await tap(ann, "K", "Joker")
    assert panel.button("Meld using a joker")
    assert "**Meld**: three kings + joker." in panel.text
    panel = await tap(ann, "2")
    assert "Picked: 5 cards\n-# **Meld**: three kings + a 2 + joker." in panel.text
    assert panel.picked == ["K ×4", "2 (wild) ×2", "Joker ×1"]
    assert panel.attachments == pictures
    assert await melds_down(world) == ["Q Q Q"]

    assert not (await tap(ann, "Clear")).picked


async def test_quick_taps_are_all_counted(world, pair, ann):
    await sit_down(world, pair, "4 9 K*5 2", melds=["Q*3"])
    panel = ann.panel
    for label in ("K", "K", "2"):
        ann.fire(panel, panel.button(label)["custom_id"])
    await world.env.settle()
    assert "Picked: four kings and a 2" in ann.panel.text


async def test_meld_takes_several_ranks_fills_a_meld_and_spills_into_a_new_one(world, pair, ann):
    await sit_down(world, pair, "4 9 Q K*5", melds=["K*5", "Q*3"])
    await tap(ann, "K", "Q", "Meld")
    assert await melds_down(world) == ["K K K K K K K", "Q Q Q Q", "K K K"]


async def test_a_refused_meld_says_why_and_keeps_the_picks(world, pair, ann):
    await sit_down(world, pair, "4 9 K K", melds=["Q*3"])
    assert "Nothing to meld." in ann.panel.text
    panel = await tap(ann, "K")
    assert "needs 3 cards" in panel.text
    assert not panel.button("Meld")
    panel = await ann.send_control(panel, control_for(panel, "meld"))
    assert "⚠️ **A new meld of kings needs 3 cards; this has 2.**" in panel.text
    assert panel.picked == ["K ×2"]


async def test_a_short_first_meld_waits_and_then_all_goes_down(world, pair, ann):
    await text_mode(ann)
    await sit_down(world, pair, "4 4 4 7 9 K K K 2")
    panel = await tap(ann, "K", "Meld")
    assert "Waiting: 30 of 50 points" in panel.text
    assert "three kings (10)" not in panel.text
    assert not panel.button("K")
    assert await melds_down(world) == []

    panel = await tap(ann, "4")
    assert "Waiting + picked: 45 points" in panel.text
    assert "still need 5 more" in panel.text
    assert "set aside until you reach 50" in panel.text
    assert "Waiting: 45 of 50 points" in (await tap(ann, "Meld")).text
    panel = await tap(ann, "2")
    assert "Waiting + picked: 65 points" in panel.text
    assert "That is enough" in panel.text
    await tap(ann, "Meld")
    await ann.choose(ann.panel, "Choose a place", "A 2 on kings makes them dirty")
    assert await melds_down(world) == ["K K K 2", "4 4 4"]


async def test_waiting_melds_return_to_the_hand_when_taken_back_or_at_the_discard(world, pair, ann):
    await sit_down(world, pair, "7 9 K K K")
    assert "only 30 of the 50 points needed" in ann.panel.text
    assert (await tap(ann, "K", "Meld", "Take back")).button("K ×3")
    assert "make only 30 points" in (await tap(ann, "K", "Meld")).text
    assert "You set aside three kings" in (await discard(ann, "7")).text
    await tap(ann, "Discard a 7 anyway")
    assert await cards_held(world) == "9 K K K"
    assert await melds_down(world) == []


async def test_the_pile_says_what_it_would_bring(world, pair, ann):
    await sit_down(world, pair, "4 9 K K", phase="draw", pile="7 7 A K", melds=["K*3"])
    assert "gives you two 7s and an ace" in ann.panel.text
    await tap(ann, "Take pile (4 cards)")
    assert await cards_held(world) == "4 7 7 9 A"
    assert await melds_down(world) == ["K K K K K K"]


@pytest.mark.parametrize(
    ("pile", "why"),
    [
        ("K 3", "blocked by a black 3"),
        ("9", "you need two 9s; you hold one"),
        ("A A K", "needs 50 points. With its top card you can make only 30"),
    ],
)
async def test_the_pile_says_why_it_cannot_be_taken(world, pair, ann, pile, why):
    await prefer(ann, "draw_for_me", on=False)
    await sit_down(world, pair, "4 9 K K", phase="draw", pile=pile)
    assert why in ann.panel.text
    assert not ann.panel.button("Take pile")


async def test_taking_the_pile_waits_for_the_rest_of_a_first_meld(world, pair, ann):
    await sit_down(world, pair, "4 8 8 8 9 K K", phase="draw", pile="A K")
    assert "You would meld 30 of the 50 points needed" in ann.panel.text
    panel = await tap(ann, "Take pile")
    assert "Waiting: 30 of 50 points" in panel.text
    assert not panel.menu("Discard")
    assert (await tap(ann, "Take back")).button("Draw")

    await tap(ann, "Take pile", "8", "Meld")
    assert await melds_down(world) == ["K K K", "8 8 8"]
    assert await cards_held(world) == "4 9 A"


@pytest.mark.parametrize(
    ("hand", "melds", "taps", "answer", "after"),
    [
        pytest.param(
            "JK", ["K*4", "Q*3"], ["Joker"], "queens", ["K K K K", "Q Q Q JK"], id="a lone wild"
        ),
        pytest.param(
            "K",
            ["K*4", "K*3"],
            ["K"],
            "from three",
            ["K K K K", "K K K K"],
            id="two melds of a rank",
        ),
        pytest.param(
            "Q K 2",
            ["K*3", "Q*3"],
            ["Q", "K", "2"],
            "a king + a 2",
            ["K K K K 2", "Q Q Q Q"],
            id="which rank gets the wild",
        ),
    ],
)
async def test_a_real_choice_of_meld_is_asked(world, pair, ann, hand, melds, taps, answer, after):
    await sit_down(world, pair, f"4 9 {hand}", melds=melds)
    assert "Where should" in (await tap(ann, *taps, "Meld")).text
    assert (await tap(ann, "Back")).picked
    panel = await tap(ann, "Meld")
    assert not panel.button("4")

    options = panel.menu("Choose a place")["options"]
    (chosen,) = (o for o in options if answer in f"{o['label']} {o['description']}".lower())
    await ann.choose(panel, "Choose a place", chosen["label"])
    assert await melds_down(world) == after


async def test_discarding_a_wild_asks_first(world, pair, ann):
    await sit_down(world, pair, "4 9 JK")
    assert "Discard a joker?" in (await discard(ann, "Joker")).text
    await tap(ann, "Keep it")
    assert await cards_held(world) == "4 9 JK"
    await discard(ann, "Joker")
    await tap(ann, "Discard a joker")
    assert await cards_held(world) == "4 9"


async def test_the_discard_menu_notes_what_plays_on_your_melds(world, pair, ann):
    await sit_down(world, pair, "3 9 K", melds=["K*3"])
    notes = {o["label"]: o["description"] for o in ann.panel.menu("Discard")["options"]}
    assert notes == {
        "Black 3": "Blocks the pile; never melds; 5 points · You hold 1",
        "9": "10 points · You hold 1",
        "King": "Plays on your kings · You hold 1",
    }


async def test_history_lists_discards_and_pile_takes(world, pair, ann):
    bob = pair[1]
    await sit_down(
        world, pair, "4 7 K", pile="5", hands={1: "K K 6 8"}, their_melds=["Q*3"], players=2
    )
    await discard(ann, "King")
    await tap(bob, "Take pile")
    await discard(bob, "8")

    history = await ann.press_in_more(ann.panel, "History")
    assert (
        "**Bob** **took the pile** (2 cards), melded three kings and discarded an 8."
        in history.text
    )
    assert "**Ann**: K\n**Bob**: 8" in history.text
    assert "**Bob** took 5 K" in history.text
    assert (await ann.press(history, "Back")).starts_a_turn


async def test_one_click_plays_out_to_the_foot_and_another_goes_out(world, pair, ann):
    await sit_down(world, pair, "9 9 2", foot="K K K 3", melds=STANDARD_BOOKS)
    panel = await tap(ann, "Play out to your foot")
    assert "**Go out**: meld three kings, then discard a black 3." in panel.text
    assert "Ann went out" in (await tap(ann, "Go out")).text


async def test_a_foot_without_the_books_must_keep_two_cards(world, pair, ann):
    await sit_down(world, pair, "4 K K", in_foot=True, melds=["K*3"])
    assert "Keep two cards" in (await tap(ann, "K")).text
    assert not ann.panel.button("Meld")
    await tap(ann, "K", "Meld a king")
    assert await cards_held(world) == "4 K"


async def test_the_last_turn_of_the_stock_is_announced(world, pair, ann):
    await sit_down(world, pair, "4 9 K", phase="draw", stock="Q")
    assert "the hand ends with this turn" in (await tap(ann, "Draw")).text


async def ready_to_ask(world, melds=CLASSIC_BOOKS):
    people = world.people("Ann", "Bob", "Cy")
    await sit_down(
        world, people, "K K K", preset="classic", melds=melds, in_foot=True, played_from_foot=[2]
    )
    return people


async def test_a_partner_says_yes_on_the_table(world):
    ann, bob, cy = await ready_to_ask(world)
    assert not ann.panel.button("Go out")
    await tap(ann, "May I go out?")
    assert 'Ann asks: "May I go out?"' in cy.panel.text

    assert "That button is for **Cy**" in (await bob.press(bob.table, "Yes")).text
    await cy.press(cy.table, "Yes")
    assert "The answer is yes" in ann.panel.text
    assert "You can go out now" in (await discard(ann, "King")).text
    await tap(ann, "Keep it", "Go out")
    assert (await deal_at(world)).table.outcome.went_out == 0


async def test_a_partner_says_no_on_their_panel(world):
    ann, _, cy = await ready_to_ask(world)
    await tap(ann, "May I go out?")
    await tap(cy, "No")
    assert "The answer is no" in ann.panel.text
    assert not ann.panel.button("May I go out?")
    assert not ann.table.button("Yes")
    assert "your partner said no" in (await tap(ann, "K")).text
    assert not ann.panel.button("Meld")


@pytest.mark.parametrize(("last", "offered"), [("K*4", True), ("Q*4", False)])
async def test_asking_is_offered_once_the_books_are_in_reach(world, last, offered):
    ann, *_ = await ready_to_ask(world, melds=[*CLASSIC_BOOKS[1:], last])
    assert bool(ann.panel.button("May I go out?")) == offered


async def test_a_pick_that_cannot_be_melded_says_why_and_offers_a_way_on(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "4 9 K", melds=["Q*3"])
    panel = await tap(ann, "4")
    assert "A new meld of 4s needs 3 cards" in panel.text
    assert panel.button("Discard a 4")
    panel = await tap(ann, "9")
    assert "needs 3 cards" in panel.text
    assert panel.button("Clear")
    assert not panel.button("Discard")
