"""Every control of a turn does what its label says, and no two on a screen read alike."""

import random
from collections import Counter

import pytest

from bot.model.draft import Draft
from engine import legality
from engine.deal import Deal
from engine.players import CHOOSERS
from engine.rules import PRESETS, Rules
from engine.shuffle import shuffled_deck
from tests.kit.positions import STANDARD_BOOKS, melded, situation
from tests.kit.promises import check_screen, wander
from tests.kit.random_play import random_move, random_rules
from tests.kit.routes import after_click, clicks_on
from tests.kit.sitting import cards_held, discard, melds_down, sit_down, tap

pytestmark = pytest.mark.usefixtures("undrawn")


def check_a_hand(seed, seen, share):
    """Wanders from that share of a hand's positions, and more often from the rarer sorts."""
    rng = random.Random(seed)
    presets = list(PRESETS)
    rules = random_rules(rng) if seed % 2 else Rules.of(presets[seed // 2 % len(presets)])
    deal = Deal.start(rules, shuffled_deck(rules, str(seed)), number=rng.randrange(3))
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        rare = not view.melds or len(view.held) < 5
        taking = view.table.phase == "draw" and not legality.pile_obstacle(view)
        if rng.random() < share * (10 if taking else 3 if rare else 1):
            wander(deal, rng, seen, steps=7)
        deal = deal.play(CHOOSERS["normal"](view) if rng.random() < 0.5 else random_move(view, rng))


def test_over_varied_play_every_control_does_what_it_says():
    seen = Counter()
    for seed in range(8):
        check_a_hand(seed, seen, share=0.03)
    assert seen.keys() >= {
        *("Draw", "take", "pick", "meld", "meld…", "answer", "option", "waits"),
        *("shortcut", "discard", "warning", "anyway", "wild?", "Back", "Clear"),
    }


def pressing(deal, *labels):
    draft = Draft()
    for label in labels:
        clicks = clicks_on(deal.view(0), draft)
        deal, draft = after_click(deal, draft, next(c for c in clicks if c.label.startswith(label)))
    return deal, draft


@pytest.mark.parametrize(
    ("hand", "details", "labels", "sort"),
    [
        ("4 4 5 5 9 K 2 JK", {}, ["5", "2", "Meld"], "option"),
        ("5*3 K*3 A*3", {}, ["5", "Meld"], "Play out to your foot"),
        ("K*3 4 9", {"melds": ["K*3"]}, ["K", "Elsewhere…"], "answer"),
        ("JK 4 9", {"melds": ["K*4", "K*3 2", "K*3 JK"]}, [], "option"),
        ("K*3 3", {"melds": STANDARD_BOOKS, "in_foot": True}, [], "Go out"),
        (
            "K Q",
            {"melds": [*STANDARD_BOOKS[:2], "K*6", "Q*6"], "in_foot": True},
            ["K", "Meld"],
            "Go out",
        ),
        ("K*20 Q*20 2*5", {"melds": ["K*3", "K*4", "Q*3"]}, ["K", "Q", "2", "Meld"], "Back"),
        ("K K 4", {"melds": ["K*3"], "phase": "draw", "pile": "K"}, ["Take it"], "meld…"),
    ],
)
def test_awkward_screens_keep_their_word(hand, details, labels, sort):
    seen = Counter()
    check_screen(*pressing(situation(hand, **details), *labels), seen)
    assert seen[sort]


def test_an_opening_takes_the_waiting_melds_with_it():
    deal, _ = pressing(situation("4 4 5 5 9 K 2 JK"), "5", "2", "Meld", "Two 4s + joker")
    assert melded(deal) == ["5 5 2", "4 4 JK"]


def test_an_opening_may_add_to_the_waiting_melds():
    deal = situation("4 9 A A A JK JK", phase="draw", pile="A", number=3)
    drafted = pressing(deal, "Take pile")
    check_screen(*drafted, Counter())
    assert melded(pressing(deal, "Take pile", "Makes aces dirty")[0]) == ["A A A A JK JK"]


@pytest.mark.parametrize(
    ("hand", "melds", "labels", "after"),
    [
        (
            "6 J JK",
            ["J*6", "Q*4"],
            ["Meld: a joker dirties queens"],
            ["J " * 6 + "J", "Q Q Q Q JK"],
        ),
        ("6 J JK", ["J*3", "Q*3"], ["Meld", "Makes jacks dirty"], ["J J J J JK", "Q Q Q"]),
        ("6 J JK", ["J*3", "Q*3"], ["Meld", "Makes queens dirty"], ["J J J J", "Q Q Q JK"]),
    ],
)
def test_picked_wilds_may_go_on_a_rank_that_was_not_picked(hand, melds, labels, after):
    deal, _ = pressing(situation(hand, melds=melds), "J", "Joker", *labels)
    assert melded(deal) == after


@pytest.mark.parametrize(
    ("melds", "taps", "card", "told"),
    [
        (["Q*3"], ["K"], "4", "You picked three kings."),
        (["Q*3"], ["K", "4"], "4", "You picked a 4 and three kings."),
        (["Q*3"], ["K"], "King", "You picked three kings."),
        (["Q*3"], ["K"], "Joker", "It is wild"),
        ([], ["K", "Meld"], "4", "You set aside three kings."),
        ([], ["K", "Meld"], "King", "You set aside three kings."),
    ],
)
async def test_discarding_with_a_meld_begun_asks_once(world, melds, taps, card, told):
    ann, bob = world.people("Ann", "Bob")
    await sit_down(world, [ann, bob], "4 9 K K K JK", melds=melds)
    before = (await tap(ann, *taps)).labels
    panel = await discard(ann, card)
    assert "without melding?" in panel.text
    assert told in panel.text
    assert (await tap(ann, "Back")).labels == before

    await discard(ann, card)
    await tap(ann, "Discard a")
    assert len((await cards_held(world)).split()) == 5
    assert len(await melds_down(world)) == len(melds)


@pytest.mark.parametrize(
    ("taps", "card"), [([], "4"), (["9"], "9"), (["4", "9"], "4"), (["9"], "4")]
)
def test_any_other_discard_is_one_click(taps, card):
    deal, draft = pressing(situation("4 9 K K K", melds=["Q*3"]), *taps)
    click = next(click for click in clicks_on(deal.view(0), draft) if click.choice == card)
    assert after_click(deal, draft, click)[0].table.turn == 1
