"""Draw for me, Confirm my discards, More, and the panel off turn."""

import random

import pytest

from bot.model.draft import Draft
from bot.model.parts import Menu, Row
from bot.ui.forced_draw import must_draw
from bot.ui.own_turn.turn import Turn
from bot.ui.own_turn.turn_prompts import _lines_taken
from engine.cards import by_rank
from engine.game import Game
from engine.moves import Verb
from engine.players import easy
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from engine.views import Phase
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.sitting import cards_held, deal_at, discard, prefer, sit_down, tap
from tests.kit.situations import MINUTE, end_turn, is_panel_edit

pytestmark = pytest.mark.usefixtures("undrawn")

NO_PAIR = {"melds": ["K*4"], "phase": "draw", "pile": "9", "stock": "Q 5 T*40"}


async def test_a_forced_draw_is_told_and_the_cards_shown_are_the_cards_got(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "4 7 K", **NO_PAIR)
    assert not ann.panel.button("Draw")
    assert "You drew a 5 and a queen" in ann.panel.text
    assert ann.panel.options("Discard") == ["4", "5", "7", "Queen", "King"]

    await tap(ann, "Meld a king")

    assert await cards_held(world) == "4 5 7 Q"


@pytest.mark.parametrize("when", ["at_once", "next_turn"])
async def test_a_foot_picked_up_after_a_discard_is_not_said_to_be_drawn(world, when):
    ann, bob = world.people("Ann", "Bob")
    details = {"players": 2, "feet": {0: "4 7 8"}, "stock": "T T Q 5 T*40", "hands": {1: "3 3"}}
    await sit_down(world, [ann, bob], "3", melds=["K*4"], foot_after_discard=when, **details)
    await discard(ann, "Black 3")
    await discard(bob, "Black 3")
    assert "### You drew a 5 and a queen\n" in ann.panel.text
    assert "You picked up your foot" in ann.panel.text


async def test_others_cannot_tell_a_forced_draw_from_a_choice(world):
    ann, bob = world.people("Ann", "Bob")
    await sit_down(world, [ann, bob], "4 7 K", **NO_PAIR)
    assert "You drew" in ann.panel.text
    await ann.press_in_more(ann.panel, "History")
    table = (await deal_at(world)).table
    assert (table.phase, table.players[0].cards, table.stock) == (Phase.DRAW, 3, 42)


async def test_being_drawn_for_is_no_sign_of_life(world):
    ann, bob = world.people("Ann", "Bob")
    await sit_down(world, [ann, bob], "3 4", hands={1: "4 7 8"}, stock="Q 5 T*40")
    await discard(ann, "Black 3")
    assert "You drew a 5 and a queen" in bob.panel.text

    await world.wait(MINUTE)
    assert [ping.notified for ping in world.pings] == [[bob.id]]
    await world.wait(3 * MINUTE)
    assert world.table().button("Play this turn for Bob")


async def test_a_refused_click_or_a_second_tap_draws_nothing_more(world):
    ann, bob = world.people("Ann", "Bob")
    await sit_down(world, [ann, bob], "4 7 K", **NO_PAIR)
    panel = ann.panel
    await bob.press(panel, "4")
    assert (await deal_at(world)).table.stock == 42
    for _ in range(2):
        await ann.press(panel, "Meld a king")
    assert (await deal_at(world)).table.stock == 40


async def test_draw_is_offered_when_the_pile_can_be_taken_or_the_setting_is_off(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "4 9 9 K", **NO_PAIR)
    assert ann.panel.labels[:2] == ["Draw", "Take pile (1 card)"]

    bob = world.person("Bob", channel=world.guild.create_text_channel("den"))
    await prefer(bob, "draw_for_me", on=False)
    await sit_down(world, [bob], "4 7 K", **NO_PAIR)
    assert bob.panel.labels[0] == "Draw"
    assert "You drew" not in bob.panel.text


def test_nobody_is_drawn_for_who_could_ask_and_then_go_out_with_the_pile():
    books = {"melds": STANDARD_BOOKS, "in_foot": True, "played_from_foot": [2]}
    deal = situation("9 9", phase="draw", pile="9", ask_partner=True, **books)
    assert not must_draw(deal.view(0))


async def test_a_hint_is_for_the_cards_that_were_drawn(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "3 4 7", **NO_PAIR)
    assert "💡 **Discard" in (await tap(ann, "Hint")).text


@pytest.mark.parametrize("way", ["menu", "button", "hint"])
async def test_confirm_my_discards_asks_however_the_card_is_chosen(world, way):
    ann, bob = world.people("Ann", "Bob")
    await prefer(ann, "confirm_discards", on=True)
    await sit_down(world, [ann] if way == "hint" else [ann, bob], "3 7 7", melds=["K*4"])

    async def choose():
        if way == "menu":
            return await discard(ann, "Black 3")
        first = ["Hint" if way == "hint" else "3"] * (not asked)
        return await tap(ann, *first, "Play the hint" if way == "hint" else "Discard a black 3")

    for asked in (False, True):
        assert "### Discard a black 3?" in (await choose()).text
        assert await cards_held(world) == "3 7 7"
        await tap(ann, "Discard a black 3" if asked else "Keep it")
    assert (await world.room()).game.logs[-1].moves[0].verb is Verb.DISCARD


async def test_off_turn_a_panel_has_no_picture_and_is_left_alone_until_its_turn(world):
    people = ann, bob, cy, di = world.people("Ann", "Bob", "Cy", "Di")
    await world.start_table(*people)
    assert "**Your 11 cards.** You play after Cy." in di.panel.text
    assert (di.panel.pictures, di.panel.labels) == ([], ["Refresh", "More"])
    is_dis, edits = is_panel_edit(di), []

    async def line(call):
        edits.extend([call] * is_dis(call))
        return await call.send()

    with world.intercepting(line):
        await end_turn(ann)
        await end_turn(bob)
        assert not edits
        await end_turn(cy)
    assert len(edits) == len(di.panel.pictures) == 1


async def test_more_offers_each_person_what_they_can_use(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    await world.start_table(ann, bob)
    assert world.table().labels == ["My hand", "Take a seat", "More"]
    more = await bob.press(world.table(), "More")
    assert more.private
    assert more.labels == ["History", "Rules", "Pause", "Change pace", "End game", "Back"]
    watching = await cy.press(world.table(), "More")
    assert watching.labels == ["Rules"]
    assert "Your cards" not in watching.text
    solo = await cy.slash("solo")
    assert (await cy.press(solo, "More")).labels == ["History", "Rules", "Back"]
    assert "someone else’s game" in (await bob.press(solo, "More")).text


def test_picking_cards_never_adds_removes_or_reorders_a_row():
    def shape(view, draft):
        screen = Turn(view, draft, "").screen()
        controls = [part for part in screen if isinstance(part, Row | Menu)]
        *hand, _main, discards = controls[: -1 if isinstance(controls[-1], Row) else None]
        return [[(b.label, b.by_face) for b in row.buttons] for row in hand], discards

    rng, rules = random.Random(1), Rules.of()
    game, tried = Game(rules).deal(shuffled_deck(rules, "rows")), 0
    while game.in_play:
        view, draft = game.view(game.table.to_act), Draft()
        if view.table.phase is Phase.PLAY and not view.table.unanswered:
            for rank in rng.choices(list(by_rank(view.held)), k=3):
                draft, tried = draft.tapped(view, rank), tried + 1
                assert shape(view, draft) == shape(view, Draft())
        game = game.play(easy.choose(view))
    assert tried > 100


def test_a_row_holds_as_many_cards_as_a_narrow_phone_shows():
    view = situation("4 5 6 7 8 9*2 T*2 J*2 Q K*2 A 2").view(0)
    rows = [part for part in Turn(view, Draft(), "").screen() if isinstance(part, Row)]
    assert ["".join(b.face for b in row.buttons) for row in rows[:3]] == ["45678", "9TJ", "QKA2"]


async def test_a_long_reason_to_keep_cards_is_cut_so_that_no_button_moves(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "5 5 5 5 9", melds=STANDARD_BOOKS[1:], in_foot=True)
    before, after = ann.panel.text, (await tap(ann, "5")).text
    assert "-# Keep two cards until you can go out." in after
    assert _lines_taken(after) == _lines_taken(before)


async def test_what_stops_a_meld_in_the_foot_is_named(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "K 7", melds=["K*4"], in_foot=True)
    assert "Keep two cards until you can go out." in ann.panel.text
    assert "Nothing to meld" not in ann.panel.text


async def test_a_pause_does_not_hide_whose_turn_it_is(world):
    ann, bob = world.people("Ann", "Bob")
    await world.start_table(ann, bob)
    await tap(bob, "Pause")
    assert "It is still your turn." in ann.panel.text
    assert "You play after Ann." in bob.panel.text


async def test_a_short_stock_is_not_said_to_be_empty(world):
    ann = world.person("Ann")
    await sit_down(world, [ann], "3 4", stock="T", short_stock="ends")
    assert "too short to draw from: the hand ends with this turn" in ann.panel.text
    assert "the stock ran short" in (await discard(ann, "Black 3")).text


async def test_a_wild_picked_alone_for_the_pile_is_refused_for_the_piles_rank(world):
    ann = world.person("Ann")
    table = {"melds": ["Q*3"], "phase": "draw", "pile": "K", "pile_needs": "meld"}
    await sit_down(world, [ann], "K 2 JK 5", **table)
    assert "meld of kings needs 3 cards" in (await tap(ann, "Take it another", "K")).text


async def test_the_picture_of_a_draw_not_yet_made_is_never_taken_for_another_moves(world):
    ann, bob, cy = world.people("Ann", "Bob", "Cy")
    books = {"melds": STANDARD_BOOKS, "in_foot": True, "played_from_foot": [2]}
    await sit_down(world, [ann, bob, cy], "4 7", phase="draw", ask_partner=True, **books)
    drawn = ann.panel.pictures[0]["media"]["url"].rpartition("/")[2]
    await prefer(ann, "draw_for_me", on=False)
    await ann.press(await ann.slash("hand"), "May I go out?")
    assert world.table().button("Yes")
    assert world.table().pictures[0]["media"]["url"].rpartition("/")[2] != drawn
