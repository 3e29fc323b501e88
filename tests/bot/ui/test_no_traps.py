"""Over whole games: no wild is spent unawares, and no screen of a turn is crowded."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from bot.model.draft import Draft
from bot.model.parts import Button, Menu, Row, Style
from bot.ui.own_turn.turn import Turn
from bot.ui.taps.actions import Action
from engine.cards import WILD_CARDS, WILDS
from engine.deal import Deal
from engine.melds import SEVENS, MeldKind, books_missing
from engine.players import normal
from engine.rules import Rules
from engine.shuffle import shuffled_deck
from tests.kit.positions import STANDARD_BOOKS, situation
from tests.kit.promises import Pressed, check_screen
from tests.kit.routes import after_click, clicks_on

RULES = {
    "standard": Rules.of(),
    "two players": Rules.of(players=2),
    "classic": Rules.of("classic"),
    "an easy pile": Rules.of(
        players=3, pile_needs="meld", take_wilds=True, wild_melds=True, meld_limit=0
    ),
}
EXPLORING = (Action.PICK, Action.PICK, Action.MELD, Action.WHERE, Action.TAKE, Action.TAKE_OTHER)
HINT, MORE, LEARN = (Button(label, label) for label in ("Hint", "More", "Learn to play"))


@cache
def screens(name):
    """Each position of a hand, and a few drafts made at random in some of them."""
    rules, rng, found = RULES[name], random.Random(name), []
    deal = Deal.start(rules, shuffled_deck(rules, name))
    while not deal.table.outcome:
        view, draft = deal.view(deal.table.to_act), Draft()
        found.append((deal, draft))
        for _ in range(5 if rng.random() < 0.3 else 0):
            clicks = list(clicks_on(view, draft))
            action = rng.choice([*EXPLORING, Action.DISCARD])
            if clicks := [click for click in clicks if click.action is action]:
                after, drafted = after_click(deal, draft, rng.choice(clicks))
                if after is deal:
                    found.append((deal, draft := drafted))
        deal = deal.play(normal.choose(view))
    return found


def labels(deal):
    return [click.label for click in clicks_on(deal.view(0), Draft()) if click.action == "play"]


@pytest.mark.parametrize("name", RULES)
def test_each_label_tells_of_the_wilds_that_pressing_it_spends(name):
    seen = Counter()
    for deal, draft in screens(name):
        if not WILD_CARDS.isdisjoint(deal.held[deal.table.to_act]):
            check_screen(deal, draft, seen)
    assert seen["option"] > 10
    assert seen["shortcut"]


@pytest.mark.parametrize("name", RULES)
def test_the_first_play_offered_keeps_the_wilds_while_a_clean_book_is_needed(name):
    tried = 0
    for deal, draft in screens(name):
        view = deal.view(deal.table.to_act)
        needed = books_missing(view.rules, view.melds).keys() & {MeldKind.CLEAN, SEVENS}
        plays = [c for c in clicks_on(view, draft) if c.action in ("draw", "take", "play")]
        if draft.picks or not needed or not plays or plays[0].label.startswith(("Draw", "Go out")):
            continue
        changes = Pressed(deal, draft, plays[0]).changes(with_waiting=False)
        assert all(cards.keys().isdisjoint(WILDS) for *_, cards in changes), plays[0]
        if plays[0].choice and plays[1:]:
            changes = Pressed(deal, draft, plays[1]).changes(with_waiting=True)
            assert not any(old and new.wilds and not old.wilds for old, new, _ in changes)
        tried += 1
    assert tried > 10


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("name", RULES)
def test_a_screen_has_at_most_six_buttons_and_one_main_action(name, hinted):
    """With a hint showing, Hint is disabled, and the panel adds a coloured Play the hint."""
    hint = Button("Hint", "", disabled=True) if hinted else HINT
    for deal, draft in screens(name):
        turn = Turn(deal.view(deal.table.to_act), draft, "")
        screen = turn.screen("Ann", [hint, MORE], LEARN, hinted=hinted)
        buttons = [b for part in screen if isinstance(part, Row) for b in part.buttons]
        buttons = [button for button in buttons if not button.face]
        coloured = sum(button.style is not Style.PLAIN for button in buttons) + hinted
        assert len(buttons) + hinted <= 6
        # A menu cannot be coloured, and Not a meld yet waits for other cards.
        waits = any(isinstance(part, Menu) for part in screen) or any(b.disabled for b in buttons)
        assert coloured == 1 or (not coloured and waits)
        assert not any(re.search("[★✓]", button.label) for button in buttons)


def test_a_wild_is_not_offered_for_a_clean_meld_alone_until_the_clean_books_are_made():
    assert labels(situation("4 9 JK", melds=["K*6"])) == []
    assert labels(situation("4 9 JK", melds=[*STANDARD_BOOKS, "J*6"])) == [
        "Keep my wilds",
        "A joker on jacks makes them dirty (uses a wild)",
    ]


def test_a_first_meld_that_needs_a_wild_is_in_the_menu():
    assert labels(situation("4 9 K K K 2")) == ["Keep my wilds", "Three kings + a 2 (uses a wild)"]


@pytest.mark.parametrize(
    ("hand", "details", "label"),
    [
        ("9 9 JK", {"in_foot": True}, "Go out using a joker"),
        ("9 9 2", {}, "Play out to your foot using a wild"),
        ("2", {"melds": [*STANDARD_BOOKS, "J*3"]}, "To your foot: a wild dirties jacks"),
    ],
)
def test_the_green_button_warns_in_its_own_label(hand, details, label):
    deal = situation(hand, **{"melds": STANDARD_BOOKS, **details})
    assert labels(deal) == [label]
    check_screen(deal, Draft(), Counter())


@pytest.mark.parametrize(
    ("hand", "details", "label"),
    [
        ("K 2 4 9", {"pile": "K", "pile_needs": "meld"}, "Take pile (1 card) using a wild"),
        (
            "2 2 4 9",
            {
                "pile": "2",
                "take_wilds": True,
                "wild_melds": True,
                "one_open_meld": True,
                "melds": ["Q*4", "2*6"],
            },
            "Take pile: 2 wilds, dirties queens",
        ),
    ],
)
def test_so_does_take_pile(hand, details, label):
    deal = situation(hand, phase="draw", **{"melds": ["Q*4"], **details})
    assert [click.label for click in clicks_on(deal.view(0), Draft())][:2] == ["Draw", label]
    check_screen(deal, Draft(), Counter())
